#include "core/raster/renderer.h"
#include "widgets/explain/backdrop.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/picking/panes.h"
#include "widgets/style/recent.h"

namespace barylab::picking_lesson {
namespace {

/// Moving the click leaves the picture alone, so the last one is kept.
QImage cameraPicture(const Record& record, QSize wanted) {
    constexpr double longestSide = 1600;
    const double aspect = record.state.screen().aspect();
    // Twice as fine as a small picture needs, which smooths it.
    const double height =
        std::min({wanted.height() * (wanted.height() < 200 ? 2.0 : 1.0), longestSide, longestSide / aspect});
    const Vec2i size = Vec2(height * aspect, height).array().round().max(1).cast<int>();
    const Scene& scene = record.scene();
    const Camera& camera = record.state.camera;
    static Recent<std::tuple<Scene, Camera, Vec2i>, QImage> kept;
    return kept.get({scene, camera, size}, [&] {
        thread_local raster::Renderer renderer;
        return toQImage(
            renderer.render(scene, enclosing(camera, scene), size, {.transparentBackground = true}).colour);
    });
}

QPointF placeIn(const QRectF& target, const Vec2& ndc) {
    return target.topLeft() + toPoint(ndcToScreen(ndc, {target.width(), target.height()}));
}

void labelMuted(Figure& figure, QPointF at, const Formula& formula, QPointF direction) {
    figure.label(at, formula, {.direction = direction, .size = 14, .tint = Ink::Muted, .gap = 4});
}

/// Dashed lines from a point to two axes that cross at `origin`.
void dropToAxes(Figure& figure, QPointF point, QPointF origin) {
    const Stroke stroke{Ink::Ray, 1, Stroke::Dashed};
    figure.line(point, {point.x(), origin.y()}, stroke);
    figure.line(point, {origin.x(), point.y()}, stroke);
}

void paintViewportSizes(Figure& figure, const QRectF& viewport, const Record& record) {
    const unproject::Screen screen = record.state.screen();
    const Numbers& n = figure.numbers();
    const bool up = record.openGl();
    const QPointF corner = up ? viewport.bottomLeft() : viewport.topLeft();
    const LabelStyle style{.size = 16, .tint = Ink::Accent, .gap = 6, .plate = true};
    const auto name = [&](QPointF at, const Formula& formula, QPointF direction) {
        LabelStyle placed = style;
        placed.direction = direction;
        figure.label(at, formula, placed);
    };
    figure.marker(corner, Ink::Accent);
    name(corner,
         math("(x_0, y_0) = %1", {n.tuple(unproject::viewportCorner(screen, record.casting.convention))}),
         {1, up ? -1.0 : 1.0});
    name({viewport.center().x(), up ? viewport.top() : viewport.bottom()},
         math("w = %1", {n(screen.size.x())}), {0, up ? -1.0 : 1.0});
    name({viewport.right(), viewport.center().y()}, math("h = %1", {n(screen.size.y())}), {1, 0});
}

} // namespace

QRectF fitted(const QRectF& room, double aspect) {
    QRectF result({}, QSizeF(aspect, 1).scaled(room.size().expandedTo({1, 1}), Qt::KeepAspectRatio));
    result.moveCenter(room.center());
    return result;
}

void paintCameraPicture(Figure& figure, const QRectF& target, const Record& record, const Moment& moment) {
    const EditableScene& world = record.state.world;
    figure.fillCell(target, world.ownBackground ? Tint(toQColor(world.scene.background)) : Tint(Ink::Paper));
    figure.image(target, cameraPicture(record, figure.pixelsFor(target)));
    figure.outline(target, {Ink::Accent, 1.2});

    const auto aim = [target](State& s, QPointF at) {
        s.clickAtNdc(
            screenToNdc({at.x() - target.left(), at.y() - target.top()}, {target.width(), target.height()}));
    };
    figure.region(pointing<State>(target, aim));

    const QPointF click = placeIn(target, record.clickNdc);
    if (record.strays() && moment.stage >= Stage::Ray) {
        const Vec3 end = record.hit && !moment.inChain() ? record.hit->point : record.ray.at(record.reach());
        const Vec4 clip = projectionMatrix(record.lens, record.state.screen().aspect()) *
                          viewMatrix(record.lens) * end.homogeneous();
        if (const QPointF lands = placeIn(target, clip.hnormalized().head<2>()); target.contains(lands))
            figure.marker(lands, Ink::Bad, Marker::Cross);
    }
    if (!figure.area().contains(click))
        return;
    figure.circle(click, 5.2, {Tint(Ink::Paper).faded(0.8), 4.4});
    figure.circle(click, 5.2, {Ink::Ray, 2});
    figure.handle({.name = Text::tr("Pixel in the picture"),
                   .at = click,
                   .tint = Tint(Ink::Paper).faded(0),
                   .radius = 3.6,
                   .keyStep = target.height() / record.state.screen().size.y(),
                   .drag = editing<State>([aim](State& s, const Drag& drag) { aim(s, drag.to); })});
}

void paintScreenSpace(Figure& figure, const Record& record, const Moment& moment) {
    const unproject::Screen screen = record.state.screen();
    const Numbers& n = figure.numbers();
    const QRectF window = fitted(figure.area().adjusted(58, 38, -40, -38),
                                 static_cast<double>(screen.window.x()) / screen.window.y());
    const double scale = window.width() / screen.window.x();
    const QRectF viewport(window.topLeft() + scale * toPoint(screen.corner.cast<double>()),
                          scale * QSizeF(screen.size.x(), screen.size.y()));
    figure.fillCell(window, Ink::Panel);
    figure.outline(window, {Ink::Faint});
    paintCameraPicture(figure, viewport, record, moment);

    const bool up = record.openGl();
    const double down = up ? -1 : 1;
    const QPointF origin = up ? window.bottomLeft() : window.topLeft();
    const QPointF right(window.right(), origin.y());
    const QPointF end = origin + QPointF(0, down * window.height());
    figure.arrow(origin, right + QPointF(20, 0), {Ink::Text, 1.5});
    figure.arrow(origin, end + QPointF(0, 20 * down), {Ink::Text, 1.5});
    figure.label(right + QPointF(20, 0), math("x_s"), {.direction = {0, down}, .size = 16, .gap = 6});
    figure.label(end + QPointF(0, 20 * down), math("y_s"), {.direction = {1, 0}, .size = 16, .gap = 6});
    labelMuted(figure, origin, n(0), {-1, -down});
    labelMuted(figure, right, math("W = %1", {n(screen.window.x())}), {-0.3, -down});
    labelMuted(figure, end, math("H = %1", {n(screen.window.y())}), {-1, 0});

    const Vec3& point = record.link<unproject::ClickPlaced>().point;
    const QPointF placed = origin + scale * QPointF(point.x(), down * point.y());
    dropToAxes(figure, placed, origin);
    if (up && record.casting.screenY == unproject::ScreenY::Kept)
        figure.marker(placed, Ink::Bad, Marker::Cross);
    const LabelStyle style{.direction = {0, -down}, .size = 15, .tint = Ink::Ray, .gap = 4, .priority = 1};
    figure.label({placed.x(), origin.y()}, n.decimal(point.x()), style);
    figure.label({origin.x(), placed.y()}, n.decimal(point.y()),
                 {.direction = {-1, 0}, .size = 15, .tint = Ink::Ray, .gap = 4, .priority = 1});

    if (moment.stage != Stage::Viewport)
        return;
    paintViewportSizes(figure, viewport, record);
    figure.handle({.name = Text::tr("Viewport corner"),
                   .at = viewport.topLeft(),
                   .tint = Ink::Accent,
                   .keyStep = 10 * scale,
                   .drag = editing<State>([window, scale](State& s, const Drag& drag) {
                       const QPointF to = (drag.to - window.topLeft()) / scale;
                       const Vec2i room = s.resolution - (s.viewport.hasSize ? s.viewport.size : Vec2i(1, 1));
                       for (int axis = 0; axis < 2; ++axis)
                           s.viewport.corner[axis] = qRound(std::clamp<double>(
                               roundToHand(axis == 0 ? to.x() : to.y(), 10 / scale), 0, room[axis]));
                   })});
}

void paintNdcSpace(Figure& figure, const Record& record) {
    const Numbers& n = figure.numbers();
    const QRectF square = fitted(figure.area().adjusted(40, 34, -40, -26), 1);
    paintCameraPicture(figure, square, record, {Stage::Ndc});
    for (int axis = 0; axis < 2; ++axis) {
        const QPointF along = axis == 0 ? QPointF(1, 0) : QPointF(0, -1);
        const QPointF half = along * square.width() / 2;
        const QPointF tip = square.center() + half + 24 * along;
        figure.arrow(square.center() - half, tip, {Ink::Text});
        figure.label(tip, math(axis == 0 ? "x" : "y"), {.direction = {1, 0}, .size = 16, .gap = 5});
        labelMuted(figure, square.center() - half, n(-1), -along);
        labelMuted(figure, square.center() + half, n(1), along + QPointF(along.y(), along.x()));
    }
    const Vec2 ndc = record.link<unproject::ViewportUndone>().ndc.head<2>();
    const QPointF placed = placeIn(square, ndc);
    dropToAxes(figure, placed, square.center());
    if (record.casting.screenY == unproject::ScreenY::Kept)
        figure.marker(placed, Ink::Bad, Marker::Cross);
    figure.label(placed, n.tuple(ndc), {.size = 16, .tint = Ink::Ray, .plate = true, .priority = 1});
}

void paintPixelGrid(Figure& figure, const Record& record) {
    const QRectF grid = fitted(figure.area().adjusted(40, 22, -12, -6), 4.0 / 3);
    const double cell = grid.height() / 3;
    const QRectF pixel(grid.topLeft() + QPointF(1.5 * cell, cell), QSizeF(cell, cell));
    figure.fillCell(pixel, Tint(Ink::Ray).faded(0.15));
    for (int i = -1; i <= 2; ++i) {
        figure.line({pixel.left() + i * cell, grid.top()}, {pixel.left() + i * cell, grid.bottom()},
                    {Ink::Rule});
        figure.line({grid.left(), pixel.top() + i * cell}, {grid.right(), pixel.top() + i * cell},
                    {Ink::Rule});
    }
    figure.outline(pixel, {Ink::Ray, 1.2});
    figure.marker(pixel.center(), Ink::Ray, Marker::Disc, 3.5);
    const Numbers& n = figure.numbers();
    figure.label({pixel.center().x(), grid.top()}, math("i = %1", {n(record.state.pixel.x())}),
                 {.direction = {0, -1}, .size = 15, .gap = 2});
    figure.label({pixel.left(), pixel.center().y()}, math("j = %1", {n(record.state.pixel.y())}),
                 {.direction = {-1, 0}, .size = 15, .gap = 14, .plate = true});
}

} // namespace barylab::picking_lesson
