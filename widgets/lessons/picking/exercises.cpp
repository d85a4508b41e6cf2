#include "widgets/figure/plane_view.h"
#include "widgets/lessons/picking/record.h"
#include "widgets/practice/exercise.h"

namespace barylab {

const Lesson& pickingLesson();

namespace picking_lesson {
namespace {

/// The window and its viewport, without the click.
void sketchWindow(Figure& figure, const unproject::Screen& screen) {
    const Vec2 window = screen.window.cast<double>();
    const PlaneView view(figure.area().adjusted(24, 24, -6, -6),
                         {true, Vec2(window.x(), -window.y()) / 2, window});
    const auto at = [&](const Vec2i& pixel) { return view(Vec2(pixel.x(), -pixel.y())); };
    const QRectF whole(at(Vec2i::Zero()), at(screen.window));
    const QRectF viewport(at(screen.corner), at(screen.corner + screen.size));
    figure.fill(viewport, Tint(Ink::Accent).faded(0.07));
    figure.outline(viewport, {Ink::Accent});
    figure.outline(whole, {Ink::Text, 1.2});
    const auto axis = [&](QPointF from, QPointF along, const char* name, Ink ink) {
        figure.arrow(from, from + 26 * along, {ink, 1.3});
        figure.formula(from + 35 * along, math(name).tinted(ink), 15);
    };
    axis(whole.topLeft() - QPointF(0, 10), {1, 0}, "i", Ink::Text);
    axis(whole.topLeft() - QPointF(10, 0), {0, 1}, "j", Ink::Text);
    axis(viewport.center(), {1, 0}, "x", Ink::Accent);
    axis(viewport.center(), {0, -1}, "y", Ink::Accent);
}

Problem clickProblem(const State& state, double tangent, Level level) {
    const Numbers n;
    const unproject::Screen screen = state.screen();
    const auto pair = [&](const char* symbols, const Vec2i& value) {
        return Equation(math(symbols)).is(n.tuple(Vec2(value.cast<double>())));
    };
    Problem problem{setupWith(pickingLesson(), state, "chain")};
    problem.given = {pair("(i, j)", state.pixel), pair("(w, h)", screen.size)};
    problem.questions = {{Text::tr("The click's (x, y) in NDC"), 3},
                         {Text::tr("The ray's direction in view space, scaled so that z = −1"), 3}};
    const QString conventions =
        Text::tr("The ray passes through the pixel's centre. NDC run from −1 to 1, with y up. In view space "
                 "x is right, y is up, and the camera looks down −z. The field of view is vertical.");
    if (level == Level::Easy) {
        problem.text = Text::tr("A window of w × h square pixels is clicked in column i and row j, counted "
                                "from 0 at its top left. %1")
                           .arg(conventions);
        problem.given.push_back(Equation(math("'fov'")).is(math("90°")));
    } else {
        problem.text =
            Text::tr("A window is clicked in column i and row j, counted from 0 at its top left. The picture "
                     "fills a viewport of w × h square pixels, whose top left pixel is (i₀, j₀). %1 The "
                     "world is right-handed.")
                .arg(conventions);
        problem.given.insert(problem.given.end(),
                             {pair("(i_0, j_0)", screen.corner), pair("'window'", screen.window),
                              Equation(math("'tan'('fov'/2)")).is(n(tangent)),
                              Equation(math("'eye'")).is(n.tuple(state.camera.eye)),
                              Equation(math("'target'")).is(n.tuple(state.camera.target)),
                              Equation(math("'up'")).is(n.tuple(state.camera.up))});
        problem.questions.push_back({Text::tr("The same direction in world space, not normalised"), 3});
    }
    problem.sketch = [screen](Figure& figure) { sketchWindow(figure, screen); };
    return problem;
}

std::optional<Problem> draftClick(Dice& dice, Level level) {
    // On screens of these sizes, some centres of pixels lie on twentieths of NDC.
    const auto size =
        dice.oneOf<Vec2i>({{500, 250}, {450, 300}, {750, 500}, {700, 350}, {900, 450}, {750, 300}});
    const Vec2 twentieths = dice.point2(-17, 17);
    const double tangent = level == Level::Easy ? 1 : dice.oneOf({0.5, 1.0});
    const Vec2 fromCorner =
        (Vec2(20 + twentieths.x(), 20 - twentieths.y()).cwiseProduct(size.cast<double>()) -
         Vec2::Constant(20)) /
        40;
    const double across = 10 * tangent * twentieths.x() * size.x() / size.y(); // in two-hundredths
    if (fromCorner != Vec2(fromCorner.array().round()) || across != std::round(across) ||
        twentieths.cwiseAbs().minCoeff() < 2 || std::abs(twentieths.x()) == std::abs(twentieths.y()))
        return {};

    State state{.camera = {.eye = {0, 2, 4}, .target = {0, 2, 0}, .fieldOfView = 90},
                .resolution = size,
                .pixel = fromCorner.cast<int>(),
                .until = Until::Ray};
    if (level == Level::Hard) {
        // The camera is turned or tipped by an angle of the 3, 4, 5 triangle.
        const auto back =
            dice.oneOf<Vec3>({{3, 0, 4}, {-3, 0, 4}, {4, 0, 3}, {-4, 0, 3}, {0, 3, 4}, {0, 4, 3}});
        state.camera.target = Vec3(0, back.y() == 0 ? 2 : 1, 0);
        state.camera.eye = state.camera.target + back / tangent;
        state.camera.fieldOfView = tangent == 1 ? 90 : 2 * degrees(std::atan(tangent));
        const Vec2i corner = 10 * dice.point2(3, 12).cast<int>();
        state.viewport = {corner, true, size};
        state.resolution = 100 * ((corner + size) / 100 + Vec2i::Ones());
        state.pixel += corner;
    }
    return clickProblem(state, tangent, level);
}

std::vector<Answer> clickAnswers(const Setup& setup, Level level) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    std::vector<Answer> answers{answerOf(Vec2(record.link<unproject::ViewportUndone>().ndc.head<2>())),
                                answerOf(record.link<unproject::ProjectionUndone>().ray.direction)};
    if (level == Level::Hard)
        answers.push_back(answerOf(record.ray.direction));
    return answers;
}

std::vector<int> clickSteps(const Setup& /*setup*/, const Solution& solution, Level level) {
    std::vector<int> steps;
    for (const Stage stage : {Stage::Click, Stage::Viewport, Stage::Ndc, Stage::Window, Stage::ViewRay,
                              Stage::ViewMatrix, Stage::Ray})
        if (level == Level::Hard || stage <= Stage::ViewRay)
            steps.push_back(solution.stepAt({static_cast<int>(stage)}));
    return steps;
}

} // namespace
} // namespace picking_lesson

Exercises pickingExercises() {
    using namespace picking_lesson;
    return {
        {"click-to-ray", Text::tr("From a click to a ray"), "picking", draftClick, clickAnswers, clickSteps}};
}

} // namespace barylab
