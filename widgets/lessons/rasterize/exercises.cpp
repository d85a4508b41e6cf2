#include "widgets/figure/plane_view.h"
#include "widgets/lessons/rasterize/run.h"
#include "widgets/practice/exercise.h"

namespace barylab {

const Lesson& rasterizeLesson();

namespace rasterize {
namespace {

Run runOf(const Setup& setup) {
    return {setup.values.as<State>(), setup.mistakes};
}

Triangle2 withoutDepths(const Triangle3& t) {
    return {t[0].head<2>(), t[1].head<2>(), t[2].head<2>()};
}

Triangle3 withDepths(const Triangle2& t, const Vec3& z) {
    return {Vec3(t[0].x(), t[0].y(), z[0]), Vec3(t[1].x(), t[1].y(), z[1]), Vec3(t[2].x(), t[2].y(), z[2])};
}

Vec2 gridPoint(Dice& dice, const Vec2i& size, int parts) {
    return Vec2{dice.fraction(0, parts * size.x(), parts), dice.fraction(0, parts * size.y(), parts)};
}

/// Large enough, and no sliver.
bool isStout(const Triangle2& t, double leastDoubleArea) {
    const double doubleArea = std::abs(edgeFunction(t[0], t[1], t[2]));
    const double longest =
        std::max({(t[1] - t[0]).squaredNorm(), (t[2] - t[1]).squaredNorm(), (t[0] - t[2]).squaredNorm()});
    return doubleArea >= leastDoubleArea && 8 * doubleArea >= 3 * longest;
}

int samplesOn(const Vec2& from, const Vec2& to, const Vec2i& size) {
    int count = 0;
    for (int y = 0; y < size.y(); ++y)
        for (int x = 0; x < size.x(); ++x)
            if (const Vec2 p(x + 0.5, y + 0.5); edgeFunction(from, to, p) == 0 && (p - from).dot(p - to) <= 0)
                ++count;
    return count;
}

/// Draws the pixels and their samples. The view that it gives takes (x, −y).
PlaneView sketchGrid(Figure& figure, const Vec2i& size) {
    const Vec2 extent = size.cast<double>();
    PlaneView view(figure.area().adjusted(18, 18, -10, -10),
                   {true, Vec2(extent.x(), -extent.y()) / 2, extent});
    const TextStyle tick{{Face::Sans, 10}, Ink::Muted};
    for (int x = 0; x <= size.x(); ++x) {
        figure.line(view(Vec2(x, 0)), view(Vec2(x, -size.y())), {Ink::Faint, 0.6});
        figure.text(view(Vec2(x, 0)) - QPointF(0, 9), QString::number(x), tick);
    }
    for (int y = 0; y <= size.y(); ++y) {
        figure.line(view(Vec2(0, -y)), view(Vec2(size.x(), -y)), {Ink::Faint, 0.6});
        figure.text(view(Vec2(0, -y)) - QPointF(9, 0), QString::number(y), tick);
    }
    for (int y = 0; y < size.y(); ++y)
        for (int x = 0; x < size.x(); ++x)
            figure.marker(view(Vec2(x + 0.5, -y - 0.5)), Ink::Muted, Marker::Disc, 2.8);
    return view;
}

std::vector<int> stepsWhere(const Setup& setup, const std::function<bool(const grid::Event&)>& wanted) {
    const Run run = runOf(setup);
    std::vector<int> steps;
    for (int step = 0; step < run.record.count(); ++step)
        if (wanted(run.record.at(step)))
            steps.push_back(step);
    return steps;
}

/// Some samples always lie on an edge, for the fill rule to decide.
std::optional<Problem> draftCoverage(Dice& dice, Level level) {
    const bool easy = level == Level::Easy;
    const Vec2i size(7, 5);
    const int parts = easy ? 1 : 2;
    std::array corners{gridPoint(dice, size, parts), gridPoint(dice, size, parts),
                       gridPoint(dice, size, parts), gridPoint(dice, size, parts)};
    auto& [a, b, c, d] = corners;
    if (!easy) { // AB runs along a row or a column of samples
        a = gridPoint(dice, size - Vec2i::Ones(), 1) + Vec2(0.5, 0.5);
        const int axis = dice.between(0, 1);
        b = a;
        b[axis] = dice.between(0, size[axis] - 1) + 0.5;
    }
    if (!isStout({a, b, c}, 14) || samplesOn(b, c, size) < 2)
        return {};
    const Vec3 depths = Vec3::Constant(0.5);
    State state{.grid = size, .triangles = {withDepths({a, b, c}, depths)}, .selected = 0};
    if (!easy) {
        if (!isStout({c, b, d}, 12) || edgeFunction(b, c, a) * edgeFunction(b, c, d) > 0)
            return {};
        state.triangles.push_back(withDepths({c, b, d}, depths));
    }
    state.pixel = ((a + b + c) / 3).cast<int>();
    state.method = grid::Method::Scanlines;
    state.cellNumbers = CellNumbers::Coverage;

    Problem problem{
        setupWith(rasterizeLesson(), state, "shared-edge"),
        Text::tr("x runs right and y down. Pixel (i, j) is covered if its sample (i + ½, j + ½) is inside "
                 "the triangle. A sample on the outline counts only if each edge that it lies on is a left "
                 "edge, or a horizontal top edge. Draw on the grid, and count.")};
    for (int i = 0; i < (easy ? 3 : 4); ++i)
        problem.given.push_back(Equation(math(vertexName(i))).is(Numbers().tuple(corners[i])));
    const QString question = Text::tr("How many pixels %1 covers in each of rows 0 to 4");
    problem.questions = {{question.arg("ABC"), 0}};
    if (!easy)
        problem.questions.push_back({question.arg("CBD"), 0});
    problem.sketch = [size](Figure& figure) { sketchGrid(figure, size); };
    return problem;
}

std::vector<Answer> coverageAnswers(const Setup& setup, Level /*level*/) {
    const Run run = runOf(setup);
    std::vector<Answer> counts(run.state.count(), Answer(run.state.grid.y()));
    for (int y = 0; y < run.state.grid.y(); ++y)
        for (const grid::PixelDone& visit : run.record.visitsOfRow(y))
            counts[visit.place.triangle][y] += visit.fate == grid::Fate::Outside ? 0 : 1;
    return counts;
}

std::vector<int> coverageSteps(const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
    return stepsWhere(setup, [](const grid::Event& event) {
        return std::holds_alternative<grid::SpanFound>(event) ||
               std::holds_alternative<grid::TriangleDone>(event);
    });
}

struct Layer {
    Triangle3 triangle;
    int hundredths; ///< its depth at the sample
};

/// The sample's weights are eighths or tenths. An easy triangle has a right angle at A, along the axes.
std::optional<Layer> layerOver(Dice& dice, const Vec2& sample, const Vec2i& size, Level level) {
    for (int tries = 0; tries < 5000; ++tries) {
        Triangle2 t{gridPoint(dice, size, 1), gridPoint(dice, size, 1), gridPoint(dice, size, 1)};
        if (level == Level::Easy)
            t = {t[0], Vec2(t[1].x(), t[0].y()), Vec2(t[0].x(), t[2].y())};
        if (!isStout(t, 16))
            continue;
        const int parts = dice.oneOf({8, 10});
        const Vec3 edges(edgeFunction(t[1], t[2], sample), edgeFunction(t[2], t[0], sample),
                         edgeFunction(t[0], t[1], sample));
        const Vec3 shares = parts * edges / edges.sum();
        if (shares.minCoeff() < 1 || shares != Vec3(shares.array().round()))
            continue;
        const Vec3 tenths = dice.point3(1, 9);
        const double hundredths = 10 * shares.dot(tenths) / parts;
        if (tenths.maxCoeff() - tenths.minCoeff() >= 3 && hundredths == std::round(hundredths))
            return Layer{withDepths(t, tenths / 10), static_cast<int>(hundredths)};
    }
    return {};
}

void sketchLayers(Figure& figure, const State& state) {
    const PlaneView view = sketchGrid(figure, state.grid);
    const auto at = [&](const Vec2& point) { return view(Vec2(point.x(), -point.y())); };
    const Vec2 corner = state.pixel.cast<double>();
    figure.fillCell({at(corner), at(corner + Vec2::Ones())}, Tint(Ink::Text).faded(0.2));
    for (int t = 0; t < state.count(); ++t) {
        const auto [a, b, c] = withoutDepths(state.triangles[t]);
        figure.outline(QPolygonF({at(a), at(b), at(c)}), {vertexInk(t), 1.5, static_cast<Stroke::Dash>(t)});
    }
    for (int t = 0; t < state.count(); ++t) {
        const QPointF a = at(state.triangles[t][0].head<2>());
        figure.rounded({a - QPointF(9, 8), QSizeF(18, 16)}, 4, Ink::Paper, vertexInk(t));
        figure.formula(a, math(QString("A_%1").arg(t + 1)).tinted(vertexInk(t)), 12);
    }
}

std::optional<Problem> draftDepthTest(Dice& dice, Level level) {
    const bool easy = level == Level::Easy;
    State state{.grid = {10, 8}, .triangles = {}, .selected = 0, .pixel = dice.point2(2, 5).cast<int>()};
    const Vec2 sample = state.pixel.cast<double>() + Vec2(0.5, 0.5);
    std::vector<Layer> layers;
    while (std::ssize(layers) < (easy ? 2 : 3)) {
        const auto layer = layerOver(dice, sample, state.grid, level);
        if (!layer || std::ranges::any_of(layers, [&](const Layer& earlier) {
                return std::abs(earlier.hundredths - layer->hundredths) < 3 ||
                       earlier.triangle[0].head<2>() == layer->triangle[0].head<2>();
            }))
            return {};
        layers.push_back(*layer);
        state.triangles.push_back(layer->triangle);
    }
    const bool larger = !easy && dice.coin();
    if (larger)
        state.convention = raster::DepthConvention::LargerIsNearer;

    Problem problem{
        setupWith(rasterizeLesson(), state, larger ? "larger-z" : "crossing"),
        Text::tr("The triangles are drawn in order with a Z-buffer. A vertex is (x, y, z), in pixels with y "
                 "down, and z varies linearly on the screen. Pixel (i, j) is sampled at (i + ½, j + ½). %1")
            .arg(larger ? Text::tr("Larger z is nearer, and the buffer starts at 0.")
                        : Text::tr("Smaller z is nearer, and the buffer starts at 1."))};
    const Numbers n;
    QStringList choices{Text::tr("Background")};
    for (int t = 0; t < state.count(); ++t) {
        const Triangle3& v = state.triangles[t];
        problem.given.push_back(Equation(math(QString("A_%1, B_%1, C_%1").arg(t + 1)).tinted(vertexInk(t)))
                                    .is(math("%1, %2, %3", {n.tuple(v[0]), n.tuple(v[1]), n.tuple(v[2])})));
        choices << Text::tr("Triangle %1").arg(t + 1);
    }
    problem.given.push_back(Equation(math("(i, j)")).is(n.tuple(Vec2(state.pixel.cast<double>()))));
    problem.questions = {{Text::tr("The depth of each triangle at the pixel, in order")},
                         {Text::tr("What does the pixel show in the end?"), 0, choices}};
    if (!easy)
        problem.questions.push_back({Text::tr("How many of the triangles pass the depth test there?"), 0});
    problem.sketch = [state](Figure& figure) { sketchLayers(figure, state); };
    return problem;
}

std::vector<Answer> depthTestAnswers(const Setup& setup, Level level) {
    const Run run = runOf(setup);
    const Vec2i& pixel = run.state.pixel;
    Answer depths;
    double written = 0;
    for (const grid::PixelDone& visit : run.visitsOf(pixel)) {
        if (visit.fate != grid::Fate::Outside)
            depths.push_back(visit.depth);
        written += visit.fate == grid::Fate::Written ? 1 : 0;
    }
    if (std::ssize(depths) < run.state.count())
        depths.clear();
    std::vector<Answer> answers{depths, {run.record.result()(pixel.x(), pixel.y()).owner + 1.0}};
    if (level == Level::Hard)
        answers.push_back({written});
    return answers;
}

std::vector<int> depthTestSteps(const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
    return stepsWhere(setup, [pixel = setup.values.as<State>().pixel](const grid::Event& event) {
        const grid::Place place = grid::placeOf(event);
        return Vec2i(place.x, place.y) == pixel && (std::holds_alternative<grid::Weighed>(event) ||
                                                    std::holds_alternative<grid::DepthInterpolated>(event) ||
                                                    std::holds_alternative<grid::PixelDone>(event));
    });
}

} // namespace
} // namespace rasterize

Exercises rasterizeExercises() {
    using namespace rasterize;
    return {{"coverage", Text::tr("Which pixels are covered?"), "rasterize", draftCoverage, coverageAnswers,
             coverageSteps},
            {"depth-test", Text::tr("The depth test"), "rasterize", draftDepthTest, depthTestAnswers,
             depthTestSteps}};
}

} // namespace barylab
