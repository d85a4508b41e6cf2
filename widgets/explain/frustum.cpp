#include "widgets/explain/frustum.h"

#include "widgets/style/text.h"

namespace barylab {

std::array<Vec3, 4> frustumSection(const Camera& camera, double aspect, double distance) {
    const auto corner = [&](double x, double y) { return rayThrough(camera, {x, y}, aspect).at(distance); };
    return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

void paintFrustum(Figure& figure, const SpaceView& view, const Camera& camera, double aspect) {
    const auto atEye = frustumSection(camera, aspect, 0);
    const auto front = frustumSection(camera, aspect, camera.nearPlane);
    const auto back = frustumSection(camera, aspect, camera.farPlane);
    const Stroke edge{Tint(Ink::Accent).faded(0.75)};
    for (int i = 0; i < 4; ++i) {
        view.line(figure, atEye[i], front[i], {Ink::Muted, 1, Stroke::Dotted});
        view.line(figure, front[i], back[i], edge);
        view.line(figure, back[i], back[(i + 1) % 4], edge);
    }
    figure.fill(view.polygon(front), Tint(Ink::Accent).faded(0.16));
    figure.outline(view.polygon(front), {Ink::Accent, 1.5});
    const LabelStyle style{.direction = {0, -1}, .size = 13, .tint = Ink::Accent, .gap = 6};
    view.label(figure, (front[2] + front[3]) / 2, words(Text::tr("near")), style);
    view.label(figure, (back[2] + back[3]) / 2, words(Text::tr("far")), style);
    view.marker(figure, camera.eye, Ink::Text);
    view.label(figure, camera.eye, words(Text::tr("eye")), {.direction = {0, 1}, .size = 13});
}

Camera outsideViewOf(const Camera& camera, double aspect, double reach, double viewAspect) {
    const Vec3 middle = camera.eye + 0.58 * reach * (camera.target - camera.eye).normalized();
    Camera outside =
        orbited({.eye = camera.eye, .target = middle, .up = camera.up, .fieldOfView = 24}, 68, 2);
    // Back away until every corner is in view.
    const Mat3 axes = cameraAxes(outside);
    const Vec2 slope = std::tan(radians(outside.fieldOfView) / 2) / 1.05 * Vec2(viewAspect, 1);
    double distance = 0;
    for (const double along : {0.0, reach})
        for (const Vec3& corner : frustumSection(camera, aspect, along)) {
            const Vec3 seen = axes.transpose() * (corner - middle);
            distance =
                std::max(distance, seen.z() + seen.head<2>().cwiseAbs().cwiseQuotient(slope).maxCoeff());
        }
    outside.eye = middle + distance * axes.col(2);
    return outside;
}

} // namespace barylab
