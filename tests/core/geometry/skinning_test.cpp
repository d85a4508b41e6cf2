#include "core/geometry/skinning.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::skin {
namespace {

const Ramps evenRamps{Vec2(2, 4), Vec2(2, 4), Vec2(5.4, 6.6), Vec2(5.4, 6.6)};
constexpr int elbowRing = 15;

double wholeBetween(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Pose anyPose() {
    Pose pose;
    for (Joint& joint : pose)
        joint = {wholeBetween(-180, 180), wholeBetween(-180, 180)};
    return pose;
}

/// These may overlap, leave gaps or have no length.
Ramps anyRamps() {
    Ramps ramps;
    for (Vec2& ramp : ramps) {
        const double start = wholeBetween(0, 16);
        ramp = Vec2(start, std::min(16.0, start + wholeBetween(0, 6))) / 2;
    }
    return ramps;
}

RingSurface withElbow(const Joint& elbow, const Options& options = {}) {
    return skinned(posed({Joint{}, elbow, Joint{}}), evenRamps, options);
}

TEST(Skinning, TheBindPoseLeavesTheMeshUnchangedWhateverTheWeights) {
    EXPECT_TRUE(
        rc::check([] { RC_ASSERT(largestMove(bindSurface(), skinned(posed({}), anyRamps())) < 1e-14); }));
}

TEST(Skinning, ABendShrinksTheElbowByTheCosineOfHalfItsAngle) {
    for (int angle = -180; angle <= 180; angle += 15) {
        SCOPED_TRACE(angle);
        const double cosine = std::cos(radians(angle) / 2);
        const RingSurface bent = withElbow({.bend = 1.0 * angle});
        EXPECT_NEAR((bent.at(elbowRing, 16) - Vec3(3, 0, 0)).norm(), cosine, 1e-14);
        EXPECT_EQ(bent.at(elbowRing, 8), Vec3(3, 0, 1)) << "a vertex on the hinge stays put";
        const Skeleton skeleton = posed({Joint{}, Joint{.bend = 1.0 * angle}, Joint{}});
        EXPECT_NEAR(measureVertex(skeleton, {3, 1, 0}, {0.5, 0.5, 0}).ratio, cosine, 1e-14);
        EXPECT_NEAR(crossSection(skeleton, {0.5, 0.5, 0}).narrowest, cosine, 1e-14);
        EXPECT_NEAR(crossSection(skeleton, {0.5, 0.5, 0}).widest, 1, 1e-14);
    }
}

TEST(Skinning, ATwistShrinksEachRingByTheLawOfCosines) {
    for (const double angle : {30.0, 90.0, 150.0, 180.0}) {
        const RingSurface twisted = withElbow({.twist = angle});
        for (int ring = 10; ring <= 20; ++ring) {
            const double w = (ring - 10) / 10.0;
            const double squared = w * w + (1 - w) * (1 - w) + 2 * w * (1 - w) * std::cos(radians(angle));
            for (int side = 0; side < RingSurface::sides; ++side)
                ASSERT_NEAR(twisted.at(ring, side).tail<2>().squaredNorm(), squared, 1e-14);
        }
    }
}

TEST(Skinning, HalfATurnOfTwistCollapsesTheElbowOntoTheAxis) {
    const RingSurface twisted = withElbow({.twist = 180});
    for (int side = 0; side < RingSurface::sides; ++side)
        EXPECT_EQ(twisted.at(elbowRing, side), Vec3(3, 0, 0));
    // Two units of a prism on a 32-gon have become two pyramids, with a third of its volume.
    const double area = 16 * std::sin(radians(360.0 / 32));
    EXPECT_NEAR(enclosedVolume(bindSurface()) - enclosedVolume(twisted), 2 * area * 2 / 3, 1e-12);
    for (const Vec3& normal : vertexNormals(twisted))
        ASSERT_NEAR(normal.norm(), 1, 1e-12);
}

TEST(Skinning, AgreesWithTurningAboutEachJointFromTheHandInwards) {
    EXPECT_TRUE(rc::check([] {
        const Pose pose = anyPose();
        const Vec3 vertex = bindSurface().positions[wholeBetween(0, 41 * 32 - 1)];
        const Vec3 weights = weightsAt(anyRamps(), vertex.x());
        RC_ASSERT(std::abs(weights.sum() - 1) < 1e-15 && weights.minCoeff() >= 0);
        Vec3 expected = Vec3::Zero();
        for (int bone = 0; bone < boneCount; ++bone) {
            Vec3 moved = vertex;
            for (int joint = bone; joint >= 0; --joint) {
                const Vec3 pivot(jointPlaces[joint], 0, 0);
                const Eigen::Quaterniond turn = Eigen::AngleAxisd(radians(pose[joint].bend), Vec3::UnitZ()) *
                                                Eigen::AngleAxisd(radians(pose[joint].twist), Vec3::UnitX());
                moved = pivot + turn * (moved - pivot);
            }
            expected += weights[bone] * moved;
        }
        std::vector<Event> record;
        const Vec3 found = skinVertex(posed(pose), vertex, weights, {}, recordInto(record));
        RC_ASSERT((found - expected).norm() < 1e-13);
        RC_ASSERT(firstEvent<Blended>(record)->position == skinVertex(posed(pose), vertex, weights));
    }));
}

TEST(Skinning, TheCrossSectionHoldsEveryRadiusOfItsRing) {
    EXPECT_TRUE(rc::check([] {
        const Skeleton skeleton = posed(anyPose());
        const Vec3 weights = Vec3(wholeBetween(1, 9), wholeBetween(0, 9), wholeBetween(0, 9)) / 10;
        Eigen::ArrayXd ratios(180);
        for (int angle = 0; angle < 180; ++angle)
            ratios[angle] =
                measureVertex(skeleton, {3, std::cos(radians(angle)), std::sin(radians(angle))}, weights)
                    .ratio;
        const Ellipse section = crossSection(skeleton, weights);
        // Samples half a degree from an axis miss its squared length by at most this.
        const double slack = std::pow(section.widest * radians(0.5), 2) + 1e-12;
        RC_ASSERT(std::abs(ratios.square().maxCoeff() - std::pow(section.widest, 2)) <= slack);
        RC_ASSERT(std::abs(ratios.square().minCoeff() - std::pow(section.narrowest, 2)) <= slack);
    }));
}

TEST(Skinning, AVertexWithNoInfluenceGoesToTheBoneBeneathIt) {
    const Ramps gaps{Vec2(1, 2), Vec2(4, 4), Vec2(5, 5), Vec2(7, 8)};
    EXPECT_EQ(weightsAt(gaps, 2.5), Vec3(1, 0, 0));
    EXPECT_EQ(weightsAt(gaps, 3.5), Vec3(0, 1, 0));
    EXPECT_EQ(weightsAt(gaps, 6.5), Vec3(0, 0, 1));
    EXPECT_EQ(weightsAt(gaps, 3.5, {Weights::AsPainted}), Vec3(0, 0, 0));
    EXPECT_EQ(influencesAt(gaps, 4), Vec3(0, 0.5, 0));
}

TEST(Skinning, EachMistakeMovesTheSkinAsItsAlgebraSays) {
    const Vec3 vertex(3, 1, 0);
    EXPECT_EQ(skinVertex(posed({}), vertex, {1, 0.5, 0}), 1.5 * vertex);
    EXPECT_EQ(skinVertex(posed({}), vertex, {0, 1, 0}, {.inverseBind = InverseBind::Skipped}), Vec3(6, 1, 0));
    // In the wrong order the forearm turns its skin about the shoulder, which a straight arm hides.
    const Options reversed{.inverseBind = InverseBind::AppliedLast};
    EXPECT_LT(largestMove(bindSurface(), withElbow({}, reversed)), 1e-14);
    EXPECT_EQ(withElbow({.bend = 90}, reversed).at(20, 0), Vec3(-1, 4, 0));
}

} // namespace
} // namespace barylab::skin
