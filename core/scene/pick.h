#pragma once

#include "core/geometry/triangle_search.h"
#include "core/scene/camera.h"
#include "core/scene/scene.h"
#include "core/trace/observer.h"

#include <limits>
#include <optional>

/// Finds the nearest surface along a ray. The ray goes into each object's local space, which is far
/// less work than bringing every vertex into the world.
namespace barylab::picking {

/// All four find the same hit, as long as the triangle test accepts nothing outside its triangle.
enum class Search { EveryTriangle, SphereFirst, BoxFirst, Bvh };

/// Renormalising the local direction changes the unit of t, so objects can no longer be compared.
/// Transformed as a point, with w = 1, it is moved as well as turned.
enum class LocalDirection { AsTransformed, Renormalised, AsPoint };
/// Overwritten, the ray goes from one object's space into the next, as if that were the world.
enum class WorldRay { Kept, Overwritten };
/// Objects and triangles are stored in no order of distance, so the first hit need not be the nearest.
/// Resetting the nearest distance for each object keeps the last object that is hit.
enum class Keep { Nearest, FirstHit, LastObject };

struct Options {
    Search search = Search::Bvh;
    mt::Options triangleTest;
    mt::Exits exits = mt::Exits::Early; ///< not read by Search::Bvh
    /// Hits outside this range are ignored. For a ray from rayThrough(), the camera's near and far
    /// planes leave just what is drawn.
    double tMin = 0;
    double tMax = std::numeric_limits<double>::infinity();
    LocalDirection localDirection = LocalDirection::AsTransformed;
    WorldRay worldRay = WorldRay::Kept;
    Keep keep = Keep::Nearest;
};

struct TriangleHit {
    int index;
    Vec3 weights;
    Triangle3 vertices;          ///< in world space
    Triangle3 localVertices;     ///< as the test saw them
    std::array<Vec3, 3> normals; ///< the vertices' outward unit normals, in world space
    Vec3 blendedNormal;          ///< those normals, interpolated; not of unit length
};

struct Hit {
    int object;
    double t;
    Vec3 point;
    /// The interpolated unit normal, reversed if the ray met the back: ready for phong::shade().
    Vec3 normal;
    bool front;
    Ray localRay;
    std::optional<TriangleHit> triangle; ///< none on an exact sphere

    PrimitiveId id() const { return {object, triangle ? std::optional(triangle->index) : std::nullopt}; }
};

/// One object's nearest hit.
struct Candidate {
    double t;
    bool front;
    std::optional<int> triangle;
    Vec3 weights = Vec3::Zero();
};

// Events. Each object that is shown has RayLocalised, then those of triangle_search.h, then ObjectSearched.
struct ObjectSkipped {
    int object;
};
struct RayLocalised {
    int object;
    Mat4 worldToLocal;
    Ray localRay;
    Ray given;                 ///< what the matrix was applied to
    Vec3 transformedDirection; ///< before any renormalising
};
struct ObjectSearched {
    int object;
    int trianglesTested;
    std::optional<Candidate> nearest;
    bool nearestSoFar;
    int volumesTested = 0;
    std::optional<double>
        toBeat; ///< the t of the nearest hit so far, unless there is none or it is forgotten
};
struct Picked {
    std::optional<Hit> hit;
};
using Event =
    std::variant<ObjectSkipped, RayLocalised, search::SphereTested, search::BoxTested, search::BoxSkipped,
                 search::BoxOpened, search::CandidateFound, search::TrianglesTested, ObjectSearched, Picked>;

/// The first search of a mesh finds its bounds, or builds its BVH; see mesh_bounds.h.
std::optional<Candidate> nearestOnMesh(const std::shared_ptr<const Mesh>& mesh, const Ray& localRay,
                                       const Options& options, const search::Listener& observe = {});
std::optional<Candidate> nearestOnUnitSphere(const Ray& localRay, const Options& options);

/// Adds the tests that an event stands for to an object's counts.
void countTests(const search::Event& event, ObjectSearched& searched);

/// Brings an object's hit back into world space.
Hit describeHit(const Scene& scene, int object, const Ray& localRay, const Candidate& candidate);

/// Of hits at one distance, the first in the scene's order wins, as in the depth test.
template <class Observer = NoObserver>
std::optional<Hit> pick(const Scene& scene, const Ray& ray, const Options& options = {},
                        Observer&& observe = {}) {
    std::optional<Hit> hit;
    Ray worldRay = ray;
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const Object& object = scene.objects[index];
        if (!isShown(object)) {
            observe(ObjectSkipped{index});
            continue;
        }
        const Mat4 worldToLocal = inverseModelMatrix(object);
        Ray localRay = transformed(worldRay, worldToLocal);
        if (options.localDirection == LocalDirection::AsPoint)
            localRay.direction = transformedPoint(worldRay.direction, worldToLocal);
        const Vec3 transformedDirection = localRay.direction;
        if (options.localDirection == LocalDirection::Renormalised)
            localRay.direction.normalize();
        observe(RayLocalised{index, worldToLocal, localRay, worldRay, transformedDirection});
        if (options.worldRay == WorldRay::Overwritten)
            worldRay = localRay;

        ObjectSearched searched{index};
        search::Listener listener;
        if constexpr (isObserved<Observer>)
            listener = [&](const search::Event& event) {
                countTests(event, searched);
                std::visit(observe, event);
            };
        const auto mesh = meshOf(object);
        const auto nearest =
            mesh ? nearestOnMesh(mesh, localRay, options, listener) : nearestOnUnitSphere(localRay, options);
        searched.nearest = nearest;
        if (hit && options.keep != Keep::LastObject)
            searched.toBeat = hit->t;
        searched.nearestSoFar = nearest && (!searched.toBeat || nearest->t < *searched.toBeat);
        observe(searched);
        if (searched.nearestSoFar)
            hit = describeHit(scene, index, localRay, *nearest);
        if (hit && options.keep == Keep::FirstHit)
            break;
    }
    observe(Picked{hit});
    return hit;
}

/// Runs the winning test again, with mt's events. Needs a hit on a triangle.
template <class Observer>
mt::Result replayTriangleTest(const Hit& hit, const Options& options, Observer&& observe) {
    return mt::intersect(hit.localRay, hit.triangle->localVertices, options.triangleTest, observe);
}

} // namespace barylab::picking
