#include "widgets/explain/ray_figure.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/moller_trumbore/solution.h"

namespace barylab {
namespace moller_trumbore {
namespace {

class MollerTrumboreLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"moller-trumbore", Text::tr("Möller–Trumbore: ray and triangle"), Text::tr("Möller–Trumbore"),
                Topic::Rays};
    }

    std::vector<Preset> presets() const override {
        return {
            preset("hit", Text::tr("A hit"),
                   Text::tr("Drag the tip of D, or the point in the (u, v) plane. Which test fails first?"),
                   [](State&) {}),
            preset("parallel", Text::tr("Exit: parallel"),
                   Text::tr("Tilt D a little. What happens to the box whose volume is det?"),
                   [](State& s) {
                       s.ray = {{3, -2, 2}, {-1, 2, 0}};
                   }),
            preset("back-face", Text::tr("Exit: a back face"),
                   Text::tr("Switch culling off. Do u, v and t mind that det is negative?"),
                   [](State& s) {
                       s.ray = {{1, -1, -3}, {0, 1, 1}};
                       s.cull = true;
                   }),
            preset("u-out", Text::tr("Exit: u out of range"),
                   Text::tr("Which steps did this early exit save?"),
                   [](State& s) {
                       s.ray = {{1, 0, 4}, {-1.5, 1, -2}};
                   }),
            preset("v-out", Text::tr("Exit: v out of range"),
                   Text::tr("u passed its test. Which edge is the point beyond?"),
                   [](State& s) {
                       s.ray = {{1, 1.5, 4}, {0.5, -1.5, -2}};
                   }),
            preset("sum-out", Text::tr("Exit: u + v over 1"),
                   Text::tr("u and v are both between 0 and 1. Switch on “No u + v test”."),
                   [](State& s) {
                       s.ray = {{1, 0, 4}, {1, 1.5, -2}};
                   }),
            preset("behind", Text::tr("Exit: behind the origin"),
                   Text::tr("The line hits, but the ray does not. Switch on “No t ≥ 0 test”."),
                   [](State& s) {
                       s.ray = {{1, 2, 2.5}, {0, 0.5, 1.25}};
                   }),
            preset("tiny", Text::tr("A tiny triangle"),
                   Text::tr("Switch on “Absolute epsilon”, then slide ε until the hit comes back."),
                   [](State& s) {
                       s.vertices = {Vec3(0, 0, 0), Vec3(1e-4, 0, 0), Vec3(0, 1e-4, 0)};
                       s.ray = {{2.5e-5, 2.5e-5, 1}, {0, 0, -1}};
                   }),
            preset("shared-edge", Text::tr("A ray at a shared edge"),
                   Text::tr("Switch on “Strict comparisons”. Which triangle does the ray hit now?"),
                   [](State& s) {
                       s.hasNeighbour = true;
                       s.ray = {{1, 0, 3.6}, {0.7, 0.8, -1.8}};
                   }),
        };
    }

    std::vector<Mistake> mistakes() const override {
        return {{.id = "absolute-epsilon",
                 .title = Text::tr("Absolute epsilon"),
                 .cause = Text::tr("Comparing det with a fixed number makes small triangles vanish."),
                 .shownBy = "tiny",
                 .symptom = Text::tr("Small triangles vanish"),
                 .cure = Text::tr("Scale the threshold by the lengths of the edges and the direction.")},
                {.id = "strict-comparisons",
                 .title = Text::tr("Strict comparisons"),
                 .cause = Text::tr(
                     "With no allowance for rounding, a ray at a shared edge can miss both triangles."),
                 .shownBy = "shared-edge",
                 .symptom = Text::tr("Rays leak through the edges of my mesh"),
                 .cure = Text::tr("Let u, v and u + v pass their bounds by a small tolerance.")},
                {.id = "no-sum-test",
                 .title = Text::tr("No u + v test"),
                 .cause = Text::tr("Holding u and v to 0…1 one at a time accepts a parallelogram."),
                 .shownBy = "sum-out",
                 .symptom = Text::tr("My triangles come out as parallelograms"),
                 .cure = Text::tr("Reject the hit when u + v > 1 as well.")},
                {.id = "no-t-test",
                 .title = Text::tr("No t ≥ 0 test"),
                 .cause = Text::tr("Triangles behind the origin are reported as hits."),
                 .shownBy = "behind",
                 .symptom = Text::tr("I hit things behind the camera"),
                 .cure = Text::tr("Reject the hit when t is negative.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        Section triangle{Text::tr("Triangle")};
        for (int i = 0; i < 3; ++i) {
            const QString index = QString::number(i);
            triangle.fields.push_back(
                vector({"v" + index, Text::tr("Vertex %1").arg("V" + index)}, s.vertices[i])
                    .drawnAs("V_" + index, vertexInk(i)));
        }
        triangle.fields.push_back(vector({"v3", Text::tr("A neighbour across V₁V₂"),
                                          Text::tr("The third vertex of a second triangle; null for none.")},
                                         s.v3)
                                      .drawnAs("V_3", Ink::Muted)
                                      .optional(s.hasNeighbour));
        return {raySection(s.ray),
                triangle,
                {Text::tr("The test"),
                 {flag({"cull", Text::tr("Cull back faces")}, s.cull),
                  number({"epsilon", Text::tr("Absolute epsilon"),
                          Text::tr("Used only while the mistake of that name is on.")},
                         s.epsilon, {1e-30, 1e6})
                      .slider({1e-12, 100}, field::Look::LogSlider)
                      .drawnAs("ε"),
                  choice({"notation", Text::tr("Notation")}, s.notation,
                         {{"textbook", "e1, p, s, q"}, {"paper", "edge1, pvec…"}})}},
                {Text::tr("Show"),
                 {flag({"show_unit_triangle", Text::tr("The (u, v) plane")}, s.showUnitTriangle),
                  flag({"show_volume", Text::tr("det as a volume"),
                        Text::tr("At every step, not only at the determinant's.")},
                       s.showVolume),
                  figureCamera(s.camera, s.cameraFixed)},
                 true}};
    }

    void checkState(const State& state) const override {
        checkDirection("direction", state.ray.direction);
        checkCamera("camera", state.camera);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return moller_trumbore::solve(state, on);
    }
};

} // namespace
} // namespace moller_trumbore

const Lesson& mollerTrumboreLesson() {
    static const moller_trumbore::MollerTrumboreLesson lesson;
    return lesson;
}

} // namespace barylab
