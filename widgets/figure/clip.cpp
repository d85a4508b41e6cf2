#include "widgets/figure/clip.h"

#include "core/math/vector.h"

#include <cmath>

namespace barylab {
namespace {

/// How far a point is inside one of the box's four sides.
double insideBy(const QRectF& box, int side, QPointF point) {
    switch (side) {
    case 0: return point.x() - box.left();
    case 1: return box.right() - point.x();
    case 2: return point.y() - box.top();
    default: return box.bottom() - point.y();
    }
}

} // namespace

std::optional<QLineF> clipLine(QLineF line, const QRectF& box) {
    if (!std::isfinite(line.dx() + line.dy()))
        return {};
    for (int side = 0; side < 4; ++side) {
        const double start = insideBy(box, side, line.p1());
        const double end = insideBy(box, side, line.p2());
        if (start < 0 && end < 0)
            return {};
        if (start < 0)
            line.setP1(line.pointAt(start / (start - end)));
        else if (end < 0)
            line.setP2(line.pointAt(start / (start - end)));
    }
    return line;
}

std::vector<QPolygonF> clipPolyline(const QPolygonF& points, const QRectF& box) {
    std::vector<QPolygonF> runs;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const auto piece = clipLine({points[i - 1], points[i]}, box);
        if (!piece)
            continue;
        if (runs.empty() || runs.back().back() != piece->p1())
            runs.emplace_back() << piece->p1();
        runs.back() << piece->p2();
    }
    return runs;
}

QPolygonF thinPolyline(const QPolygonF& points, QSizeF tolerance) {
    // Douglas and Peucker's method: cut at the point that strays most, until none strays too far.
    const auto at = [&](qsizetype i) {
        return Vec2(points[i].x() / tolerance.width(), points[i].y() / tolerance.height());
    };
    QPolygonF kept = points.mid(0, 1);
    qsizetype from = 0;
    for (std::vector<qsizetype> ends(points.size() > 1 ? 1 : 0, points.size() - 1); !ends.empty();) {
        const Vec2 start = at(from);
        const Vec2 chord = at(ends.back()) - start;
        qsizetype worst = 0;
        double most = 1;
        for (qsizetype i = from + 1; i < ends.back(); ++i) {
            const Vec2 offset = at(i) - start;
            const double along =
                chord.isZero(0) ? 0 : std::clamp(offset.dot(chord) / chord.squaredNorm(), 0.0, 1.0);
            if (const double squared = (offset - along * chord).squaredNorm(); squared > most) {
                most = squared;
                worst = i;
            }
        }
        if (worst > 0) {
            ends.push_back(worst);
        } else {
            from = ends.back();
            kept << points[from];
            ends.pop_back();
        }
    }
    return kept;
}

QPolygonF clipPolygon(QPolygonF polygon, const QRectF& box) {
    for (int side = 0; side < 4; ++side)
        polygon = keepSide(polygon, [&](QPointF point) { return insideBy(box, side, point); });
    return polygon;
}

} // namespace barylab
