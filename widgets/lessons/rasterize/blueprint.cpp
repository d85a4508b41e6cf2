#include "widgets/explain/blueprint.h"

#include "widgets/lessons/rasterize/run.h"
#include "widgets/parameters/json.h"

namespace barylab::rasterize {
namespace {

SceneSheet sheetOf(const Run& run) {
    QJsonArray triangles;
    for (int t = 0; t < run.state.count(); ++t) {
        const grid::Shape& shape = run.record.shape(t);
        QJsonArray vertices;
        for (int i = 0; i < 3; ++i)
            vertices.append(jsonArray(Vec3(shape.vertices[i].x(), shape.vertices[i].y(), shape.depths[i])));
        triangles.append(QJsonObject{{"vertices", vertices}, {"color", jsonArray(run.state.colourOf(t))}});
    }
    const bool smaller = run.state.convention == raster::DepthConvention::SmallerIsNearer;
    return {{{"triangles", triangles},
             {"nearer", smaller ? "smaller" : "larger"},
             {"clear_depth", raster::clearDepth({run.state.convention})}},
            {Text::tr("A vertex is x and y in pixels, already snapped to 1/256, and then z. Draw the "
                      "triangles in order, whichever way they wind."),
             fillRuleInWords(),
             Text::tr("z is linear on the screen. The depth buffer starts at clear_depth, and a fragment is "
                      "written only if it is strictly nearer.")}};
}

/// Where a fragment and the buffer are so close in depth that floats could order them either way.
std::vector<Vec2i> depthTies(const Run& run) {
    constexpr double floatNoise = 1e-5;
    std::vector<Vec2i> ties;
    for (int y = 0; y < run.state.grid.y(); ++y)
        for (const grid::PixelDone& visit : run.record.visitsOfRow(y))
            if (visit.fate != grid::Fate::Outside && std::abs(visit.depth - visit.was.depth) < floatNoise)
                ties.emplace_back(visit.place.x, y);
    return ties;
}

} // namespace

Blueprint blueprintOf(const Run& run) {
    return {.resolution = run.state.grid,
            .background = bufferBackground,
            .sheet = [shared = run.shared_from_this()] { return sheetOf(*shared); },
            .pixelStep = decidingStep(run, run.state.selectedPixel()),
            .ties = depthTies(run)};
}

} // namespace barylab::rasterize
