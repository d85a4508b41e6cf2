#include "widgets/figure/figure.h"
#include "widgets/lessons/radiosity/solution.h"
#include "widgets/practice/exercise.h"

namespace barylab {

const Lesson& radiosityLesson();

namespace radiosity_lesson {
namespace {

/// The duct from its end, and not to scale.
void sketchDuct(Figure& figure) {
    const QPointF middle = figure.area().center() + QPointF(0, 18);
    const std::array corners{middle + QPointF(84, 46), middle + QPointF(-84, 46), middle + QPointF(0, -92)};
    figure.fill(QPolygonF({corners[0], corners[1], corners[2]}), Tint(Ink::Accent).faded(0.07));
    for (int wall = 0; wall < 3; ++wall) {
        const QPointF from = corners[wall];
        const QPointF to = corners[(wall + 1) % 3];
        const QPointF centre = (from + to) / 2;
        const QPointF inward = QPointF(from.y() - to.y(), to.x() - from.x()) / QLineF(from, to).length();
        figure.line(from, to, {Ink::Text, 2});
        figure.arrow(centre, centre + 24 * inward, {Ink::Accent, 1.3});
        figure.formula(centre - 17 * inward, math(QString("B_%1").arg(wall + 1)), 17);
    }
}

bool isWholeNumber(double value) {
    return std::abs(value - std::round(value)) < 1e-9;
}

/// The radiosities are chosen first. What each wall must then reflect or emit has to be round too.
std::optional<Duct> handDuct(Dice& dice, Level level) {
    Duct duct{dice.oneOf<Vec3>({{4, 4, 2}, {5, 5, 2}, {5, 5, 4}, {5, 5, 6}, {5, 5, 8}})};
    if (level == Level::Hard && dice.between(0, 2) == 0)
        duct.widths = {3, 4, 5}; // its thirds would not print exactly in an easy problem's matrix
    dice.shuffle(duct.widths);
    const Vec3 light = dice.point3(2, 40);
    if (light[0] == light[1] || light[1] == light[2] || light[2] == light[0])
        return {};
    for (int wall = 0; wall < 3; ++wall) {
        const double arriving = duct.formFactorsFrom(wall).dot(light);
        if (light[wall] == light.maxCoeff()) {
            duct.reflectances[wall] = level == Level::Easy ? 0 : dice.oneOf({0.2, 0.25, 0.4, 0.5, 0.6});
            const double emission = light[wall] - duct.reflectances[wall] * arriving;
            if (!isWholeNumber(emission))
                return {};
            duct.emissions[wall] = std::round(emission);
            continue;
        }
        const double twentieths = 20 * light[wall] / arriving;
        const double rounded = std::round(twentieths);
        if (!isWholeNumber(twentieths) || rounded < 4 || rounded > 16 ||
            !(isWholeNumber(rounded / 2) || isWholeNumber(rounded / 5)))
            return {};
        duct.reflectances[wall] = rounded / 20;
    }
    return duct;
}

std::optional<barylab::Problem> draftDuct(Dice& dice, Level level) {
    std::optional<Duct> duct;
    for (int tries = 0; tries < 1000 && !duct; ++tries) // only one throw in thousands is round throughout
        duct = handDuct(dice, level);
    if (!duct)
        return {};
    State state;
    buildDuct(state, *duct);
    state.tolerance = 1e-6;

    const Numbers n;
    barylab::Problem problem{
        setupWith(radiosityLesson(), state, "three-patches"),
        Text::tr("Three flat patches are the walls of a long duct, from which no light escapes. "
                 "Patch i emits E and reflects the share ρ of what reaches it. F in row i and "
                 "column j is the share of the light leaving i that lands on j. All the numbers "
                 "are for red light."),
        {Equation(math("E")).is(n.tuple(duct->emissions)),
         Equation(math("ρ")).is(n.tuple(duct->reflectances))},
        {{Text::tr("The radiosities (B₁, B₂, B₃)")}},
        sketchDuct};
    if (level == Level::Easy) {
        problem.given.push_back(Equation(math("F")).is(n.matrix(state.typedMatrix())));
        return problem;
    }
    problem.text = Text::tr("%1 Find the rest of F from the areas A.").arg(problem.text);
    problem.given.push_back(Equation(math("A")).is(n.tuple(Vec3(Duct::length * duct->widths))));
    problem.given.push_back(Equation(math("F_{12}")).is(n(state.formFactors[0][1])));
    problem.questions.insert(problem.questions.begin(), {Text::tr("The form factors (F₂₁, F₃₁, F₃₂)"), 3});
    return problem;
}

const Record& roomRecord(const Solution& solution) {
    return dynamic_cast<const RoomSolution&>(solution).record();
}

std::vector<Answer> ductAnswers(const Setup& setup, Level level) {
    const auto solution = setup.solve();
    const Record& record = roomRecord(*solution);
    const Answer light = answerOf(Vec3(record.run.result().radiosity.col(record.channel())));
    if (level == Level::Easy)
        return {light};
    return {{record.f(1, 0), record.f(2, 0), record.f(2, 1)}, light};
}

std::vector<int> ductSteps(const Setup& /*setup*/, const Solution& solution, Level level) {
    std::vector<int> steps;
    for (int step = 0; step < solution.stepCount(); ++step)
        if (const Stage stage = roomRecord(solution).moments[step].stage;
            stage == Stage::Equation || stage == Stage::Result ||
            (stage == Stage::Reciprocity && level == Level::Hard))
            steps.push_back(step);
    return steps;
}

} // namespace
} // namespace radiosity_lesson

Exercises radiosityExercises() {
    using namespace radiosity_lesson;
    return {{"radiosity", Text::tr("Radiosity of three patches"), "radiosity", draftDuct, ductAnswers,
             ductSteps}};
}

} // namespace barylab
