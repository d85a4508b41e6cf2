#include "widgets/explain/resolution_field.h"
#include "widgets/figure/interaction.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/warping/record.h"

namespace barylab {
namespace warping {
namespace {

using namespace declare;

constexpr int longestSide = 2048;

Field perspectiveCamera(Naming naming, Camera& value) {
    Field field = camera(std::move(naming), value);
    std::erase_if(std::get<field::Record>(field.kind).fields,
                  [](const Field& part) { return part.key == "projection" || part.key == "height"; });
    return field;
}

Field baselineField(State& s) {
    const double reach =
        roundToHand(0.4 * (s.camera.target - s.camera.eye).norm(), viewHeight(s.camera) / 10);
    const auto set = [&s](const std::vector<double>& typed) { s.setBaseline(typed[0]); };
    return make({"baseline", Text::tr("Baseline"),
                 Text::tr("Puts the new camera this far to the right of the first source's.")},
                field::Numeric{{s.baseline()}, set, coordinates})
        .slider({-reach, reach})
        .derived()
        .shownIf(s.motion == Motion::Sideways);
}

Section warpSection(State& s) {
    return {Text::tr("Warp"),
            {choice({"motion", Text::tr("Camera moves"), Text::tr("What a drag does to the new camera.")},
                    s.motion, {{"free", Text::tr("Freely")}, {"sideways", Text::tr("Sideways")}}),
             baselineField(s),
             integer({"splat", Text::tr("Splat size"),
                      Text::tr("The side of the square that each pixel paints.")},
                     s.splat, {1, 4})
                 .slider({1, 4}),
             choice({"depth_format", Text::tr("Bits")}, s.depthFormat,
                    {{"float", Text::tr("Float")}, {"bits24", "24"}, {"bits16", "16"}, {"bits8", "8"}}),
             flag({"use_second", Text::tr("Use a second source")}, s.useSecond),
             flag({"tint_second", Text::tr("Tint its pixels")}, s.tintSecond).shownIf(s.useSecond),
             action({"to_source", Text::tr("Go back to the source camera")}, [&s] { s.setBaseline(0); })}};
}

Section pixelSection(State& s) {
    return {Text::tr("Pixel"),
            {choice({"source", Text::tr("Source"), Text::tr("The picture whose pixel is followed.")},
                    s.source, {{"first", "1"}, {"second", "2"}})
                 .shownIf(s.useSecond),
             vector({"pixel", Text::tr("Pixel"), Text::tr("Column and row, from 0 at the top left.")},
                    s.pixel, {0, longestSide - 1})}};
}

Section showSection(State& s) {
    return {
        Text::tr("Show"),
        {choice({"layout", Text::tr("Pictures")}, s.layout,
                {{"all", Text::tr("All six")}, {"large", Text::tr("Large warp")}}),
         choice({"plot", Text::tr("Plot")}, s.plot,
                {{"row", Text::tr("Shift along the row")}, {"distance", Text::tr("Shift over distance")}}),
         camera({"view", Text::tr("View"),
                 Text::tr("The camera that looks on from outside; null fits the other cameras.")},
                s.view)
             .optional(s.hasView)
             .hidden()}};
}

void frameModel(State& s, const Eigen::AlignedBox3d& bounds) {
    s.camera = framing(State().camera, bounds);
    s.newCamera = orbited(s.camera, 15, 0);
    s.secondCamera = orbited(s.camera, 35, 0);
    s.motion = Motion::Free;
    s.pixel = s.resolution / 2;
    s.hasView = false;
    s.view = {};
}

class WarpingLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"warping", Text::tr("Image warping with depth"), Text::tr("Image warping"), Topic::Surfaces};
    }

    std::vector<Preset> presets() const override { return allPresets(); }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "no-depth-test",
             .title = Text::tr("No depth test"),
             .cause = Text::tr("The last pixel to arrive wins, so far surfaces eat into near ones."),
             .shownBy = "overlap",
             .symptom = Text::tr("The background eats into near objects"),
             .cure = Text::tr("Keep a depth buffer in the new view, and let the nearest arrival win.")},
            {.id = "linear-depth",
             .title = Text::tr("Depth taken as linear"),
             .cause =
                 Text::tr("Stored depth follows 1/d. Read as linear, it puts everything much too far away."),
             .shownBy = "scene",
             .rivalGroup = "reading",
             .symptom = Text::tr("My warped image is flat, with no parallax"),
             .cure = Text::tr("Undo the projection to turn stored depth back into distance.")},
            {.id = "along-the-ray",
             .title = Text::tr("Distance along the ray"),
             .cause =
                 Text::tr("The distance is measured along the camera's axis. Taken along the ray, it bends "
                          "flat things."),
             .shownBy = "by-hand",
             .rivalGroup = "reading",
             .symptom = Text::tr("Flat walls and floors come out curved"),
             .cure = Text::tr("Scale the ray so that its part along the camera's axis is the distance.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        return {warpSection(s),
                pixelSection(s),
                showSection(s),
                {Text::tr("New camera"),
                 {perspectiveCamera({"new_camera", Text::tr("New camera")}, s.newCamera)},
                 true},
                {Text::tr("Source cameras"),
                 {resolution(s.resolution, s.pixel, longestSide),
                  perspectiveCamera({"camera", Text::tr("Source %1").arg(1)}, s.camera),
                  perspectiveCamera({"second_camera", Text::tr("Source %1").arg(2)}, s.secondCamera)
                      .shownIf(s.useSecond)},
                 true},
                folded(objectsSection(s.world)),
                folded(materialSection(s.world)),
                folded(lightsSection(s.world)),
                modelSection(s.world, [&s](const Eigen::AlignedBox3d& bounds) { frameModel(s, bounds); })};
    }

    void checkState(const State& s) const override {
        checkScene(s.world);
        checkCamera("camera", s.camera);
        checkCamera("second_camera", s.secondCamera);
        checkCamera("new_camera", s.newCamera);
        if (s.hasView)
            checkCamera("view", s.view);
        checkPixel(s.pixel, s.resolution);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return warping::solve(state, on);
    }

private:
    static Section folded(Section section) {
        section.folded = true;
        return section;
    }
};

} // namespace
} // namespace warping

const Lesson& warpingLesson() {
    static const warping::WarpingLesson lesson;
    return lesson;
}

} // namespace barylab
