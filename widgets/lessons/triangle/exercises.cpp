#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/triangle/solution.h"
#include "widgets/practice/exercise.h"

namespace barylab {

const Lesson& triangleLesson();

namespace triangle {
namespace {

/// Whole coordinates, and no angle so thin that a sketch would not show it. An easy one stands on the x axis.
std::optional<Triangle2> handTriangle(Dice& dice, Level level) {
    Triangle2 t{dice.point2(-5, 9), dice.point2(-5, 9), dice.point2(-5, 9)};
    if (level == Level::Easy)
        t = {Vec2::Zero(), Vec2(dice.between(4, 12), 0), Vec2(t[2].x(), dice.between(3, 10))};
    const double longest =
        std::max({(t[1] - t[0]).squaredNorm(), (t[2] - t[1]).squaredNorm(), (t[0] - t[2]).squaredNorm()});
    const double doubleArea = std::abs(cross(Vec2(t[1] - t[0]), Vec2(t[2] - t[0])));
    return doubleArea >= 12 && 8 * doubleArea >= 3 * longest ? std::optional(t) : std::nullopt;
}

/// It has no grid and no P, from which a place could be read.
Problem problemOn(const State& state, const QString& text, bool withP, std::vector<Question> questions) {
    const Numbers n;
    Problem problem{setupWith(triangleLesson(), state), text, {}, std::move(questions)};
    for (int i = 0; i < 3; ++i)
        problem.given.push_back(Equation(vertexSymbol(i)).is(n.tuple(state.vertices[i])));
    if (withP)
        problem.given.push_back(Equation(math("P")).is(n.tuple(state.p)));
    problem.sketch = [vertices = state.vertices](Figure& figure) {
        const PlaneView view(figure.area(), windowAround(vertices, 0.25));
        const QPolygonF corners = view.polygon(vertices);
        figure.fill(corners, Tint(Ink::Accent).faded(0.07));
        figure.outline(corners, {Ink::Text, 1.5});
        const QPointF middle = (corners[0] + corners[1] + corners[2]) / 3;
        for (int i = 0; i < 3; ++i) {
            figure.marker(corners[i], vertexInk(i));
            figure.label(corners[i], math(vertexName(i)), {corners[i] - middle, 17, vertexInk(i), 6});
        }
    };
    return problem;
}

Record recordOf(const Setup& setup) {
    return {setup.values.as<State>(), setup.mistakes};
}

/// The steps that find the weights, if wanted, and those about the subjects.
auto stepsAbout(bool weights, const std::vector<Subject>& subjects) {
    return [=](const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
        const Record record = recordOf(setup);
        std::vector<int> steps;
        for (int step = 0; step < record.stepCount(); ++step)
            if (const Sequel* sequel = record.sequelAt(step);
                sequel ? std::ranges::count(subjects, sequel->subject) > 0 : weights)
                steps.push_back(step);
        return steps;
    };
}

std::optional<Problem> draftWeights(Dice& dice, Level level) {
    const auto vertices = handTriangle(dice, level);
    if (!vertices)
        return {};
    // Three different weights in eighths or tenths, that put P on whole or half coordinates.
    const bool easy = level == Level::Easy;
    const int parts = dice.oneOf({8, 10});
    const Vec2 two = easy ? dice.point2(1, parts - 2) : dice.point2(-parts / 2, parts - 1);
    const Vec3 shares(parts - two.sum(), two.x(), two.y());
    State state{.vertices = *vertices, .p = interpolate(shares, *vertices) / parts};
    if ((easy && shares.minCoeff() < 1) || shares[0] < -5 || shares[0] > 12 ||
        shares.cwiseAbs().minCoeff() == 0 || shares[0] == shares[1] || shares[1] == shares[2] ||
        shares[0] == shares[2] || state.p != Vec2((2 * state.p).array().round() / 2))
        return {};
    std::vector<Question> questions{{Text::tr("The weights (α, β, γ) of P"), 3}};
    QString text = Text::tr("Write P as αA + βB + γC, where α + β + γ = 1.");
    state.showAreas = true;
    state.showAttribute = !easy;
    state.attribute = 10 * dice.point3(0, 9);
    if (!easy) {
        text = Text::tr("Write P as αA + βB + γC, where α + β + γ = 1. The attribute f varies linearly "
                        "over the plane.");
        questions.push_back({Text::tr("The attribute f at P")});
    }
    Problem problem = problemOn(state, text, true, questions);
    if (!easy)
        problem.given.push_back(Equation(math("(f_A, f_B, f_C)")).is(Numbers().tuple(state.attribute)));
    return problem;
}

std::vector<Answer> weightsAnswers(const Setup& setup, Level level) {
    const Record record = recordOf(setup);
    std::vector<Answer> answers{answerOf(*record.result.weights)};
    if (level == Level::Hard)
        answers.push_back({record.attribute});
    return answers;
}

std::optional<Problem> draftInside(Dice& dice, Level level) {
    const bool inside = dice.coin();
    const auto vertices = handTriangle(dice, level);
    if (!vertices)
        return {};
    // P is near an edge, so that a glance does not settle it, and as often inside as not.
    for (int tries = 0; tries < 400; ++tries) {
        const State state{
            .vertices = *vertices, .p = dice.point2(-5, 12), .method = bary::Method::EdgeFunctions};
        const Vec3 weights = *bary::weights(state.vertices, state.p).weights;
        const double least = inside ? weights.minCoeff() : -weights.minCoeff();
        if (least > 0.01 && least < 0.21 && weights.cwiseAbs().minCoeff() > 0.01)
            return problemOn(
                state,
                Text::tr("The edge function of AB is (B − A) × (P − A), and likewise for BC and CA. Use the "
                         "three to test whether P lies in the triangle."),
                true,
                {{Text::tr("The edge functions of BC, CA and AB at P"), 0},
                 Question::yesOrNo(Text::tr("Is P inside the triangle?"))});
    }
    return {};
}

std::vector<Answer> insideAnswers(const Setup& setup, Level /*level*/) {
    const Record record = recordOf(setup);
    return {answerOf(record.edgeFunctions), {record.result.inside ? 1.0 : 0.0}};
}

std::array<Center, 2> centersAsked(Level level) {
    return level == Level::Easy ? std::array{Center::Centroid, Center::Incenter}
                                : std::array{Center::Circumcenter, Center::Orthocenter};
}

/// Two right triangles with whole sides, back to back or one cut from the other, so all sides are whole.
std::optional<Problem> draftCenters(Dice& dice, Level level) {
    const int height = dice.oneOf({4, 8, 12, 12, 15});
    const Vec2 feet = dice.point2(-16, 16);
    const Vec2 shift = dice.point2(0, 4);
    const auto isWhole = [&](double foot) {
        const double side = std::sqrt(foot * foot + height * height);
        return side == std::floor(side);
    };
    const double base = feet.y() - feet.x();
    if (!isWhole(feet.x()) || !isWhole(feet.y()) || 2 * base < height || feet.sum() == 0 ||
        (level == Level::Hard && feet.prod() == 0))
        return {};
    State state{.vertices = {shift, shift + Vec2(base, 0), shift + Vec2(-feet.x(), height)}};
    state.p = (state.vertices[0] + state.vertices[1]) / 2 + Vec2(0, 1);
    std::vector<Question> questions;
    for (const Center center : centersAsked(level)) {
        state.showCenter[static_cast<int>(center)] = true;
        questions.push_back({Text::tr("%1, as (x, y)").arg(centerName(center))});
    }
    return problemOn(state,
                     level == Level::Easy
                         ? Text::tr("Find these centres of the triangle. Its sides have whole lengths.")
                         : Text::tr("Find these centres of the triangle. They may lie outside it."),
                     false, questions);
}

std::vector<Answer> centersAnswers(const Setup& setup, Level level) {
    const Centers centers = *recordOf(setup).centers;
    const auto [first, second] = centersAsked(level);
    return {answerOf(centers[first].point), answerOf(centers[second].point)};
}

} // namespace
} // namespace triangle

Exercises triangleExercises() {
    using namespace triangle;
    return {{"weights", Text::tr("Barycentric weights"), "triangle", draftWeights, weightsAnswers,
             stepsAbout(true, {Subject::Attribute})},
            {"inside", Text::tr("Inside or outside?"), "triangle", draftInside, insideAnswers,
             stepsAbout(true, {})},
            {"centers", Text::tr("Special points"), "triangle", draftCenters, centersAnswers,
             stepsAbout(false, {Subject::Center})}};
}

} // namespace barylab
