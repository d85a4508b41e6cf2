#include "core/scene/pick.h"

#include "core/scene/exact_sphere.h"

namespace barylab::picking {
namespace {

bool inRange(double t, const Options& options) {
    return t >= options.tMin && t <= options.tMax;
}

} // namespace

CastRay castRay(const Camera& camera, const Vec2i& pixel, const Vec2i& resolution, const Options& options) {
    const Vec2 size = resolution.cast<double>();
    Vec2 ndc = screenToNdc(pixel.cast<double>() + Vec2(0.5, 0.5), size);
    if (options.screenY == ScreenY::Kept)
        ndc.y() = -ndc.y();
    Camera atOrigin = camera;
    atOrigin.eye = Vec3::Zero();
    atOrigin.target = -Vec3::UnitZ();
    atOrigin.up = Vec3::UnitY();
    const double aspect = size.x() / size.y();
    return {ndc, rayThrough(atOrigin, ndc, aspect), rayThrough(camera, ndc, aspect)};
}

std::optional<Candidate> nearestOnMesh(const Mesh& mesh, const Ray& localRay, const Options& options) {
    std::optional<Candidate> nearest;
    for (int i = 0; i < mesh.triangleCount(); ++i) {
        const Triangle3 triangle = mesh.triangle(i);
        const mt::Result result = mt::intersect(localRay, triangle, options.triangleTest);
        if (result.hit() && inRange(*result.t, options) && (!nearest || *result.t < nearest->t))
            nearest = {*result.t, areaNormal(triangle).dot(localRay.direction) < 0, i, result.weights()};
        if (nearest && options.search == Search::FirstHit)
            break;
    }
    return nearest;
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
