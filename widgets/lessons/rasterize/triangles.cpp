#include "widgets/lessons/rasterize/layers.h"

namespace barylab::rasterize {
namespace {

/// With more triangles than this, only the current and the selected one have outlines and handles.
constexpr int mostOutlined = 12;
constexpr double reachBeyondGrid = 9;

/// Half pixels keep the arithmetic easy, and can put an edge right on a sample.
Vec2 draggedTo(const Vec2& start, const Drag& drag, double cellSize) {
    const Vec2 moved = start + Vec2(drag.shift().x(), drag.shift().y()) / cellSize;
    const double parts = drag.free ? 100 : 2;
    return (moved * parts).array().round() / parts;
}

DragEdit vertexDrag(const GridView& view, int triangle, int vertex) {
    return editing<State>([=](State& s, const Drag& drag) {
        if (triangle >= s.count())
            return;
        const Vec2 start = s.triangles[triangle][vertex].head<2>();
        const Vec2 end = draggedTo(start, drag, view.cellSize());
        for (int t = 0; t < s.count(); ++t)
            if (t != triangle && s.weld)
                for (Vec3& other : s.triangles[t])
                    if (other.head<2>() == start)
                        other.head<2>() = end;
        s.triangles[triangle][vertex].head<2>() = end;
        s.selected = triangle;
    });
}

void paintTriangle(Figure& figure, const GridView& view, const Moment& moment, int triangle) {
    const Triangle2& vertices = moment.run.record.shape(triangle).vertices;
    const bool current = triangle == moment.triangle;
    const QColor colour = moment.run.lineColourOf(triangle);
    const QRectF whole = figure.area();
    const QRectF reach =
        view.bounds().adjusted(-reachBeyondGrid, -reachBeyondGrid, reachBeyondGrid, reachBeyondGrid) & whole;
    figure.setArea(reach);
    for (int i = 0; i < 3; ++i)
        figure.line(
            view(vertices[edgeStart(i)]), view(vertices[edgeEnd(i)]),
            current ? Stroke{vertexInk(i), 2}
                    : Stroke{colour, 1, triangle > moment.place.triangle ? Stroke::Dashed : Stroke::Solid});
    figure.setArea(whole);

    const QPointF middle = view((vertices[0] + vertices[1] + vertices[2]) / 3);
    for (int i = 0; i < 3; ++i) {
        // The handle of a vertex off the grid waits at the border, so that it can be pulled back.
        const QPointF vertex = view(vertices[i]);
        const QPointF at(qBound(reach.left(), vertex.x(), reach.right()),
                         qBound(reach.top(), vertex.y(), reach.bottom()));
        figure.handle({vertexName(i) + QString::number(triangle + 1), at,
                       current ? Tint(vertexInk(i)) : colour, current ? 6.5 : 4.5, view.cellSize() / 2,
                       vertexDrag(view, triangle, i)});
        if (current)
            figure.label(at, math(vertexName(i)),
                         {.direction = vertex - middle, .tint = vertexInk(i), .gap = 8, .plate = true});
    }
}

} // namespace

void paintTriangles(Figure& figure, const GridView& view, const Moment& moment) {
    const State& state = moment.run.state;
    for (int t = 0; t < state.count(); ++t)
        if (t != moment.triangle && (state.count() <= mostOutlined || t == state.selectedTriangle()))
            paintTriangle(figure, view, moment, t);
    if (moment.triangle >= 0)
        paintTriangle(figure, view, moment, moment.triangle);
}

DragEdit triangleDrag(const GridView& view, const grid::Buffers& buffers) {
    return editing<State>([view, buffers](State& s, const Drag& drag) {
        const Vec2i pixel = view.pixelAt(drag.from);
        const int owner = buffers(pixel.x(), pixel.y()).owner;
        if (owner == grid::Cell::nobody || owner >= s.count())
            return;
        for (Vec3& vertex : s.triangles[owner])
            vertex.head<2>() += draggedTo(Vec2::Zero(), drag, view.cellSize());
        s.selected = owner;
    });
}

} // namespace barylab::rasterize
