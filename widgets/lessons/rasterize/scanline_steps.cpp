#include "widgets/lessons/rasterize/steps.h"

namespace barylab::rasterize {

Step Explainer::operator()(const grid::EdgeCrossed& crossed) const {
    const grid::Crossing& crossing = crossed.crossing;
    const int from = edgeStart(crossing.edge);
    const int to = edgeEnd(crossing.edge);
    const Vec2& start = shape().vertices[from];
    const Vec2& end = shape().vertices[to];
    const Tint tint = vertexInk(crossing.edge);
    const auto between = [&](const QString& letter, double first, double second, double result) {
        return Equation(math(letter + (crossed.right ? "_R" : "_L")).tinted(tint))
            .is(n.decimal(first) + n.decimal(crossing.share) * (n.decimal(second) - n.decimal(first)))
            .gives(n.decimal(result).tinted(tint));
    };
    return {
        (crossed.right ? Text::tr("Row %1 leaves through %2") : Text::tr("Row %1 enters through %2"))
            .arg(crossed.place.y)
            .arg(vertexName(from) + vertexName(to)),
        Text::tr("The scanline y = %1 meets the edge a share t of the way from %2 to %3; x and z follow.")
            .arg(n.text(crossed.y), vertexName(from), vertexName(to)),
        {Equation(math("t"))
             .is((n.decimal(crossed.y) - n.decimal(start.y())) / (n.decimal(end.y()) - n.decimal(start.y())))
             .gives(n.decimal(crossing.share)),
         between("x", start.x(), end.x(), crossing.x),
         between("z", shape().depths[from], shape().depths[to], crossing.depth)},
        line(crossed.right ? Advance : Loop)};
}

Step Explainer::operator()(const grid::SpanFound& found) const {
    const grid::Span& span = found.span;
    const auto relation = [this](const grid::Crossing& end) {
        return shape().setup.edges[end.edge].accepts(0) ? "≤" : "<";
    };
    const auto bound = [this](const grid::Crossing& end) {
        return n.decimal(end.x).tinted(vertexInk(end.edge));
    };
    const bool centred = problem_.coverage.sample == raster::SamplePosition::Centre;
    Equation range(bound(span.left));
    range.then(relation(span.left), centred ? math("x") + Numbers::fraction(1, 2) : math("x"))
        .then(relation(span.right), bound(span.right));
    if (span.first < span.end)
        range.then("⇒", words(Text::tr("columns %1 to %2").arg(span.first).arg(span.end - 1)));
    else
        range.verdict(false, Text::tr("no pixels"));

    QString text =
        problem_.coverage.fillRule == raster::FillRule::TopLeft
            ? Text::tr("Samples between the crossings are inside. The left end counts and the right "
                       "does not: the top-left rule.")
            : Text::tr("Samples between the crossings are inside. By mistake, both ends are treated alike.");
    if (span.refused)
        text = Text::tr("The scanline runs along a horizontal edge that does not own its samples.");
    return {Text::tr("The span of row %1").arg(found.place.y), text, {range}, line(Test)};
}

Step Explainer::operator()(const grid::SpanInterpolated& interpolated) const {
    const grid::Crossing& left = interpolated.left;
    const grid::Crossing& right = interpolated.right;
    const auto atLeft = [&](double value) { return n.decimal(value).tinted(vertexInk(left.edge)); };
    const auto atRight = [&](double value) { return n.decimal(value).tinted(vertexInk(right.edge)); };
    Equation share(math("s"));
    if (left.x < right.x) // a span through a vertex has no length to divide by
        share.is(math("x − x_L") / math("x_R − x_L"))
            .is((n.decimal(interpolated.x) - atLeft(left.x)) / (atRight(right.x) - atLeft(left.x)));
    share.gives(n.decimal(interpolated.share));
    return {Text::tr("The depth at pixel %1").arg(pixelName()),
            Text::tr("Depth changes evenly along the span, and this sample is a share s of the way across."),
            {share, Equation(math("z"))
                        .is(atLeft(left.depth) +
                            n.decimal(interpolated.share) * (atRight(right.depth) - atLeft(left.depth)))
                        .gives(n.decimal(interpolated.depth))},
            line(Depth)};
}

} // namespace barylab::rasterize
