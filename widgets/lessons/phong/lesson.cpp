#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/phong/views.h"

namespace barylab {
namespace phong_lesson {
namespace {

class PhongLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"phong", Text::tr("Phong lighting and shading"), Text::tr("Phong lighting"), Topic::Light};
    }

    std::vector<Preset> presets() const override { return allPresets(); }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "not-renormalized",
             .title = Text::tr("Normal not renormalised"),
             .cause = Text::tr(
                 "An interpolated normal is shorter than 1, so the light sags between the vertices."),
             .shownBy = "normal-scanline",
             .symptom = Text::tr("Highlights fade between the vertices"),
             .cure = Text::tr("Normalise the interpolated normal at every pixel.")},
            {.id = "no-inverse-transpose",
             .title = Text::tr("No inverse transpose"),
             .cause =
                 Text::tr("The model matrix tilts the normals of an unevenly scaled object the wrong way."),
             .shownBy = "stretched",
             .symptom = Text::tr("Lighting goes wrong when I stretch an object"),
             .cure = Text::tr("Transform normals by the inverse transpose of the model matrix.")},
            {.id = "light-reversed",
             .title = Text::tr("Light vector reversed"),
             .cause = Text::tr("With L pointing away from the light, the far side is lit."),
             .shownBy = "vectors",
             .symptom = Text::tr("The wrong side is lit, and the front is dark"),
             .cure = Text::tr("Take L from the point to the light: the light's position minus the point.")},
            {.id = "unlit-highlight",
             .title = Text::tr("Highlight on the unlit side"),
             .cause = Text::tr(
                 "R·V can be positive with the light behind the surface, so N·L must be tested too."),
             .shownBy = "unlit-side",
             .symptom = Text::tr("A highlight shines on the dark side"),
             .cure = Text::tr("Add the specular term only where N·L > 0.")},
            {.id = "not-clamped",
             .title = Text::tr("Dot product not clamped"),
             .cause = Text::tr(
                 "A negative N·L takes light away, and an even n turns a negative R·V into a highlight."),
             .shownBy = "unlit-side",
             .symptom = Text::tr("The dark side is blacker than the ambient light"),
             .cure = Text::tr("Use max(0, N·L) and max(0, R·V).")}};
    }

protected:
    Parameters parametersOf(State& state) const override { return declareParameters(state); }

    void checkState(const State& state) const override {
        checkDirection("normal", state.normal);
        checkDirection("to_eye", state.toEye);
        checkScene(state.scene);
        checkCamera("camera", state.camera);
        checkCamera("close_up", state.closeUp);
        checkPixel(state.pixel, state.resolution);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return phong_lesson::solve(state, on);
    }
};

} // namespace
} // namespace phong_lesson

const Lesson& phongLesson() {
    static const phong_lesson::PhongLesson lesson;
    return lesson;
}

} // namespace barylab
