#include "widgets/figure/grid_view.h"

#include "widgets/figure/plane_view.h"

#include <QPainter>

namespace barylab {
namespace {

constexpr double indexWidth = 30;
constexpr double headHeight = 40;
constexpr double leastWidth = 200; // however narrow a grid is, its title needs room
constexpr double rightMargin = 12;
constexpr Type indexType{Face::Sans, 11};

/// Whole units keep the lines of large cells sharp and evenly spaced.
double sharpened(double cell) {
    return cell >= 8 ? std::floor(cell) : cell;
}

} // namespace

std::array<GridView, 2> GridView::pairIn(const QRectF& area, const Vec2i& size) {
    const auto cellFor = [&](double across, double down) {
        return std::min(((area.width() - rightMargin) / across - indexWidth - 4) / size.x(),
                        (area.height() / down - headHeight) / size.y());
    };
    const bool stacked = cellFor(1, 2) > cellFor(2, 1);
    const double cell = sharpened(std::clamp(stacked ? cellFor(1, 2) : cellFor(2, 1), 0.1, 120.0));
    const QSizeF one(std::max(cell * size.x(), leastWidth) + indexWidth, cell * size.y() + headHeight);
    const double gap = std::clamp((area.width() - rightMargin - 2 * one.width()) / 3, 8.0, 40.0);
    const QPointF apart = stacked ? QPointF(0, one.height()) : QPointF(one.width() + gap, 0);
    const QPointF corner = area.center() - (apart + QPointF(one.width() + rightMargin, one.height())) / 2;
    const QPointF origin = (corner + QPointF(indexWidth, headHeight)).toPoint();
    return {GridView(origin, cell, size), GridView(origin + apart.toPoint(), cell, size)};
}

GridView GridView::fittedIn(const QRectF& area, const Vec2i& size) {
    const double cell =
        sharpened(std::max(0.01, std::min(area.width() / size.x(), area.height() / size.y())));
    return {QPointF(area.center().x() - cell * size.x() / 2, area.top()).toPoint(), cell, size};
}

QRectF GridView::operator()(const raster::PixelBox& box) const {
    return {(*this)(Vec2(box.left, box.top)), (*this)(Vec2(box.right, box.bottom))};
}

Vec2i GridView::pixelAt(QPointF point) const {
    const QPointF cells = (point - origin_) / cell_;
    return {std::clamp(qFloor(cells.x()), 0, size_.x() - 1), std::clamp(qFloor(cells.y()), 0, size_.y() - 1)};
}

void GridView::paintTitle(Figure& figure, const QString& title) const {
    const Type type{Face::SansBold, 13};
    const double room = std::max(bounds().width(), leastWidth) + indexWidth;
    figure.keepLabelsOff(figure.text(origin_ - QPointF(0, 28), elideText(type, title, room),
                                     {type, Ink::Text, Qt::AlignLeft | Qt::AlignVCenter}));
}

void GridView::paintIndices(Figure& figure, const Vec2i& marked) const {
    for (int axis = 0; axis < 2; ++axis) {
        const double room =
            axis == 0 ? textWidth(figure.legible(indexType), QString::number(size_.x() * 10)) : 16;
        const int every = std::max(1, qRound(tickSpacing(room / cell_)));
        for (int i = 0; i < size_[axis]; ++i) {
            const bool isMarked = i == marked[axis];
            if (!isMarked && (i % every != 0 || std::abs(i - marked[axis]) * cell_ < room))
                continue;
            const QPointF at = axis == 0 ? (*this)(Vec2(i + 0.5, 0)) - QPointF(0, 10)
                                         : (*this)(Vec2(0, i + 0.5)) - QPointF(6, 0);
            figure.keepLabelsOff(
                figure.rulerText(at, QString::number(i),
                                 {{isMarked ? Face::SansBold : Face::Sans, indexType.size},
                                  isMarked ? Ink::Accent : Ink::Muted,
                                  axis == 0 ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignVCenter}));
        }
    }
}

void GridView::paintCells(Figure& figure, const Image<Argb>& colours) const {
    if (!figure.isVector() && cell_ < 8)
        return figure.image(bounds(), toQImage(colours), false);
    const Argb paper = figure.theme()(Ink::Paper).rgb();
    for (int y = 0; y < size_.y(); ++y)
        for (int x = 0, end = 0; x < size_.x(); x = end) {
            while (end < size_.x() && colours(end, y) == colours(x, y))
                ++end;
            if (colours(x, y) != paper)
                figure.fillCell((*this)(raster::PixelBox{x, y, end, y + 1}), QColor(colours(x, y)));
        }
}

void GridView::paintLines(Figure& figure) const {
    const QRectF all = bounds();
    const bool everyCell = cell_ >= 8;
    // A whole number of device pixels, or the lines would come out uneven.
    const double scale = figure.painter().deviceTransform().m11();
    const double width = figure.isVector() ? 1 : std::max(1.0, std::round(scale)) / scale;
    for (int x = 0; x <= size_.x(); x += everyCell ? 1 : size_.x())
        figure.fillCell({all.left() + x * cell_, all.top(), width, all.height() + width}, Ink::Rule);
    for (int y = 0; y <= size_.y(); y += everyCell ? 1 : size_.y())
        figure.fillCell({all.left(), all.top() + y * cell_, all.width(), width}, Ink::Rule);
}

std::optional<Type> GridView::typeToFit(const Figure& figure, const QString& text) const {
    const int smallest = figure.style().smallestText;
    if (cell_ < smallest + 6)
        return {};
    for (int size = std::max(smallest, std::min(20, qFloor(4 + cell_ / 4))); size >= smallest; --size)
        if (textWidth({Face::Sans, size}, text) <= cell_ - 4)
            return Type{Face::Sans, size};
    return {};
}

} // namespace barylab
