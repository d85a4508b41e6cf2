#include "widgets/lessons/rasterize/run.h"

#include "core/raster/grid_raster.h"

namespace barylab::rasterize {
namespace {

grid::Problem problemOf(const State& state, const Mistakes& on) {
    using namespace raster;
    grid::Problem problem{state.grid, state.triangles, state.method, {}, {state.convention}};
    if (on.contains("all-edges"))
        problem.coverage.fillRule = FillRule::AllEdges;
    if (on.contains("no-edges"))
        problem.coverage.fillRule = FillRule::NoEdges;
    if (on.contains("corner-sample"))
        problem.coverage.sample = SamplePosition::Corner;
    if (on.contains("no-depth-test"))
        problem.depth.test = DepthTest::Off;
    if (on.contains("wrong-clear"))
        problem.depth.clear = DepthClear::Nearest;
    return problem;
}

} // namespace

Run::Run(const State& given, const Mistakes& mistakes)
    : state(given), record(problemOf(given, mistakes), given.stride),
      seamFaults(grid::seamFaults(record.problem())) {}

QColor Run::lineColourOf(int triangle) const {
    const QColor colour = colourOf(triangle);
    return QColor::fromHsl(colour.hslHue(), colour.hslSaturation() * 4 / 5, 122);
}

std::vector<grid::PixelDone> Run::visitsOf(const Vec2i& pixel) const {
    std::vector<grid::PixelDone> visits = record.visitsOfRow(pixel.y());
    std::erase_if(visits, [&](const grid::PixelDone& visit) { return visit.place.x != pixel.x(); });
    return visits;
}

Moment::Moment(const Run& whole, int step)
    : run(whole), event(run.record.at(step)), place(grid::placeOf(event)), done(place),
      triangle(inTriangle() ? place.triangle : run.state.selectedTriangle()),
      pixel(atPixel() ? Vec2i(place.x, place.y) : run.state.selectedPixel()) {
    if (atPixel() && !std::holds_alternative<grid::PixelDone>(event))
        --done.x;
}

std::optional<int> Moment::numberedEdge() const {
    const int edge = static_cast<int>(run.state.cellNumbers) - static_cast<int>(CellNumbers::BC);
    return edge >= 0 && triangle >= 0 ? std::optional(edge) : std::nullopt;
}

QString edgeName(const grid::Shape& shape, int edge) {
    const QString start = vertexName(edgeStart(edge));
    const QString end = vertexName(edgeEnd(edge));
    return shape.setup.clockwise || shape.setup.degenerate() ? start + end : end + start;
}

} // namespace barylab::rasterize
