#include "core/geometry/morph.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::morph {
namespace {

std::array<RingSurface, 3> sphereCubeAndStar() {
    return {surfaceOf(Target::Sphere), surfaceOf(Target::Cube), surfaceOf(Target::Star)};
}

TEST(Morph, TheShapesHaveTheirTextbookVolumes) {
    EXPECT_NEAR(enclosedVolume(surfaceOf(Target::Cube)), 8, 1e-12);
    EXPECT_NEAR(enclosedVolume(surfaceOf(Target::Cube, 37)), 8, 1e-12);
    EXPECT_NEAR(enclosedVolume(surfaceOf(Target::Cone)), 16 * std::sin(radians(360.0 / 32)) * 2 / 3, 1e-12);
    EXPECT_NEAR(enclosedVolume(surfaceOf(Target::Sphere)), 4 * std::numbers::pi / 3, 0.04);
}

TEST(Morph, EveryShapeIsClosedAndFitsItsCube) {
    for (const Target target : {Target::Sphere, Target::Cube, Target::Star, Target::Vase, Target::Cone}) {
        RingSurface surface = surfaceOf(target);
        const double volume = enclosedVolume(surface);
        EXPECT_GT(volume, 0);
        for (Vec3& position : surface.positions) {
            ASSERT_LE(position.cwiseAbs().maxCoeff(), 1 + 1e-15);
            position += Vec3(3, 5, 7);
        }
        EXPECT_NEAR(enclosedVolume(surface), volume, 1e-11) << "only a closed surface keeps it when moved";
    }
}

TEST(Morph, TheSpheresNormalsPointOutwards) {
    const RingSurface sphere = surfaceOf(Target::Sphere);
    const std::vector<Vec3> normals = vertexNormals(sphere);
    for (int i = RingSurface::index(1, 0); i < RingSurface::index(RingSurface::rings - 1, 0); ++i)
        ASSERT_GT(normals[i].dot(sphere.positions[i]), 0.995);
}

TEST(Morph, EachCornerAndEachEndGivesItsShapeExactly) {
    const auto shapes = sphereCubeAndStar();
    for (int i = 0; i < 3; ++i)
        EXPECT_EQ(largestMove(blend(shapes, weightsAt(weightTriangle()[i])), shapes[i]), 0);
    for (const int i : {0, 1})
        EXPECT_EQ(largestMove(blend(shapes, weightsAlong(i)), shapes[i]), 0);
    // The farthest to go is a corner of the cube, from latitude 45° on the sphere.
    EXPECT_NEAR(largestMove(shapes[0], shapes[1]), (Vec3(1, 1, 1) - Vec3(0.5, std::sqrt(0.5), 0.5)).norm(),
                1e-12);
}

TEST(Morph, TheWeightsMixTheCornersBackIntoThePoint) {
    EXPECT_TRUE(rc::check([] {
        const auto tenths = rc::gen::resize(100, rc::gen::inRange(-50, 151));
        const Vec2 point = Vec2(*tenths, *tenths) / 10;
        const Vec3 weights = weightsAt(point);
        RC_ASSERT((interpolate(weights, weightTriangle()) - point).norm() < 1e-13);
        RC_ASSERT(std::abs(weights.sum() - 1) < 1e-14);
        RC_ASSERT((weightsAt({point.x(), 0}) - weightsAlong(point.x() / 10)).norm() < 1e-14);
    }));
}

TEST(Morph, HalfWayToATurnedCubeTheVolumeHasShrunkByTheSquaredCosine) {
    for (const double turn : {0, 60, 90, 120, 180}) {
        const std::array shapes{surfaceOf(Target::Cube), surfaceOf(Target::Cube, turn),
                                surfaceOf(Target::Star)};
        EXPECT_NEAR(enclosedVolume(blend(shapes, weightsAlong(0.5))),
                    8 * std::pow(std::cos(radians(turn / 2)), 2), 1e-12);
    }
}

TEST(Morph, AddingWholeShapesScalesTheResult) {
    const RingSurface cube = surfaceOf(Target::Cube);
    EXPECT_NEAR(enclosedVolume(blend({cube, cube, cube}, weightsAlong(0.5, Adding::WholeShapes))), 27, 1e-11);
}

} // namespace
} // namespace barylab::morph
