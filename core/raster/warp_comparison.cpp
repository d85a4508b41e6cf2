#include "core/raster/warp_comparison.h"

#include <tbb/parallel_for.h>

namespace barylab::warp {
namespace {

/// Asks what a source saw where a true pixel lands when it is warped backwards, as a shadow map would.
Gap gapAgainst(const Source& source, const raster::DepthCurve& curve, const Path& back) {
    // Within a pixel, a slanted surface may come this much nearer without hiding itself.
    constexpr double sameSurface = 0.96;
    const raster::PixelBox seen =
        back.landing ? splatAt(*back.landing, 1, source.size()) : raster::PixelBox{};
    if (seen.empty())
        return Gap::Outside;
    const float depth = source.depth(seen.left, seen.top);
    if (depth >= raster::clearDepth())
        return Gap::Crack;
    return curve.distanceAt(depth) < sameSurface * back.newDistance ? Gap::Hidden : Gap::Crack;
}

} // namespace

std::optional<double> Comparison::meanError() const {
    if (count(Gap::None) == 0)
        return std::nullopt;
    return static_cast<double>(errorSum) / count(Gap::None);
}

Comparison compare(const Warped& warped, std::span<const Source> sources, const Source& truth) {
    const Vec2i size = truth.size();
    std::vector<Reprojection> backwards;
    std::vector<raster::DepthCurve> curves;
    for (const Source& source : sources) {
        backwards.emplace_back(truth.camera, source.camera, size);
        curves.push_back(raster::depthCurveOf(source.camera, raster::DepthConvention::SmallerIsNearer));
    }

    Comparison result{{size.x(), size.y()}, {size.x(), size.y()}};
    tbb::parallel_for(0, size.y(), [&](int y) {
        for (int x = 0; x < size.x(); ++x) {
            Gap gap = Gap::None;
            if (warped.turn(x, y) == Warped::hole) {
                gap = Gap::Outside;
                for (std::size_t i = 0; i < sources.size(); ++i)
                    gap = std::min(gap, gapAgainst(sources[i], curves[i],
                                                   backwards[i].follow({x, y}, truth.depth(x, y))));
            } else {
                const int error =
                    (channelsOf(warped.colour(x, y)) - channelsOf(truth.colour(x, y))).cwiseAbs().maxCoeff();
                result.error(x, y) = static_cast<std::uint8_t>(error);
            }
            result.gaps(x, y) = gap;
        }
    });
    for (int y = 0; y < size.y(); ++y)
        for (int x = 0; x < size.x(); ++x) {
            result.errorSum += result.error(x, y);
            ++result.counts[static_cast<int>(result.gaps(x, y))];
        }
    return result;
}

} // namespace barylab::warp
