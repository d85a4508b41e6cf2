#pragma once

#include "core/scene/scene.h"

/// A cut through a scene, for diagrams of its shadows.
namespace barylab::shadow {

/// A plane with coordinates of its own. The two directions are perpendicular unit vectors.
struct Plane {
    Vec3 origin, across, up;

    Vec2 flattened(const Vec3& point) const { return {across.dot(point - origin), up.dot(point - origin)}; }
    Vec3 at(const Vec2& place) const { return origin + place.x() * across + place.y() * up; }
};

struct CutEdge {
    int object;
    Vec2 from, to;
};

/// Where the plane crosses the triangles of each object that is shown. A fine mesh stands in for an exact
/// sphere.
std::vector<CutEdge> cut(const Scene& scene, const Plane& plane);

} // namespace barylab::shadow
