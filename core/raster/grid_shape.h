#pragma once

#include "core/math/image.h"
#include "core/raster/depth.h"
#include "core/raster/grid_events.h"

/// A Z-buffer for triangles that are given in pixels, small and plain enough to follow by hand.
namespace barylab::raster::grid {

enum class Method { EdgeFunctions, Scanlines };

struct Problem {
    Vec2i size{1, 1};
    /// x and y in pixels, within coordinateLimit, and z from 0 to 1. They are drawn in this order.
    std::vector<Triangle3> triangles;
    Method method = Method::EdgeFunctions;
    CoverageOptions coverage;
    DepthOptions depth;
};

using Buffers = Image<Cell>;

/// A triangle that is ready to be drawn.
struct Shape {
    int index = 0;
    Triangle2 typed, vertices; ///< before and after snapping
    std::array<double, 3> depths{};
    TriangleSetup setup;
    PixelBox box; ///< within the grid; empty if there is nothing to visit
};

Shape shapeOf(const Problem& problem, int triangle);

/// Depths are kept to twelve decimals. Two that are equal on paper are then equal here, so that the
/// strict test, and not rounding noise, decides between them.
inline double storedDepth(double depth) {
    constexpr double levels = 1e12;
    return static_cast<double>(std::llrint(depth * levels)) / levels;
}

} // namespace barylab::raster::grid
