#include "core/scene/mesh_builder.h"
#include "core/scene/shapes.h"

#include <gtest/gtest.h>

namespace barylab {
namespace {

/// Three vertices of its own for each triangle, and no normals, as an STL file has.
Mesh soupOf(const Mesh& mesh) {
    Mesh soup;
    for (const auto& triangle : mesh.triangles) {
        const auto first = static_cast<std::uint32_t>(soup.positions.size());
        for (const std::uint32_t vertex : triangle)
            soup.positions.push_back(mesh.positions[vertex]);
        soup.triangles.push_back({first, first + 1, first + 2});
    }
    return soup;
}

TEST(MeshBuilder, ASphereBecomesSmoothAndSharesItsVertices) {
    const auto sphere = generatedMesh(Shape::Sphere, 32);
    const Mesh built = buildMesh(soupOf(*sphere)).mesh;
    ASSERT_EQ(built.triangleCount(), sphere->triangleCount());
    EXPECT_EQ(built.positions.size(), built.triangles.size() / 2 + 2) << "Euler's formula";
    for (int i = 0; i < built.triangleCount(); ++i)
        EXPECT_EQ(built.triangle(i), sphere->triangle(i));
    for (std::size_t i = 0; i < built.positions.size(); ++i)
        EXPECT_GT(built.normals[i].dot(built.positions[i]), 0.999);
}

TEST(MeshBuilder, ABoxKeepsItsCreasesAtAnyScaleAndLosesFlatTriangles) {
    for (const float scale : {1e-6F, 1.0F, 1e6F}) {
        Mesh soup = soupOf(*generatedMesh(Shape::Box, minDetail));
        for (auto& position : soup.positions)
            position *= scale;
        soup.triangles.insert(soup.triangles.begin(), {0, 1, 1});
        const BuiltMesh built = buildMesh(soup);
        EXPECT_EQ(built.degenerate, 1);
        EXPECT_EQ(built.mesh.positions.size(), 24U);
        for (int i = 0; i < built.mesh.triangleCount(); ++i)
            for (const Vec3& normal : built.mesh.triangleNormals(i))
                EXPECT_EQ(normal, areaNormal(built.mesh.triangle(i)).normalized());
    }
}

} // namespace
} // namespace barylab
