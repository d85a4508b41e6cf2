#include "widgets/figure/space_view.h"

#include "widgets/figure/clip.h"
#include "widgets/figure/plane_view.h"

namespace barylab {

SpaceView::SpaceView(const QRectF& area, const Camera& camera)
    : area_(area), camera_(camera),
      toClip_(projectionMatrix(camera, area.width() / area.height()) * viewMatrix(camera)),
      forward_(-cameraAxes(camera).col(2)) {}

double SpaceView::inFrontBy(const Vec3& world) const {
    return forward_.dot(world - camera_.eye) - 1e-3 * (camera_.target - camera_.eye).norm();
}

QPointF SpaceView::project(const Vec3& world) const {
    const Vec4 clip = toClip_ * world.homogeneous();
    return area_.topLeft() + toPoint(ndcToScreen(clip.head<2>() / clip.w(), {area_.width(), area_.height()}));
}

std::optional<QPointF> SpaceView::operator()(const Vec3& world) const {
    return inFrontBy(world) >= 0 ? std::optional(project(world)) : std::nullopt;
}

QPolygonF SpaceView::polygon(std::span<const Vec3> world) const {
    QPolygonF points;
    const std::vector<Vec3> whole(world.begin(), world.end());
    for (const Vec3& point : keepSide(whole, [this](const Vec3& p) { return inFrontBy(p); }))
        points << project(point);
    return points;
}

Ray SpaceView::rayAt(QPointF point) const {
    const Vec2 size(area_.width(), area_.height());
    const Vec2 ndc = screenToNdc({point.x() - area_.left(), point.y() - area_.top()}, size);
    return rayThrough(camera_, ndc, size.x() / size.y());
}

double SpaceView::unitAt(const Vec3& world) const {
    const double depth = std::abs(forward_.dot(world - camera_.eye));
    return (rayAt(area_.center() + QPointF(0, 1)).at(depth) - rayAt(area_.center()).at(depth)).norm();
}

Vec3 SpaceView::dragged(const Vec3& world, const Drag& drag) const {
    const double resolution = 5 * unitAt(world);
    const Vec3 moved = rayAt(drag.to).at(forward_.dot(world - camera_.eye));
    return moved.unaryExpr([=](double value) { return roundToHand(value, resolution); });
}

Camera SpaceView::navigated(const Drag& drag) const {
    const QPointF shift = drag.shift();
    if (drag.secondary)
        return panned(camera_, Vec2(-shift.x(), shift.y()) / area_.height());
    return orbited(camera_, -0.4 * shift.x(), 0.4 * shift.y());
}

void SpaceView::line(Figure& figure, const Vec3& from, const Vec3& to, const Stroke& stroke) const {
    // Cut by the camera's plane, a segment taken as a polygon keeps its two ends first.
    const QPolygonF ends = polygon(std::array{from, to});
    if (ends.size() >= 2)
        figure.line(ends[0], ends[1], stroke);
}

void SpaceView::arrow(Figure& figure, const Vec3& from, const Vec3& to, const Stroke& stroke,
                      const std::optional<Formula>& name, double along) const {
    const auto tail = (*this)(from);
    const auto tip = (*this)(to);
    if (!tail || !tip)
        return line(figure, from, to, stroke);
    figure.arrow(*tail, *tip, stroke);
    const QPointF shaft = *tip - *tail;
    if (name)
        figure.label(*tail + shaft * along, *name,
                     {.direction = along < 1 ? QPointF(shaft.y(), -shaft.x()) : shaft,
                      .tint = stroke.tint,
                      .gap = 5,
                      .plate = plates_});
}

void SpaceView::marker(Figure& figure, const Vec3& at, const Tint& tint, Marker shape, double radius) const {
    if (const auto point = (*this)(at))
        figure.marker(*point, tint, shape, radius);
}

void SpaceView::label(Figure& figure, const Vec3& at, const Formula& formula, const LabelStyle& style) const {
    LabelStyle chosen = style;
    chosen.plate = style.plate || plates_;
    if (const auto point = (*this)(at))
        figure.label(*point, formula, chosen);
}

void SpaceView::drawAxes(Figure& figure) const {
    int up = 0;
    camera_.up.cwiseAbs().maxCoeff(&up);
    constexpr int lines = 6;
    const double spacing = tickSpacing(viewHeight(camera_) / 14);
    const Vec3 middle = (camera_.target / spacing).array().round() * spacing;
    for (const int axis : {(up + 1) % 3, (up + 2) % 3})
        for (int i = -lines; i <= lines && figure.style().grid; ++i) {
            Vec3 centre = middle + Vec3::Unit(axis) * i * spacing;
            centre[up] = 0;
            const Vec3 reach = Vec3::Unit(3 - axis - up) * lines * spacing;
            line(figure, centre - reach, centre + reach, {Ink::Grid});
        }
    const Numbers numbers;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 step = Vec3::Unit(axis) * spacing;
        arrow(figure, Vec3::Zero(), step * lines, {Ink::Faint});
        label(figure, step * lines, math(QString(QChar('x' + axis))),
              {.size = 15, .tint = Ink::Muted, .gap = 4, .priority = -1});
        for (int i = 2; i < lines; i += 2) {
            marker(figure, step * i, Ink::Faint, Marker::Disc, 2.2);
            // As markup, since a live number would be masked while a result is to be predicted.
            label(figure, step * i, math(numbers.text(i * spacing)),
                  {.direction = {-1, 1}, .size = 12, .tint = Ink::Muted, .gap = 3, .priority = -2});
        }
    }
}

} // namespace barylab
