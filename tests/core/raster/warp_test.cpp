#include "core/raster/warp_comparison.h"
#include "tests/core/raster/test_scenes.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::warp {
namespace {

/// It faces +z, and looks the same from everywhere.
Object flatCard(const Vec3& centre, double half, const Rgb& colour) {
    return {.shape = Shape::Plane,
            .position = centre,
            .rotation = {90, 0, 0},
            .scale = Vec3::Constant(half),
            .material = {colour, Rgb::Zero(), Rgb::Zero(), 1}};
}

/// With 90° of view and 64 rows, the focal length is 32 pixels.
const Vec2i screen(96, 64);
/// A card of 16×16 pixels that moves by 16 for each unit of baseline, before a wall that moves by 4.
const Scene cardAndWall{
    .objects = {flatCard({0, 0, -2}, 0.5, {1, 0, 0}), flatCard({0, 0, -8}, 50, {0, 0, 1})}};

Camera movedTo(const Vec3& eye) {
    Camera camera = raster::cameraAtOrigin;
    camera.eye += eye;
    camera.target += eye;
    return camera;
}

Source cardFrom(const Vec3& eye) {
    return photograph(cardAndWall, movedTo(eye), screen);
}

Camera perspectiveOf(raster::RandomScenes& random) {
    Camera camera = random.camera();
    camera.projection = Projection::Perspective;
    camera.nearPlane = std::max(camera.nearPlane, 0.1);
    return camera;
}

TEST(Warp, ToTheSameCameraReturnsTheImageExactly) {
    using enum raster::DepthFormat;
    for (unsigned seed = 0; seed < 24; ++seed) {
        raster::RandomScenes random(seed);
        const Scene scene = random.meshesAndSphere();
        const Camera camera = perspectiveOf(random);
        const Vec2i size(1 + random.below(90), 1 + random.below(90));
        const std::array sources{photograph(scene, camera, size, random.oneOf({Float, Bits16, Bits8}))};
        const Warped warped = forward(sources, camera);
        EXPECT_TRUE(warped.colour == sources[0].colour) << seed;
        for (int y = 0; y < size.y(); ++y)
            for (int x = 0; x < size.x(); ++x)
                ASSERT_TRUE(warped.originAt({x, y}) == (Origin{0, {x, y}})) << seed;
    }
}

TEST(Warp, ASidewaysMoveShiftsByTheDisparity) {
    EXPECT_TRUE(rc::check([] {
        const auto between = [](int from, int to) {
            return *rc::gen::resize(100, rc::gen::inRange(from, to));
        };
        const double n = 0.5;
        const double f = 60;
        const double fov = between(10, 150);
        const double b = between(-300, 300) / 100.0;
        const double d = between(6, 590) / 10.0;
        const Vec3 eye(between(-9, 9), between(-9, 9), between(1, 9));
        const Vec3 step = b * Vec3(eye.z(), 0, -eye.x()).normalized();
        const Camera from{.eye = eye, .fieldOfView = fov, .nearPlane = n, .farPlane = f};
        const Camera to{.eye = eye + step, .target = step, .fieldOfView = fov};
        const Path path =
            Reprojection(from, to, screen)
                .follow({between(0, screen.x()), between(0, screen.y())}, (1 / n - 1 / d) / (1 / n - 1 / f));
        const double focal = screen.y() / 2.0 / std::tan(radians(fov) / 2);
        RC_ASSERT((path.shift() - Vec2(-focal * b / d, 0)).norm() < 1e-8);
        RC_ASSERT(std::abs(path.newDistance - d) < 1e-9);
    }));
}

TEST(Warp, UnprojectedPixelsLieOnTheSurfaceThatWasDrawn) {
    const Scene scene{.objects = {{.shape = Shape::ExactSphere, .position = {0.3, 0, 0}}}};
    const Camera camera{.eye = {2, 1, 3}, .nearPlane = 1, .farPlane = 9};
    const Source source = photograph(scene, camera, screen);
    const Reprojection reprojection(camera, {}, screen);
    int onSphere = 0;
    for (int y = 0; y < screen.y(); ++y)
        for (int x = 0; x < screen.x(); ++x)
            if (const Path path = reprojection.follow({x, y}, source.depth(x, y)); !path.isBackground()) {
                ASSERT_NEAR((path.inWorld.head<3>() - Vec3(0.3, 0, 0)).norm(), 1, 1e-4);
                ++onSphere;
            }
    EXPECT_GT(onSphere, 1000);
}

TEST(Warp, TheBackgroundTurnsWithTheCameraButDoesNotMoveWithIt) {
    const Vec2i odd(65, 65);
    EXPECT_LT(Reprojection(movedTo({0, 0, 0}), movedTo({7, -3, 2}), odd).follow({5, 9}, 1).shift().norm(),
              1e-12);
    Camera turned = raster::cameraAtOrigin;
    turned.target.x() = 0.5;
    EXPECT_NEAR(Reprojection(raster::cameraAtOrigin, turned, odd).follow({32, 32}, 1).shift().x(),
                -32.5 * 0.5, 1e-12);
}

TEST(Warp, MatchesTheTrueRenderButForWhatWasNeverSeen) {
    const std::array sources{cardFrom({0, 0, 0})};
    for (const double b : {-1.0, -0.25, 0.5, 1.0}) {
        const Source truth = cardFrom({b, 0, 0});
        const Comparison found = compare(forward(sources, truth.camera), sources, truth);
        EXPECT_EQ(found.errorSum, 0) << b;
        EXPECT_EQ(found.count(Gap::Hidden), 16 * (16 - 4) * std::abs(b)) << b;
        EXPECT_EQ(found.count(Gap::Outside), 64 * 4 * std::abs(b)) << b;
        EXPECT_EQ(found.count(Gap::Crack), 0) << b;
    }
}

TEST(Warp, AMatteSceneAgreesWithTheTrueRenderFromAnyNearbyCamera) {
    const Material matte{Rgb::Constant(0.2), {0.7, 0.5, 0.3}, Rgb::Zero(), 1};
    const Scene scene{.objects = {{.shape = Shape::Torus, .rotation = {60, 0, 0}, .material = matte},
                                  {.shape = Shape::ExactSphere, .position = {1, 0, -2}, .material = matte}},
                      .lights = {{}}};
    const Vec2i size(240, 160);
    const std::array sources{photograph(scene, {}, size)};
    raster::RandomScenes random(1);
    for (int i = 0; i < 6; ++i) {
        const Source truth =
            photograph(scene, orbited({}, random.number(8, 15), random.number(-15, 15)), size);
        // Outlines differ by a pixel, and far surfaces show through cracks, so not all can agree.
        const auto shareAgreeing = [&](DepthReading reading) {
            const Warped warped = forward(sources, truth.camera, {.reading = reading});
            const Comparison found = compare(warped, sources, truth);
            int surface = 0;
            int agreeing = 0;
            for (int y = 0; y < size.y(); ++y)
                for (int x = 0; x < size.x(); ++x)
                    if (warped.originAt({x, y}) && std::isfinite(warped.distance(x, y))) {
                        ++surface;
                        agreeing += found.error(x, y) <= 8 ? 1 : 0;
                    }
            return 1.0 * agreeing / surface;
        };
        EXPECT_GT(shareAgreeing(DepthReading::Right), 0.9);
        EXPECT_LT(shareAgreeing(DepthReading::Linear), 0.5);
    }
}

TEST(Warp, WithNoDepthTestRowOrderIsRightForOneDirectionOnly) {
    const std::array sources{cardFrom({0, 0, 0})};
    const auto errorAt = [&](double b) {
        const Source truth = cardFrom({b, 0, 0});
        return compare(forward(sources, truth.camera, {.test = raster::DepthTest::Off}), sources, truth)
            .errorSum;
    };
    EXPECT_EQ(errorAt(0.5), 0);
    EXPECT_EQ(errorAt(-0.5), 255 * 16 * 6);
}

TEST(Warp, ASecondSourceFillsTheHolesAndLeavesTheRestAlone) {
    const std::array sources{cardFrom({0, 0, 0}), cardFrom({1, 0, 0})};
    const Source truth = cardFrom({0.5, 0, 0});
    const Warped warped = forward(sources, truth.camera);
    EXPECT_TRUE(warped.colour == truth.colour);
    EXPECT_EQ(warped.holesAfter, (std::vector{16 * 6 + 64 * 2, 0}));
    EXPECT_EQ(std::count_if(warped.turn.row(0), warped.turn.row(screen.y()),
                            [](int turn) { return turn >= screen.prod(); }),
              warped.holesAfter[0]);
}

TEST(Warp, ComingCloserOpensCracksThatWiderSplatsClose) {
    const std::array sources{cardFrom({0, 0, 0})};
    const Source truth = cardFrom({0, 0, -0.8});
    const auto cracks = [&](int splat) {
        return compare(forward(sources, truth.camera, {.splat = splat}), sources, truth).count(Gap::Crack);
    };
    EXPECT_GT(cracks(1), 1000);
    EXPECT_EQ(cracks(2), 0);
}

TEST(Warp, WhatIsBehindTheNewCameraIsDropped) {
    const std::array sources{cardFrom({0, 0, 0})};
    const Source truth = cardFrom({0, 0, -3});
    EXPECT_EQ(compare(forward(sources, truth.camera), sources, truth).meanError(), 0);
    const Source beyond = cardFrom({0, 0, -9});
    EXPECT_FALSE(compare(forward(sources, beyond.camera), sources, beyond).meanError());
}

TEST(Warp, ArrivalsTellHowEachPixelGotItsWinner) {
    const std::array sources{cardFrom({0, 0, 0}), cardFrom({1, 1, 0})};
    const Camera camera = movedTo({-0.7, 0.2, 1});
    Image<int> last(screen.x(), screen.y(), Warped::hole);
    const Warped warped = forward(sources, camera, {.splat = 2, .limit = 9000}, [&](const Arrived& arrived) {
        if (arrived.passed)
            last(arrived.pixel.x(), arrived.pixel.y()) = arrived.turn;
    });
    EXPECT_TRUE(last == warped.turn);
    EXPECT_LT(*std::max_element(last.row(0), last.row(screen.y())), 9000);
    EXPECT_TRUE(warped.colour == forward(sources, camera, {.splat = 2, .limit = 9000}).colour);
}

TEST(Warp, RefusesWhatItCannotWarp) {
    EXPECT_THROW(forward({}, {}), std::invalid_argument);
    EXPECT_THROW(forward(std::array{cardFrom({0, 0, 0})}, {.projection = Projection::Orthographic}),
                 std::invalid_argument);
    EXPECT_THROW(forward(std::array{cardFrom({0, 0, 0}), photograph(cardAndWall, {}, {8, 8})}, {}),
                 std::invalid_argument);
}

} // namespace
} // namespace barylab::warp
