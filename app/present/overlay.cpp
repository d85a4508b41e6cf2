#include "app/present/overlay.h"

#include <QMouseEvent>
#include <QPainter>

namespace barylab {
namespace {

constexpr double laserRadius = 13;
constexpr QRgb penRed = 0xF0232B;

} // namespace

Overlay::Overlay(QWidget* over, double scale) : QWidget(over), scale_(scale) {
    setObjectName("overlay");
    setMouseTracking(true);
    refresh();
}

void Overlay::toggleTool(Tool tool) {
    tool_ = tool == tool_ ? None : tool;
    pointer_ = mapFromGlobal(QCursor::pos());
    refresh();
}

void Overlay::erase() {
    strokes_.clear();
    refresh();
}

void Overlay::setBlank(bool blank) {
    blank_ = blank;
    refresh();
}

void Overlay::refresh() {
    setAttribute(Qt::WA_TransparentForMouseEvents, tool_ == None && !blank_);
    setCursor(tool_ == Pen && !blank_ ? Qt::CrossCursor : Qt::BlankCursor);
    setVisible(tool_ != None || blank_ || !strokes_.empty());
    raise();
    update();
}

void Overlay::updateAround(QPointF from, QPointF to) {
    const double reach = (laserRadius + 2) * scale_;
    update(QRectF(from, to).normalized().adjusted(-reach, -reach, reach, reach).toAlignedRect());
}

void Overlay::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (tool_ == Pen && !blank_)
        strokes_.push_back({pointer_, pointer_ + QPointF(0.1, 0)}); // a click leaves a dot
    updateAround(pointer_, pointer_);
}

void Overlay::mouseMoveEvent(QMouseEvent* event) {
    updateAround(pointer_, event->position());
    pointer_ = event->position();
    if (tool_ == Pen && !blank_ && event->buttons() != Qt::NoButton && !strokes_.empty())
        strokes_.back() << pointer_;
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (blank_)
        return painter.fillRect(rect(), Qt::black);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(penRed), 2.5 * scale_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& stroke : strokes_)
        painter.drawPolyline(stroke);
    if (tool_ != Laser)
        return;
    const double radius = laserRadius * scale_;
    QRadialGradient glow(pointer_, radius);
    glow.setStops({{0, QColor(255, 220, 220)},
                   {0.2, QColor(penRed)},
                   {0.45, QColor(penRed)},
                   {0.5, QColor(240, 35, 43, 110)},
                   {1, QColor(240, 35, 43, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(pointer_, radius, radius);
}

} // namespace barylab
