#include "widgets/lessons/rasterize/steps.h"

namespace barylab::rasterize {

Step Explainer::operator()(const grid::Cleared& cleared) const {
    return {
        Text::tr("Clear the buffers"),
        problem_.depth.clear == raster::DepthClear::Farthest
            ? Text::tr("Every pixel starts at the farthest depth, so that anything nearer can claim it.")
            : Text::tr(
                  "Every pixel starts at the nearest depth, by mistake: nothing can be nearer than that."),
        {Equation(math("'depth'[x, y]")).then("←", n(cleared.depth).bold()),
         Equation(math("'colour'[x, y]")).then("←", words(Text::tr("background")))},
        line(Clear)};
}

Step Explainer::operator()(const grid::Snapped& snapped) const {
    Step step{
        Text::tr("Snap triangle %1 to 1/256 pixel").arg(triangleNumber()),
        Text::tr(
            "Snapping moves these vertices a little, so that coverage can be decided exactly, in integers."),
        {},
        line(Box)};
    const Numbers exact(Numbers::maxDecimals);
    for (int i = 0; i < 3; ++i)
        if (snapped.typed[i] != snapped.snapped[i])
            step.lines.push_back(Equation(vertexSymbol(i))
                                     .is(exact.tuple(snapped.typed[i]))
                                     .then("→", exact.tuple(snapped.snapped[i]).bold()));
    return step;
}

Step Explainer::operator()(const grid::AreaMeasured& area) const {
    const auto& [a, b, c] = shape().vertices;
    Equation measured(math("E_{AB}(C)"));
    measured.is(math("(@bB − @aA) × (@cC − @aA)"))
        .is(cross(n.column(b) - n.column(a), n.column(c) - n.column(a)))
        .gives(n.decimal(area.signedDoubleArea));
    QString text =
        Text::tr("This is 2S, twice the area. It is positive, so A, B, C run clockwise on the screen.");
    if (area.signedDoubleArea < 0)
        text = byScanlines()
                   ? Text::tr("It is negative, so A, B, C run counter-clockwise. Both windings are drawn.")
                   : Text::tr("Its size is 2S, twice the area. It is negative, so each edge is taken "
                              "backwards, to be positive inside.");
    if (area.signedDoubleArea == 0) {
        text = Text::tr("A, B and C lie on one line, so the triangle has no inside and covers nothing.");
        measured.verdict(false, Text::tr("degenerate"));
    }
    return {Text::tr("The area of triangle %1").arg(triangleNumber()), text, {measured}, line(Box)};
}

Step Explainer::operator()(const grid::BoxFound& found) const {
    const raster::PixelBox& box = found.box;
    Step step{Text::tr("The bounding box of triangle %1").arg(triangleNumber()),
              box.empty()
                  ? Text::tr("No sample of the grid lies between the vertices, so there is nothing to visit.")
                  : Text::tr("Only the %1 × %2 pixels of the grid whose samples lie between the vertices "
                             "can be covered.")
                        .arg(box.width())
                        .arg(box.height()),
              {},
              line(Box)};
    const std::array ranges{Text::tr("columns %1 to %2").arg(box.left).arg(box.right - 1),
                            Text::tr("rows %1 to %2").arg(box.top).arg(box.bottom - 1)};
    const bool centred = problem_.coverage.sample == raster::SamplePosition::Centre;
    for (int axis = 0; axis < 2; ++axis) {
        const Formula index = math(axis == 0 ? "x" : "y");
        Equation range(n.decimal(found.low[axis]));
        range.then("≤", centred ? index + Numbers::fraction(1, 2) : index)
            .then("≤", n.decimal(found.high[axis]));
        step.lines.push_back(box.empty() ? range : range.then("⇒", words(ranges[axis])));
    }
    return step;
}

QString Explainer::ownership(int edge) const {
    const raster::EdgeSetup& setup = shape().setup.edges[edge];
    if (problem_.coverage.fillRule != raster::FillRule::TopLeft)
        return setup.accepts(0) ? Text::tr("≥ takes it") : Text::tr("> leaves it");
    if (setup.stepX == 0)
        return setup.isTop() ? Text::tr("top edge") : Text::tr("bottom edge");
    return setup.isLeft() ? Text::tr("left edge") : Text::tr("right edge");
}

Step Explainer::operator()(const grid::EdgePrepared& prepared) const {
    const int edge = prepared.edge;
    const QString name = edgeName(shape(), edge);
    const int from = name[0].unicode() - 'A';
    const int to = name[1].unicode() - 'A';
    const Formula start = n.column(shape().vertices[from]);
    const raster::EdgeSetup& setup = shape().setup.edges[edge];
    return {
        Text::tr("Set up edge %1 of triangle %2").arg(name).arg(triangleNumber()),
        Text::tr(
            "It is worked out once, at the box's first sample P. After that, a move only adds a constant."),
        {Equation(edgeSymbol(edge))
             .is(math("(%1 − %2) × (P − %2)", {vertexSymbol(to), vertexSymbol(from)}))
             .is(cross(n.column(shape().vertices[to]) - start, n.column(prepared.sample) - start))
             .gives(edgeValue(edge, prepared.value)),
         Equation(math("(Δ_x, Δ_y)"))
             .is(math("(y_%1 − y_%2, x_%2 − x_%1)", {vertexSymbol(from), vertexSymbol(to)}))
             .gives(tuple({edgeValue(edge, setup.stepX), edgeValue(edge, setup.stepY)}))},
        line(Prepare)};
}

} // namespace barylab::rasterize
