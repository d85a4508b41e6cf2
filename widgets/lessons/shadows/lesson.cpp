#include "widgets/explain/image_pane.h"
#include "widgets/explain/resolution_field.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/shadows/record.h"

namespace barylab {
namespace shadows {
namespace {

using namespace declare;

Section shadowSection(State& s) {
    const bool area = s.options.method == shadow::Method::Area;
    return {Text::tr("Shadows"),
            {choice({"method", Text::tr("Drawn by"),
                     Text::tr("What makes the picture. P is always tested by both map and ray.")},
                    s.options.method,
                    {{"map", Text::tr("Shadow map")},
                     {"ray", Text::tr("Shadow ray")},
                     {"area", Text::tr("Area light")}}),
             number({"light_size", Text::tr("Light size"),
                     Text::tr("The side of the square light, which lies along x and z.")},
                    s.options.lightSize, {0, coordinates.max})
                 .slider({0, 4})
                 .shownIf(area),
             integer({"samples", Text::tr("Samples a side"),
                      Text::tr("The light gets this many shadow rays, squared.")},
                     s.options.samplesAcross, {1, shadow::mostSamplesAcross})
                 .slider({1, shadow::mostSamplesAcross})
                 .shownIf(area),
             integer({"map_size", Text::tr("Map size"),
                      Text::tr("Texels along each side of the light's depth buffer.")},
                     s.mapSize, {8, shadow::largestMap})
                 .slider({8, shadow::largestMap}, field::Look::LogSlider),
             number({"bias", Text::tr("Bias k"),
                     Text::tr("In texel widths, and more on a slope, so that it suits a scene of any size.")},
                    s.options.bias, {0, 100})
                 .slider({0, 20}),
             vector({"pixel", Text::tr("Pixel"), Text::tr("Column and row, from 0 at the top left.")},
                    s.pixel, {0, 2047})}};
}

/// The pixel keeps its place in the picture if the new one lacks it.
class ShadowsLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"shadows", Text::tr("Shadow maps and shadow rays"), Text::tr("Shadows"), Topic::Light};
    }

    std::vector<Preset> presets() const override { return allPresets(); }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "no-bias",
             .title = Text::tr("No bias"),
             .cause =
                 Text::tr("Half of each texel's patch lies behind the stored distance, so surfaces shadow "
                          "themselves."),
             .shownBy = "scene",
             .rivalGroup = "bias",
             .symptom = Text::tr("Dark stripes on lit surfaces (shadow acne)"),
             .cure = Text::tr("Allow a small bias in the comparison, larger where the surface slopes away.")},
            {.id = "too-much-bias",
             .title = Text::tr("Too much bias"),
             .cause = Text::tr(
                 "Blockers close to a surface are overlooked, so shadows come loose from their objects."),
             .shownBy = "scene",
             .rivalGroup = "bias",
             .symptom = Text::tr("Shadows come loose, and objects seem to float"),
             .cure = Text::tr("Use the least bias that removes the stripes.")},
            {.id = "no-offset",
             .title = Text::tr("Ray starts on the surface"),
             .cause = Text::tr(
                 "Rounding leaves some points just under their surface, and their shadow rays hit it."),
             .shownBy = "ray",
             .symptom = Text::tr("Dark speckles on lit surfaces"),
             .cure = Text::tr("Start the shadow ray a little way off the surface.")},
            {.id = "past-the-light",
             .title = Text::tr("Ray runs past the light"),
             .cause =
                 Text::tr("Hits beyond t = 1 are counted, so what stands behind the lamp casts a shadow."),
             .shownBy = "room",
             .symptom = Text::tr("Shadows fall where nothing blocks the light"),
             .cure = Text::tr("Count only the hits between the point and the light, with t < 1.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        return {shadowSection(s),
                {Text::tr("Show"),
                 {choice({"large", Text::tr("Large view")}, s.large,
                         {{"camera", Text::tr("Camera")}, {"section", Text::tr("Cross-section")}}),
                  number({"section_zoom", Text::tr("Zoom"),
                          Text::tr("How far the cross-section closes in on P.")},
                         s.sectionZoom, {1, closestSection})
                      .slider({1, closestSection}, field::Look::LogSlider)}},
                lightsSection(s.world),
                objectsSection(s.world),
                materialSection(s.world),
                modelSection(s.world,
                             [&s](const Eigen::AlignedBox3d& bounds) {
                                 s.camera = framing(State().camera, bounds);
                                 s.pixel = s.resolution / 2;
                                 s.options.lightSize =
                                     std::min(0.2 * bounds.diagonal().norm(), coordinates.max);
                             }),
                {Text::tr("Camera"),
                 {resolution(s.resolution, s.pixel, 2048), camera({"camera", Text::tr("Camera")}, s.camera)},
                 true}};
    }

    void checkState(const State& s) const override {
        checkScene(s.world);
        if (s.scene().lights.empty())
            within("lights", [] { throw InputError(Text::tr("shadows need at least one light")); });
        checkCamera("camera", s.camera);
        checkPixel(s.pixel, s.resolution);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return shadows::solve(state, on);
    }
};

} // namespace
} // namespace shadows

const Lesson& shadowsLesson() {
    static const shadows::ShadowsLesson lesson;
    return lesson;
}

} // namespace barylab
