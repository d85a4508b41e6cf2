#include "widgets/explain/ray_figure.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/ray_sphere/solution.h"

namespace barylab {
namespace ray_sphere_lesson {
namespace {

class RaySphereLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"ray-sphere", Text::tr("Ray and sphere: a quadratic"), Text::tr("Ray and sphere"),
                Topic::Rays};
    }

    std::vector<Preset> presets() const override {
        const auto from = [](const Vec3& origin) { return [origin](State& s) { s.ray.origin = origin; }; };
        return {
            preset("two-hits", Text::tr("Two hits"),
                   Text::tr("Drag H upwards in the section. What does the parabola do as the roots meet?"),
                   [](State&) {}),
            preset("behind", Text::tr("Both roots behind"),
                   Text::tr("Δ is positive, yet the ray misses. Turn D round, and watch the roots."),
                   from({-1, 6, 5})),
            preset("miss", Text::tr("No root"),
                   Text::tr("How large must r be for the parabola to reach zero?"), from({4, -4, 7})),
            preset("tangent", Text::tr("A tangent"),
                   Text::tr("Compare h with r. At what angle does the ray meet the normal?"),
                   from({4, -4, 6})),
            preset("inside", Text::tr("The origin inside"),
                   Text::tr("One root is behind and one in front. Switch on “Second root ignored”."),
                   from({1.5, 1, 5})),
            preset("far", Text::tr("A small, far sphere"),
                   Text::tr("This ray clearly misses. Switch on “Naive discriminant”, and go to step 4."),
                   [](State& s) {
                       s.ray = {{0, -2e8, 2.5}, {0, 1, 0}};
                       s.sphere = {{0, 0, 1}, 1};
                   }),
        };
    }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "second-root-ignored",
             .title = Text::tr("Second root ignored"),
             .cause = Text::tr("Trying only the smaller root loses every ray that starts inside the sphere."),
             .shownBy = "inside",
             .symptom = Text::tr("A sphere vanishes when I am inside it"),
             .cure = Text::tr("If the smaller root is behind the origin, try the larger one.")},
            {.id = "naive-discriminant",
             .title = Text::tr("Naive discriminant"),
             .cause = Text::tr(
                 "b² − 4ac cancels for a small, far sphere, so rounding decides between hit and miss."),
             .shownBy = "far",
             .symptom = Text::tr("Distant spheres are ragged or vanish"),
             .cure = Text::tr("Find the discriminant from the ray's closest approach to the centre.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        return {raySection(s.ray),
                {Text::tr("Sphere"),
                 {vector({"center", Text::tr("Centre")}, s.sphere.center).drawnAs("C", Ink::Accent),
                  number({"radius", Text::tr("Radius")}, s.sphere.radius, {1e-12, coordinates.max})
                      .slider({0.1, 6})
                      .drawnAs("r", Ink::Accent)}},
                {Text::tr("Show"),
                 {flag({"show_section", Text::tr("The section and parabola")}, s.showSection),
                  figureCamera(s.camera, s.cameraFixed)}}};
    }

    void checkState(const State& state) const override {
        checkDirection("direction", state.ray.direction);
        checkCamera("camera", state.camera);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return ray_sphere_lesson::solve(state, on);
    }
};

} // namespace
} // namespace ray_sphere_lesson

const Lesson& raySphereLesson() {
    static const ray_sphere_lesson::RaySphereLesson lesson;
    return lesson;
}

} // namespace barylab
