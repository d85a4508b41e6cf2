#include "core/geometry/morph.h"

#include <algorithm>
#include <cmath>

namespace barylab::morph {
namespace {

/// The radius and height of a shape's outline, from its bottom pole (0) to its top pole (1).
Vec2 outlineOf(Target target, double along) {
    // For the shapes with flat ends: the first and last quarters run out to the rim and back.
    const double out = std::min({4 * along, 1.0, 4 - 4 * along});
    const double height = std::clamp(4 * along - 2, -1.0, 1.0);
    const Vec2 round = cosineAndSine(180 * along);
    switch (target) {
    case Target::Cube: return {out, height};
    case Target::Star: return {round.y(), -0.7 * round.x()};
    case Target::Vase: return {out * (0.55 - 0.3 * cosineAndSine(200 * height).y()), height};
    case Target::Cone: return along < 0.25 ? Vec2(out, -1) : Vec2((1 - along) / 0.75, (8 * along - 5) / 3);
    case Target::Sphere: break;
    }
    return {round.y(), -round.x()};
}

/// How far a shape's cross-section reaches in a direction, where a circle reaches 1.
double reachOf(Target target, double angle) {
    if (target == Target::Cube)
        return 1 / cosineAndSine(angle).cwiseAbs().maxCoeff();
    if (target == Target::Star) // four points, joined by straight edges to notches between them
        return 1 / cosineAndSine(45 - std::abs(std::fmod(angle, 90) - 45)).dot(Vec2(1, 2.5));
    return 1;
}

} // namespace

RingSurface surfaceOf(Target target, double turn) {
    std::array<Vec2, RingSurface::sides> section;
    for (int side = 0; side < RingSurface::sides; ++side) {
        const double angle = 360.0 * side / RingSurface::sides;
        section[side] = reachOf(target, angle) * cosineAndSine(angle + turn);
    }
    std::array<Vec2, RingSurface::rings> outline;
    for (int ring = 0; ring < RingSurface::rings; ++ring)
        outline[ring] = outlineOf(target, ring / (RingSurface::rings - 1.0));
    return RingSurface::sampled([&](int ring, int side) {
        const Vec2 out = outline[ring].x() * section[side];
        return Vec3(out.y(), outline[ring].y(), out.x());
    });
}

RingSurface blend(const std::array<RingSurface, 3>& shapes, const Vec3& weights) {
    return RingSurface::sampled(
        [&](int ring, int side) { return blendVertex(shapes, RingSurface::index(ring, side), weights); });
}

} // namespace barylab::morph
