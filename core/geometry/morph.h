#pragma once

#include "core/geometry/barycentric.h"
#include "core/geometry/morph_surface.h"

/// Morphing: each vertex is a weighted sum of the same vertex on up to three shapes.
namespace barylab::morph {

/// Each stands on the y axis, within the cube −1…1.
enum class Target { Sphere, Cube, Star, Vase, Cone };

/// The shape, turned by so many degrees about y.
RingSurface surfaceOf(Target target, double turn = 0);

/// The second and third shapes are added to the first as Offsets from it, which leaves the first the
/// weight 1 − β − γ. Adding WholeShapes leaves it the weight 1.
enum class Adding { Offsets, WholeShapes };

struct Blended {
    Vec3 weights;
    Triangle3 positions;
    Vec3 position;
};

/// The triangle of weights, whose corners stand for the three shapes.
inline Triangle2 weightTriangle() {
    return {Vec2(0, 0), Vec2(10, 0), Vec2(5, 8)};
}

inline Vec3 asAdded(const Vec3& weights, Adding adding) {
    return adding == Adding::Offsets ? weights : Vec3(1, weights[1], weights[2]);
}

/// For two shapes: all of the first at t = 0, and all of the second at t = 1.
inline Vec3 weightsAlong(double t, Adding adding = Adding::Offsets) {
    return asAdded({1 - t, t, 0}, adding);
}

/// For three: the barycentric weights of a point in the triangle of weights, with bary's events.
template <class Observer = NoObserver>
Vec3 weightsAt(const Vec2& point, Adding adding = Adding::Offsets, Observer&& observe = {}) {
    const auto found = bary::weights(weightTriangle(), point, {bary::Method::AreaRatios}, observe);
    return asAdded(*found.weights, adding);
}

template <class Observer = NoObserver>
Vec3 blendVertex(const std::array<RingSurface, 3>& shapes, int vertex, const Vec3& weights,
                 Observer&& observe = {}) {
    const Triangle3 positions{shapes[0].positions[vertex], shapes[1].positions[vertex],
                              shapes[2].positions[vertex]};
    Vec3 position = interpolate(weights, positions);
    observe(Blended{weights, positions, position});
    return position;
}

RingSurface blend(const std::array<RingSurface, 3>& shapes, const Vec3& weights);

} // namespace barylab::morph
