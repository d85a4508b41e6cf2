#pragma once

#include "core/geometry/triangle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

/// Which samples a triangle covers, by Direct3D's rule. Everything is decided in integers, so two
/// triangles always agree about the edge that they share. The y axis points down.
namespace barylab::raster {

inline constexpr int subpixelBits = 8;
inline constexpr int subpixels = 1 << subpixelBits;

/// Within this many pixels of the origin, no edge function can overflow 64 bits.
inline constexpr double coordinateLimit = 1 << 21;

/// A position in 1/256 pixel.
using FixedPoint = Vector2<std::int64_t>;
using FixedTriangle = TriangleOf<std::int64_t>;

/// The nearest multiple of 1/256 pixel; ties go to the even one. Needs |x|, |y| ≤ coordinateLimit.
inline FixedPoint snap(const Vec2& point) {
    return {std::llrint(point.x() * subpixels), std::llrint(point.y() * subpixels)};
}

inline FixedTriangle snap(const Triangle2& triangle) {
    return {snap(triangle[0]), snap(triangle[1]), snap(triangle[2])};
}

inline Vec2 toPixels(const FixedPoint& point) {
    return point.cast<double>() / subpixels;
}

/// An edge function's value, or its step, in square pixels.
inline double toSquarePixels(std::int64_t value) {
    return static_cast<double>(value) / (subpixels * subpixels);
}

/// Who owns a sample that lies exactly on an edge. AllEdges (≥ everywhere) draws a shared edge
/// twice, and NoEdges (> everywhere) leaves a crack.
enum class FillRule { TopLeft, AllEdges, NoEdges };

/// Sampling at the pixel's top left Corner shifts the picture by half a pixel.
enum class SamplePosition { Centre, Corner };

struct CoverageOptions {
    FillRule fillRule = FillRule::TopLeft;
    SamplePosition sample = SamplePosition::Centre;

    bool operator==(const CoverageOptions&) const = default;
};

inline FixedPoint samplePoint(int x, int y, SamplePosition position = SamplePosition::Centre) {
    const std::int64_t offset = position == SamplePosition::Centre ? subpixels / 2 : 0;
    return {std::int64_t{x} * subpixels + offset, std::int64_t{y} * subpixels + offset};
}

/// The pixels with left ≤ x < right and top ≤ y < bottom.
struct PixelBox {
    int left = 0, top = 0, right = 0, bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }
    bool contains(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
    bool operator==(const PixelBox&) const = default;
};

inline PixelBox intersection(const PixelBox& a, const PixelBox& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

/// The pixels whose samples lie within the triangle's extent. It is empty if the triangle slips
/// between two rows or two columns of samples.
inline PixelBox boundingBox(const FixedTriangle& t, SamplePosition position = SamplePosition::Centre) {
    const FixedPoint origin = samplePoint(0, 0, position);
    const auto first = [&](int axis) {
        const std::int64_t low = std::min(std::min(t[0][axis], t[1][axis]), t[2][axis]);
        return static_cast<int>((low - origin[axis] + subpixels - 1) >> subpixelBits);
    };
    const auto last = [&](int axis) {
        const std::int64_t high = std::max(std::max(t[0][axis], t[1][axis]), t[2][axis]);
        return static_cast<int>((high - origin[axis]) >> subpixelBits);
    };
    return {first(0), first(1), last(0) + 1, last(1) + 1};
}

/// One edge function, signed so that it is positive inside. It is linear, so a move of one pixel
/// adds a constant.
struct EdgeSetup {
    std::int64_t origin = 0; ///< at the sample of pixel (0, 0)
    std::int64_t stepX = 0;
    std::int64_t stepY = 0;
    std::int64_t minimum = 0; ///< the least value that is inside: 0 if the edge owns its samples, else 1

    /// The inside lies to the right of a left edge, and straight below a top edge.
    bool isLeft() const { return stepX > 0; }
    bool isTop() const { return stepX == 0 && stepY > 0; }

    std::int64_t at(int x, int y) const { return origin + x * stepX + y * stepY; }
    bool accepts(std::int64_t value) const { return value >= minimum; }
};

/// The three edge functions at one sample, in the order BC, CA, AB.
using EdgeValues = std::array<std::int64_t, 3>;

struct TriangleSetup {
    /// Edge i lies opposite vertex i, and measures that vertex's weight.
    std::array<EdgeSetup, 3> edges;
    /// |E_AB(C)|, which the three edge functions add up to everywhere.
    std::int64_t doubleArea = 0;
    /// As seen on the screen. The edges of a counter-clockwise triangle have been negated.
    bool clockwise = false;

    bool degenerate() const { return doubleArea == 0; }
    EdgeValues at(int x, int y) const { return {edges[0].at(x, y), edges[1].at(x, y), edges[2].at(x, y)}; }

    bool covers(const EdgeValues& values) const {
        return !degenerate() && edges[0].accepts(values[0]) && edges[1].accepts(values[1]) &&
               edges[2].accepts(values[2]);
    }
    bool covers(int x, int y) const { return covers(at(x, y)); }

    /// (α, β, γ). Needs a triangle that is not degenerate.
    Vec3 weights(const EdgeValues& values) const {
        return Vector3<std::int64_t>(values[0], values[1], values[2]).cast<double>() /
               static_cast<double>(doubleArea);
    }
};

/// E_AB(C): positive if the triangle runs clockwise on the screen.
inline std::int64_t signedDoubleArea(const FixedTriangle& triangle) {
    return edgeFunction(triangle[0], triangle[1], triangle[2]);
}

/// Prepares a triangle of either winding.
inline TriangleSetup setUp(const FixedTriangle& triangle, const CoverageOptions& options = {}) {
    const std::int64_t area = signedDoubleArea(triangle);
    const std::int64_t sign = area < 0 ? -1 : 1;
    const FixedPoint origin = samplePoint(0, 0, options.sample);
    const auto edgeFrom = [&](const FixedPoint& a, const FixedPoint& b) {
        EdgeSetup edge{sign * edgeFunction(a, b, origin), sign * (a.y() - b.y()) * subpixels,
                       sign * (b.x() - a.x()) * subpixels};
        const bool owns = options.fillRule == FillRule::TopLeft ? edge.isLeft() || edge.isTop()
                                                                : options.fillRule == FillRule::AllEdges;
        edge.minimum = owns ? 0 : 1;
        return edge;
    };
    const auto& [a, b, c] = triangle;
    return {{edgeFrom(b, c), edgeFrom(c, a), edgeFrom(a, b)}, sign * area, area > 0};
}

} // namespace barylab::raster
