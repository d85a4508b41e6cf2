#include "widgets/lessons/picking/panes.h"

namespace barylab::picking_lesson {
namespace {

void paintBox(Figure& figure, const SpaceView& view, const Mat4& model, const Aabb& box,
              const Stroke& stroke) {
    const auto corner = [&](int bits) {
        return transformedPoint({(bits & 1) != 0 ? box.max.x() : box.min.x(),
                                 (bits & 2) != 0 ? box.max.y() : box.min.y(),
                                 (bits & 4) != 0 ? box.max.z() : box.min.z()},
                                model);
    };
    for (int bits = 0; bits < 8; ++bits)
        for (const int axis : {1, 2, 4})
            if ((bits & axis) == 0)
                view.line(figure, corner(bits), corner(bits | axis), stroke);
}

void paintBall(Figure& figure, const SpaceView& view, const Mat4& model, const Sphere& sphere,
               const Stroke& stroke) {
    const auto ring = [&](const Vec3& centre, const Vec3& normal, double radius, const Stroke& pen) {
        const Vec3 u = normal.unitOrthogonal();
        const Vec3 v = normal.cross(u);
        std::vector<Vec3> points;
        for (int angle = 0; angle < 360; angle += 6)
            points.push_back(transformedPoint(
                centre + radius * (std::cos(radians(angle)) * u + std::sin(radians(angle)) * v), model));
        figure.outline(view.polygon(points), pen);
    };
    ring(sphere.center, Vec3::UnitY(), sphere.radius, {stroke.tint.faded(0.45), 1, stroke.dash});

    // The outline is the circle where the lines of sight touch, found in local space.
    const Camera& camera = view.camera();
    const Ray sight = transformed(Ray{camera.eye, camera.target - camera.eye}, Mat4(model.inverse()));
    if (camera.projection == Projection::Orthographic)
        return ring(sphere.center, sight.direction.normalized(), sphere.radius, stroke);
    const Vec3 toEye = sight.origin - sphere.center;
    if (const double share = sphere.radius * sphere.radius / toEye.squaredNorm(); share < 1)
        ring(sphere.center + share * toEye, toEye.normalized(), sphere.radius * std::sqrt(1 - share), stroke);
}

} // namespace

void paintVolume(Figure& figure, const SpaceView& view, const Mat4& model,
                 const std::variant<Aabb, Sphere>& shape, const Stroke& stroke) {
    if (const auto* box = std::get_if<Aabb>(&shape))
        paintBox(figure, view, model, *box, stroke);
    else
        paintBall(figure, view, model, std::get<Sphere>(shape), stroke);
}

Stroke strokeFor(const Volume& volume) {
    return volume.entry ? Stroke{Ink::Accent, 1.4} : Stroke{Ink::Muted, 1, Stroke::Dashed};
}

void paintPickedTriangle(Figure& figure, const QPolygonF& corners, bool hidden) {
    figure.outline(corners, {QColor(0x10141C), 3.8});
    figure.outline(corners, {QColor(Qt::white), 1.8, hidden ? Stroke::Dotted : Stroke::Solid});
}

} // namespace barylab::picking_lesson
