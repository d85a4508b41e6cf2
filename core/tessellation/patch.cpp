#include "core/tessellation/patch.h"

namespace barylab::tess {

SurfacePoint evaluate(const Patch& patch, const Vec3& weights, const Options& options) {
    SurfacePoint point;
    point.weights = weights;
    point.flat = interpolate(weights, patch.positions);

    // Phong tessellation: each corner pulls the point towards its own tangent plane.
    for (int i = 0; i < 3; ++i)
        point.projected[i] =
            point.flat - (point.flat - patch.positions[i]).dot(patch.normals[i]) * patch.normals[i];
    point.curved = interpolate(weights, point.projected);
    point.rounded = point.flat + options.rounding * (point.curved - point.flat);

    point.blendedNormal = interpolate(weights, patch.normals);
    point.normal =
        options.normalLength == NormalLength::Kept ? point.blendedNormal : point.blendedNormal.normalized();

    point.st = interpolate(weights, patch.sts);
    point.height = heightAt(options.heights, point.st);
    point.offset = options.scale * point.height;
    point.displaced = point.rounded + point.offset * point.normal;
    return point;
}

Tilt tiltAt(const Patch& patch, const SurfacePoint& point, const Options& options) {
    // ∂P/∂s and ∂P/∂t of the flat triangle: two of its edges, solved for a step along s and one along t.
    Eigen::Matrix<double, 3, 2> edges;
    edges << patch.positions[1] - patch.positions[0], patch.positions[2] - patch.positions[0];
    Eigen::Matrix2d edgesOnMap;
    edgesOnMap << patch.sts[1] - patch.sts[0], patch.sts[2] - patch.sts[0];
    const Eigen::Matrix<double, 3, 2> tangents = edges * edgesOnMap.inverse();

    const Vec3 normal = point.normal.normalized();
    const Vec2 slopes = options.scale * heightSlopes(textureOf(options.heights), point.st).slopes;
    const BumpedNormal bumped = bumpedNormal(normal, tangents.col(0), tangents.col(1), slopes);
    return {slopes, bumped, options.shadingNormal == ShadingNormal::Stale ? normal : bumped.normal};
}

} // namespace barylab::tess
