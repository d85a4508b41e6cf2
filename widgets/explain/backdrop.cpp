#include "widgets/explain/backdrop.h"

#include "core/raster/renderer.h"
#include "core/scene/mesh_bounds.h"
#include "widgets/style/recent.h"

namespace barylab {
namespace {

constexpr int longestEmbeddedSide = 2560;

Eigen::AlignedBox3d localBounds(const Object& object) {
    if (object.shape != Shape::Model)
        return {-Vec3::Ones(), Vec3::Ones()};
    const Aabb box = boundsOf(object.model).box;
    return {box.min, box.max};
}

/// Averages squares of `factor`² samples into the picture, from `corner` on.
template <int factor>
void averageInto(QImage& picture, QPoint corner, const Image<Argb>& samples) {
    constexpr int count = factor * factor;
    for (int y = 0; y < samples.height() / factor; ++y) {
        auto* row = reinterpret_cast<Argb*>(picture.scanLine(corner.y() + y)) + corner.x();
        for (int x = 0; x < samples.width() / factor; ++x) {
            // Two channels to a word, each with room for its sum.
            Argb redBlue = 0;
            Argb alphaGreen = 0;
            for (int j = 0; j < factor; ++j)
                for (int i = 0; i < factor; ++i) {
                    const Argb sample = samples(x * factor + i, y * factor + j);
                    redBlue += sample & 0xFF00FF;
                    alphaGreen += sample >> 8 & 0xFF00FF;
                }
            const auto mean = [](Argb sum) { return (static_cast<int>(sum & 0xFFFF) + count / 2) / count; };
            row[x] = packArgb(mean(redBlue >> 16), mean(alphaGreen), mean(redBlue), mean(alphaGreen >> 16));
        }
    }
}

/// Drawn in bands, so that the samples take little memory at any size.
QImage supersampled(const Scene& scene, const Camera& camera, QSize size, raster::RenderOptions options) {
    constexpr int bandWidth = 4096;
    constexpr int bandHeight = 256;
    const int factor = std::int64_t{size.width()} * size.height() <= 600'000 ? 3 : 2;
    const auto average = factor == 3 ? averageInto<3> : averageInto<2>;
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        throw std::bad_alloc();
    raster::Renderer renderer;
    for (int top = 0; top < size.height(); top += bandHeight)
        for (int left = 0; left < size.width(); left += bandWidth) {
            options.region = {left * factor, top * factor, std::min(left + bandWidth, size.width()) * factor,
                              std::min(top + bandHeight, size.height()) * factor};
            const Vec2i screen = factor * Vec2i(size.width(), size.height());
            average(picture, {left, top}, renderer.render(scene, camera, screen, options).colour);
        }
    return picture;
}

} // namespace

Camera enclosing(Camera camera, const Scene& scene) {
    const Mat4 view = viewMatrix(camera);
    const double toTarget = (camera.target - camera.eye).norm();
    double nearest = toTarget;
    double farthest = toTarget;
    for (const Object& object : scene.objects) {
        if (!isShown(object))
            continue;
        const Mat4 toView = view * modelMatrix(object);
        const Eigen::AlignedBox3d box = localBounds(object);
        for (int i = 0; i < 8 && !box.isEmpty(); ++i) {
            const Vec3 corner = box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(i));
            const double depth = -transformedPoint(corner, toView).z();
            nearest = std::min(nearest, depth);
            farthest = std::max(farthest, depth);
        }
    }
    // Where the scene reaches the eye, any nearer plane would waste the depth buffer's bits.
    camera.nearPlane = std::max(0.9 * nearest, std::min(1e-3 * farthest, 0.02 * toTarget));
    camera.farPlane = 1.1 * farthest;
    return camera;
}

void paintBackdrop(Figure& figure, const SpaceView& view, const Scene& scene) {
    const Camera camera = enclosing(view.camera(), scene);
    if (const ScenePainter& painter = figure.style().scenePainter)
        if (const QImage picture = painter(scene, camera, figure.pixelsFor(view.area())); !picture.isNull())
            return figure.image(view.area(), picture);
    paintRasterized(figure, view.area(), scene, camera, {.transparentBackground = true});
}

void paintBackdrop(Figure& figure, const SpaceView& view, const EditableScene& value) {
    if (value.ownBackground)
        figure.fillCell(view.area(), toQColor(value.scene.background));
    paintBackdrop(figure, view, value.scene);
}

void paintRasterized(Figure& figure, const QRectF& target, const Scene& scene, const Camera& camera,
                     const raster::RenderOptions& options) {
    QSize size = figure.pixelsFor(target);
    const int longest = figure.isVector() ? longestEmbeddedSide : raster::maxFrameSide;
    if (std::max(size.width(), size.height()) > longest)
        size = size.scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1});
    const bool live = figure.style().scenePainter != nullptr;
    const auto draw = [&] {
        thread_local raster::Renderer renderer; // keeps its buffers through a drag
        return live ? toQImage(renderer.render(scene, camera, {size.width(), size.height()}, options).colour)
                    : supersampled(scene, camera, size, options);
    };
    // Steps mostly share their pictures, of which a figure has up to four.
    constexpr int mostPixelsKept = 3840 * 2160;
    static Recent<std::tuple<Scene, Camera, QSize, raster::RenderOptions, bool>, QImage, 4> kept;
    figure.image(target, size.width() * size.height() > mostPixelsKept
                             ? draw()
                             : kept.get({scene, camera, size, options, live}, draw));
}

void edgedLine(Figure& figure, const SpaceView& view, const Vec3& from, const Vec3& to,
               const Stroke& stroke) {
    view.line(figure, from, to, {Tint(Ink::Paper).faded(0.8), stroke.width + 2.4});
    view.line(figure, from, to, stroke);
}

void edgedArrow(Figure& figure, const SpaceView& view, const Vec3& from, const Vec3& to, const Stroke& stroke,
                const std::optional<Formula>& name) {
    const auto tail = view(from);
    const auto tip = view(to);
    if (!tail || !tip)
        return edgedLine(figure, view, from, to, stroke);
    const QLineF shaft(*tail, *tip);
    if (shaft.length() >= 9) {
        figure.arrow(*tail, shaft.pointAt(1 + 2.5 / shaft.length()),
                     {Tint(Ink::Paper).faded(0.8), stroke.width + 2.4});
        return view.arrow(figure, from, to, stroke, name);
    }
    figure.circle(*tip, 8, {Tint(Ink::Paper).faded(0.8), stroke.width + 2.4});
    figure.circle(*tip, 8, stroke);
    if (name)
        view.label(figure, to, *name, {.direction = {1, 1}, .tint = stroke.tint, .gap = 11});
}

} // namespace barylab
