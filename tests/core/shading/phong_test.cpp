#include "core/shading/phong.h"

#include <gtest/gtest.h>

namespace barylab::phong {
namespace {

const Material plain{Rgb::Constant(0.1), Rgb::Constant(0.5), Rgb::Constant(0.25), 2};

Result shadeFloor(const Vec3& toLight, const Vec3& toEye, const Options& options = {},
                  const Vec3& normal = Vec3::UnitZ()) {
    const Scene scene{.lights = {{LightKind::Directional, toLight}}};
    return shade(scene, plain, {Vec3::Zero(), normal, toEye}, options);
}

TEST(Phong, GivesTheExamsValuesAndRecordsThem) {
    const Scene scene{.lights = {{LightKind::Directional, {3, 4, 5}, {10, 5, 5}}}, .white = 10};
    const Material material{Rgb::Constant(0.2), Rgb::Constant(0.2), Rgb::Constant(0.7), 2};
    const SurfacePoint point{Vec3::Zero(), {-20, -10, std::sqrt(5900.0)}, {0, 0, 7}};
    std::vector<Event> record;
    const Result result = shade(scene, material, point, {}, recordInto(record));
    EXPECT_NEAR(firstEvent<IncidenceFound>(record)->nDotL, 0.502147, 1e-6);
    EXPECT_NEAR(firstEvent<AlignmentFound>(record)->cosine, 0.257159, 1e-6);
    EXPECT_LT((result.intensity - Rgb(1.667211, 0.933606, 0.933606)).norm(), 1e-6);
    EXPECT_EQ(result.pixel, packArgb(43, 24, 24));
    EXPECT_EQ(std::get<Encoded>(record.back()).pixel(), result.pixel);
}

TEST(Phong, TheUnlitSideHasNoHighlight) {
    const Vec3 l(0.96, 0, -0.28);
    const Vec3 v(-0.6, 0, 0.8);
    EXPECT_EQ(shadeFloor(l, v).specular, Rgb::Zero());
    EXPECT_EQ(shadeFloor(l, v).intensity, plain.ka);
    EXPECT_NEAR(shadeFloor(l, v, {.highlight = Highlight::BothSides}).specular.x(), 0.25 * 0.352 * 0.352,
                1e-12);
}

TEST(Phong, BlinnMeasuresHalfTheAngle) {
    const Vec3 l(std::sin(radians(60)), 0, 0.5);
    EXPECT_NEAR(shadeFloor(l, Vec3::UnitZ()).specular.x(), 0.25 * 0.25, 1e-12);
    EXPECT_NEAR(shadeFloor(l, Vec3::UnitZ(), {Model::BlinnPhong}).specular.x(), 0.25 * 0.75, 1e-12);
}

TEST(Phong, MistakesGiveTheirOwnWrongAnswers) {
    const Vec3 up = Vec3::UnitZ();
    EXPECT_DOUBLE_EQ(shadeFloor(up, up, {.normalLength = NormalLength::Kept}, up / 2).diffuse.x(), 0.25);
    EXPECT_DOUBLE_EQ(shadeFloor(up, up, {}, up / 2).diffuse.x(), 0.5);
    EXPECT_DOUBLE_EQ(shadeFloor(-up, up, {.lightVector = LightVector::Reversed}).diffuse.x(), 0.5);
    EXPECT_DOUBLE_EQ(shadeFloor(-up, up, {.cosines = Cosines::Unclamped}).diffuse.x(), -0.5);
    const Vec3 low(0.8, 0, 0.6); // R·V = −0.28
    EXPECT_EQ(shadeFloor(low, low).specular.x(), 0);
    EXPECT_NEAR(shadeFloor(low, low, {.cosines = Cosines::Unclamped}).specular.x(), 0.25 * 0.0784, 1e-12);
}

TEST(Phong, LightsAddUpAndTermsCanBeLeftOut) {
    const Scene scene{
        .lights = {{LightKind::Point, {1, 2, 8}, {1, 0, 0}}, {LightKind::Point, {1, 2, 4}, {0, 4, 0}}}};
    const SurfacePoint point{{1, 2, 3}, Vec3::UnitZ(), Vec3::UnitZ()};
    EXPECT_TRUE(shade(scene, plain, point).intensity.isApprox(Rgb(0.85, 3.1, 0.1)));
    EXPECT_EQ(shade(scene, plain, point, {.terms = {false, false, true}}).intensity, Rgb(0.25, 1, 0));
}

TEST(Phong, ALightOnTheSurfaceGivesNoNan) {
    const Scene scene{.lights = {{LightKind::Point, Vec3::Zero()}}};
    EXPECT_EQ(shade(scene, plain, {Vec3::Zero(), Vec3::UnitZ(), Vec3::UnitZ()}).intensity, plain.ka);
}

TEST(Phong, EncodesClampedIntensities) {
    EXPECT_EQ(encode({-1, 1, 3}, 2).pixel(), packArgb(0, 128, 255));
    EXPECT_EQ(encode({0.002, 0.5, 1}, 1, Encoding::Srgb).pixel(), packArgb(7, 188, 255));
}

TEST(Phong, RefusesLightingThatHasNoMeaning) {
    const SurfacePoint point{Vec3::Zero(), Vec3::UnitZ(), Vec3::UnitZ()};
    EXPECT_THROW(shade({.white = 0}, plain, point), std::invalid_argument);
    EXPECT_THROW(shade({}, {.shininess = -1}, point), std::invalid_argument);
    const Scene scene{.lights = std::vector<Light>(maxLights + 1)};
    EXPECT_THROW(shade(scene, plain, point), std::invalid_argument);
}

} // namespace
} // namespace barylab::phong
