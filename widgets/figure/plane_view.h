#pragma once

#include "core/math/vector.h"
#include "widgets/figure/figure.h"

#include <span>

namespace barylab {

inline QPointF toPoint(const Vec2& v) {
    return {v.x(), v.y()};
}

/// The part of the plane that a 2D figure must show. A wider or taller figure shows more.
struct PlaneWindow {
    bool fixed = false; ///< if not, the view fits itself to what is drawn
    Vec2 center = Vec2::Zero();
    Vec2 size = Vec2::Ones();

    bool operator==(const PlaneWindow&) const = default;
};

/// The window that holds the points, with a margin.
PlaneWindow windowAround(std::span<const Vec2> points, double margin = 0.16);

/// The 1, 2 or 5 times a power of ten that is next above `least`.
double tickSpacing(double least);

/// World coordinates, y up, on a rectangle of a figure.
class PlaneView {
public:
    PlaneView(const QRectF& area, const PlaneWindow& window);

    QPointF operator()(const Vec2& world) const;
    QPolygonF polygon(std::span<const Vec2> world) const;
    Vec2 toWorld(QPointF point) const;
    /// Figure units per world unit.
    double scale() const { return scale_; }
    /// The world distance between grid lines.
    double gridSpacing() const { return tickSpacing(38 / scale_); }

    /// This view as a fixed window, so that it holds still while things are dragged.
    PlaneWindow pinned() const;
    PlaneWindow panned(QPointF shift) const;
    PlaneWindow zoomed(QPointF about, double factor) const;

    void drawGrid(Figure& figure) const;
    /// Numbers along the left and bottom of the figure's area.
    void drawTicks(Figure& figure) const;
    /// The whole line through two points.
    void drawLine(Figure& figure, const Vec2& a, const Vec2& b, const Stroke& stroke) const;

    /// Pan, zoom and reset, for a state whose `view` member is the window.
    template <class State>
    Region navigation(const QRectF& area) const {
        return {
            .area = area,
            .drag = editing<State>([*this](State& s, const Drag& drag) { s.view = panned(drag.shift()); }),
            .zoom =
                editing<State>([*this](State& s, QPointF at, double factor) { s.view = zoomed(at, factor); }),
            .resetView = editing<State>([](State& s) { s.view = {}; })};
    }

private:
    QPointF middle_;
    PlaneWindow window_;
    double scale_;
};

} // namespace barylab
