#include "core/scene/scene.h"

#include <gtest/gtest.h>

#include <map>

namespace barylab {
namespace {

constexpr std::array closedShapes{Shape::Box, Shape::Sphere, Shape::Torus, Shape::Knot};

double enclosedVolume(const Mesh& mesh) {
    double volume = 0;
    for (int i = 0; i < mesh.triangleCount(); ++i)
        volume += mesh.triangle(i)[0].dot(areaNormal(mesh.triangle(i))) / 6;
    return volume;
}

TEST(Shapes, EveryEdgeIsRunOnceInEachDirection) {
    for (const Shape shape : closedShapes)
        for (const int detail : {minDetail, 7, 24}) {
            const auto mesh = generatedMesh(shape, detail);
            std::map<std::array<double, 6>, int> runs;
            for (int i = 0; i < mesh->triangleCount(); ++i)
                for (int corner = 0; corner < 3; ++corner) {
                    const Vec3 a = mesh->triangle(i)[edgeStart(corner)];
                    const Vec3 b = mesh->triangle(i)[edgeEnd(corner)];
                    runs[{a.x(), a.y(), a.z(), b.x(), b.y(), b.z()}] += 1;
                    runs[{b.x(), b.y(), b.z(), a.x(), a.y(), a.z()}] += 100;
                }
            for (const auto& [edge, count] : runs)
                ASSERT_EQ(count, 101) << static_cast<int>(shape) << " at detail " << detail;
        }
}

TEST(Shapes, NormalsAndWindingPointOutwardsWithinTheUnitCube) {
    for (const Shape shape : closedShapes) {
        const auto mesh = generatedMesh(shape, 32);
        EXPECT_GT(enclosedVolume(*mesh), 0);
        for (int i = 0; i < mesh->triangleCount(); ++i)
            for (const Vec3& normal : mesh->triangleNormals(i))
                ASSERT_GT(normal.dot(areaNormal(mesh->triangle(i)).normalized()), 0.8);
        for (const auto& position : mesh->positions)
            ASSERT_LE(position.cwiseAbs().maxCoeff(), 1);
    }
}

TEST(Shapes, VolumesApproachTheClosedForms) {
    const double pi = std::numbers::pi;
    EXPECT_DOUBLE_EQ(enclosedVolume(*generatedMesh(Shape::Box, 8)), 8);
    EXPECT_NEAR(enclosedVolume(*generatedMesh(Shape::Sphere, 128)), 4 * pi / 3, 0.01);
    EXPECT_NEAR(enclosedVolume(*generatedMesh(Shape::Torus, 128)), 2 * pi * pi * 0.7 * 0.3 * 0.3, 0.01);
}

TEST(Shapes, AreCachedAndRefuseADetailOutOfRange) {
    EXPECT_EQ(generatedMesh(Shape::Knot, 20), generatedMesh(Shape::Knot, 20));
    EXPECT_NE(generatedMesh(Shape::Knot, 20), generatedMesh(Shape::Torus, 20));
    EXPECT_THROW(generatedMesh(Shape::Sphere, minDetail - 1), std::invalid_argument);
    EXPECT_THROW(generatedMesh(Shape::Sphere, maxDetail + 1), std::invalid_argument);
}

TEST(Scene, CountsAndMeasuresTheTrianglesThatAreShown) {
    const Scene scene{{{.shape = Shape::Box, .rotation = {10, 20, 30}, .scale = {1, -2, 3}},
                       {.shape = Shape::Plane},
                       {.shape = Shape::ExactSphere},
                       {.shape = Shape::Model},
                       {.shape = Shape::Box, .scale = {1, 0, 1}},
                       {.shape = Shape::Torus, .visible = false}}};
    EXPECT_EQ(triangleCount(scene), 14);
    EXPECT_NEAR(triangleArea(scene), 2 * (2 * 4 + 4 * 6 + 2 * 6) + 4, 1e-12);
}

TEST(Shapes, AreCountedWithoutBeingMade) {
    for (const Shape shape : {Shape::Box, Shape::Plane, Shape::Sphere, Shape::Torus, Shape::Knot})
        for (int detail = minDetail; detail < 24; ++detail)
            EXPECT_EQ(generatedTriangleCount(shape, detail), generatedMesh(shape, detail)->triangleCount());
}

TEST(Scene, AnObjectIsScaledThenTurnedAboutXThenYThenMoved) {
    const Object object{.position = {0, 0, 7}, .rotation = {90, 90, 0}, .scale = {1, 2, -1}};
    EXPECT_TRUE(transformedPoint(Vec3::UnitY(), modelMatrix(object)).isApprox(Vec3(2, 0, 7)));
    EXPECT_TRUE((inverseModelMatrix(object) * modelMatrix(object)).isIdentity(1e-12));
    EXPECT_TRUE(isMirrored(object));
}

} // namespace
} // namespace barylab
