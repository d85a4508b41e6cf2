#include "core/raster/views.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <limits>

namespace barylab::raster {
namespace {

/// Repaints each pixel whose value is not `untouched`; the others keep the background.
template <class Value, class Palette>
void repaintFrom(Frame& frame, const Image<Value>& buffer, Value untouched, const Palette& palette) {
    tbb::parallel_for(0, buffer.height(), [&](int y) {
        for (int x = 0; x < buffer.width(); ++x)
            if (buffer(x, y) != untouched)
                frame.colour(x, y) = palette(buffer(x, y));
    });
}

void paintDepthView(Frame& frame, const RenderOptions& options) {
    const auto cleared = static_cast<float>(clearDepth(options.depth));
    const Vec2 range =
        options.depthViewRange ? *options.depthViewRange : drawnDepthRange(frame, options.depth);
    const double span = range.y() - range.x();
    repaintFrom(frame, frame.depth, cleared, [&](float depth) {
        const int grey = toByte(span == 0 ? 0.5 : (depth - range.x()) / span);
        return packArgb(grey, grey, grey);
    });
}

} // namespace

Vec2 drawnDepthRange(const Frame& frame, const DepthOptions& options) {
    const auto cleared = static_cast<float>(clearDepth(options));
    const Eigen::Map<const Eigen::ArrayXf> depths(frame.depth.row(0),
                                                  Eigen::Index{frame.depth.width()} * frame.depth.height());
    // Adding 2 to the cleared depths, or taking it away, puts them out of the running.
    const auto penalty = 2 * (1 - ((depths - cleared).abs() * std::numeric_limits<float>::max()).min(1));
    return {std::min((depths + penalty).minCoeff(), 1.0F), std::max((depths - penalty).maxCoeff(), 0.0F)};
}

Argb overdrawColour(int fragments) {
    constexpr std::array<Argb, 8> ramp{0xFF27348B, 0xFF1F5FA8, 0xFF1B87B0, 0xFF2AA79B,
                                       0xFF63BE74, 0xFFA3CE52, 0xFFD9DA45, 0xFFFFEE6B};
    return ramp[std::clamp(fragments, 1, static_cast<int>(ramp.size())) - 1];
}

Argb primitiveColour(int primitive) {
    // Multiples of 2³²/φ stay far apart. The mask keeps each channel away from black.
    const std::uint32_t scattered = static_cast<std::uint32_t>(primitive + 1) * 2654435769U;
    return scattered >> 8 | 0xFF202020;
}

void paintBufferView(Frame& frame, const RenderOptions& options) {
    if (options.view == View::Depth)
        paintDepthView(frame, options);
    else if (options.view == View::Overdraw)
        repaintFrom(frame, frame.overdraw, 0, overdrawColour);
    else if (options.view == View::Ids)
        repaintFrom(frame, frame.primitives, noPrimitive, primitiveColour);
}

} // namespace barylab::raster
