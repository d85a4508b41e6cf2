#include "widgets/lessons/ray_box/solution.h"
#include "widgets/practice/ray_problems.h"

#include <set>

namespace barylab {

const Lesson& rayBoxLesson();

namespace ray_box_lesson {
namespace {

using namespace ray_box;

/// How the ray runs along one of the three axes.
enum class Course { Across, Parallel, InAFace };

/// Whole corners and steps of 1, 2 or 4, so that every crossing is a number of quarters.
State handRayAndBox(Dice& dice, Level level, Course course) {
    State state;
    state.box.min = dice.point3(-3, 3);
    state.box.max = state.box.min + dice.point3(2, 6);
    state.ray.origin = dice.point3(-6, 9);
    for (double& step : state.ray.direction)
        step = dice.oneOf({-4, -2, -2, -1, -1, 1, 1, 2, 2, 4});
    if (level == Level::Easy)
        state.dimensions = Dimensions::Two;
    if (course != Course::Across) {
        const int axis = dice.between(0, 2);
        state.ray.direction[axis] = 0;
        state.ray.origin[axis] = state.box.min[axis] + (course == Course::InAFace ? 0 : 1);
    }
    return state;
}

/// No two crossings tie, none is at the origin, and a miss is too close to be seen at a glance.
bool isFairCase(const Record& record) {
    std::set<double> times{0, missedT};
    for (int axis = 0; axis < record.state.axes(); ++axis)
        if (const auto crossed = record.slab(axis).crossed)
            for (const double t : {crossed->atMin, crossed->atMax})
                if (!times.insert(t).second || std::abs(t) > 9)
                    return false;
    const auto [enter, exit] = *record.shared();
    return enter < exit ? exit - enter >= 0.5 : exit > 0 && enter - exit <= 2;
}

void sketchRayAndBox(Figure& figure) {
    const QRectF box(inSketch(figure, 140, 44), inSketch(figure, 222, 112));
    for (const double x : {box.left(), box.right()})
        figure.line({x, box.top() - 34}, {x, box.bottom() + 44}, {vertexInk(0), 1, Stroke::Dotted});
    for (const double y : {box.top(), box.bottom()})
        figure.line({box.left() - 30, y}, {box.right() + 34, y}, {vertexInk(1), 1, Stroke::Dotted});
    figure.outline(QPolygonF(box), {Ink::Text, 1.5});
    figure.marker(box.bottomLeft(), Ink::Text);
    figure.marker(box.topRight(), Ink::Text);
    figure.label(box.bottomLeft(), math("'min'"), {{1, 1}, 15, Ink::Text, 11});
    figure.label(box.topRight(), math("'max'"), {{-1, -1}, 15, Ink::Text, 11});
    sketchRay(figure);
}

std::optional<Problem> draftRayBox(Dice& dice, Level level) {
    using enum Outcome;
    using enum Course;
    const Outcome wanted = dice.oneOf({Enters, Enters, Enters, Leaves, Behind, NoOverlap, NoOverlap});
    const Course course =
        level == Level::Easy ? Across : dice.oneOf({Across, Across, Across, Parallel, InAFace});
    // The outcome is held while the rest is thrown again, or the rare ones would hardly come up.
    State state;
    do
        state = handRayAndBox(dice, level, course);
    while (intersect(state.ray, state.box, {state.axes()}).outcome != wanted || !isFairCase({state, {}}));

    Problem problem{
        setupWith(rayBoxLesson(), state),
        Text::tr("A ray is the points O + tD with t ≥ 0; do not normalise D. The box runs along "
                 "the axes from min to max, and its boundary counts. The ray's line is inside "
                 "each slab from a near t to a far t. From inside the box, the hit is where the "
                 "ray leaves."),
        givenRay(state.ray, state.axes()),
        {{Text::tr("The largest near t and the smallest far t, in that order")}, hitOrMissQuestion()},
        sketchRayAndBox};
    const Numbers n;
    problem.given.push_back(Equation(math("'min'")).is(n.tuple(state.box.min.head(state.axes()))));
    problem.given.push_back(Equation(math("'max'")).is(n.tuple(state.box.max.head(state.axes()))));
    return problem;
}

std::vector<Answer> rayBoxAnswers(const Setup& setup, Level /*level*/) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    const std::optional<Interval> shared = record.shared();
    return {shared ? Answer{shared->enter, shared->exit} : Answer{}, {record.result.t.value_or(missedT)}};
}

std::vector<int> rayBoxSteps(const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
    return stepsWithout<HitFound>(Record(setup.values.as<State>(), setup.mistakes).events);
}

} // namespace
} // namespace ray_box_lesson

Exercises rayBoxExercises() {
    using namespace ray_box_lesson;
    return {{"ray-box", Text::tr("Ray and box"), "ray-box", draftRayBox, rayBoxAnswers, rayBoxSteps}};
}

} // namespace barylab
