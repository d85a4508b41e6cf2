#include "core/scene/pick.h"

#include "core/scene/exact_sphere.h"
#include "core/scene/mesh_bounds.h"

namespace barylab::picking {
namespace {

bool inRange(double t, const Options& options) {
    return t >= options.tMin && t <= options.tMax;
}

/// Volumes are tested this much larger, so that they lose none of the hits that the triangle test
/// grants to rounding.
double marginFor(const Aabb& box, const Ray& ray) {
    return 0x1p-40 * (box.min.norm() + box.max.norm() + ray.origin.norm());
}

/// Where the ray is first inside a volume that it hits at t, coming in or going out.
std::optional<double> entryWithin(std::optional<double> t, bool fromInside, const search::Query& query) {
    if (t && fromInside)
        return 0;
    return t && *t <= query.tMax ? t : std::nullopt;
}

std::optional<double> entryInto(const Aabb& box, const search::Query& query) {
    const Vec3 margin = Vec3::Constant(marginFor(box, query.ray));
    const auto result = ray_box::intersect(query.ray, {box.min - margin, box.max + margin});
    return entryWithin(result.t, result.outcome == ray_box::Outcome::Leaves, query);
}

std::optional<double> entryInto(const Sphere& sphere, double margin, const search::Query& query) {
    const auto result = ray_sphere::intersect(query.ray, {sphere.center, sphere.radius + margin});
    return entryWithin(result.t, result.outcome == ray_sphere::Outcome::Leaves, query);
}

template <mt::Exits exits, class Observer>
std::optional<search::Found> tryEveryTriangle(const Mesh& mesh, const search::Query& query,
                                              const Observer& observe) {
    std::optional<search::Found> nearest;
    int index = 0;
    for (; index < mesh.triangleCount() && !(nearest && query.stopAtFirstHit); ++index)
        search::tryTriangle<exits>(query, mesh.triangle(index), index, nearest, observe);
    observe(search::TrianglesTested{index});
    return nearest;
}

template <class Observer>
std::optional<search::Found> searchMesh(const std::shared_ptr<const Mesh>& mesh, const search::Query& query,
                                        const Options& options, const Observer& observe) {
    if (options.search == Search::SphereFirst) {
        const auto [box, sphere] = boundsOf(mesh);
        const auto entry = entryInto(sphere, marginFor(box, query.ray), query);
        observe(search::SphereTested{sphere, mesh->triangleCount(), entry});
        if (!entry)
            return std::nullopt;
    } else if (options.search != Search::EveryTriangle) {
        // A mesh whose box is missed needs no BVH yet.
        const Aabb box = boundsOf(mesh).box;
        const auto entry = entryInto(box, query);
        observe(search::BoxTested{box, 0, mesh->triangleCount(), entry});
        if (!entry)
            return std::nullopt;
    }

    if (options.search != Search::Bvh)
        return options.exits == mt::Exits::Early
                   ? tryEveryTriangle<mt::Exits::Early>(*mesh, query, observe)
                   : tryEveryTriangle<mt::Exits::BranchFree>(*mesh, query, observe);
    if constexpr (isObserved<Observer>)
        return bvh::intersect(*bvhOf(mesh), query, observe);
    else
        return bvh::intersect(*bvhOf(mesh), query);
}

} // namespace

std::optional<Candidate> nearestOnMesh(const std::shared_ptr<const Mesh>& mesh, const Ray& localRay,
                                       const Options& options, const search::Listener& observe) {
    const search::Query query{localRay, options.tMin, options.tMax, options.triangleTest,
                              options.keep == Keep::FirstHit};
    const auto found =
        observe ? searchMesh(mesh, query, options, observe) : searchMesh(mesh, query, options, NoObserver());
    if (!found)
        return std::nullopt;
    return Candidate{found->t, found->front, found->triangle, found->weights};
}

void countTests(const search::Event& event, ObjectSearched& searched) {
    if (const auto* triangles = std::get_if<search::TrianglesTested>(&event))
        searched.trianglesTested += triangles->count;
    if (std::holds_alternative<search::SphereTested>(event) ||
        std::holds_alternative<search::BoxTested>(event))
        ++searched.volumesTested;
}

std::optional<Candidate> nearestOnUnitSphere(const Ray& localRay, const Options& options) {
    const auto roots = solveUnitSphere(localRay).roots;
    if (!roots)
        return std::nullopt;
    const auto [entry, exit] = *roots;
    if (inRange(entry, options))
        return Candidate{entry, true};
    if (inRange(exit, options) && !options.triangleTest.cullBackFaces)
        return Candidate{exit, false};
    return std::nullopt;
}

Hit describeHit(const Scene& scene, int object, const Ray& localRay, const Candidate& candidate) {
    const Mat4 model = modelMatrix(scene.objects[object]);
    const Mat3 forNormals = normalMatrix(scene.objects[object]);
    const Vec3 localPoint = localRay.at(candidate.t);

    std::optional<TriangleHit> triangle;
    if (candidate.triangle) {
        const auto mesh = meshOf(scene.objects[object]);
        const int index = *candidate.triangle;
        const Triangle3 local = mesh->triangle(index);
        const auto normals = transformedNormals(mesh->triangleNormals(index), forNormals);
        triangle = {index, candidate.weights, transformed(local, model),
                    local, normals,           interpolate(candidate.weights, normals)};
    }
    // A point of the unit sphere is its own normal.
    const Vec3 outward =
        triangle ? triangle->blendedNormal.normalized() : transformedNormal(localPoint, forNormals);
    const Vec3 normal = candidate.front ? outward : Vec3(-outward);
    return {object,   candidate.t, transformedPoint(localPoint, model), normal, candidate.front,
            localRay, triangle};
}

} // namespace barylab::picking
