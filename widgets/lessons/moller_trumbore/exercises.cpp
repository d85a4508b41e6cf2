#include "widgets/lessons/moller_trumbore/solution.h"
#include "widgets/practice/ray_problems.h"

namespace barylab {

const Lesson& mollerTrumboreLesson();

namespace moller_trumbore {
namespace {

/// u and v in `parts`, clear of the edges. u always passes its test, so that the method goes on to find v.
Vec2 handShares(Dice& dice, int parts, mt::Exit wanted) {
    for (;;) {
        const int u = dice.between(1, parts - 1);
        const int v = dice.between(-parts / 2, parts - 1);
        if (v != 0 && u != v && u + v != parts && (v < 0) == (wanted == mt::Exit::VOutside) &&
            (u + v > parts) == (wanted == mt::Exit::SumOutside))
            return {u, v};
    }
}

/// Built backwards from u, v and t. An easy triangle lies level, with its edges along x and y.
std::optional<State> handRayAndTriangle(Dice& dice, Level level, mt::Exit wanted) {
    const bool easy = level == Level::Easy;
    const int parts = dice.oneOf({4, 4, 5});
    const Vec2 shares = handShares(dice, parts, wanted);
    const Vec3 e1 = easy ? Vec3(dice.between(2, 8), 0, 0) : dice.point3(-4, 4);
    const Vec3 e2 = easy ? Vec3(0, dice.between(2, 8), 0) : dice.point3(-4, 4);
    const Vec3 toPoint = (shares.x() * e1 + shares.y() * e2) / parts;
    if (toPoint != Vec3(toPoint.array().round()))
        return {};

    const Vec3 v0 = dice.point3(-2, 2);
    const Vec3 d = dice.point3(-2, 2);
    const double t = wanted == mt::Exit::Behind ? dice.between(-3, -2) : dice.between(1, 4);
    // The triangle is no sliver, and the ray is slanted but does not graze it.
    const Vec3 normal = e1.cross(e2);
    const double longest = std::max({e1.squaredNorm(), e2.squaredNorm(), (e2 - e1).squaredNorm()});
    const double facing = d.dot(normal);
    if (longest < 16 || 6 * normal.squaredNorm() < longest * longest || (d.array() != 0).count() < 2 ||
        5 * facing * facing < d.squaredNorm() * normal.squaredNorm())
        return {};
    return State{.ray = {v0 + toPoint - t * d, d}, .vertices = {v0, v0 + e1, v0 + e2}};
}

Formula cornerName(int index) {
    return math("V_" + QString::number(index)).tinted(vertexInk(index));
}

void sketchRayAndTriangle(Figure& figure) {
    const QPolygonF corners{inSketch(figure, 140, 135), inSketch(figure, 232, 105),
                            inSketch(figure, 150, 28)};
    const QPointF middle = (corners[0] + corners[1] + corners[2]) / 3;
    figure.fill(corners, Tint(Ink::Accent).faded(0.07));
    figure.line(corners[1], corners[2], {Ink::Text});
    for (int i = 0; i < 3; ++i)
        figure.label(corners[i], cornerName(i), {corners[i] - middle, 16, vertexInk(i), 4});
    for (int i = 1; i < 3; ++i) {
        const QPointF halfway = (corners[0] + corners[i]) / 2;
        figure.arrow(corners[0], corners[i], {vertexInk(i), 1.8});
        figure.label(halfway, math("e_" + QString::number(i)), {halfway - middle, 16, vertexInk(i), 4});
    }
    sketchRay(figure);
}

std::optional<Problem> draftRayTriangle(Dice& dice, Level level) {
    using enum mt::Exit;
    const mt::Exit wanted = dice.oneOf({Hit, Hit, Hit, Hit, VOutside, SumOutside, SumOutside, Behind});
    std::optional<State> state;
    while (!state)
        state = handRayAndTriangle(dice, level, wanted);

    Problem problem{setupWith(mollerTrumboreLesson(), *state),
                    Text::tr("A ray is the points O + tD with t ≥ 0; do not normalise D. With e₁ = V₁ − V₀ "
                             "and e₂ = V₂ − V₀, solve O + tD = V₀ + ue₁ + ve₂ by Möller and Trumbore's "
                             "method. Both sides of the triangle can be hit."),
                    givenRay(state->ray),
                    {{Text::tr("The determinant e₁ · (D × e₂)"), 0},
                     {Text::tr("(u, v) where the ray's line meets the triangle's plane")},
                     hitOrMissQuestion()},
                    sketchRayAndTriangle};
    for (int i = 0; i < 3; ++i)
        problem.given.push_back(Equation(cornerName(i)).is(Numbers().tuple(state->vertices[i])));
    return problem;
}

std::vector<Answer> rayTriangleAnswers(const Setup& setup, Level /*level*/) {
    const auto [events, result] = Record(setup.values.as<State>(), setup.mistakes).main;
    return {{firstEvent<mt::DeterminantFound>(events)->det},
            result.v ? Answer{*result.u, *result.v} : Answer{},
            {result.hit() ? *result.t : missedT}};
}

std::vector<int> rayTriangleSteps(const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
    return stepsWithout<mt::ParallelTested, mt::FacingTested, mt::HitFound>(
        Record(setup.values.as<State>(), setup.mistakes).main.events);
}

} // namespace
} // namespace moller_trumbore

Exercises mollerTrumboreExercises() {
    using namespace moller_trumbore;
    return {{"moller-trumbore", Text::tr("Ray and triangle"), "moller-trumbore", draftRayTriangle,
             rayTriangleAnswers, rayTriangleSteps}};
}

} // namespace barylab
