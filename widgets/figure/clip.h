#pragma once

#include "core/geometry/convex_polygon.h"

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

/// The points that a polyline needs to stay within an ellipse of half-axes `tolerance` round each of its own.
QPolygonF thinPolyline(const QPolygonF& points, QSizeF tolerance);

QPolygonF clipPolygon(QPolygonF polygon, const QRectF& box);

} // namespace barylab
