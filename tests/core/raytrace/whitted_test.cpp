#include "core/raster/renderer.h"
#include "core/raytrace/light_paths.h"
#include "core/raytrace/whitted.h"
#include "tests/reference/image_difference.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <rapidcheck.h>

#include <numeric>

namespace barylab::whitted {
namespace {

const Vec2i smallScreen(62, 45);

Camera gardenCamera(double size = 1) {
    return {.eye = size * Vec3(0.3, 2.1, 6), .target = size * Vec3(0, 0.8, 0)};
}

Scene garden(double size = 1) {
    Scene scene{.objects = {{.shape = Shape::Plane, .scale = {4, 1, 4}},
                            {.shape = Shape::ExactSphere, .position = {-0.9, 1.1, 1}},
                            {.shape = Shape::Torus, .position = {1.2, 1.2, -1}, .rotation = {60, 10, 0}},
                            {.shape = Shape::Box,
                             .position = {1.3, 0.7, 1.5},
                             .rotation = {10, 30, 0},
                             .scale = {0.5, 0.5, 0.5}}},
                .lights = {{}, {LightKind::Directional, {-1, 2, 0.5}, {0.1, 0.2, 0.4}}},
                .background = {0.2, 0.4, 0.6}};
    for (Object& object : scene.objects) {
        object.position *= size;
        object.scale *= size;
    }
    scene.lights[0].position *= size;
    return scene;
}

std::vector<Optics> gardenOptics() {
    return {{.squares = 7}, {.kt = {0.7, 0.8, 0.9}}, {true, Rgb::Constant(0.6)}, {.kt = Rgb::Constant(0.7)}};
}

/// One pixel's ray meets the plane y = 0 at an angle from its normal, from above or from below.
std::vector<Event> eventsAtPlane(double angle, bool fromAbove, const Options& options = {}) {
    const Scene scene{
        .objects = {{.shape = Shape::Plane}}, .ambientLight = Rgb::Zero(), .background = Rgb::Ones()};
    const std::vector<Optics> glass{{true, Rgb::Constant(0.1), Rgb::Constant(0.8), 1.5}};
    const Camera camera{
        .eye = {std::sin(radians(angle)), (fromAbove ? 1 : -1) * std::cos(radians(angle)), 0}};
    std::vector<Event> events;
    tracePixel({scene, glass}, {camera, {1, 1}}, {0, 0}, options, recordInto(events));
    return events;
}

double brightnessOf(const std::vector<Event>& events) {
    return std::get<Returned>(events.back()).colour.x();
}

} // namespace

TEST(Whitted, RefractsAsSnellSays) {
    const auto events = eventsAtPlane(45, true);
    const Refracted& bend = *firstEvent<Refracted>(events);
    EXPECT_NEAR(bend.degreesOut(), 28.125506, 1e-6);
    const double out = radians(28.125506);
    EXPECT_LT((firstEvent<Spawned>(events)->ray.direction - Vec3(-std::sin(out), -std::cos(out), 0)).norm(),
              1e-7);
    EXPECT_NEAR(firstEvent<Refracted>(eventsAtPlane(28.125506, false))->degreesOut(), 45, 1e-5);
    EXPECT_NEAR(firstEvent<Refracted>(eventsAtPlane(45, false, {.leavingRatio = LeavingRatio::AsEntering}))
                    ->degreesOut(),
                28.125506, 1e-6);
}

TEST(Whitted, ReflectsAllPastTheCriticalAngle) {
    EXPECT_TRUE(firstEvent<Refracted>(eventsAtPlane(41.810314, false))->cosOut);
    EXPECT_FALSE(firstEvent<Refracted>(eventsAtPlane(41.810316, false))->cosOut);
    EXPECT_NEAR(brightnessOf(eventsAtPlane(60, false)), 0.9, 1e-12);
    EXPECT_NEAR(brightnessOf(eventsAtPlane(60, false, {.totalReflection = TotalReflection::Ignored})), 0.1,
                1e-12);
}

TEST(Whitted, SimpleTransparencyBlendsWithoutBending) {
    const auto events = eventsAtPlane(45, true, {.transparency = Transparency::Simple});
    EXPECT_EQ(firstEvent<Spawned>(events)->ray.direction, firstEvent<RayCast>(events)->ray.direction);
    EXPECT_NEAR(brightnessOf(events), 0.2 * 0.1 + 0.8, 1e-12);
}

TEST(Whitted, AMirroredRoomGivesAGeometricSeriesCutByEitherLimit) {
    const Scene room{
        .objects = {{.shape = Shape::Box, .scale = {9, 9, 9}, .material = {.ks = Rgb::Constant(0.5)}}}};
    const auto seen = [&](const Options& options) {
        return tracePixel({room, {}}, {{}, {5, 5}}, {1, 0}, options).colour.x();
    };
    EXPECT_NEAR(seen({.maxDepth = 1}), 0.2, 1e-12);
    EXPECT_NEAR(seen({.maxDepth = 16, .threshold = 0}), 0.4 * (1 - 0x1p-16), 1e-12);
    EXPECT_NEAR(seen({.maxDepth = 16, .threshold = 0.2}), 0.2 * 1.75, 1e-12);
}

TEST(Whitted, AShadowRayKeepsKtAtEachSurfaceAndStopsAtTheLight) {
    for (const Shape shape : {Shape::ExactSphere, Shape::Box}) {
        Scene scene{.objects = {{.shape = Shape::Plane, .material = {.ks = Rgb::Zero()}},
                                {.shape = shape, .position = {0, 3, 0}}},
                    .lights = {{.position = {0, 9, 0}}}};
        const auto seen = [&](double kt) {
            const std::vector<Optics> optics{{}, {.kt = Rgb::Constant(kt)}};
            return tracePixel({scene, optics}, {{.eye = {0, 1, 4}}, {1, 1}}, {0, 0}).colour.x();
        };
        EXPECT_NEAR(seen(0), 0.2, 1e-9);
        EXPECT_NEAR(seen(0.5), 0.2 + 0.6 * 0.25, 1e-9);
        scene.lights[0].position.y() = 1;
        EXPECT_NEAR(seen(0), 0.8, 1e-9);
    }
}

TEST(Whitted, APixelsTreeSumsToThatPixel) {
    const World world(garden(), gardenOptics());
    const Screen screen(gardenCamera(), smallScreen);
    EXPECT_TRUE(rc::check([&] {
        const Options options{.maxDepth = *rc::gen::inRange(1, 9),
                              .threshold = *rc::gen::element(0.0, 0.01, 0.2),
                              .transparency =
                                  *rc::gen::element(Transparency::Refracted, Transparency::Simple)};
        const Vec2i pixel(*rc::gen::resize(100, rc::gen::inRange(10, 55)),
                          *rc::gen::resize(100, rc::gen::inRange(10, 40)));
        std::vector<Rgb> weights;
        Rgb sum = Rgb::Zero();
        const Pixel traced = tracePixel(world, screen, pixel, options, [&](const Event& event) {
            if (const auto* cast = std::get_if<RayCast>(&event))
                weights.push_back(cast->path.weight);
            if (const auto* returned = std::get_if<Returned>(&event)) {
                sum += weights.back().cwiseProduct(returned->localShare).cwiseProduct(returned->local);
                weights.pop_back();
            }
        });
        RC_ASSERT((sum - traced.colour).norm() < 1e-12);
    }));
}

TEST(Whitted, EveryInstructionSetDrawsThePixelsThatAreReplayed) {
    const World world(garden(), gardenOptics());
    const Screen screen(gardenCamera(), smallScreen);
    for (const Options& options :
         {Options{}, Options{.samplesAcross = 2}, Options{.offset = raytrace::Offset::None}}) {
        Image<Argb> replayed(smallScreen.x(), smallScreen.y());
        for (int y = 0; y < replayed.height(); ++y)
            for (int x = 0; x < replayed.width(); ++x)
                replayed(x, y) = tracePixel(world, screen, {x, y}, options).encoded.pixel();
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            EXPECT_EQ(reference::pixelsDiffering(render(world, screen, options).colour, replayed), 0)
                << hwy::TargetName(target);
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST(Whitted, AgreesWithTheRasterizerAwayFromEdges) {
    const Vec2i size(200, 150);
    const Frame traced = render({garden(), {}}, {gardenCamera(), size}, {.maxDepth = 1, .shadows = false});
    const raster::Frame drawn = raster::render(garden(), gardenCamera(), size, {.keepIds = true});
    int compared = 0;
    for (int y = 1; y + 1 < size.y(); ++y)
        for (int x = 1; x + 1 < size.x(); ++x) {
            const auto id = drawn.idAt(x, y);
            if (id != drawn.idAt(x - 1, y) || id != drawn.idAt(x + 1, y) || id != drawn.idAt(x, y - 1) ||
                id != drawn.idAt(x, y + 1))
                continue;
            ++compared;
            ASSERT_LE(reference::channelDifference(traced.colour(x, y), drawn.colour(x, y)), 1)
                << x << ", " << y;
        }
    EXPECT_GT(compared, size.prod() * 3 / 4);
    EXPECT_LT(reference::pixelsDiffering(traced.colour, drawn.colour, 1), 10);
}

TEST(Whitted, ThePictureIsTheSameAtAnyScale) {
    const auto picture = [](double size, const Options& options = {}) {
        return render({garden(size), gardenOptics()}, {gardenCamera(size), {160, 120}}, options).colour;
    };
    const Image<Argb> usual = picture(1);
    for (const double size : {1e-3, 0.1, 1e3, 1e6})
        EXPECT_EQ(reference::pixelsDiffering(picture(size), usual, 1), 0) << size;
    EXPECT_GT(reference::pixelsDiffering(picture(1, {.offset = raytrace::Offset::None}), usual, 20), 1000);
}

TEST(Whitted, NoTreeOutgrowsItsLimit) {
    Scene nest;
    for (int i = 1; i <= 12; ++i)
        nest.objects.push_back({.shape = Shape::ExactSphere, .scale = Vec3::Constant(5 + i)});
    const std::vector<Optics> glass(12, {.kt = Rgb::Ones()});
    const RayCounts rays = render({nest, glass}, {{}, {3, 2}}, {.maxDepth = deepest, .threshold = 0}).rays;
    EXPECT_EQ(rays[0], 6);
    EXPECT_EQ(std::accumulate(rays.begin(), rays.end(), std::int64_t{0}), 6 * mostRaysInTree);
    EXPECT_THROW(render({nest, glass}, {{}, {3, 2}}, {.maxDepth = deepest + 1}), std::invalid_argument);
}

TEST(Whitted, ProgressCancelsByThrowing) {
    EXPECT_THROW(render({garden(), {}}, {gardenCamera(), {400, 3000}}, {},
                        [](int, int) { throw std::range_error("stop"); }),
                 std::range_error);
}

TEST(LightPaths, TheSharesThatHitAndArriveFollowTheSolidAngles) {
    // A square under the lamp is one face of a cube round it. From the square, an eye straight above
    // catches (r / d)² of what a matte surface scatters.
    const raytrace::PreparedScene floor({.objects = {{.shape = Shape::Plane}}});
    const auto tally = raytrace::shootFromLight(floor, {.eye = {0, 20, 0}}, 1, {{0, 1, 0}, 120'000, 5});
    EXPECT_NEAR(tally.hitting, 20'000, 400);
    EXPECT_NEAR(static_cast<double>(tally.arriving.size()), tally.hitting / 16.0, 120);
}

} // namespace barylab::whitted
