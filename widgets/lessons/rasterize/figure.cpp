#include "core/trace/observer.h"
#include "widgets/lessons/rasterize/layers.h"

namespace barylab::rasterize {
namespace {

constexpr double historyLineHeight = 18;

/// The visit that gave a pixel its colour; failing that, the last that covered it, or that came by.
std::optional<grid::PixelDone> decidingVisit(const std::vector<grid::PixelDone>& visits) {
    std::optional<grid::PixelDone> deciding;
    for (const grid::PixelDone& visit : visits)
        if (!deciding || visit.fate >= deciding->fate)
            deciding = visit;
    return deciding;
}

Region pixelRegion(const GridView& view, const Moment& moment, const grid::Buffers& buffers) {
    const auto click = [view, run = moment.run.shared_from_this()](State& s, QPointF at) {
        s.pixel = view.pixelAt(at);
        if (const auto visit = decidingVisit(run->visitsOf(s.pixel)))
            s.selected = visit->place.triangle;
        return decidingStep(*run, s.pixel);
    };
    return {.area = view.bounds(), .drag = triangleDrag(view, buffers), .click = editing<State>(click)};
}

/// A tiny cell's frame is widened, so that it can be found.
void frameCell(Figure& figure, const GridView& view, const Vec2i& pixel, const Stroke& stroke) {
    const double extra = std::max(0.0, (9 - view.cellSize()) / 2);
    figure.outline(view.cell(pixel).adjusted(-extra, -extra, extra + 0.5, extra + 0.5), stroke);
}

/// The box, the row and the pixel that the step is about.
void paintProgress(Figure& figure, const GridView& view, const Moment& moment) {
    const State& state = moment.run.state;
    if (moment.inTriangle() && !moment.shape().box.empty()) {
        const raster::PixelBox& box = moment.shape().box;
        const bool found = !std::holds_alternative<grid::Snapped>(moment.event) &&
                           !std::holds_alternative<grid::AreaMeasured>(moment.event);
        if (std::holds_alternative<grid::BoxFound>(moment.event))
            figure.outline(view(box), {Ink::Accent, 2.5});
        else if (state.showBox && found)
            figure.outline(view(box), {Ink::Accent, 1, Stroke::Dashed});
        if (std::holds_alternative<grid::EdgePrepared>(moment.event))
            frameCell(figure, view, {box.left, box.top}, {Ink::Accent, 3});
        if (std::holds_alternative<grid::RowDone>(moment.event))
            figure.outline(view(raster::PixelBox{box.left, moment.place.y, box.right, moment.place.y + 1}),
                           {Ink::Accent, 2});
    }
    if (const auto* found = std::get_if<grid::SpanFound>(&moment.event);
        found && found->span.first < found->span.end)
        figure.outline(
            view(raster::PixelBox{found->span.first, moment.place.y, found->span.end, moment.place.y + 1}),
            {Ink::Accent, 2.5});
    frameCell(figure, view, state.selectedPixel(), {Ink::Accent, 1, Stroke::Dotted});
    if (moment.atPixel() || !moment.inTriangle())
        frameCell(figure, view, moment.pixel, {Ink::Accent, 3});
}

/// The edge, the sample and the crossings that the step's formula speaks of.
void paintSubject(Figure& figure, const GridView& view, const Moment& moment) {
    const QRectF whole = figure.area();
    figure.setArea(view.bounds().adjusted(-1, -1, 1, 1));
    const auto scanline = [&](std::initializer_list<grid::Crossing> crossings) {
        const double y = moment.run.sampleOf({0, moment.place.y}).y();
        figure.line(view(Vec2(0, y)), view(Vec2(moment.run.state.grid.x(), y)), {Ink::Accent, 1});
        for (const grid::Crossing& crossing : crossings)
            figure.marker(view(Vec2(crossing.x, y)), vertexInk(crossing.edge), Marker::Diamond);
    };
    std::visit(Overloaded{[&](const grid::EdgePrepared& prepared) {
                              const Triangle2& vertices = moment.shape().vertices;
                              figure.line(view(vertices[edgeStart(prepared.edge)]),
                                          view(vertices[edgeEnd(prepared.edge)]),
                                          {vertexInk(prepared.edge), 4.5});
                              figure.label(view(prepared.sample), math("P"), {.plate = true});
                          },
                          [&](const grid::EdgeCrossed& crossed) { scanline({crossed.crossing}); },
                          [&](const grid::SpanFound& found) {
                              scanline({found.span.left, found.span.right});
                          },
                          [&](const grid::SpanInterpolated& at) {
                              scanline({at.left, at.right});
                          },
                          [](const auto&) {}},
               moment.event);
    figure.setArea(whole);
}

QString colourTitle(const Moment& moment) {
    if (!moment.run.seamFaults.empty())
        return moment.run.problem().coverage.fillRule == raster::FillRule::AllEdges
                   ? Text::tr("Colour buffer (red: covered twice)")
                   : Text::tr("Colour buffer (red: missed)");
    if (const auto edge = moment.numberedEdge())
        return Text::tr("Colour buffer and edge function %1").arg(edgeName(moment.shape(), *edge));
    return moment.run.state.cellNumbers == CellNumbers::Coverage ? Text::tr("Colour buffer and times covered")
                                                                 : Text::tr("Colour buffer");
}

} // namespace

StepKey decidingStep(const Run& run, const Vec2i& pixel) {
    const auto visit = decidingVisit(run.visitsOf(pixel));
    return visit ? keyOfVisit(*visit) : grid::keyOf(run.record.at(run.record.count() - 1));
}

void paintFigure(Figure& figure, const Moment& moment) {
    const QRectF area = figure.area();
    const grid::Buffers buffers = moment.run.record.buffersAfter(moment.done);
    const auto [colour, depth] =
        GridView::pairIn(area.adjusted(0, 2, 0, -2 * historyLineHeight - 10), moment.run.state.grid);
    colour.paintTitle(figure, colourTitle(moment));
    depth.paintTitle(figure, Text::tr("Depth buffer"));
    paintColourBuffer(figure, colour, moment, buffers);
    paintDepthBuffer(figure, depth, moment, buffers);
    for (const GridView& view : {colour, depth}) {
        view.paintIndices(figure, moment.pixel);
        paintProgress(figure, view, moment);
        figure.region(pixelRegion(view, moment, buffers));
    }
    paintSubject(figure, colour, moment);

    const double left = std::min(colour.bounds().left(), std::max(area.left() + 20, area.right() - 720));
    const QRectF line(left, depth.bounds().bottom() + 8, area.right() - left - 8, historyLineHeight);
    paintHistory(figure, line, moment, moment.pixel);
    if (const Vec2i selected = moment.run.state.selectedPixel(); selected != moment.pixel)
        paintHistory(figure, line.translated(0, historyLineHeight), moment, selected);
}

} // namespace barylab::rasterize
