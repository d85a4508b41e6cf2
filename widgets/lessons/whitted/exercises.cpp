#include "widgets/lessons/whitted/record.h"
#include "widgets/practice/ray_problems.h"

#include <numeric>

namespace barylab {

const Lesson& whittedLesson();

namespace whitted_lesson {
namespace {

constexpr int blockObject = 1; // after the floor

/// A ray that comes down on a block.
struct Incidence {
    Vec3 way; ///< whole, and of whole length
    double index;
};

Incidence ontoASlab(Dice& dice) {
    const Vec2 sides =
        dice.oneOf<Vec2>({{3, 4}, {4, 3}, {5, 12}, {12, 5}, {8, 15}, {15, 8}, {7, 24}, {20, 21}, {21, 20}});
    return {{dice.sign() * sides.x(), -sides.y(), 0}, dice.oneOf({1.2, 1.25, 1.4, 1.5, 1.6, 2.0, 2.4})};
}

/// Slanted enough to reach a side face, which it meets well clear of the critical angle.
Incidence towardsASide(Dice& dice) {
    const bool leaves = dice.coin();
    for (;;) {
        Incidence ray{dice.wholeLengthVector(9), dice.oneOf({1.1, 1.15, 1.2, 1.25, 1.3, 1.4, 1.5, 1.6})};
        const Vec3 d = ray.way.normalized();
        const Vector3<int> whole = ray.way.cast<int>();
        const double sineOutSquared = ray.index * ray.index - d.x() * d.x();
        if (std::abs(d.x()) > 0.59 && d.y() < -0.27 &&
            std::gcd(whole.x(), std::gcd(whole.y(), whole.z())) == 1 &&
            (leaves ? sineOutSquared < 0.901 : sineOutSquared > 1.101))
            return ray;
    }
}

/// The middle pixel's ray is the problem's, and the side view faces its path.
State blockScene(const Incidence& ray, Level level) {
    State state;
    scenes::glassBlock(state);
    Object& block = state.world.scene.objects[blockObject];
    block.position = {0, 1.5, 0};
    block.scale = level == Level::Easy ? Vec3(1.8, 0.5, 1) : Vec3::Ones();
    state.optics[blockObject].index = ray.index;
    state.options.maxDepth = 3;
    state.options.threshold = 0.01;

    const double side = ray.way.x() > 0 ? 1 : -1;
    const Vec3 entry(level == Level::Easy ? -0.5 * side : 0.5 * side, 1.5 + block.scale.y(), 0.125);
    state.camera = {.eye = entry - 4 * ray.way.normalized(), .target = entry, .fieldOfView = 45};
    state.resolution = {801, 601};
    state.pixel = {400, 300};
    state.view = {.eye = {-side, 5, 15}, .target = {-0.6 * side, 2.9, 0}, .fieldOfView = 27};
    return state;
}

/// The path stops at the second point, since what happens there is asked.
void sketchBlock(Figure& figure, Level level, double side) {
    const bool easy = level == Level::Easy;
    const auto at = [&](double x, double y) { return inSketch(figure, 130 + side * x, y); };
    const QPolygonF block(QRectF(at(easy ? -110 : -60, 70), at(easy ? 110 : 60, easy ? 135 : 165)));
    const QPointF first = at(easy ? -20 : 15, 70);
    const QPointF second = easy ? at(20, 135) : at(60, 135);
    figure.fill(block, Tint(Ink::Accent).faded(0.1));
    figure.outline(block, {Ink::Text, 1.5});
    figure.line(first - QPointF(0, 45), first + QPointF(0, 30), {Ink::Normal, 1, Stroke::Dashed});
    const QPointF normal = easy ? QPointF(0, 28) : QPointF(34, 0);
    figure.line(second - normal, second + normal, {Ink::Normal, 1, Stroke::Dashed});
    const QPointF eye = first - QPointF(side * 72, 50);
    figure.arrow(eye, first, {Ink::Ray, 2});
    figure.arrow(first, second, {transmittedInk, 2});
    figure.label((eye + first) / 2, math("D"), {{side, -1.5}, 17, Ink::Ray, 4});
    figure.label((first + second) / 2, math("T"), {{side, -0.7}, 17, transmittedInk, 4});
    figure.label(first, math("1"), {{side, -1}, 14, Ink::Text, 5});
    figure.label(second, math("2"), {{side, 1}, 14, Ink::Text, 5});
    markAsSchematic(figure);
}

std::optional<Problem> draftRefraction(Dice& dice, Level level) {
    const bool easy = level == Level::Easy;
    const Incidence ray = easy ? ontoASlab(dice) : towardsASide(dice);
    const double side = ray.way.x() > 0 ? 1 : -1;
    State state = blockScene(ray, level);
    whitted::Optics& optics = state.optics[blockObject];
    optics.kr.setConstant(dice.fraction(1, 2, 10));
    optics.kt.setConstant(dice.fraction(5, 8, 10));

    const Numbers n;
    Problem problem{setupWith(whittedLesson(), state)};
    problem.sketch = [=](Figure& figure) { sketchBlock(figure, level, side); };
    problem.given = {Equation(math("@rD")).is(math("%1/%2", {n.tuple(ray.way), n(ray.way.norm())})),
                     Equation(math("n")).is(n.decimal(ray.index)),
                     Equation(math("@n{N_1}")).is(n.tuple(Vec3(0, 1, 0))),
                     Equation(math("@n{N_2}")).is(n.tuple(easy ? Vec3(0, -1, 0) : Vec3(side, 0, 0)))};
    const Question inside{.text = Text::tr("The unit direction T inside"), .roundedOnTheWay = true};
    if (easy) {
        problem.text = Text::tr(
            "A ray with unit direction D goes from air (index 1) into a slab of index n at point 1, and "
            "leaves it at point 2. N₁ and N₂ are the outward normals there. Angles are measured from the "
            "normal. Keep five decimals on the way.");
        problem.questions = {
            {.text = Text::tr("The angle of refraction at point 1, in degrees"), .roundedOnTheWay = true},
            inside,
            {.text = Text::tr("The angle of refraction at point 2, in degrees"), .roundedOnTheWay = true}};
        return problem;
    }
    problem.text = Text::tr(
        "A ray with unit direction D and weight 1 goes from air (index 1) into a block of index n at point "
        "1, and meets a side at point 2. N₁ and N₂ are the outward normals there. At each point a "
        "transmitted ray takes kt of the weight and the reflected ray kr; if none is transmitted, the "
        "reflected ray takes both. Keep four decimals on the way.");
    problem.given.push_back(Equation(math("k_r")).is(n(optics.kr.x())));
    problem.given.push_back(Equation(math("k_t")).is(n(optics.kt.x())));
    problem.questions = {
        inside,
        Question::yesOrNo(Text::tr("Does a ray get out at point 2?")),
        {.text = Text::tr("Its unit direction if so, or else that of the ray reflected there"),
         .roundedOnTheWay = true},
        {Text::tr("The weight of the ray reflected at point 2")}};
    return problem;
}

/// A ray cannot hit its own surface on paper, and where it does so here differs between computers.
Record recordOnPaper(Setup setup) {
    setup.setMistake("self-intersection", false);
    return {setup.values.as<State>(), setup.mistakes};
}

int childOf(const Record& record, int parent, whitted::Branch branch) {
    return *std::ranges::find(record.nodes[parent].children, branch,
                              [&](int child) { return record.nodes[child].path.branch; });
}

std::vector<Answer> refractionAnswers(const Setup& setup, Level level) {
    const Record record = recordOnPaper(setup);
    const int inside = childOf(record, 0, whitted::Branch::Transmitted);
    const whitted::Refracted& first = *record.nodes[0].bend;
    const whitted::Refracted& second = *record.nodes[inside].bend;
    if (level == Level::Easy)
        return {{first.degreesOut()}, answerOf(first.direction), {second.degreesOut()}};
    const Node& reflected = record.nodes[childOf(record, inside, whitted::Branch::Reflected)];
    return {answerOf(first.direction),
            {second.cosOut ? 1.0 : 0.0},
            answerOf(second.cosOut ? second.direction : reflected.ray.direction),
            {reflected.path.weight.x()}};
}

/// The bends and the weights along the path, and nothing of the lighting.
std::vector<int> refractionSteps(const Setup& setup, const Solution& /*solution*/, Level level) {
    const Record record = recordOnPaper(setup);
    const int inside = childOf(record, 0, whitted::Branch::Transmitted);
    const Node& first = record.nodes[0];
    const Node& second = record.nodes[inside];
    // The step after a bend gives its direction, and the one before a reflected ray's birth gives that ray's.
    if (level == Level::Easy)
        return {first.bentAt, first.bentAt + 1, second.bentAt};
    const int reflectedAt = record.nodes[childOf(record, inside, whitted::Branch::Reflected)].bornAt;
    return {first.bentAt,
            first.bentAt + 1,
            second.bornAt,
            second.bentAt,
            second.bend->cosOut ? second.bentAt + 1 : reflectedAt - 1,
            reflectedAt};
}

} // namespace
} // namespace whitted_lesson

Exercises whittedExercises() {
    using namespace whitted_lesson;
    return {{"refraction", Text::tr("Refraction"), "whitted", draftRefraction, refractionAnswers,
             refractionSteps}};
}

} // namespace barylab
