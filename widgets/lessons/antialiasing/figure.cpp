#include "widgets/explain/vertex_symbols.h"
#include "widgets/figure/grid_view.h"
#include "widgets/lessons/antialiasing/solution.h"

namespace barylab::antialiasing {
namespace {

constexpr double captionHeight = 36;

/// Vertices at one place move together, so that a shared edge stays shared.
DragEdit vertexDrag(const GridView& view, int triangle, int vertex) {
    return editing<State>([view, triangle, vertex](State& s, const Drag& drag) {
        const Vec2 from = s.triangles[triangle].vertices[vertex].head<2>();
        const double steps = drag.free ? 256 : 16;
        const Vec2 shift = Vec2(drag.shift().x(), drag.shift().y()) / view.cellSize();
        const Vec2 to = ((from + shift) * steps).array().round() / steps;
        for (aa::Surface& surface : s.triangles)
            for (Vec3& other : surface.vertices)
                if (other.head<2>() == from)
                    other.head<2>() = to;
        s.selected = triangle;
    });
}

void paintVertices(Figure& figure, const GridView& view, const State& state) {
    const QRectF bounds = view.bounds();
    for (int t = 0; t < std::ssize(state.triangles); ++t) {
        QPolygonF corners;
        for (const Vec3& vertex : state.triangles[t].vertices)
            corners << view(Vec2(vertex.head<2>()));
        figure.setArea(bounds);
        if (state.showOutlines)
            figure.outline(corners, {Ink::Ray, 1});
        figure.setArea(bounds.adjusted(-1, -1, 1, 1));
        const bool selected = t == state.selected;
        for (int i = 0; i < 3; ++i) {
            const QString name = vertexName(i);
            // A vertex off the grid keeps a handle at its border.
            const QPointF at(qBound(bounds.left(), corners[i].x(), bounds.right()),
                             qBound(bounds.top(), corners[i].y(), bounds.bottom()));
            figure.handle({name + QString::number(t + 1), at, selected ? vertexInk(i) : Ink::Ray,
                           selected ? 6 : 4.5, view.cellSize() / 8, vertexDrag(view, t, i)});
            if (selected)
                figure.label(at, math(name),
                             {.direction = at - corners.boundingRect().center(),
                              .size = 15,
                              .tint = vertexInk(i),
                              .gap = 7,
                              .plate = true});
        }
    }
}

void paintCaption(Figure& figure, const QRectF& box, const Record& record, Method method) {
    const Picture& picture = record.picture(method);
    const Type bold = figure.legible({Face::SansBold, 13});
    const Type small = figure.legible({Face::Sans, 12});
    const bool exact = method == Method::Exact;
    const QString error = exact ? QString() : Text::tr("error %1").arg(picture.error, 0, 'f', 1);
    const QString cost = exact ? Text::tr("errors are measured from this")
                               : Text::tr("%1 shadings, %2 bytes").arg(picture.shadings).arg(picture.bytes);
    figure.text(
        box.topLeft(),
        elideText(bold, methodName(method, record.state.sampleCount()),
                  box.width() - textWidth(small, error) - 4),
        {bold, method == record.state.method ? Ink::Accent : Ink::Text, Qt::AlignLeft | Qt::AlignTop});
    if (!exact)
        figure.text(box.topRight() + QPointF(0, 1), error, {small, Ink::Text, Qt::AlignRight | Qt::AlignTop});
    figure.text(box.topLeft() + QPointF(0, 17), elideText(small, cost, box.width()),
                {small, Ink::Muted, Qt::AlignLeft | Qt::AlignTop});
}

void paintPanel(Figure& figure, const QRectF& box, const Record& record, Method method, bool withVertices) {
    const QRectF whole = figure.area();
    const Vec2i size = record.state.grid;
    const double height = std::min(box.height() - captionHeight, box.width() * size.y() / size.x());
    const GridView view = GridView::fittedIn(
        {box.left(), box.center().y() + (captionHeight - height) / 2, box.width(), height}, size);
    const QRectF bounds = view.bounds();
    const double width =
        std::clamp(bounds.width(), std::min(205.0, box.width()), std::max(box.width(), 205.0));
    paintCaption(figure,
                 {bounds.center().x() - width / 2, bounds.top() - captionHeight, width, captionHeight},
                 record, method);

    if (figure.isVector()) {
        figure.fillCell(bounds, Ink::Paper);
        view.paintCells(figure, record.picture(method).packed());
    } else {
        figure.image(bounds, toQImage(record.picture(method).packed()), false);
    }
    const bool chosen = method == record.state.method;
    figure.outline(bounds, {chosen ? Ink::Accent : Ink::Faint, 1});
    if (withVertices)
        paintVertices(figure, view, record.state);
    figure.setArea(whole);
    figure.outline(view.cell(record.pixel).adjusted(-1, -1, 1, 1), {Ink::Paper, 3.5});
    figure.outline(view.cell(record.pixel).adjusted(-1, -1, 1, 1), {Ink::Accent, 2});

    const auto select = [view, method](State& s, QPointF at) {
        s.pixel = view.pixelAt(at);
        s.method = method;
    };
    figure.region(pointing<State>(bounds, select));
}

} // namespace

void paintFigure(Figure& figure, const Record& record, int step) {
    const QRectF area = figure.area().adjusted(12, 8, -16, -8);
    constexpr double gap = 14;
    const QRectF panels(area.topLeft(), QSizeF(area.width() * 0.62, area.height()));
    if (record.state.sideBySide) {
        const double width = (panels.width() - gap) / 2;
        const Vec2i size = record.state.grid;
        const double height =
            std::min((panels.height() - gap / 2) / 2, width * size.y() / size.x() + captionHeight + gap);
        for (const Method method : allMethods) {
            const int row = static_cast<int>(method) / 2;
            const int column = static_cast<int>(method) % 2;
            const double top = panels.center().y() + (row == 0 ? -height - gap / 4 : gap / 4);
            paintPanel(figure, {panels.left() + column * (width + gap), top, width, height}, record, method,
                       method == Method::OneSample);
        }
    } else {
        paintPanel(figure, panels, record, record.state.method, true);
    }
    paintMagnifier(figure, area.adjusted(panels.width() + gap + 4, 0, 0, 0), record, step);
}

} // namespace barylab::antialiasing
