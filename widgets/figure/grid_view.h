#pragma once

#include "core/raster/coverage.h"
#include "widgets/figure/figure.h"

namespace barylab {

/// One buffer's place in the figure, with y down.
class GridView {
public:
    /// The largest two grids that fit, side by side or one above the other, each with room for a title
    /// and for the numbers of its rows and columns.
    static std::array<GridView, 2> pairIn(const QRectF& area, const Vec2i& size);
    /// The largest grid that fits, at the top of the area and midway across it.
    static GridView fittedIn(const QRectF& area, const Vec2i& size);

    QPointF operator()(const Vec2& pixels) const { return origin_ + cell_ * QPointF(pixels.x(), pixels.y()); }
    QRectF operator()(const raster::PixelBox& box) const;
    QRectF cell(const Vec2i& pixel) const {
        return (*this)(raster::PixelBox{pixel.x(), pixel.y(), pixel.x() + 1, pixel.y() + 1});
    }
    QRectF bounds() const { return (*this)(raster::PixelBox{0, 0, size_.x(), size_.y()}); }
    double cellSize() const { return cell_; }
    Vec2i pixelAt(QPointF point) const;

    void paintTitle(Figure& figure, const QString& title) const;
    /// Numbers the columns and rows, and picks out those of one pixel.
    void paintIndices(Figure& figure, const Vec2i& marked) const;
    void paintCells(Figure& figure, const Image<Argb>& colours) const;
    void paintLines(Figure& figure) const;

    /// The largest type in which a text fits a cell, if that is still legible.
    std::optional<Type> typeToFit(const Figure& figure, const QString& text) const;

private:
    GridView(QPointF origin, double cell, Vec2i size)
        : origin_(origin), cell_(cell), size_(std::move(size)) {}

    QPointF origin_;
    double cell_;
    Vec2i size_;
};

} // namespace barylab
