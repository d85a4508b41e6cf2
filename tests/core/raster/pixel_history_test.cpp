#include "core/raster/pixel_history.h"
#include "tests/core/raster/test_scenes.h"
#include "tests/reference/image_difference.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::raster::history {
namespace {

TEST(PixelHistory, SolvesTheTwoSpheresAndACube) {
    const Material material{Rgb::Constant(0.2), Rgb::Constant(0.2), Rgb::Constant(0.7), 2};
    const auto solid = [&](Shape shape, const Vec3& centre, double radius) {
        return Object{
            .shape = shape, .position = centre, .scale = Vec3::Constant(radius), .material = material};
    };
    const Scene scene{.objects = {solid(Shape::ExactSphere, {0, 0, 0}, 100),
                                  solid(Shape::ExactSphere, {50, 50, 50}, 80),
                                  solid(Shape::Box, {-60, 60, -60}, 60)},
                      .lights = {{LightKind::Directional, {3, 4, 5}, {10, 5, 5}}},
                      .white = 10};
    const Camera camera{.eye = {-0.5, 0.5, 200},
                        .target = {-0.5, 0.5, 0},
                        .projection = Projection::Orthographic,
                        .height = 900,
                        .nearPlane = 0,
                        .farPlane = 400};
    const RenderOptions options{.keepIds = true, .depth = {DepthConvention::LargerIsNearer}};

    std::vector<Event> record;
    const Result result = replay(scene, camera, {1200, 900}, {630, 410}, options, recordInto(record));
    ASSERT_EQ(result.fragments.size(), 2U);
    EXPECT_LT((result.fragments[0].point - Vec3(30, 40, 86.602540)).norm(), 1e-6);
    EXPECT_LT((result.fragments[1].point - Vec3(30, 40, 126.811457)).norm(), 1e-6);
    EXPECT_GT(result.fragments[1].incoming, result.fragments[1].stored);
    EXPECT_NEAR((*firstEvent<SphereSolved>(record)->points)[1].z(), -86.602540, 1e-6);
    EXPECT_EQ(std::get<ObjectFinished>(record[record.size() - 3]).fragments, 0);
    EXPECT_LT((firstEvent<PointLit>(record)->point.normal - Vec3(-0.25, -0.125, 0.960143)).norm(), 1e-6);
    EXPECT_LT((*result.intensity - Rgb(1.667211, 0.933606, 0.933606)).norm(), 1e-6);

    const Frame frame = render(scene, camera, {1200, 900}, options);
    EXPECT_EQ(frame.idAt(630, 410), PrimitiveId{1});
    EXPECT_EQ(frame.colour(630, 410), packArgb(43, 24, 24));
    EXPECT_EQ(frame.idAt(490, 340)->object, 2);
}

TEST(PixelHistory, EndsInTheFramesOwnWinnerDepthAndColour) {
    EXPECT_TRUE(rc::check([] {
        RandomScenes random(*rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
        const Scene scene = random.meshesAndSphere();
        const Camera camera = random.camera();
        RenderOptions options = random.options();
        const Vec2i size(160, 90);
        const Frame frame = render(scene, camera, size, options);
        options.view = View::Overdraw;
        const Image<int> overdraw = render(scene, camera, size, options).overdraw;
        for (int trial = 0; trial < 40; ++trial) {
            const int x = random.below(size.x());
            const int y = random.below(size.y());
            const Result result = replay(scene, camera, size, {x, y}, options);
            RC_ASSERT(result.winner == frame.idAt(x, y));
            RC_ASSERT(result.depth == frame.depth(x, y));
            RC_ASSERT(std::ssize(result.fragments) == overdraw(x, y));
            RC_ASSERT(reference::channelDifference(result.colour, frame.colour(x, y)) <= 1);
        }
    }));
}

TEST(PixelHistory, FollowsATriangleThroughClippingToItsPoint) {
    const Triangle3 floor{{{-2, -0.5, -3}, {0, -0.5, 1}, {2, -0.5, -3}}};
    std::vector<Event> record;
    const Result result =
        replay({{objectOf({floor})}}, cameraAtOrigin, {100, 100}, {45, 70}, {}, recordInto(record));
    EXPECT_DOUBLE_EQ(firstEvent<TriangleTransformed>(record)->clip[1].w(), -1);
    EXPECT_TRUE(firstEvent<TriangleClipped>(record)->planesCrossed & ClipVolume::beyondNear);
    EXPECT_EQ(firstEvent<TriangleClipped>(record)->polygon.size(), 4U);
    EXPECT_TRUE(firstEvent<FacingTested>(record)->front);

    // The sight line (−0.09, −0.41, −1) meets y = −½ here.
    const Vec3 point = Vec3(-0.09, -0.41, -1) * 0.5 / 0.41;
    EXPECT_LT((result.fragments.at(0).point - point).norm(), 1e-3);
    EXPECT_LT((interpolate(firstEvent<WeightsCorrected>(record)->inTriangle, floor) - point).norm(), 1e-3);
}

TEST(PixelHistory, TellsOfCulledTrianglesAndLightsGouraudsVertices) {
    const Scene scene{.objects = {{.shape = Shape::Box}}, .lights = {{}}};
    std::vector<Event> record;
    const Result result = replay(scene, {}, {100, 100}, {45, 42},
                                 {.culling = Culling::Back, .shading = Shading::Gouraud}, recordInto(record));
    int culled = 0;
    int lit = 0;
    for (const Event& event : record)
        std::visit(Overloaded{[&](const FacingTested& facing) { culled += facing.culled ? 1 : 0; },
                              [&](const PointLit&) { ++lit; }, [](const auto&) {}},
                   event);
    EXPECT_EQ(culled, 1);
    EXPECT_EQ(lit, 3);
    EXPECT_EQ(result.fragments.size(), 1U);
    EXPECT_THROW(replay(scene, {}, {100, 100}, {100, 0}), std::invalid_argument);
}

} // namespace
} // namespace barylab::raster::history
