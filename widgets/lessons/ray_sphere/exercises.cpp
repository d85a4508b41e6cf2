#include "widgets/lessons/ray_sphere/solution.h"
#include "widgets/practice/ray_problems.h"

namespace barylab {

const Lesson& raySphereLesson();

namespace ray_sphere_lesson {
namespace {

using namespace ray_sphere;

/// Built backwards from a whole point of the sphere, so that both roots are whole or half numbers.
std::optional<State> handRayAndSphere(Dice& dice, Level level, Outcome wanted) {
    const bool easy = level == Level::Easy;
    const Vec3 center = dice.point3(-4, 4);
    const Vec3 toPoint = dice.wholeLengthVector(easy ? 5 : 9);
    const Vec3 d = easy ? dice.point3(-2, 2) : dice.point3(-3, 3);
    const double t = dice.between(-4, 4);
    if ((d.array() != 0).count() < 2)
        return {};
    const double other = t - 2 * toPoint.dot(d) / d.squaredNorm();
    // The line neither grazes the sphere nor runs through its centre.
    const double heightSquared = toPoint.cross(d).squaredNorm() / d.squaredNorm();
    if (2 * other != std::round(2 * other) || std::abs(other) > 8 || heightSquared < 1 ||
        5 * heightSquared > 4 * toPoint.squaredNorm())
        return {};
    for (const double root : {t, other})
        if (root == 0 || root == missedT)
            return {};
    State state{.ray = {center + toPoint - t * d, d}, .sphere = {center, toPoint.norm()}};
    if (wanted == Outcome::Passes) {
        state.sphere.radius = std::floor(std::sqrt(heightSquared) - 0.25);
        if (state.sphere.radius < 2 || t + other <= 0)
            return {};
    }
    return intersect(state.ray, state.sphere).outcome == wanted ? std::optional(state) : std::nullopt;
}

void sketchRayAndSphere(Figure& figure) {
    const QPointF center = inSketch(figure, 190, 80);
    const QPointF rim = center + QPointF(48, -36);
    figure.circle(center, 60, {Ink::Accent, 1.5});
    figure.line(center, rim, {Ink::Accent});
    figure.marker(center, Ink::Accent);
    figure.label(center, math("C"), {{0, 1}, 17, Ink::Accent, 6});
    figure.label((center + rim) / 2, math("r"), {{-1, -1}, 17, Ink::Accent, 4});
    sketchRay(figure);
}

std::optional<Problem> draftRaySphere(Dice& dice, Level level) {
    using enum Outcome;
    const bool easy = level == Level::Easy;
    const Outcome wanted = easy ? Enters : dice.oneOf({Enters, Enters, Leaves, Leaves, Behind, Passes});
    std::optional<State> state;
    while (!state)
        state = handRayAndSphere(dice, level, wanted);

    Problem problem{setupWith(raySphereLesson(), *state),
                    Text::tr("A ray is the points O + tD with t ≥ 0; do not normalise D. Put it into the "
                             "sphere's equation |P − C|² − r² = 0 to get at² + bt + c = 0, where a = D·D. "
                             "The hit is the ray's first point on the sphere's surface."),
                    givenRay(state->ray),
                    {{Text::tr("The coefficients (a, b, c)"), 0}},
                    sketchRayAndSphere};
    const Numbers n;
    problem.given.push_back(Equation(math("@pC")).is(n.tuple(state->sphere.center)));
    problem.given.push_back(Equation(math("@pr")).is(n(state->sphere.radius)));
    if (easy)
        problem.questions.insert(problem.questions.end(), {{Text::tr("The t of the hit")},
                                                           {Text::tr("The point P that is hit")},
                                                           {Text::tr("The outward unit normal N at P")}});
    else
        problem.questions.insert(problem.questions.end(),
                                 {{Text::tr("The discriminant b² − 4ac"), 0}, hitOrMissQuestion()});
    return problem;
}

std::vector<Answer> raySphereAnswers(const Setup& setup, Level level) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    const auto& [a, b, c, origin] = *record.reached<CoefficientsFound>();
    if (level == Level::Hard)
        return {{a, b, c},
                {record.reached<NaiveDiscriminantFound>()->discriminant},
                {record.result.t.value_or(missedT)}};
    const auto* hit = record.reached<HitFound>();
    if (!hit)
        return {{a, b, c}};
    return {{a, b, c}, {hit->t}, answerOf(hit->point), answerOf(hit->normal)};
}

/// Whole numbers do not cancel, so the second way to the discriminant is left out.
std::vector<int> raySphereSteps(const Setup& setup, const Solution& /*solution*/, Level level) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    return level == Level::Easy ? stepsWithout<ClosestPointFound>(record.events)
                                : stepsWithout<ClosestPointFound, HitFound>(record.events);
}

} // namespace
} // namespace ray_sphere_lesson

Exercises raySphereExercises() {
    using namespace ray_sphere_lesson;
    return {{"ray-sphere", Text::tr("Ray and sphere"), "ray-sphere", draftRaySphere, raySphereAnswers,
             raySphereSteps}};
}

} // namespace barylab
