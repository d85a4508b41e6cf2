#include "core/raster/scanline.h"

namespace barylab::raster::grid {
namespace {

/// ⌊a / b⌋ for b > 0.
std::int64_t quotientRoundedDown(std::int64_t a, std::int64_t b) {
    return a / b - (a % b < 0 ? 1 : 0);
}

Crossing crossingOf(const Shape& shape, int edge, double y) {
    const int from = edgeStart(edge);
    const int to = edgeEnd(edge);
    const Vec2 along = shape.vertices[to] - shape.vertices[from];
    const double drop = y - shape.vertices[from].y();
    const double share = drop / along.y();
    return {edge, share, shape.vertices[from].x() + drop * along.x() / along.y(),
            std::lerp(shape.depths[from], shape.depths[to], share)};
}

} // namespace

Span spanOf(const Shape& shape, int y, SamplePosition position) {
    const double sampleY = toPixels(samplePoint(0, y, position)).y();
    Span span;
    std::int64_t first = shape.box.left;
    std::int64_t end = shape.box.right;
    for (int i = 0; i < 3; ++i) {
        const EdgeSetup& edge = shape.setup.edges[i];
        // The edge accepts the pixels with spare + x·stepX ≥ 0.
        const std::int64_t spare = edge.at(0, y) - edge.minimum;
        if (edge.stepX == 0) {
            span.refused = spare < 0;
            continue;
        }
        if (edge.isLeft())
            first = std::max(first, -quotientRoundedDown(spare, edge.stepX));
        else
            end = std::min(end, quotientRoundedDown(spare, -edge.stepX) + 1);

        // Of two edges on one side, the scanline meets the one that reaches its height.
        if (const Crossing crossing = crossingOf(shape, i, sampleY);
            crossing.share >= 0 && crossing.share <= 1)
            (edge.isLeft() ? span.left : span.right) = crossing;
    }
    if (first < end && !span.refused) {
        span.first = static_cast<int>(first);
        span.end = static_cast<int>(end);
    }
    return span;
}

} // namespace barylab::raster::grid
