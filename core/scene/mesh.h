#pragma once

#include "core/geometry/triangle.h"
#include "core/math/vector.h"

#include <array>
#include <cstdint>
#include <vector>

namespace barylab {

/// Triangles that share vertices. Each runs counter-clockwise as seen from its front, the outside.
/// Vertices are floats, as in model files and on graphics cards.
struct Mesh {
    std::vector<Vector3<float>> positions;
    std::vector<Vector3<float>> normals; ///< one for each position, of unit length
    std::vector<std::array<std::uint32_t, 3>> triangles;
    std::vector<Vector2<float>> uvs; ///< texture coordinates, v up: one for each position, or none

    int triangleCount() const { return static_cast<int>(triangles.size()); }
    Triangle3 triangle(int index) const { return corners(positions, index); }
    std::array<Vec3, 3> triangleNormals(int index) const { return corners(normals, index); }
    std::array<Vec2, 3> triangleUvs(int index) const {
        const auto& [a, b, c] = triangles[index];
        return {uvs[a].cast<double>(), uvs[b].cast<double>(), uvs[c].cast<double>()};
    }

private:
    std::array<Vec3, 3> corners(const std::vector<Vector3<float>>& values, int index) const {
        const auto& [a, b, c] = triangles[index];
        return {values[a].cast<double>(), values[b].cast<double>(), values[c].cast<double>()};
    }
};

/// Points out of the triangle's front, and is twice its area long.
inline Vec3 areaNormal(const Triangle3& triangle) {
    return (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
}

} // namespace barylab
