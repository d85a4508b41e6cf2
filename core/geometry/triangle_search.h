#pragma once

#include "core/geometry/moller_trumbore.h"
#include "core/geometry/ray_box.h"
#include "core/geometry/ray_sphere.h"

#include <functional>
#include <limits>
#include <optional>
#include <vector>

/// What every way of searching triangles along a ray has in common.
namespace barylab::search {

struct Query {
    Ray ray;
    double tMin = 0; ///< at least 0
    double tMax = std::numeric_limits<double>::infinity();
    mt::Options triangleTest;
    bool stopAtFirstHit = false; ///< enough for a shadow ray
};

struct Found {
    int triangle;
    double t;
    Vec3 weights;
    bool front;

    bool operator==(const Found&) const = default;
};

// Events, in the triangles' own space. `entry` is the t at which the ray is first inside a volume,
// and none if the volume is rejected; `triangles` is how many it holds.
struct SphereTested {
    Sphere sphere;
    int triangles;
    std::optional<double> entry;
};
struct BoxTested {
    Aabb box;
    int depth; ///< 0 for the box round a whole mesh
    int triangles;
    std::optional<double> entry;
};
/// A box that the ray enters, but only beyond a hit that has been found since it was tested.
struct BoxSkipped {
    Aabb box;
    int depth;
    int triangles;
    double entry, nearest;
};
/// A box of a BVH is looked into. Its boxes are tested next or, in a leaf, its triangles.
struct BoxOpened {
    Aabb box;
    int depth;
    std::vector<int> leafTriangles;
};
struct CandidateFound {
    Found candidate;
    std::optional<double> nearestBefore;
    bool nearestSoFar;
};
/// Follows the candidates of a leaf, or of a whole mesh.
struct TrianglesTested {
    int count;
};
using Event = std::variant<SphereTested, BoxTested, BoxSkipped, BoxOpened, CandidateFound, TrianglesTested>;

/// An observer that can be handed to compiled code.
using Listener = std::function<void(const Event&)>;

/// Tests one triangle, and keeps it in `nearest` if it is. Of hits at one distance the lowest index
/// wins, so the answer does not depend on the order of the search.
template <mt::Exits exits = mt::Exits::Early, class Observer>
void tryTriangle(const Query& query, const Triangle3& triangle, int index, std::optional<Found>& nearest,
                 Observer&& observe) {
    const mt::Result result = mt::intersect<exits>(query.ray, triangle, query.triangleTest);
    if (!result.hit() || *result.t < query.tMin || *result.t > query.tMax)
        return;
    const Vec3 normal = (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
    const Found found{index, *result.t, result.weights(), normal.dot(query.ray.direction) < 0};
    const bool wins =
        !nearest || found.t < nearest->t || (found.t == nearest->t && index < nearest->triangle);
    if constexpr (isObserved<Observer>)
        observe(CandidateFound{found, nearest ? std::optional(nearest->t) : std::nullopt, wins});
    if (wins)
        nearest = found;
}

} // namespace barylab::search
