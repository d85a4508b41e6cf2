#include "core/geometry/morph_surface.h"

#include <algorithm>
#include <cmath>

namespace barylab {
namespace {

template <class Visit>
void forEachRingTriangle(Visit visit) {
    for (int ring = 0; ring + 1 < RingSurface::rings; ++ring)
        for (int side = 0; side < RingSurface::sides; ++side)
            for (const auto& corners : RingSurface::quad(ring, side))
                visit(corners[0], corners[1], corners[2]);
}

} // namespace

double enclosedVolume(const RingSurface& surface) {
    const std::vector<Vec3>& p = surface.positions;
    double sum = 0;
    // Each triangle makes a tetrahedron with the origin.
    forEachRingTriangle([&](int a, int b, int c) { sum += p[a].dot(p[b].cross(p[c])); });
    return sum / 6;
}

std::vector<Vec3> vertexNormals(const RingSurface& surface) {
    const std::vector<Vec3>& p = surface.positions;
    std::vector<Vec3> normals(p.size(), Vec3::Zero());
    forEachRingTriangle([&](int a, int b, int c) {
        const Vec3 normal = (p[b] - p[a]).cross(p[c] - p[a]);
        for (const int corner : {a, b, c})
            normals[corner] += normal;
    });
    // Where the surface has collapsed there is no normal, and any direction serves.
    for (Vec3& normal : normals)
        normal = normal.squaredNorm() > 0 ? normal.normalized() : Vec3(0, 1, 0);
    return normals;
}

double largestMove(const RingSurface& from, const RingSurface& to) {
    double largest = 0;
    for (std::size_t i = 0; i < from.positions.size(); ++i)
        largest = std::max(largest, (to.positions[i] - from.positions[i]).norm());
    return largest;
}

Vec2 cosineAndSine(double angle) {
    const Vec2 both(std::cos(radians(angle)), std::sin(radians(angle)));
    return std::fmod(angle, 90) == 0 ? Vec2(both.array().round()) : both;
}

} // namespace barylab
