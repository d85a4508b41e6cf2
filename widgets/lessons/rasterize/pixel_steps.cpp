#include "widgets/lessons/rasterize/steps.h"

namespace barylab::rasterize {
namespace {

QString relationOf(double left, double right) {
    return left < right ? "<" : left > right ? ">" : "=";
}

} // namespace

Step Explainer::operator()(const grid::EdgesStepped& stepped) const {
    Step step{Text::tr("Step to pixel %1").arg(pixelName()),
              stepped.down
                  ? Text::tr("A new row begins: each edge function adds its Δy to its value at the start "
                             "of the row above.")
                  : Text::tr("Edge functions are linear, so one pixel to the right only adds each one's Δx."),
              {},
              line(Advance)};
    for (int i = 0; i < 3; ++i)
        step.lines.push_back(
            Equation(edgeSymbol(i))
                .then("←", edgeValue(i, stepped.from[i]) + n.decimal(raster::toSquarePixels(stepped.by[i])))
                .gives(edgeValue(i, stepped.to[i])));
    return step;
}

Equation Explainer::edgeTest(int edge, std::int64_t value) const {
    Equation test(edgeSymbol(edge));
    test.is(edgeValue(edge, value));
    if (value == 0)
        return test.verdict(shape().setup.edges[edge].accepts(value), ownership(edge));
    test.then(value > 0 ? ">" : "<", n(0));
    return value > 0 ? test : test.verdict(false, Text::tr("outside"));
}

Step Explainer::operator()(const grid::InsideTested& tested) const {
    Step step{Text::tr("Is pixel %1 inside?").arg(pixelName()),
              Text::tr("All three are positive, so the sample is on the inner side of every edge."),
              {},
              line(Test)};
    for (int i = 0; i < 3; ++i)
        step.lines.push_back(edgeTest(i, tested.values[i]));
    if (!tested.onEdge()) {
        step.lines.back().verdict(true, Text::tr("inside"));
    } else if (problem_.coverage.fillRule == raster::FillRule::TopLeft) {
        step.title = Text::tr("The top-left rule at pixel %1").arg(pixelName());
        step.text = Text::tr("The sample lies on an edge. Only top and left edges own theirs, so that "
                             "neighbours draw it just once.");
    } else {
        step.text = tested.inside ? Text::tr("The sample lies on an edge and ≥ takes it, as it will for the "
                                             "triangle across that edge.")
                                  : Text::tr("The sample lies on an edge and > leaves it, as it will for the "
                                             "triangle across that edge.");
    }
    return step;
}

Step Explainer::operator()(const grid::Weighed& weighed) const {
    const Formula whole = n.decimal(raster::toSquarePixels(shape().setup.doubleArea));
    std::vector<Formula> weights, symbols, values, results;
    for (int i = 0; i < 3; ++i) {
        weights.push_back(weightSymbol(i));
        symbols.push_back(edgeSymbol(i));
        values.push_back(edgeValue(i, weighed.values[i]));
        results.push_back(n.decimal(weighed.weights[i]).tinted(vertexInk(i)));
    }
    return {Text::tr("The weights at pixel %1").arg(pixelName()),
            Text::tr("The three edge functions add up to 2S, and each one's share is the weight of the "
                     "opposite vertex."),
            {Equation(column(weights))
                 .is(math("1") / math("2S") * column(symbols))
                 .is(n(1) / whole * column(values))
                 .gives(column(results))},
            line(Weigh)};
}

Step Explainer::operator()(const grid::DepthInterpolated& interpolated) const {
    return {Text::tr("The depth at pixel %1").arg(pixelName()),
            Text::tr("Depth is linear on the screen, so the weights mix the depths of the three vertices."),
            {Equation(math("z"))
                 .is(math("@aα z_A + @bβ z_B + @cγ z_C"))
                 .is(weighted(n, interpolated.weights, decimalsOf(n, shape().depths)))
                 .gives(n.decimal(interpolated.depth))},
            line(Depth)};
}

Equation Explainer::depthTest(double depth, double stored, bool passed) const {
    // Two depths that differ must not look alike.
    Numbers shown = n;
    while (depth != stored && shown.text(depth) == shown.text(stored) &&
           shown.decimals() < Numbers::maxDecimals)
        shown = Numbers(shown.decimals() + 1);
    const bool tested = problem_.depth.test != raster::DepthTest::Off;
    return Equation(shown.decimal(depth).bold())
        .then(relationOf(depth, stored), shown.decimal(stored))
        .verdict(passed, !tested  ? Text::tr("not tested")
                         : passed ? Text::tr("pass")
                                  : Text::tr("fail"));
}

Step Explainer::operator()(const grid::DepthCompared& compared) const {
    const int owner = compared.stored.owner;
    QString text;
    if (problem_.depth.test == raster::DepthTest::Off)
        text = Text::tr("With no test the fragment is written, whether or not it is nearer.");
    else if (compared.depth == compared.stored.depth)
        text = Text::tr("The depths are equal and the test is strict, so what came first stays.");
    else if (owner == grid::Cell::nobody)
        text =
            compared.passed
                ? Text::tr(
                      "Nothing has been drawn here yet, and the fragment is nearer than the cleared depth.")
                : Text::tr("Nothing has been drawn here, yet the cleared depth is nearer than the fragment.");
    else
        text =
            (compared.passed ? Text::tr("The fragment is nearer than that of triangle %1, so it replaces it.")
                             : Text::tr("The fragment is farther than that of triangle %1, which hides it."))
                .arg(owner + 1);
    return {Text::tr("Depth test at pixel %1").arg(pixelName()),
            text,
            {Equation(math("z")).is(n.decimal(compared.depth)),
             Equation(entry("depth")).is(n.decimal(compared.stored.depth)),
             depthTest(compared.depth, compared.stored.depth, compared.passed)},
            line(Compare)};
}

Step Explainer::operator()(const grid::PixelDone& done) const {
    if (done.fate == grid::Fate::Outside) {
        const auto& values = done.values;
        return {
            Text::tr("Skip pixel %1").arg(pixelName()),
            std::ranges::min(values) < 0
                ? Text::tr("A negative edge function puts the sample beyond that edge, outside triangle %1.")
                      .arg(triangleNumber())
                : Text::tr("The sample lies on an edge of triangle %1 that does not own it.")
                      .arg(triangleNumber()),
            {edgeTest(0, values[0]), edgeTest(1, values[1]), edgeTest(2, values[2])},
            line(Test),
            Text::tr("Is pixel %1 inside?").arg(pixelName())};
    }
    const Equation test = depthTest(done.depth, done.was.depth, done.fate == grid::Fate::Written);
    const QString question = Text::tr("Depth test at pixel %1").arg(pixelName());
    if (done.fate == grid::Fate::Hidden)
        return {Text::tr("Discard the fragment at pixel %1").arg(pixelName()),
                Text::tr("Triangle %1 covers this pixel but is not nearer, so both buffers stay as they are.")
                    .arg(triangleNumber()),
                {test, Equation(entry("depth")).gives(n.decimal(done.now.depth))},
                line(Compare),
                question};
    return {Text::tr("Write pixel %1").arg(pixelName()),
            Text::tr(
                "The pixel takes the colour of triangle %1, and keeps its depth for later fragments to beat.")
                .arg(triangleNumber()),
            {test, Equation(entry("depth")).then("←", n.decimal(done.now.depth).bold()),
             Equation(entry("colour"))
                 .then("←", words(Text::tr("triangle %1").arg(triangleNumber()))
                                .tinted(moment_.run.lineColourOf(moment_.triangle)))},
            line(Write),
            question};
}

} // namespace barylab::rasterize
