#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/radiosity/solution.h"

namespace barylab {
namespace radiosity_lesson {
namespace {

class RadiosityLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"radiosity", Text::tr("Radiosity: light between surfaces"), Text::tr("Radiosity"),
                Topic::Light};
    }

    std::vector<Preset> presets() const override { return roomPresets(); }

    std::vector<Mistake> mistakes() const override {
        return {{.id = "no-occlusion",
                 .title = Text::tr("Occlusion ignored"),
                 .cause = Text::tr(
                     "A pixel counts for every patch along it, so light passes through the blocks and is "
                     "counted twice."),
                 .shownBy = "cornell-box",
                 .symptom = Text::tr("No shadows, and my room is too bright"),
                 .cure = Text::tr("Give each hemicube pixel to the nearest patch alone.")},
                {.id = "not-normalised",
                 .title = Text::tr("Form factors not normalised"),
                 .cause = Text::tr(
                     "Without the division by π a row adds up to 3.14, so every bounce makes energy."),
                 .shownBy = "furnace",
                 .rivalGroup = "weights",
                 .symptom = Text::tr("Every bounce is brighter, until all is white"),
                 .cure = Text::tr("Divide by π, and check that a closed room's rows add up to 1.")},
                {.id = "equal-pixels",
                 .title = Text::tr("All pixels weigh the same"),
                 .cause = Text::tr(
                     "Without the cosines, light from the horizon counts as much as light from overhead."),
                 .shownBy = "parallel-squares",
                 .rivalGroup = "weights",
                 .symptom = Text::tr("Light from the side is too strong"),
                 .cure = Text::tr("Weigh each hemicube pixel by its own delta form factor.")},
                {.id = "row-for-column",
                 .title = Text::tr("Shooting along the row"),
                 .cause = Text::tr(
                     "Using the shooter's row for its column forgets the ratio of areas, so a small lamp "
                     "shines like a whole wall."),
                 .shownBy = "small-lamp",
                 .symptom = Text::tr("A small lamp floods the whole room"),
                 .cure = Text::tr(
                     "Multiply by the shooter's area over the receiver's, as reciprocity requires.")}};
    }

protected:
    Parameters parametersOf(State& s) const override { return roomParameters(s); }

    void checkState(const State& s) const override {
        checkScene(s.world);
        checkCamera("camera", s.camera);
        const std::vector<Object>& objects = s.world.scene.objects;
        for (int i = 0; i < std::ssize(objects); ++i)
            if (objects[i].material.kd.maxCoeff() > 1)
                within(QString("scene.objects.%1.material.kd").arg(i), [] {
                    throw InputError(
                        Text::tr("a surface cannot reflect more light than it gets, so kd is at most 1"));
                });
        if (std::ranges::none_of(objects, isShown))
            within("scene.objects", [] { throw InputError(Text::tr("a room needs one visible object")); });
        if (s.hasFormFactors)
            within("form_factors", [&] {
                if (radiosity::facesOf(s.world.scene).size() != s.formFactors.size())
                    throw InputError(Text::tr("they can be typed only for a room of three planes"));
                if (s.typedMatrix().trace() > 0)
                    throw InputError(Text::tr("a flat patch cannot see itself, so its own entry must be 0"));
            });
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return RoomSolution::start(state, problemOf(state, on));
    }

private:
    static Problem problemOf(const State& s, const Mistakes& on) {
        using namespace radiosity;
        const PixelWeights weights = on.contains("not-normalised") ? PixelWeights::Unnormalised
                                     : on.contains("equal-pixels") ? PixelWeights::Equal
                                                                   : PixelWeights::Normalised;
        const Occlusion occlusion = on.contains("no-occlusion") ? Occlusion::Ignored : Occlusion::Tested;
        Problem problem{
            {facesOf(s.world.scene), s.patches, {s.hemicube, s.turned, occlusion, weights}},
            {},
            {s.method, s.tolerance,
             on.contains("row-for-column") ? ShotFactor::Reversed : ShotFactor::ReceiverToShooter}};
        if (s.hasFormFactors)
            problem.layout = {problem.layout.faces, 3, {HemicubeOptions::minResolution}, s.typedMatrix()};
        for (int i = 0; i < std::ssize(s.world.scene.objects); ++i)
            problem.finishes.push_back({s.world.scene.objects[i].material.kd, s.emissionOf(i)});
        return problem;
    }
};

} // namespace
} // namespace radiosity_lesson

const Lesson& radiosityLesson() {
    static const radiosity_lesson::RadiosityLesson lesson;
    return lesson;
}

} // namespace barylab
