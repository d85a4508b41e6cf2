#include "core/raster/warp.h"

#include "core/raster/renderer.h"

#include <stdexcept>

namespace barylab::warp {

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

} // namespace barylab::warp
