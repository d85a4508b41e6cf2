#pragma once

#include "core/raster/grid_shape.h"

namespace barylab::raster::grid {

/// The part of row `y` that a triangle covers, within its box. It solves each edge's test for x in
/// integers, so the pixels are exactly those that TriangleSetup::covers accepts.
/// Needs a row of the shape's box.
Span spanOf(const Shape& shape, int y, SamplePosition position);

/// How far along a span a covered sample lies, from 0 at the left crossing to 1 at the right.
inline double shareOfSpan(const Shape& shape, const Span& span, const EdgeValues& values) {
    // Subtracting the crossings themselves would lose every digit in a thin sliver.
    const auto distanceTo = [&](int edge) {
        return static_cast<double>(values[edge]) /
               static_cast<double>(std::abs(shape.setup.edges[edge].stepX));
    };
    const double behind = distanceTo(span.left.edge);
    return behind == 0 ? 0 : behind / (behind + distanceTo(span.right.edge));
}

} // namespace barylab::raster::grid
