#include "widgets/explain/ray_figure.h"

#include "widgets/lesson/view_fields.h"
#include "widgets/style/text.h"

namespace barylab {

Camera cameraBeside(std::span<const Vec3> points, const Vec3& direction, double azimuth, double aspect) {
    Vec3 back;
    for (const double turn : {0, 30, -30, 90}) {
        back = Vec3(std::cos(radians(azimuth + turn)), std::sin(radians(azimuth + turn)), 0.45).normalized();
        if (back.cross(direction.stableNormalized()).norm() > 0.7)
            break;
    }
    return cameraAlong(points, back, 22, {1.25, 1.3}, aspect);
}

Camera cameraAlong(std::span<const Vec3> points, const Vec3& back, double fieldOfView, const Vec2& margins,
                   double aspect) {
    Camera camera{.eye = back, .up = Vec3::UnitZ(), .fieldOfView = fieldOfView};
    const Mat3 axes = cameraAxes(camera);
    Eigen::AlignedBox3d seen;
    for (const Vec3& point : points)
        seen.extend(axes.transpose() * point);
    const double height = std::max({margins.y() * seen.sizes().y(), margins.x() * seen.sizes().x() / aspect,
                                    1e-9 * seen.center().norm(), 1e-11});
    camera.target = axes * seen.center();
    camera.eye = camera.target +
                 back * (height / 2 / std::tan(radians(camera.fieldOfView / 2)) + seen.sizes().z() / 4);
    return camera;
}

Range spanInView(const SpaceView& view, const Ray& ray) {
    const double nearest = ray.direction.dot(view.camera().target - ray.origin) / ray.direction.squaredNorm();
    const double reach = 8 * viewHeight(view.camera()) / ray.direction.norm();
    return {nearest - reach, nearest + reach};
}

void paintRayThrough(Figure& figure, const SpaceView& view, const Ray& ray, std::optional<double> hit) {
    const Range span = spanInView(view, ray);
    const auto at = [&](double t) { return ray.at(std::clamp(t, span.min, span.max)); };
    const double stop = hit.value_or(std::max(span.max, 0.0));
    view.line(figure, at(span.min), at(0), {Ink::Faint, 1, Stroke::Dotted});
    view.line(figure, at(0), at(stop), {Ink::Ray, 1.5});
    view.line(figure, at(stop), at(span.max), {Ink::Ray, 1, Stroke::Dashed});

    // The arrow stops at the rim of the handle on its tip.
    const double length =
        QLineF(view(ray.origin).value_or(QPointF()), view(ray.at(1)).value_or(QPointF())).length();
    view.arrow(figure, ray.origin, ray.at(1 - 6 / std::max(length, 12.0)), {Ink::Ray, 3}, math("D"), 0.5);
    view.label(figure, ray.origin, math("O"),
               {.direction = {-1, -1}, .size = 21, .tint = Ink::Ray, .priority = 2});
}

void paintRayHit(Figure& figure, const SpaceView& view, double t, const Vec3& point, const Vec3& normal) {
    view.arrow(figure, point, point + normal.stableNormalized() * viewHeight(view.camera()) / 7,
               {Ink::Normal, 2.2}, math("N"));
    view.marker(figure, point, Ink::Text, Marker::Disc, 5.5);
    view.label(figure, point, math("P, @r{t %1}", {figure.numbers().equalTo(t)}),
               {.direction = {1, -1}, .gap = 12, .plate = true, .priority = 3});
}

QRectF besideSidePanel(const QRectF& whole) {
    return whole.adjusted(0, 0, -std::min(whole.width() * 0.38, whole.height() * 0.85), 0);
}

QRectF paintSidePanel(Figure& figure, const QRectF& panel, const QString& title,
                      const std::optional<Formula>& verdict) {
    figure.setArea(panel);
    figure.line(panel.topLeft(), panel.bottomLeft(), {Ink::Rule});
    const QRectF heading = figure.paragraph(panel.adjusted(12, 10, -8, 0), title,
                                            {{Face::SansBold, 13}, Ink::Text, Qt::AlignLeft});
    if (verdict)
        figure.formula({panel.center().x(), panel.bottom() - 20}, *verdict, 20);
    return {QPointF(panel.left() + 1, heading.bottom() + 4), panel.bottomRight() - QPointF(0, 38)};
}

void forEachRoundT(Range span, double least, const std::function<void(double)>& visit) {
    const double spacing = tickSpacing(least);
    const double first = std::ceil(span.min / spacing);
    for (int i = 0; i < 40 && (first + i) * spacing <= span.max; ++i)
        visit((first + i) * spacing);
}

Section declare::raySection(Ray& ray) {
    return {Text::tr("Ray"),
            {vector({"origin", Text::tr("Origin")}, ray.origin).drawnAs("O", Ink::Ray),
             vector({"direction", Text::tr("Direction"),
                     Text::tr("Of any length but zero; t counts in units of it.")},
                    ray.direction)
                 .drawnAs("D", Ink::Ray)}};
}

Field declare::figureCamera(Camera& value, bool& fixed) {
    return camera({"camera", Text::tr("Camera"),
                   Text::tr("Where the figure is seen from; null fits the view to the figure.")},
                  value)
        .optional(fixed)
        .hidden();
}

} // namespace barylab
