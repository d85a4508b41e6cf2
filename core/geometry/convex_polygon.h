#pragma once

namespace barylab {

/// The part of a convex polygon where the affine function `side` is not negative.
template <class Polygon, class Side>
Polygon keepSide(const Polygon& polygon, Side side) {
    Polygon kept;
    const auto count = static_cast<int>(polygon.size());
    for (int i = 0; i < count; ++i) {
        const auto& from = polygon[i];
        const auto& to = polygon[(i + 1) % count];
        const double here = side(from);
        const double there = side(to);
        if (here >= 0)
            kept.push_back(from);
        if ((here >= 0) != (there >= 0))
            kept.push_back(from + (to - from) * (here / (here - there)));
    }
    return kept;
}

} // namespace barylab
