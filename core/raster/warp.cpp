#include "core/raster/warp.h"

#include "core/raster/renderer.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <stdexcept>

namespace barylab::warp {
namespace {

constexpr int bandHeight = 12;

struct Band {
    int top;
    Image<Landed> landed;
};

/// Flattened, so that what only the steps read is never stored.
[[gnu::flatten]] Band landBand(const Source& source, const Reprojection& reprojection, int splat, int top,
                               int height) {
    const Vec2i size = source.size();
    Band band{top, {size.x(), height}};
    for (int j = 0; j < height; ++j)
        for (int i = 0; i < size.x(); ++i)
            if (const Path path = reprojection.follow({i, top + j}, source.depth(i, top + j)); path.landing)
                band.landed(i, j) = {splatAt(*path.landing, splat, size), path.newDistance};
    return band;
}

} // namespace

Source photograph(const Scene& scene, const Camera& camera, const Vec2i& size, raster::DepthFormat format) {
    raster::Frame frame = raster::render(scene, camera, size, {.depthFormat = format});
    return {camera, std::move(frame.colour), std::move(frame.depth)};
}

std::optional<Origin> Warped::originAt(const Vec2i& pixel) const {
    const int winner = turn(pixel.x(), pixel.y());
    if (winner == hole)
        return std::nullopt;
    const int row = winner / turn.width();
    return Origin{row / turn.height(), {winner % turn.width(), row % turn.height()}};
}

Warped blankFor(std::span<const Source> sources) {
    if (sources.empty())
        throw std::invalid_argument("warping needs a source");
    const Vec2i size = sources.front().size();
    for (const Source& source : sources)
        if (source.size() != size || Vec2i(source.depth.width(), source.depth.height()) != size)
            throw std::invalid_argument("the sources' colour and depth buffers must all have one size");
    return {{size.x(), size.y()}, {size.x(), size.y()}, {size.x(), size.y(), Warped::hole}, {}};
}

void landRows(const Source& source, const Camera& camera, const Options& options, int rows,
              const std::function<void(int, std::span<const Landed>)>& take) {
    const Reprojection reprojection(source.camera, camera, source.size(), options.reading);
    int next = 0;
    const auto choose = [&](tbb::flow_control& flow) {
        if (next >= rows)
            flow.stop();
        return std::exchange(next, next + bandHeight);
    };
    const auto land = [&](int top) {
        return landBand(source, reprojection, options.splat, top, std::min(bandHeight, rows - top));
    };
    const auto handOver = [&](const Band& band) {
        for (int j = 0; j < band.landed.height(); ++j)
            take(band.top + j, {band.landed.row(j), band.landed.row(j + 1)});
    };
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                           tbb::make_filter<void, int>(serial_in_order, choose) &
                               tbb::make_filter<int, Band>(parallel, land) &
                               tbb::make_filter<Band, void>(serial_in_order, handOver));
}

} // namespace barylab::warp
