#pragma once

#include "core/geometry/moller_trumbore.h"
#include "core/scene/camera.h"
#include "core/scene/scene.h"
#include "core/trace/observer.h"

#include <limits>
#include <optional>

/// Finds the nearest surface along a ray. The ray goes into each object's local space, which is far
/// less work than bringing every vertex into the world.
namespace barylab::picking {

/// Renormalising the local direction changes the unit of t, so objects can no longer be compared.
enum class LocalDirection { AsTransformed, Renormalised };
/// Objects and triangles are stored in no order of distance, so the first hit need not be the nearest.
enum class Search { Nearest, FirstHit };
/// Rows count downwards, and NDC's y upwards.
enum class ScreenY { Flipped, Kept };

struct Options {
    mt::Options triangleTest;
    /// Hits outside this range are ignored. For a ray from rayThrough(), the camera's near and far
    /// planes leave just what is drawn.
    double tMin = 0;
    double tMax = std::numeric_limits<double>::infinity();
    LocalDirection localDirection = LocalDirection::AsTransformed;
    Search search = Search::Nearest;
    ScreenY screenY = ScreenY::Flipped; ///< read only by castRay()
};

/// The way from a pixel to its ray.
struct CastRay {
    Vec2 ndc;
    Ray inView; ///< with the eye at the origin, looking down −z
    Ray inWorld;
};

/// The ray through the centre of a pixel, counted from the top left.
CastRay castRay(const Camera& camera, const Vec2i& pixel, const Vec2i& resolution,
                const Options& options = {});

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

// Events: the first two for each object that is shown, then the last.
struct RayLocalised {
    int object;
    Mat4 worldToLocal;
    Ray localRay;
};
struct ObjectSearched {
    int object;
    int trianglesTested;
    std::optional<Candidate> nearest;
    bool nearestSoFar;
};
struct Picked {
    std::optional<Hit> hit;
};
using Event = std::variant<RayLocalised, ObjectSearched, Picked>;

std::optional<Candidate> nearestOnMesh(const Mesh& mesh, const Ray& localRay, const Options& options);
std::optional<Candidate> nearestOnUnitSphere(const Ray& localRay, const Options& options);

/// Brings an object's hit back into world space.
Hit describeHit(const Scene& scene, int object, const Ray& localRay, const Candidate& candidate);

/// Of hits at one distance, the first in the scene's order wins, as in the depth test.
template <class Observer = NoObserver>
std::optional<Hit> pick(const Scene& scene, const Ray& ray, const Options& options = {},
                        Observer&& observe = {}) {
    std::optional<Hit> hit;
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const Object& object = scene.objects[index];
        if (!isShown(object))
            continue;
        const Mat4 worldToLocal = inverseModelMatrix(object);
        Ray localRay = transformed(ray, worldToLocal);
        if (options.localDirection == LocalDirection::Renormalised)
            localRay.direction.normalize();
        observe(RayLocalised{index, worldToLocal, localRay});

        const auto mesh = meshOf(object);
        const auto nearest =
            mesh ? nearestOnMesh(*mesh, localRay, options) : nearestOnUnitSphere(localRay, options);
        const bool nearestSoFar = nearest && (!hit || nearest->t < hit->t);
        observe(ObjectSearched{index, mesh ? mesh->triangleCount() : 0, nearest, nearestSoFar});
        if (nearestSoFar)
            hit = describeHit(scene, index, localRay, *nearest);
        if (hit && options.search == Search::FirstHit)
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
