#include "widgets/lessons/triangle/layers.h"

namespace barylab::triangle {
namespace {

bool isShown(const State& state, Center center) {
    const bool onEulerLine =
        center == Center::Centroid || center == Center::Circumcenter || center == Center::Orthocenter;
    return state.showCenter[static_cast<int>(center)] || (state.showEulerLine && onEulerLine);
}

/// The small square of a right angle at `corner`.
void markRightAngle(Figure& figure, QPointF corner, QPointF along, QPointF across, const Tint& tint) {
    const auto step = [&](QPointF towards) {
        return (towards - corner) * (8 / QLineF(corner, towards).length());
    };
    if (QLineF(corner, along).length() > 8 && QLineF(corner, across).length() > 8)
        figure.polyline({corner + step(along), corner + step(along) + step(across), corner + step(across)},
                        {tint});
}

void paintConstruction(Figure& figure, const PlaneView& view, const Record& record, Center center,
                       const Tint& tint) {
    const Centers& centers = *record.centers;
    const Triangle2& vertices = record.state.vertices;
    const QPointF point = view(centers[center].point);
    const Stroke thin{tint, 1, Stroke::Dashed};
    for (int i = 0; i < 3; ++i) {
        const Vec2& start = vertices[edgeStart(i)];
        const Vec2& end = vertices[edgeEnd(i)];
        const QPointF vertex = view(vertices[i]);
        const QPointF midpoint = view(centers.midpoints[i].point);
        const QPointF foot =
            view(footOn(start, end, center == Center::Incenter ? centers[center].point : vertices[i]));
        switch (center) {
        case Center::Centroid: figure.line(vertex, midpoint, thin); break;
        case Center::Incenter:
            figure.line(vertex, point, thin);
            figure.line(point, foot, {tint, 1, Stroke::Dotted});
            markRightAngle(figure, foot, view(end), point, tint);
            break;
        case Center::Circumcenter:
            figure.line(midpoint, point, thin);
            markRightAngle(figure, midpoint, view(end), point, tint);
            break;
        case Center::Orthocenter:
            figure.line(vertex, foot, thin);
            if (centers.cornerDots.minCoeff() < 0) { // an obtuse triangle's altitudes meet outside it
                figure.line(centers.cornerDots[i] < 0 ? vertex : foot, point, thin);
                figure.line(foot, midpoint, {tint, 1, Stroke::Dotted});
            }
            markRightAngle(figure, foot, midpoint, vertex, tint);
            break;
        case Center::NinePoint:
            for (const QPointF onCircle :
                 {midpoint, foot, (vertex + view(centers[Center::Orthocenter].point)) / 2})
                figure.marker(onCircle, tint, Marker::Disc, 3.5);
            break;
        }
    }
}

} // namespace

std::vector<Vec2> shownSpecialPoints(const Record& record) {
    std::vector<Vec2> points;
    if (!record.centers)
        return points;
    for (const Center center : allCenters)
        if (isShown(record.state, center))
            points.push_back((*record.centers)[center].point);
    return points;
}

void paintSpecialPoints(Figure& figure, const PlaneView& view, const Record& record, const Sequel* current) {
    const State& state = record.state;
    const Centers& centers = *record.centers;
    const auto tintOf = [&](Center center) {
        return current && current->subject == Subject::Center && current->center == center ? Ink::Accent
                                                                                           : Ink::Muted;
    };
    if (state.showEulerLine) {
        const Vec2& from = centers[Center::Circumcenter].point;
        const Vec2& to = centers[Center::Orthocenter].point;
        if ((to - from).norm() > 1e-9 * centers.sides.sum()) // an equilateral triangle has no such line
            view.drawLine(figure, from, to, {Ink::Ray, 1.6});
    }
    for (const Center center : allCenters) {
        if (!state.showCenter[static_cast<int>(center)])
            continue;
        if (state.showConstructions || tintOf(center) == Ink::Accent)
            paintConstruction(figure, view, record, center, tintOf(center));
        if (const auto radius = centers[center].radius; radius && state.showCircles)
            figure.circle(view(centers[center].point), *radius * view.scale(), {tintOf(center)});
    }
    for (const Center center : allCenters)
        if (isShown(state, center)) {
            const Tint tint = tintOf(center) == Ink::Accent ? Ink::Accent : Ink::Text;
            figure.marker(view(centers[center].point), tint, Marker::Diamond);
            figure.label(view(centers[center].point), centerSymbol(center),
                         {.direction = {-1, -0.3}, .tint = tint, .gap = 8, .priority = 1});
        }
    for (int i = 0; i < 3 && state.showMidpoints; ++i) {
        const QPointF at = view(centers.midpoints[i].point);
        figure.marker(at, vertexInk(i), Marker::Square, 3.5);
        figure.label(at, math("M_" + vertexName(i).toLower()),
                     {.direction = at - view(state.vertices[i]), .size = 17, .tint = vertexInk(i), .gap = 7});
    }
}

} // namespace barylab::triangle
