#include "widgets/lessons/rasterize/run.h"

namespace barylab::rasterize {
namespace {

/// Columns are numbered as in the figure, so a pixel's sample is at its own index.
Plot plotAlongRow(const Moment& moment, const QString& title, int y) {
    Plot plot{.title = title.arg(y), .x = {-0.5, moment.run.state.grid.x() - 0.5}};
    if (y == moment.pixel.y())
        plot.cursor = moment.pixel.x();
    return plot;
}

Plot edgePlot(const Moment& moment, int y) {
    Plot plot = plotAlongRow(moment, Text::tr("Edge functions along row %1"), y);
    for (int i = 0; i < 3; ++i) {
        const auto at = [&](int x) {
            return QPointF(x, raster::toSquarePixels(moment.shape().setup.edges[i].at(x, y)));
        };
        plot.curves.push_back(
            {edgeName(moment.shape(), i), vertexInk(i), {at(0), at(moment.run.state.grid.x() - 1)}});
        if (plot.cursor)
            plot.dots.push_back({at(moment.pixel.x()), vertexInk(i)});
    }
    plot.fitY();
    return plot;
}

Plot depthPlot(const Moment& moment, int y) {
    constexpr std::size_t mostNames = 4;
    Plot plot = plotAlongRow(moment, Text::tr("Depth along row %1"), y);
    int current = -1;
    for (const grid::PixelDone& visit : moment.run.record.visitsOfRow(y)) {
        const int triangle = visit.place.triangle;
        if (visit.fate == grid::Fate::Outside || triangle > moment.place.triangle)
            continue;
        const QPointF at(visit.place.x, visit.depth);
        if (std::exchange(current, triangle) != triangle)
            plot.curves.push_back(
                {QString::number(triangle + 1), moment.run.lineColourOf(triangle), {at, at}});
        plot.curves.back().points.back() = at; // depth is linear, so the ends are enough
        if (plot.cursor == at.x())
            plot.dots.push_back({at, plot.curves.back().tint});
    }
    for (Plot::Curve& curve : plot.curves) {
        if (curve.points.front() == curve.points.back())
            plot.dots.push_back({curve.points.front(), curve.tint});
        if (plot.curves.size() > mostNames)
            curve.name.clear();
    }
    return plot;
}

} // namespace

Plot plotFor(const Moment& moment) {
    const int y = moment.inRow() ? moment.place.y : moment.pixel.y();
    return moment.numberedEdge() ? edgePlot(moment, y) : depthPlot(moment, y);
}

} // namespace barylab::rasterize
