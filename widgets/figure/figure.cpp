#include "widgets/figure/figure.h"

#include "widgets/figure/clip.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace barylab {

Figure::Figure(QPainter& painter, const QRectF& area, FigureStyle style)
    : painter_(painter), area_(area), style_(std::move(style)) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

bool Figure::isVector() const {
    return painter_.paintEngine()->type() != QPaintEngine::Raster;
}

QSize Figure::pixelsFor(const QRectF& target) const {
    return painter_.deviceTransform().mapRect(target).size().toSize().expandedTo({1, 1});
}

QPen Figure::penFor(const Stroke& stroke) const {
    QPen pen(theme()(stroke.tint), stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (stroke.dash == Stroke::Dashed)
        pen.setDashPattern({6 / stroke.width, 4 / stroke.width});
    if (stroke.dash == Stroke::Dotted)
        pen.setDashPattern({2 / stroke.width, 3 / stroke.width});
    return pen;
}

void Figure::line(QPointF from, QPointF to, const Stroke& stroke) {
    const auto visible = clipLine({from, to}, area_);
    if (!visible)
        return;
    if (stroke.width >= 1.5)
        placer_.avoid(*visible);
    painter_.setPen(penFor(stroke));
    painter_.drawLine(*visible);
}

void Figure::polyline(const QPolygonF& points, const Stroke& stroke) {
    painter_.setPen(penFor(stroke));
    painter_.setBrush(Qt::NoBrush);
    for (const QPolygonF& run : clipPolyline(points, area_)) {
        painter_.drawPolyline(run);
        for (qsizetype i = 1; i < run.size() && stroke.width >= 1.5; ++i)
            placer_.avoid({run[i - 1], run[i]});
    }
}

void Figure::outline(QPolygonF polygon, const Stroke& stroke) {
    if (!polygon.isEmpty())
        polyline(polygon << polygon.front(), stroke);
}

void Figure::fill(const QPolygonF& polygon, const Tint& tint) {
    const QPolygonF visible = clipPolygon(polygon, area_);
    if (visible.size() < 3)
        return;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme()(tint));
    painter_.drawPolygon(visible);
}

void Figure::fillCell(const QRectF& cell, const Tint& tint) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.fillRect(cell & area_, theme()(tint));
    painter_.setRenderHint(QPainter::Antialiasing);
}

void Figure::circle(QPointF centre, double radius, const Stroke& stroke) {
    // Of a circle far larger than the figure, only the arc that faces the figure is worth tracing.
    const QLineF toFigure(centre, area_.center());
    const double reach = std::hypot(area_.width(), area_.height()) / 2;
    const double half = toFigure.length() > reach ? std::asin(reach / toFigure.length()) : std::numbers::pi;
    const double middle = std::atan2(toFigure.dy(), toFigure.dx());
    constexpr int halfSegments = 64;
    QPolygonF points;
    for (int i = -halfSegments; i <= halfSegments; ++i) {
        const double angle = middle + half * i / halfSegments;
        points << centre + radius * QPointF(std::cos(angle), std::sin(angle));
    }
    polyline(points, stroke);
}

void Figure::arrow(QPointF from, QPointF to, const Stroke& stroke) {
    const double size = QLineF(from, to).length();
    if (!(size > 1))
        return;
    const double head = std::min(7 + 2.2 * stroke.width, size);
    const QPointF back = (from - to) * (head / size);
    const QPointF side = QPointF(-back.y(), back.x()) * 0.38;
    line(from, to + back * 0.7, stroke);
    fill({to, to + back + side, to + back * 0.8, to + back - side}, stroke.tint);
}

void Figure::marker(QPointF at, const Tint& tint, Marker shape, double radius) {
    if (!area_.contains(at))
        return;
    const QRectF box(at - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    placer_.occupy(box);
    painter_.setPen(shape == Marker::Disc ? QPen(theme()(Ink::Paper), 1) : QPen(theme()(tint), 1.7));
    painter_.setBrush(theme()(shape == Marker::Disc ? tint : Ink::Paper));
    const QPointF across(radius * 1.25, 0);
    const QPointF down(0, radius * 1.25);
    switch (shape) {
    case Marker::Disc:
    case Marker::Ring: painter_.drawEllipse(box); break;
    case Marker::Square: painter_.drawRect(box); break;
    case Marker::Diamond:
        painter_.drawPolygon(QPolygonF{at - across, at - down, at + across, at + down});
        break;
    case Marker::Cross:
        painter_.drawLine(box.topLeft(), box.bottomRight());
        painter_.drawLine(box.topRight(), box.bottomLeft());
        break;
    }
}

void Figure::rounded(const QRectF& box, double radius, const Tint& fill, std::optional<Tint> border) {
    painter_.setPen(border ? QPen(theme()(*border), 1) : QPen(Qt::NoPen));
    painter_.setBrush(theme()(fill));
    painter_.drawRoundedRect(box, radius, radius);
}

void Figure::card(const QRectF& box) {
    rounded(box, 8, Ink::Paper, Ink::Rule);
    placer_.occupy(box);
}

void Figure::image(const QRectF& target, const QImage& picture, bool smooth) {
    painter_.setBrush(Qt::black); // in a PDF, an image takes on the opacity of the brush
    const QSize pixels = pixelsFor(target);
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setRenderHint(QPainter::SmoothPixmapTransform, smooth && pixels != picture.size());
    if (smooth || !isVector()) {
        painter_.drawImage(target, picture);
    } else {
        // Viewers smooth an embedded image as they please, so its squares are enlarged beforehand.
        painter_.drawImage(target,
                           picture.scaled(picture.size() * std::max(1, pixels.width() / picture.width())));
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void Figure::image(const QRectF& target, const SlowPicture& picture) {
    const QSize size = pixelsFor(target);
    // A coarse stand-in is enlarged as squares, which is far quicker than smoothing it.
    const QImage drawn = style_.refiner ? style_.refiner(picture, size) : picture.render(size);
    image(target, drawn, drawn.size() == size);
}

void Figure::handle(Handle handle) {
    if (!area_.contains(handle.at))
        return;
    const QPointF corner(handle.radius + 1, handle.radius + 1);
    placer_.occupy({handle.at - corner, handle.at + corner});
    interactions_.handles.push_back(std::move(handle));
}

Interactions Figure::finish() {
    for (const Handle& handle : interactions_.handles) {
        painter_.setPen(QPen(theme()(Ink::Paper), 1.5));
        painter_.setBrush(theme()(handle.tint));
        painter_.drawEllipse(handle.at, handle.radius, handle.radius);
    }
    std::ranges::stable_sort(labels_, std::greater{},
                             [](const PendingLabel& label) { return label.style.priority; });
    for (const PendingLabel& label : labels_)
        drawLabel(label);
    return std::move(interactions_);
}

QImage toQImage(const Image<Argb>& image) {
    return QImage(reinterpret_cast<const uchar*>(image.row(0)), image.width(), image.height(),
                  QImage::Format_ARGB32_Premultiplied)
        .copy();
}

} // namespace barylab
