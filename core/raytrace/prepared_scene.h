#pragma once

#include "core/scene/mesh_bounds.h"
#include "core/scene/scene.h"

#include <limits>
#include <optional>

namespace barylab::raytrace {

/// Rounding leaves a hit point a little to either side of its surface, so a ray that starts right there
/// may hit that surface again. The offset is relative to the numbers that gave the point, so it suits a
/// scene of any size.
enum class Offset { Relative, None };

struct Hit {
    int object;
    double t;
    Vec3 point;
    Vec3 normal; ///< interpolated, of unit length, and reversed if the ray met the back
    bool front;
    Vec3 before; ///< where shadow rays and reflected rays start: just on the ray's side of the surface
    Vec3 beyond; ///< where transmitted rays start
};

/// An object that is shown, with all that every ray would otherwise work out again.
struct Body {
    enum class Kind { Sphere, Square, Triangles };

    int object;
    Kind kind;
    Vec3 position;
    Mat3 toLocal;      ///< for offsets from `position`, and for directions
    Mat3 forNormals;   ///< from local space to the world
    MeshBounds bounds; ///< in local space
    double magnitude;  ///< about the largest of its coordinates in the world
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const bvh::Tree> tree;
};

/// A scene made ready for many rays. Any number of threads may ask at once. Hits count for t > 0.
class PreparedScene {
public:
    explicit PreparedScene(const Scene& scene);

    const std::vector<Body>& bodies() const { return bodies_; }

    /// Of hits at one distance, the first in the scene's order wins.
    std::optional<Hit> nearest(const Ray& ray, Offset offset = Offset::Relative) const;
    /// Whether any surface lies along the ray before `tMax`.
    bool occluded(const Ray& ray, double tMax = std::numeric_limits<double>::infinity()) const;

private:
    std::vector<Body> bodies_;
};

} // namespace barylab::raytrace
