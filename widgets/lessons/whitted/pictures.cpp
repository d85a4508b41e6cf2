#include "widgets/explain/frustum.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/lessons/whitted/record.h"
#include "widgets/style/progress.h"
#include "widgets/style/recent.h"

namespace barylab::whitted_lesson {
namespace {

/// All that a traced picture depends on.
struct Shot {
    Scene scene;
    SceneOptics optics;
    Camera camera;
    whitted::Options options;

    bool operator==(const Shot&) const = default;
};

SlowPicture tracedPicture(const Record& record, const Camera& camera, const whitted::Options& options) {
    return {Values::of(Shot{record.state.world.scene, record.state.optics, camera, options}),
            [world = record.world, camera, options](QSize size) {
                return toQImage(whitted::render(*world, {camera, {size.width(), size.height()}}, options,
                                                ProgressScope::report)
                                    .colour);
            }};
}

/// In the window, the best so far. The pages of an export share their pictures, so it keeps the last few.
QImage drawnAt(const Figure& figure, const SlowPicture& picture, QSize size) {
    if (figure.style().refiner)
        return figure.style().refiner(picture, size);
    static Recent<std::pair<Values, QSize>, QImage, 3> kept;
    return kept.get({picture.subject, size}, [&] { return picture.render(size); });
}

QSize shrunkToFit(QSize size, QSize bounds) {
    return size.boundedTo(size.scaled(bounds, Qt::KeepAspectRatio)).expandedTo({1, 1});
}

/// Keeps the planes, which this lesson neither uses nor saves, at their defaults.
Camera withoutPlanes(Camera camera) {
    camera.nearPlane = Camera().nearPlane;
    camera.farPlane = Camera().farPlane;
    return camera;
}

void choosePixel(State& s, const Vec2i& pixel, whitted::Transparency kind) {
    s.pixel = pixel;
    s.options.transparency = kind;
    selectObjectAlong(s.world, rayThroughPixel(s.camera, pixel, s.resolution));
}

void paintCamera(Figure& figure, const SpaceView& view, const State& state) {
    const Camera& camera = state.camera;
    const auto corners = frustumSection(camera, state.aspect(), 0.13 * (camera.target - camera.eye).norm());
    figure.fill(view.polygon(corners), Tint(Ink::Paper).faded(0.45));
    figure.outline(view.polygon(corners), {Ink::Text});
    for (const Vec3& corner : corners)
        if (camera.projection == Projection::Perspective)
            view.line(figure, camera.eye, corner, {Ink::Muted});
    view.label(figure, camera.eye, words(Text::tr("eye")), {.direction = {0, -1}, .size = 13});
    view.handle<State>(figure, Text::tr("Eye"), camera.eye, Ink::Text,
                       [](State& s, const Vec3& to) { s.camera.eye = to; });
}

} // namespace

Camera framedOn(const Eigen::AlignedBox3d& bounds) {
    return withoutPlanes(framing(homeCamera(), bounds));
}

Camera sideViewOf(const Camera& camera) {
    const double reach = (camera.target - camera.eye).norm() + viewHeight(camera) / 4;
    return withoutPlanes(outsideViewOf(camera, 1, reach, 2));
}

QImage pictureOf(const Record& record) {
    const Vec2i& size = record.state.resolution;
    return tracedPicture(record, record.state.camera, record.options).render({size.x(), size.y()});
}

QRectF captioned(Figure& figure, const QRectF& room, double aspect, const QString& caption) {
    constexpr double captionHeight = 20;
    const double height = std::min(room.height() - captionHeight, room.width() / aspect);
    const double top = room.center().y() - (height + captionHeight) / 2;
    figure.heading({room.center().x(), top + 9}, caption, room.width(), {}, Qt::AlignCenter);
    return {room.left(), top + captionHeight, room.width(), height};
}

void paintPicture(Figure& figure, const ImagePane& pane, const Record& record, whitted::Transparency kind) {
    const State& state = record.state;
    whitted::Options options = record.options;
    options.transparency = kind;
    // More than two pixels for each of the device's would not be seen.
    const QSize device = figure.pixelsFor(pane.rect());
    const QSize size = shrunkToFit({state.resolution.x(), state.resolution.y()}, 2 * device);
    const QImage picture = drawnAt(figure, tracedPicture(record, state.camera, options), size);
    figure.image(pane.rect(), picture, picture.size() == size && 3 * size.width() > device.width());
    figure.outline(pane.rect(), {Ink::Rule});

    Region region =
        SpaceView(pane.rect(), state.camera)
            .navigation<State>([](State& s, const Camera& moved) { s.camera = moved; },
                               [](State& s) { s.camera = withoutPlanes(homeView(homeCamera(), s.world)); });
    if (state.fromLight)
        return figure.region(region);
    region.click =
        clicking<State>([pane, kind](State& s, QPointF at) { choosePixel(s, pane.pixelAt(at), kind); });
    figure.region(region);
    if (kind == state.options.transparency)
        pane.offerCursor(
            figure, Text::tr("Pixel"), state.pixel,
            editing<State>([kind](State& s, const Vec2i& pixel) { choosePixel(s, pixel, kind); }));
}

SpaceView paintOutside(Figure& figure, const QRectF& area, const Record& record) {
    const State& state = record.state;
    figure.setArea(area);
    // A narrow view steps back, so that it shows as much from side to side.
    const double zoom = std::clamp(area.width() / area.height() / 2.1, 0.5, 1.0);
    SpaceView view(area, zoomed(state.view, zoom));
    view.usePlates();
    const QSize size = shrunkToFit(figure.pixelsFor(area), {2048, 2048});
    const whitted::Options plain{.samplesAcross = size.width() * size.height() < 200'000 ? 2 : 1};
    const QImage picture = drawnAt(figure, tracedPicture(record, view.camera(), plain), size);
    figure.image(area, picture, picture.size() == size);
    // Paled, so that the rays stand out.
    figure.fillCell(area, Tint(Ink::Paper).faded(0.42));
    figure.outline(area, {Ink::Rule});
    figure.region(view.navigation<State>(
        [zoom](State& s, const Camera& moved) { s.view = zoomed(moved, 1 / zoom); },
        [](State& s) { s.view = s.camera == homeCamera() ? homeSideView() : sideViewOf(s.camera); }));
    paintCamera(figure, view, state);
    offerLightHandles(figure, view, state.world, sceneIn(&State::world));
    offerObjectHandles(figure, view, state.world, sceneIn(&State::world));
    return view;
}

} // namespace barylab::whitted_lesson
