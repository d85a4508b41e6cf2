#include "widgets/figure/plane_view.h"

#include <cmath>

namespace barylab {
namespace {

/// Below this, doubles cannot tell the points of a window apart.
double smallestSize(const Vec2& center) {
    return std::max(1e-12, center.cwiseAbs().maxCoeff() * 1e-11);
}

/// Calls `visit` with each multiple of `spacing` from `low` to `high`.
void forEachTick(double low, double high, double spacing, const std::function<void(double)>& visit) {
    const double first = std::ceil(low / spacing);
    for (int i = 0; i < 400 && (first + i) * spacing <= high; ++i)
        visit((first + i) * spacing);
}

} // namespace

PlaneWindow windowAround(std::span<const Vec2> points, double margin) {
    Eigen::AlignedBox2d box;
    for (const Vec2& point : points)
        box.extend(point);
    const double longest = box.sizes().maxCoeff() > 0 ? box.sizes().maxCoeff() : 2;
    return {false, box.center(), box.sizes().cwiseMax(longest / 4) * (1 + 2 * margin)};
}

double tickSpacing(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5})
        if (multiple * decade >= least)
            return multiple * decade;
    return 10 * decade;
}

PlaneView::PlaneView(const QRectF& area, const PlaneWindow& window)
    : middle_(area.center()), window_(window) {
    window_.size = window.size.cwiseMax(smallestSize(window.center));
    scale_ = std::min(std::max(area.width(), 1.0) / window_.size.x(),
                      std::max(area.height(), 1.0) / window_.size.y());
}

QPointF PlaneView::operator()(const Vec2& world) const {
    const Vec2 offset = (world - window_.center) * scale_;
    return middle_ + QPointF(offset.x(), -offset.y());
}

QPolygonF PlaneView::polygon(std::span<const Vec2> world) const {
    QPolygonF points;
    for (const Vec2& point : world)
        points << (*this)(point);
    return points;
}

Vec2 PlaneView::toWorld(QPointF point) const {
    return window_.center + Vec2(point.x() - middle_.x(), middle_.y() - point.y()) / scale_;
}

PlaneWindow PlaneView::pinned() const {
    return {true, window_.center, window_.size};
}

PlaneWindow PlaneView::panned(QPointF shift) const {
    return {true, toWorld(middle_ - shift), window_.size};
}

PlaneWindow PlaneView::zoomed(QPointF about, double factor) const {
    const Vec2 pivot = toWorld(about);
    return {true, pivot + (window_.center - pivot) / factor, window_.size / factor};
}

void PlaneView::drawGrid(Figure& figure) const {
    if (!figure.style().grid)
        return;
    const QRectF area = figure.area();
    const Vec2 low = toWorld(area.bottomLeft());
    const Vec2 high = toWorld(area.topRight());
    const auto ink = [](double value) { return value == 0 ? Ink::Rule : Ink::Grid; };
    forEachTick(low.x(), high.x(), gridSpacing(), [&](double x) {
        figure.fillCell({(*this)({x, 0}).x() - 0.5, area.top(), 1, area.height()}, ink(x));
    });
    forEachTick(low.y(), high.y(), gridSpacing(), [&](double y) {
        figure.fillCell({area.left(), (*this)({0, y}).y() - 0.5, area.width(), 1}, ink(y));
    });
}

void PlaneView::drawTicks(Figure& figure) const {
    if (!figure.style().grid)
        return;
    const QRectF area = figure.area();
    const Vec2 low = toWorld(area.bottomLeft() + QPointF(30, -24));
    const Vec2 high = toWorld(area.topRight() + QPointF(-8, 10));
    const Type type = figure.legible({Face::Sans, 11});
    const Numbers numbers(std::clamp(qCeil(-std::log10(gridSpacing())) + 1, 2, 15));
    const double widest = textWidth(
        type, numbers.text(-std::ceil(std::max(-low.x(), high.x()) / gridSpacing()) * gridSpacing()));
    const double across = gridSpacing() * std::ceil((widest + 14) / (gridSpacing() * scale_));
    const auto put = [&](QPointF at, double value, Qt::Alignment align) {
        figure.keepLabelsOff(figure.rulerText(at, numbers.text(value), {type, Ink::Muted, align}));
    };
    forEachTick(low.x() + widest / 2 / scale_, high.x() - widest / 2 / scale_, across, [&](double x) {
        put({(*this)({x, 0}).x(), area.bottom() - 3}, x, Qt::AlignHCenter | Qt::AlignBottom);
    });
    forEachTick(low.y(), high.y(), gridSpacing(), [&](double y) {
        put({area.left() + 6, (*this)({0, y}).y()}, y, Qt::AlignLeft | Qt::AlignVCenter);
    });
}

void PlaneView::drawLine(Figure& figure, const Vec2& a, const Vec2& b, const Stroke& stroke) const {
    if (a == b)
        return;
    const Vec2 along = (b - a).normalized();
    const Vec2 nearest = a + along * along.dot(window_.center - a);
    const Vec2 reach = along * (figure.area().width() + figure.area().height()) / scale_;
    figure.line((*this)(nearest - reach), (*this)(nearest + reach), stroke);
}

} // namespace barylab
