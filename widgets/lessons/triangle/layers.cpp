#include "widgets/lessons/triangle/layers.h"

#include "widgets/figure/clip.h"

#include <bit>

namespace barylab::triangle {
namespace {

constexpr double levelGap = 55; ///< the least distance between an edge function's level lines

QPointF middleOf(const QPolygonF& polygon) {
    QPointF sum;
    for (const QPointF point : polygon)
        sum += point;
    return sum / static_cast<double>(polygon.size());
}

QPolygonF cornersOf(const QRectF& box) {
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

/// The line on which a vertex's weight has one value.
void drawLevel(Figure& figure, const PlaneView& view, const Triangle2& vertices, int vertex, double weight,
               const Stroke& stroke) {
    const Vec2 offset = weight * (vertices[vertex] - vertices[edgeStart(vertex)]);
    view.drawLine(figure, vertices[edgeStart(vertex)] + offset, vertices[edgeEnd(vertex)] + offset, stroke);
}

} // namespace

void paintColours(Figure& figure, const PlaneView& view, const Record& record) {
    const State& state = record.state;
    const QPolygonF visible = clipPolygon(view.polygon(state.vertices), figure.area());
    const QRectF box = QRectF(visible.boundingRect().toAlignedRect()) & figure.area();
    if (box.isEmpty())
        return;
    QImage image(figure.pixelsFor(box), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const double pixel = box.width() / image.width();
    for (int row = 0; row < image.height(); ++row) {
        const double y = box.top() + (row + 0.5) * box.height() / image.height();
        const QRectF span = clipPolygon(visible, {box.left(), y, box.width(), 1e-6}).boundingRect();
        const int first = std::max(0, qCeil((span.left() - box.left()) / pixel - 0.5));
        const int last = std::min(image.width() - 1, qFloor((span.right() - box.left()) / pixel - 0.5));
        if (first > last)
            continue;
        // The colour is affine along a row, so the weights at its two ends give all of it.
        const auto colourAt = [&](int x) {
            const Vec2 point = view.toWorld({box.left() + (x + 0.5) * pixel, y});
            return interpolate(*bary::weights(state.vertices, point, record.options).weights, state.colours);
        };
        Rgb colour = colourAt(first);
        const Rgb step = (colourAt(last) - colour) / std::max(1, last - first);
        auto* pixels = reinterpret_cast<Argb*>(image.scanLine(row));
        for (int x = first; x <= last; ++x, colour += step)
            pixels[x] = packArgb(toByte(colour[0]), toByte(colour[1]), toByte(colour[2]));
    }
    figure.image(box, image);
}

void paintSignRegions(Figure& figure, const PlaneView& view, const Record& record) {
    const bary::Precomputed<double> weightsAt(record.state.vertices);
    // A bit for each negative weight. All three cannot be, as they sum to 1.
    for (int negatives = 0; negatives < 7; ++negatives) {
        QPolygonF region = cornersOf(figure.area());
        std::vector<Formula> signs;
        for (int i = 0; i < 3; ++i) {
            const bool negative = (negatives >> i & 1) != 0;
            region = keepSide(region, [&](QPointF point) {
                return weightsAt(view.toWorld(point))[i] * (negative ? -1 : 1);
            });
            signs.push_back(math(negative ? "−" : "+").tinted(vertexInk(i)).bold());
        }
        if (region.size() < 3)
            continue;
        const auto bits = static_cast<unsigned>(negatives);
        if (std::has_single_bit(bits))
            figure.fill(region, figure.theme().wash(vertexInk(std::countr_zero(bits)), 0.1));
        else if (negatives != 0)
            figure.fill(region, figure.theme().wash(Ink::Muted, 0.14));
        figure.label(middleOf(region), tuple(signs), {.direction = {}, .size = 19, .priority = -1});
    }
    for (int i = 0; i < 3; ++i)
        drawLevel(figure, view, record.state.vertices, i, 0, {vertexInk(i)});
}

void paintLevels(Figure& figure, const PlaneView& view, const Record& record) {
    const Triangle2& vertices = record.state.vertices;
    const Vec3 atP = bary::Precomputed<double>(vertices)(record.state.p);
    for (int i = 0; i < 3; ++i) {
        for (int quarter = -2; quarter <= 5; ++quarter) {
            const double weight = quarter / 4.0;
            drawLevel(figure, view, vertices, i, weight, {Tint(vertexInk(i)).faded(0.4)});
            if (quarter < 1 || quarter > 3)
                continue;
            const Vec2 onSide = vertices[edgeEnd(i)] + weight * (vertices[i] - vertices[edgeEnd(i)]);
            figure.label(view(onSide), math("%1 = %2", {weightSymbol(i), Numbers().decimal(weight)}),
                         {.direction = view(vertices[edgeEnd(i)]) - view(vertices[edgeStart(i)]),
                          .size = 14,
                          .tint = vertexInk(i),
                          .gap = 5,
                          .plate = true,
                          .priority = -1});
        }
        drawLevel(figure, view, vertices, i, atP[i], {vertexInk(i), 1.6, Stroke::Dashed});
    }
}

void paintEdgeField(Figure& figure, const PlaneView& view, const Record& record, int opposite) {
    const Vec2& start = record.state.vertices[edgeStart(opposite)];
    const Vec2& end = record.state.vertices[edgeEnd(opposite)];
    const Tint tint = vertexInk(opposite);
    const QRectF area = figure.area();
    const double slope = (end - start).norm();
    const double spacing = tickSpacing(levelGap * slope / view.scale());
    const Vec2 normal = Vec2(start.y() - end.y(), end.x() - start.x()) / (slope * slope);
    const auto valueAt = [&](QPointF point) { return edgeFunction(start, end, view.toWorld(point)); };
    const Vec2 labelsNear = view.toWorld(area.center() - QPointF(area.width() / 4, 0));
    const double middle = std::round(valueAt(area.center()) / spacing);
    const int reach = qCeil(std::hypot(area.width(), area.height()) / 2 / levelGap) + 1;
    // The positive side is shaded more deeply with distance.
    for (int k = -reach; k <= reach; ++k) {
        const double level = (middle + k) * spacing;
        const QPolygonF above =
            keepSide(cornersOf(area), [&](QPointF point) { return valueAt(point) - level; });
        if (level >= 0)
            figure.fill(keepSide(above, [&](QPointF point) { return level + spacing - valueAt(point); }),
                        figure.theme().wash(tint, std::min(0.3, 0.05 + 0.03 * (middle + k))));
        const Vec2 from = start + normal * level;
        const Vec2 to = end + normal * level;
        view.drawLine(figure, from, to, {figure.theme().wash(tint, level < 0 ? 0.3 : 0.55)});
        figure.label(view(footOn(from, to, labelsNear)), figure.numbers().decimal(level),
                     {.direction = {}, .size = 14, .tint = tint, .plate = true, .priority = -2});
    }
}

void paintEdgeValue(Figure& figure, const PlaneView& view, const Record& record, int opposite) {
    const State& state = record.state;
    const Vec2& start = state.vertices[edgeStart(opposite)];
    const Vec2& end = state.vertices[edgeEnd(opposite)];
    const Tint tint = vertexInk(opposite);
    view.drawLine(figure, start, end, {tint});
    const QPointF foot = view(footOn(start, end, state.p));
    figure.arrow(foot, view(state.p), {tint, 1.8});
    const QPointF along = view(end) - view(start);
    figure.label((foot + view(state.p)) / 2,
                 math("E_{" + edgeName(opposite) + "}(P) %1",
                      {figure.numbers().equalTo(record.edgeFunctions[opposite])}),
                 {.direction = along, .size = 17, .tint = tint, .gap = 6, .plate = true});
}

} // namespace barylab::triangle
