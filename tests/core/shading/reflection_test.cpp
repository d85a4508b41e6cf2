#include "core/shading/reflection.h"

#include <gtest/gtest.h>

namespace barylab::phong {
namespace {

TEST(Reflection, FactorsAndAnglesMatchClosedForms) {
    EXPECT_NEAR(angleBetween({2, 0, 0}, {-1, 1, 0}), 135, 1e-12);
    EXPECT_NEAR(diffuseFactor(60), 0.5, 1e-15);
    EXPECT_EQ(diffuseFactor(120), 0);
    EXPECT_NEAR(diffuseFactor(120, Cosines::Unclamped), -0.5, 1e-15);
    EXPECT_NEAR(specularFactor(60, 3), 0.125, 1e-15);
    EXPECT_NEAR(halfBrightAngle(2), 45, 1e-12);
    EXPECT_NEAR(specularFactor(halfBrightAngle(5000), 5000), 0.5, 1e-9);
}

TEST(Reflection, TheLobeRunsFromHorizonToHorizonAndPeaksAtTheMirrorDirection) {
    const Material material{Rgb::Ones(), Rgb::Constant(0.5), Rgb::Constant(0.25), 4};
    const Vec3 mirror(0.6, 0, 0.8);
    const auto slice = lobeSlice({LightKind::Directional, {-3, 0, 4}}, material,
                                 {Vec3::Zero(), Vec3::UnitZ(), Vec3::UnitZ()}, {}, mirror, {0.8, 0, -0.6});
    EXPECT_LT((slice.front().toEye + Vec3::UnitX()).norm(), 1e-12);
    EXPECT_LT((slice.back().toEye - Vec3::UnitX()).norm(), 1e-12);
    EXPECT_NEAR(slice[slice.size() / 2].specular, 0.25, 1e-12);
    for (const LobeSample& sample : slice) {
        EXPECT_NEAR(sample.diffuse, 0.4, 1e-12);
        EXPECT_NEAR(sample.specular, 0.25 * std::pow(std::max(sample.toEye.dot(mirror), 0.0), 4), 1e-12);
    }
}

TEST(Reflection, AnExcessIsFoundChannelByChannel) {
    const Excess excess = excessOf({{0.3, 0.9, 0}, {0.7, 0.1, 0}, {0, 0.95, 0}});
    EXPECT_TRUE(excess.withSpecular);
    EXPECT_FALSE(excess.withAmbient);
}

} // namespace
} // namespace barylab::phong
