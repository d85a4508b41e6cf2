#include "widgets/explain/vertex_symbols.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/perspective/solution.h"
#include "widgets/practice/exercise.h"

#include <numeric>

namespace barylab {

const Lesson& perspectiveLesson();

namespace perspective {
namespace {

/// A floor or a wall as the screen has it, from which the quad in space is worked out.
struct Trapezium {
    bool wall;
    int nearW, farW;
    int across, along; ///< how many pixels the near edge's ends lie from the middle, on its two axes

    bool isFar(const Vec2& attribute) const { return attribute[wall ? 0 : 1] == 1; }
    int wAt(const Vec2& attribute) const { return isFar(attribute) ? farW : nearW; }
    /// Odd, so that whole offsets from the middle are centres of pixels.
    int resolution() const { return 2 * std::max(across, along) + 5; }

    /// From the middle of the screen, with y up.
    Vec2 offsetAt(const Vec2& attribute) const {
        const Vec2 reach = wall ? Vec2(along, across) : Vec2(across, along);
        return (2 * attribute - Vec2::Ones()).cwiseProduct(reach) * nearW / wAt(attribute);
    }
    Vec2 onScreen(const Vec2& offset) const {
        return Vec2::Constant(resolution() / 2.0) + Vec2(offset.x(), -offset.y());
    }

    /// For a field of view of 90°.
    Quad quad() const {
        const double perPixel = 2.0 * nearW / resolution();
        const double width = 2 * across * perPixel;
        const Vec2 slope(2 * along * perPixel, farW - nearW);
        const double angle = degrees(std::atan2(slope.y(), slope.x()));
        return {.size = wall ? Vec2(slope.norm(), width) : Vec2(width, slope.norm()),
                .tilt = wall ? 0 : angle,
                .turn = wall ? angle : 0,
                .distance = 1.0 * nearW,
                .chequers = 4};
    }
};

/// The quad's outline and the triangle, without the pixel.
void sketchTrapezium(Figure& figure, const Trapezium& shape, const Triangle2& attributes) {
    std::array outline{Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)};
    for (Vec2& corner : outline)
        corner = shape.offsetAt(corner);
    const PlaneView view(figure.area(), windowAround(outline, 0.25));
    figure.outline(view.polygon(outline), {Ink::Faint, 1, Stroke::Dashed});
    QPolygonF corners;
    for (const Vec2& attribute : attributes)
        corners << view(shape.offsetAt(attribute));
    figure.fill(corners, Tint(Ink::Accent).faded(0.07));
    figure.outline(corners, {Ink::Text, 1.5});
    for (int i = 0; i < 3; ++i) {
        figure.marker(corners[i], vertexInk(i));
        figure.label(corners[i], math(vertexName(i)),
                     {corners[i] - figure.area().center(), 17, vertexInk(i), 6});
    }
}

std::optional<Problem> draftInterpolation(Dice& dice, Level level) {
    const Trapezium shape{dice.coin(), dice.between(1, 4), dice.oneOf({2, 3, 4, 5, 6, 8}),
                          dice.between(12, 30), dice.between(10, 30)};
    if (2 * shape.farW < 3 * shape.nearW || shape.farW > 5 * shape.nearW ||
        shape.across * shape.nearW % shape.farW != 0 || shape.along * shape.nearW % shape.farW != 0)
        return {};
    const Triangle2 attributes = dice.coin() ? Triangle2{Vec2(0, 0), Vec2(1, 0), Vec2(1, 1)}
                                             : Triangle2{Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)};
    const int parts = dice.oneOf({8, 10});
    const Vec2 two = dice.point2(1, parts - 2);
    const Vec3 shares(parts - two.sum(), two.x(), two.y());
    Triangle2 offsets;
    Vec3 w;
    std::array<int, 3> corrected{}; // in proportion to the corrected weights, which are to be simple too
    for (int i = 0; i < 3; ++i) {
        offsets[i] = shape.offsetAt(attributes[i]);
        w[i] = shape.wAt(attributes[i]);
        corrected[i] = static_cast<int>(shares[i] * shape.nearW * shape.farW / w[i]);
    }
    const Vec2 offset = interpolate(shares, offsets) / parts;
    const auto [a, b, c] = corrected;
    if (shares[0] < 1 || offset != Vec2(offset.array().round()) ||
        a + b + c > 20 * std::gcd(a, std::gcd(b, c)))
        return {};

    const State state{.quad = shape.quad(),
                      .fieldOfView = 90,
                      .resolution = Vec2i::Constant(shape.resolution()),
                      .pixel = shape.onScreen(offset).cast<int>(),
                      .scan = shape.wall ? Scan::Row : Scan::Column};
    Problem problem{setupWith(perspectiveLesson(), state, shape.wall ? "wall" : "floor")};
    const Numbers n;
    const Question attribute{Text::tr("The texture coordinates a at P"), 3};
    if (level == Level::Easy) {
        problem.text = Text::tr("A triangle is seen in perspective. Each vertex has its clip-space w and its "
                                "texture coordinates a. On the screen, the point P has the weights (α, β, "
                                "γ). Interpolate with perspective correction.");
        problem.given = {Equation(math("(α, β, γ)")).is(n.weights(Vec3(shares / parts)))};
        problem.questions = {{Text::tr("w at P"), 3}, attribute};
    } else {
        problem.text = Text::tr("A triangle is seen in perspective. Each vertex has its place on the screen, "
                                "its clip-space w and its texture coordinates a. P is the centre of a pixel. "
                                "Interpolate with perspective correction.");
        for (int i = 0; i < 3; ++i)
            problem.given.push_back(Equation(vertexSymbol(i)).is(n.tuple(shape.onScreen(offsets[i]))));
        problem.given.push_back(Equation(math("P")).is(n.tuple(shape.onScreen(offset))));
        problem.questions = {{Text::tr("The weights (α, β, γ) of P on the screen"), 3},
                             {Text::tr("The corrected weights, which hold on the surface"), 3},
                             attribute};
    }
    problem.given.push_back(Equation(math("(w_A, w_B, w_C)")).is(n.weights(w)));
    for (int i = 0; i < 3; ++i)
        problem.given.push_back(Equation(atVertex("a", i)).is(n.tuple(attributes[i])));
    problem.sketch = [=](Figure& figure) { sketchTrapezium(figure, shape, attributes); };
    return problem;
}

std::vector<Answer> interpolationAnswers(const Setup& setup, Level level) {
    const Probe probe = Record(setup.values.as<State>(), setup.mistakes).at->chosen;
    const raster::perspective::Fragment& found = probe.fragment;
    if (level == Level::Easy)
        return {{found.w}, answerOf(found.attribute)};
    return {answerOf(found.onScreen), answerOf(probe.corrected), answerOf(found.attribute)};
}

std::vector<int> interpolationSteps(const Setup& /*setup*/, const Solution& solution, Level level) {
    using enum Stage;
    std::vector<int> steps;
    for (const Stage stage : {ScreenWeights, DivideVertices, InverseW, OverW, DivideBack, Corrected})
        if (level == Level::Hard || (stage != ScreenWeights && stage != Corrected))
            steps.push_back(solution.stepAt({static_cast<int>(stage)}));
    return steps;
}

} // namespace
} // namespace perspective

Exercises perspectiveExercises() {
    using namespace perspective;
    return {{"perspective", Text::tr("Perspective-correct interpolation"), "perspective", draftInterpolation,
             interpolationAnswers, interpolationSteps}};
}

} // namespace barylab
