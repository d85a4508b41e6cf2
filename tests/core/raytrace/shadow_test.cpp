#include "core/raytrace/shadow.h"
#include "core/raytrace/shadow_section.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace barylab::shadow {
namespace {

constexpr int shadowSide = 120;

/// A floor, a floating ball, and a thin wall that stands on the floor.
Scene yardOf(double scale, const Light& light) {
    Scene scene{
        .objects = {{.shape = Shape::Plane, .scale = {4, 1, 4}},
                    {.shape = Shape::ExactSphere, .position = {-1, 1.2, 1}, .scale = Vec3::Constant(0.7)},
                    {.shape = Shape::Box, .position = {1, 0.5, -1}, .scale = {0.06, 0.5, 1}}},
        .lights = {light}};
    for (Object& object : scene.objects) {
        object.position *= scale;
        object.scale *= scale;
    }
    if (light.kind == LightKind::Point)
        scene.lights[0].position *= scale;
    return scene;
}

/// In closed form, with the ball and the wall's outline grown by `margin`.
bool yardHides(const Vec3& point, const Light& light, double margin) {
    const Vec3 way =
        (light.kind == LightKind::Point ? Vec3(light.position - point) : light.position).normalized();
    const Vec3 toBall = Vec3(-1, 1.2, 1) - point;
    const bool behindLamp = light.kind == LightKind::Point && toBall.norm() > (light.position - point).norm();
    if (!behindLamp && toBall.dot(way) > 0 && toBall.cross(way).norm() < 0.7 + margin)
        return true;
    const Eigen::Array3d a = (Vec3(0.94, -1, -2 - margin) - point).array() / way.array();
    const Eigen::Array3d b = (Vec3(1.06, 1 + margin, margin) - point).array() / way.array();
    return std::max(a.min(b).maxCoeff(), 0.0) < a.max(b).minCoeff();
}

struct ShadowFaults {
    int acne = 0, leaks = 0, lit = 0, dark = 0;
};

/// Judges every pixel of the floor that is clear of a shadow's edge, and of the ball that faces the light.
ShadowFaults faultsIn(double scale, const Light& light, const Options& options) {
    const World world(yardOf(scale, light), 0, 512);
    const whitted::Screen screen({.eye = scale * Vec3(3, 7, 6)}, {shadowSide, shadowSide});
    const double margin = options.method == Method::Map ? 0.06 : 1e-6;
    ShadowFaults faults;
    for (int i = 0; i < shadowSide * shadowSide; ++i) {
        std::optional<PointFound> found;
        const Pixel pixel =
            shadePixel(world, screen, {i % shadowSide, i / shadowSide}, options, [&](const Event& e) {
                if (const auto* point = std::get_if<PointFound>(&e))
                    found = *point;
            });
        if (!found || found->hit.object == 2 || found->nDotL < 0.05)
            continue;
        const Vec3 point = found->hit.point / scale;
        const bool atLitFoot = std::abs(point.x() - 0.94) < margin;
        if (found->hit.object == 1 || (!atLitFoot && !yardHides(point, light, margin))) {
            ++faults.lit;
            faults.acne += pixel.visibility != 1;
        } else if (yardHides(point, light, -margin)) {
            ++faults.dark;
            faults.leaks += pixel.visibility != 0;
        }
    }
    return faults;
}

const Light highLamp{.position = {-3, 5, 0.5}};
const Light lowLamp{.position = {-0.5, 2.6, -0.5}};
const Light lowSun{LightKind::Directional, {-2, 1.5, 0.3}};

} // namespace

TEST(Shadow, NoAcneAndNoLeaksByDefaultAtAnyScale) {
    for (const Method method : {Method::Map, Method::Ray})
        for (const Light& light : {highLamp, lowLamp, lowSun})
            for (const double scale : {1e-3, 1.0, 1e3, 1e6}) {
                SCOPED_TRACE(::testing::Message() << static_cast<int>(method) << ", "
                                                  << light.position.transpose() << ", " << scale);
                const ShadowFaults faults = faultsIn(scale, light, {.method = method});
                EXPECT_GT(faults.lit, 5000);
                EXPECT_GT(faults.dark, 200);
                EXPECT_EQ(faults.acne, 0);
                EXPECT_EQ(faults.leaks, 0);
            }
}

TEST(Shadow, EachMistakeShowsItsFault) {
    EXPECT_GT(faultsIn(1, highLamp, {.bias = 0}).acne, 2000);
    EXPECT_GT(faultsIn(1, highLamp, {.bias = 16}).leaks, 30);
    EXPECT_GT(faultsIn(1, highLamp, {.method = Method::Ray, .offset = raytrace::Offset::None}).acne, 200);

    const World ceiling(
        {.objects = {{.shape = Shape::Plane, .position = {0, 3, 0}}}, .lights = {{.position = {0, 2, 0}}}}, 0,
        8);
    EXPECT_EQ(visibilityFrom(ceiling, Vec3::Zero(), {}), 1);
    EXPECT_EQ(visibilityFrom(ceiling, Vec3::Zero(), {.reach = Reach::Endless}), 0);
}

TEST(Shadow, ALampAmongTheObjectsGetsACube) {
    EXPECT_EQ(World(yardOf(1, highLamp), 0, 8).map.faceCount(), 1U);
    const Light among{.position = {-2.5, 0.9, -1.5}};
    EXPECT_EQ(World(yardOf(1, among), 0, 8).map.faceCount(), 6U);
    const ShadowFaults faults = faultsIn(1, among, {});
    EXPECT_EQ(faults.acne, 0);
    EXPECT_EQ(faults.leaks, 0);
    EXPECT_THROW(World(yardOf(1, highLamp), 0, largestMap + 1), std::invalid_argument);
    EXPECT_THROW(World(yardOf(1, highLamp), 1, 8), std::invalid_argument);
}

// A sheet at height h covers x < 0, under a light of side a at height H. From (x, 0, 0) its edge is seen
// against the light at −x·(H − h)/h, so visibility rises linearly over a width of a·h/(H − h).
RC_GTEST_PROP(Shadow, ThePenumbraOfAStraightEdgeIsALinearRamp, ()) {
    const double h = *rc::gen::inRange(5, 35) / 10.0;
    const double a = *rc::gen::inRange(1, 30) / 10.0;
    const int n = *rc::gen::inRange(1, mostSamplesAcross + 1);
    const double width = a * h / (4 - h);
    const double x = width * *rc::gen::inRange(-100, 101) / 137.0;
    const World world({.objects = {{.shape = Shape::Plane, .position = {-50, h, 0}, .scale = {50, 1, 50}}},
                       .lights = {{.position = {0, 4, 0}}}},
                      0, 8);
    std::optional<double> penumbra;
    const double v = visibilityFrom(
        world, {x, 0, 0}, {.method = Method::Area, .lightSize = a, .samplesAcross = n}, [&](const Event& e) {
            if (const auto* count = std::get_if<SamplesCounted>(&e))
                penumbra = count->penumbra;
        });
    RC_ASSERT(std::abs(v - std::clamp(0.5 + x / width, 0.0, 1.0)) <= 0.5 / (n * n) + 1e-9);
    RC_ASSERT(v == 1 || std::abs(*penumbra - width) < 1e-9);
}

TEST(Shadow, AnAreaLightGivesTheSameWatchedOrNot) {
    const whitted::Screen screen({.eye = {3, 7, 6}}, {50, 50});
    const Options options{.method = Method::Area, .lightSize = 2, .samplesAcross = 4};
    for (const Light& light : {lowLamp, lowSun}) {
        const World world(yardOf(1, light), 0, 8);
        for (int i = 0; i < 50 * 50; ++i)
            ASSERT_EQ(shadePixel(world, screen, {i % 50, i / 50}, options).visibility,
                      shadePixel(world, screen, {i % 50, i / 50}, options, [](const Event&) {}).visibility);
    }
}

TEST(Shadow, RaysGiveThePictureThatTheRayTracerGives) {
    const Scene scene = yardOf(1, highLamp);
    const whitted::Screen screen({.eye = {3, 7, 6}}, {64, 48});
    const Image<Argb> ours = render(World(scene, 0, 8), screen, {.method = Method::Ray});
    const Image<Argb> traced = whitted::render(whitted::World(scene, {}), screen, {.maxDepth = 1}).colour;
    for (int y = 0; y < 48; ++y)
        for (int x = 0; x < 64; ++x)
            ASSERT_NEAR(ours(x, y) & 0xFF, traced(x, y) & 0xFF, 1) << x << ", " << y;
}

TEST(Shadow, ACutThroughABoxIsItsRectangle) {
    const Scene scene{.objects = {{.shape = Shape::Box, .position = {5, 0, 0}, .scale = {1, 2, 3}}}};
    double perimeter = 0;
    for (const CutEdge& edge : cut(scene, {{0, 0, 0.5}, Vec3::UnitX(), Vec3::UnitY()})) {
        perimeter += (edge.to - edge.from).norm();
        EXPECT_NEAR(std::max(std::abs(edge.from.x() - 5), std::abs(edge.from.y()) / 2), 1, 1e-12);
    }
    EXPECT_NEAR(perimeter, 12, 1e-12);
}

} // namespace barylab::shadow
