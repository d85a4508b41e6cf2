#pragma once

#include "core/math/vector.h"
#include "core/trace/observer.h"

#include <algorithm>
#include <array>
#include <cmath>

/// Interpolation as Gouraud and Phong described it: down two edges of a triangle to the scanline, then
/// across it. It gives what the perspective-correct barycentric weights give.
namespace barylab::scanline {

/// A point of the screen (y down) that carries an intensity or a normal.
struct Sample {
    Vec2 screen;
    double inverseW = 1; ///< the same everywhere in an orthographic view
    Vec3 value;
};

/// One linear interpolation.
struct Blend {
    Sample from, to;
    double screenShare; ///< s: how far along the result lies on the screen
    double share;       ///< t: how far along it lies in space
    Sample result;
};

// Events: EdgeDescended for the left edge and for the right, then SpanCrossed.
struct EdgeDescended {
    int upper, lower; ///< the corners at its ends
    Blend blend;
};
struct SpanCrossed {
    Blend blend;
};
using Event = std::variant<EdgeDescended, SpanCrossed>;

/// The point between two samples whose screen coordinate `axis` is `wanted`.
inline Blend blendAt(const Sample& from, const Sample& to, int axis, double wanted) {
    const double extent = to.screen[axis] - from.screen[axis];
    const double s = extent == 0 ? 0 : (wanted - from.screen[axis]) / extent;
    // 1/w is linear on the screen, and turns a share of the picture into a share of the surface.
    const double inverseW = std::lerp(from.inverseW, to.inverseW, s);
    const double t = from.inverseW == to.inverseW ? s : s * to.inverseW / inverseW;
    const Vec2 screen = from.screen + s * (to.screen - from.screen);
    return {from, to, s, t, {screen, inverseW, (1 - t) * from.value + t * to.value}};
}

/// The value at a point of the triangle. One that only snapping has put inside is extrapolated to.
template <class Observer = NoObserver>
Vec3 interpolate(const std::array<Sample, 3>& corners, const Vec2& point, Observer&& observe = {}) {
    const auto height = [&](int corner) { return corners[corner].screen.y(); };
    std::array order{0, 1, 2};
    std::ranges::stable_sort(order, {}, height);
    const auto [top, middle, bottom] = order;
    const auto descend = [&](int upper, int lower) {
        return EdgeDescended{upper, lower, blendAt(corners[upper], corners[lower], 1, point.y())};
    };

    // Every scanline meets the tallest edge, and one of the other two that is not level.
    const bool upperPart =
        height(middle) == height(bottom) || (point.y() < height(middle) && height(top) < height(middle));
    EdgeDescended left = descend(top, bottom);
    EdgeDescended right = upperPart ? descend(top, middle) : descend(middle, bottom);
    if (right.blend.result.screen.x() < left.blend.result.screen.x())
        std::swap(left, right);
    observe(left);
    observe(right);

    const Blend across = blendAt(left.blend.result, right.blend.result, 0, point.x());
    observe(SpanCrossed{across});
    return across.result.value;
}

} // namespace barylab::scanline
