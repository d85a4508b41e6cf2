#include "widgets/explain/image_pane.h"

#include "widgets/parameters/declare.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

constexpr int fewestPixelsShown = 4;

/// A window that stays on the picture.
ImageWindow windowAt(double zoom, const Vec2& center) {
    return {zoom, center.cwiseMax(0.5 / zoom).cwiseMin(1 - 0.5 / zoom)};
}

} // namespace

Field imageWindowField(ImageWindow& window) {
    using namespace declare;
    return record({"window", Text::tr("View"), Text::tr("The part of the picture that is shown.")},
                  {number({"zoom", Text::tr("Zoom")}, window.zoom, {1, ImageWindow::greatestZoom}),
                   vector({"center", Text::tr("Centre")}, window.center, {0, 1})})
        .hidden();
}

void checkPixel(const Vec2i& pixel, const Vec2i& resolution) {
    if ((pixel.array() >= resolution.array()).any())
        within("pixel", [&] {
            throw InputError(Text::tr("(%1, %2) is outside the resolution of %3×%4; pixels count from 0")
                                 .arg(pixel.x())
                                 .arg(pixel.y())
                                 .arg(resolution.x())
                                 .arg(resolution.y()));
        });
}

ImagePane::ImagePane(const QRectF& room, const Vec2i& size, const ImageWindow& window)
    : size_(size), window_(windowAt(window.zoom, window.center)) {
    const Eigen::Array2d whole = size.cast<double>();
    show(room, whole * window_.center.array(),
         (whole / window.zoom).round().max(fewestPixelsShown).cast<int>());
}

ImagePane ImagePane::magnifier(const QRectF& room, const Vec2i& size, const Vec2i& pixel, double cell) {
    const auto odd = [cell](double length) { return std::max(1, qRound((length / cell - 1) / 2)) * 2 + 1; };
    ImagePane pane(room, size);
    pane.show(room, pixel.cast<double>() + Vec2(0.5, 0.5), {odd(room.width()), odd(room.height())});
    return pane;
}

void ImagePane::show(const QRectF& room, const Vec2& centre, const Vec2i& count) {
    const Vec2i span = count.cwiseMin(size_);
    const Vec2i first =
        (centre - span.cast<double>() / 2).array().round().cast<int>().max(0).min((size_ - span).array());
    shown_ = {first.x(), first.y(), first.x() + span.x(), first.y() + span.y()};
    const QSizeF fitted =
        QSizeF(span.x(), span.y()).scaled(room.size().expandedTo({1, 1}), Qt::KeepAspectRatio);
    const QPointF corner = room.center() - QPointF(fitted.width(), fitted.height()) / 2;
    rect_ = {QPointF(corner.toPoint()), fitted};
}

QPointF ImagePane::operator()(const Vec2& point) const {
    return rect_.topLeft() + scale() * QPointF(point.x() - shown_.left, point.y() - shown_.top);
}

QRectF ImagePane::cells(const raster::PixelBox& box) const {
    return {(*this)(Vec2(box.left, box.top)), (*this)(Vec2(box.right, box.bottom))};
}

QRectF ImagePane::cell(const Vec2i& pixel) const {
    return cells({pixel.x(), pixel.y(), pixel.x() + 1, pixel.y() + 1});
}

Vec2i ImagePane::pixelAt(QPointF point) const {
    const QPointF offset = (point - rect_.topLeft()) / scale();
    const Eigen::Array2d place(shown_.left + offset.x(), shown_.top + offset.y());
    return place.floor().max(0).min(size_.cast<double>().array() - 1).cast<int>();
}

SpaceView ImagePane::space(const Camera& camera) const {
    const QRectF whole = cells({0, 0, size_.x(), size_.y()});
    if (camera.projection == Projection::Perspective)
        return {whole, camera};
    // Part of an orthographic picture is the picture of another camera, whose handles stay in the pane.
    const QPointF shift = (rect_.center() - whole.center()) / whole.height();
    return {rect_, barylab::zoomed(barylab::panned(camera, {shift.x(), -shift.y()}),
                                   whole.height() / rect_.height())};
}

ImageWindow ImagePane::zoomed(QPointF about, double factor) const {
    const double most =
        std::clamp(1.0 * size_.minCoeff() / fewestPixelsShown, 1.0, ImageWindow::greatestZoom);
    const double zoom = std::clamp(window_.zoom * factor, 1.0, most);
    const QPointF offset = (about - rect_.center()) * (1 / window_.zoom - 1 / zoom);
    return windowAt(zoom, window_.center + Vec2(offset.x() / rect_.width(), offset.y() / rect_.height()));
}

ImageWindow ImagePane::panned(QPointF shift) const {
    const Vec2 share(shift.x() / rect_.width(), shift.y() / rect_.height());
    return windowAt(window_.zoom, window_.center - share / window_.zoom);
}

void ImagePane::paint(Figure& figure, const Image<Argb>& picture) const {
    const QImage part(reinterpret_cast<const uchar*>(&picture(shown_.left, shown_.top)), shown_.width(),
                      shown_.height(), picture.width() * qsizetype{sizeof(Argb)},
                      QImage::Format_ARGB32_Premultiplied);
    const double devicePixels = 1.0 * figure.pixelsFor(rect_).width() / shown_.width();
    // A vector device may keep the image after the frame is gone.
    figure.image(rect_, figure.isVector() ? part.copy() : part, devicePixels < 3);
    if (scale() >= 9) {
        const Tint seam = Tint(QColor(128, 128, 128)).faded(0.35);
        for (int x = shown_.left + 1; x < shown_.right; ++x)
            figure.fillCell({(*this)(Vec2(x, shown_.top)), QSizeF(1, rect_.height())}, seam);
        for (int y = shown_.top + 1; y < shown_.bottom; ++y)
            figure.fillCell({(*this)(Vec2(shown_.left, y)), QSizeF(rect_.width(), 1)}, seam);
    }
    figure.outline(rect_, {Ink::Rule});
}

void ImagePane::markPixel(Figure& figure, const Vec2i& pixel) const {
    if (!shown_.contains(pixel.x(), pixel.y()))
        return;
    const QPointF centre = cell(pixel).center();
    const double half = std::max(scale() / 2, 6.0);
    const QRectF box(centre - QPointF(half, half), centre + QPointF(half, half));
    for (const Stroke& stroke : {Stroke{Ink::Paper, 4.6}, Stroke{Ink::Accent, 2.2}}) {
        figure.outline(box, stroke);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            if (scale() < 9)
                figure.line(centre + (half + 1) * way, centre + (half + 8) * way, stroke);
    }
}

void ImagePane::offerCursor(Figure& figure, const QString& name, const Vec2i& pixel,
                            std::function<void(Values&, const Vec2i&)> store) const {
    if (!shown_.contains(pixel.x(), pixel.y()))
        return;
    markPixel(figure, pixel);
    figure.handle({.name = name,
                   .at = cell(pixel).center(),
                   .tint = Tint(Ink::Paper).faded(0),
                   .radius = 0,
                   .keyStep = scale(),
                   .drag = [pane = *this, store = std::move(store)](Values& values, const Drag& drag) {
                       store(values, pane.pixelAt(drag.to));
                   }});
}

} // namespace barylab
