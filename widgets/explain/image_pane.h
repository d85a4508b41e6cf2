#pragma once

#include "core/raster/coverage.h"
#include "widgets/figure/space_view.h"
#include "widgets/parameters/field.h"

/// A picture that core drew, on a rectangle of a figure, with a way to point at its pixels.
namespace barylab {

/// The part of a picture that is shown.
struct ImageWindow {
    static constexpr double greatestZoom = 1000;

    double zoom = 1;
    Vec2 center{0.5, 0.5}; ///< in shares of the picture's width and height

    bool operator==(const ImageWindow&) const = default;
};

/// The key `window`, a hidden record.
Field imageWindowField(ImageWindow& window);

/// Throws InputError, under the key `pixel`, for a pixel that the picture lacks.
void checkPixel(const Vec2i& pixel, const Vec2i& resolution);

class ImagePane {
public:
    /// A picture of `size` pixels, or a window on it, as large as fits in the middle of `room`.
    ImagePane(const QRectF& room, const Vec2i& size, const ImageWindow& window = {});
    /// The pixels round one pixel, as squares of about `cell` units.
    static ImagePane magnifier(const QRectF& room, const Vec2i& size, const Vec2i& pixel, double cell);

    const QRectF& rect() const { return rect_; }
    const raster::PixelBox& shown() const { return shown_; }
    /// Figure units per pixel.
    double scale() const { return rect_.width() / shown_.width(); }

    /// A point of the screen, on which pixel (i, j) has its centre at (i + ½, j + ½).
    QPointF operator()(const Vec2& point) const;
    QRectF cells(const raster::PixelBox& box) const;
    QRectF cell(const Vec2i& pixel) const;
    /// The pixel under a point, or else the picture's nearest.
    Vec2i pixelAt(QPointF point) const;
    /// For drawing in 3D over a picture that this camera took. Confine the figure to rect() first.
    SpaceView space(const Camera& camera) const;

    ImageWindow zoomed(QPointF about, double factor) const;
    ImageWindow panned(QPointF shift) const;

    /// `picture` is all of it. Pixels that are large enough are drawn as squares, and then with a grid.
    void paint(Figure& figure, const Image<Argb>& picture) const;
    /// A sight that leaves its pixel in view.
    void markPixel(Figure& figure, const Vec2i& pixel) const;
    /// The sight, with a handle that a drag or the arrow keys move from pixel to pixel.
    void offerCursor(Figure& figure, const QString& name, const Vec2i& pixel,
                     std::function<void(Values&, const Vec2i&)> store) const;

private:
    void show(const QRectF& room, const Vec2& centre, const Vec2i& count);

    Vec2i size_;
    ImageWindow window_;
    raster::PixelBox shown_;
    QRectF rect_;
};

} // namespace barylab
