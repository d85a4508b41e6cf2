#include "widgets/figure/plane_view.h"
#include "widgets/lessons/zbuffer/record.h"
#include "widgets/practice/lighting_problems.h"

namespace barylab {

const Lesson& zbufferLesson();

namespace zbuffer {
namespace {

/// A sphere whose upper half has the whole point `top`, or one that the sight line just passes.
Object sphereUnder(Dice& dice, const Vec3& top, bool missed) {
    for (;;) {
        const Vec3 toTop = dice.wholeLengthVector(9);
        const double radius = missed ? std::floor(toTop.head<2>().norm() - 0.25) : toTop.norm();
        if (radius >= 5 && 5 * toTop.z() >= 2 * toTop.norm())
            return {.shape = Shape::ExactSphere, .position = top - toTop, .scale = Vec3::Constant(radius)};
    }
}

/// A box whose upper face has the point `top` well inside it, or one that the sight line just passes.
Object boxUnder(Dice& dice, const Vec3& top, bool missed) {
    Vec3 least = top - dice.point3(1, 7) - Vec3(0, 0, 3);
    Vec3 greatest = top + dice.point3(2, 7);
    greatest.z() = top.z();
    if (missed) {
        const int axis = dice.between(0, 1);
        least[axis] = top[axis] + 1;
        greatest[axis] += 4;
    }
    return {.shape = Shape::Box, .position = (least + greatest) / 2, .scale = (greatest - least) / 2};
}

/// The outlines as the eye sees them. It has neither heights nor the pixel.
void sketchFromAbove(Figure& figure, const Scene& scene) {
    std::vector<Vec2> corners;
    for (const Object& object : scene.objects)
        for (const double side : {-1, 1})
            corners.emplace_back((object.position + side * object.scale).head<2>());
    const PlaneView view(figure.area(), windowAround(corners, 0.08));
    for (int i = 0; i < std::ssize(scene.objects); ++i) {
        const Object& object = scene.objects[i];
        const QPointF middle = view(object.position.head<2>());
        const QPointF half = toPoint(object.scale.head<2>()) * view.scale();
        if (isRoundSphere(object))
            figure.circle(middle, half.x(), {vertexInk(i), 1.2});
        else
            figure.outline(QPolygonF(QRectF(middle - half, middle + half)), {vertexInk(i), 1.2});
        figure.label(middle, words(objectTitle(scene, i)), {{}, 12, vertexInk(i), 2, true});
    }
    const QPointF corner = figure.area().bottomLeft() + QPointF(8, -8);
    for (const auto& [name, way] : {std::pair("x", QPointF(24, 0)), std::pair("y", QPointF(0, -24))}) {
        figure.arrow(corner, corner + way, {Ink::Muted});
        figure.label(corner + way, math(name), {way, 14, Ink::Muted, 3});
    }
}

Equation givenObject(const Scene& scene, int index) {
    const Numbers n;
    const Object& object = scene.objects[index];
    const Formula name = words(objectTitle(scene, index)).tinted(vertexInk(index));
    if (isRoundSphere(object))
        return Equation(name).then(":",
                                   math("C = %1, r = %2", {n.tuple(object.position), n(object.scale.x())}));
    const Eigen::AlignedBox3d box = extentOf(object);
    return Equation(name).then(":", math("'min' = %1, 'max' = %2", {n.tuple(box.min()), n.tuple(box.max())}));
}

/// Two or more objects lie on the sight line, each at a height of its own.
std::vector<Object> handObjects(Dice& dice, Level level, const Vec2& pixel) {
    const int count = level == Level::Easy ? 2 : 3;
    std::array heights{1, 2, 4, 5, 6, 8, 9};
    dice.shuffle(heights);
    const int box = dice.between(0, count - 1);
    const int missed = level == Level::Easy ? -1 : dice.between(-2, 2);
    const Material material = handMaterial(dice);
    std::vector<Object> objects;
    for (int i = 0; i < count; ++i) {
        // The box stands a little lower, since its normal takes no work.
        objects.push_back(i == box
                              ? boxUnder(dice, {pixel.x(), pixel.y(), heights[i] - 2.0}, i == missed)
                              : sphereUnder(dice, {pixel.x(), pixel.y(), 1.0 * heights[i]}, i == missed));
        objects.back().material = material;
        if (i != box)
            objects.back().name = Text::tr("Sphere %1").arg(i < box ? i + 1 : i).toStdString();
    }
    return objects;
}

/// No two heights tie, and all three terms count.
bool isFairPixel(const Record& record) {
    std::vector<double> heights;
    heights.reserve(record.result.fragments.size());
    for (const history::DepthTested& fragment : record.result.fragments)
        heights.push_back(std::round(fragment.point.z()));
    std::ranges::sort(heights);
    const PhongRecord& lit = record.lit.front();
    return std::ranges::adjacent_find(heights) == heights.end() &&
           lit.of<phong::IncidenceFound>(0).nDotL > 0.21 && lit.of<phong::AlignmentFound>(0).cosine > 0.41;
}

std::optional<Problem> draftWholePixel(Dice& dice, Level level) {
    // The exam's view and method, but not its preset, whose prompt names other numbers.
    Setup exam = Setup::of(zbufferLesson());
    exam.loadPreset("two-spheres-and-cube");
    State state = exam.values.as<State>();
    state.stride = Stride::Triangle;
    const Vec2 pixel = dice.point2(-4, 4);
    Scene& scene = state.world.scene;
    scene.objects = handObjects(dice, level, pixel);
    scene.white = 1;
    state.cullBackFaces = true; // on paper, a wrong depth test still picks among the upper surfaces
    state.fitCamera();
    state.aimAt(pixel);
    // Only the light is thrown again, or the box, which most lights suit, would win too often.
    bool fair = false;
    for (int tries = 0; tries < 6 && !fair; ++tries) {
        scene.lights = {handLight(dice, level, upwardVector(dice))};
        fair = isFairPixel({state, {}});
    }
    if (!fair)
        return {};

    Problem problem{
        setupWith(zbufferLesson(), state),
        Text::tr("An orthographic camera looks down −z from above all the objects, which are drawn in the "
                 "order given. Find what the pixel at (x, y) shows, and light it by Phong's formula, with no "
                 "shadows. V = (0, 0, 1), L is the unit vector along the direction s to the light, and R is "
                 "L mirrored about N. Colours multiply (∘) channel by channel."),
        {},
        {{Text::tr("The object that is seen"), 0},
         {Text::tr("The z of the point that is seen"), 0},
         {Text::tr("The outward unit normal N there")},
         colourQuestion()},
        [scene](Figure& figure) { sketchFromAbove(figure, scene); }};
    for (int i = 0; i < std::ssize(scene.objects); ++i) {
        problem.given.push_back(givenObject(scene, i));
        problem.questions[0].choices << objectTitle(scene, i);
    }
    problem.given.push_back(Equation(math("(x, y)")).is(Numbers().tuple(pixel)));
    giveLighting(problem, scene, scene.objects[0].material);
    return problem;
}

std::vector<Answer> wholePixelAnswers(const Setup& setup, Level /*level*/) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    const Visit* winner = record.winner();
    if (!winner)
        return {};
    return {{static_cast<double>(winner->id.object)},
            {record.state.tidy(winner->tested()->point.z())},
            answerOf(firstEvent<phong::NormalFound>(record.lit.front().events)->n),
            answerOf(*record.result.intensity)};
}

/// From the roots to the sum of the three terms. The problem itself gives the surfaces and the sight line.
std::vector<int> wholePixelSteps(const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    std::vector<int> steps;
    for (int step = 0; step < record.stepCount(); ++step) {
        const Moment moment = record.moment(step);
        if (moment.stage == Stage::Phong &&
            std::holds_alternative<phong::Encoded>(record.lit.front().events[moment.index]))
            break;
        if (moment.stage > Stage::Sample)
            steps.push_back(step);
    }
    return steps;
}

} // namespace
} // namespace zbuffer

Exercises zbufferExercises() {
    using namespace zbuffer;
    return {{"whole-pixel", Text::tr("A whole pixel"), "zbuffer", draftWholePixel, wholePixelAnswers,
             wholePixelSteps}};
}

} // namespace barylab
