#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

/// Figures clip their own geometry, since Qt 6.4 writes no clip paths into SVG.
namespace barylab {

std::optional<QLineF> clipLine(QLineF line, const QRectF& box);

/// The runs of a polyline that lie inside the box.
std::vector<QPolygonF> clipPolyline(const QPolygonF& points, const QRectF& box);

QPolygonF clipPolygon(QPolygonF polygon, const QRectF& box);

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
