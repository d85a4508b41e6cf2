#include "core/raster/renderer.h"
#include "core/raster/views.h"
#include "tests/core/raster/test_scenes.h"
#include "tests/reference/image_difference.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <tbb/task_arena.h>

namespace barylab::raster {
namespace {

const Vec2i oddSize(301, 139);
const Vec2i squareSize(101, 101);

bool sameBuffers(const Frame& a, const Frame& b) {
    return a.colour == b.colour && a.depth == b.depth && a.primitives == b.primitives &&
           a.overdraw == b.overdraw;
}

TEST(Renderer, DrawsTheSameOnEveryInstructionSetAndNumberOfThreads) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        RandomScenes random(seed);
        Scene scene = random.meshesAndSphere();
        scene.objects.back().detail = 60; // enough for several batches
        scene.objects[seed % 6].texturing.source = Texturing::Source::Wood;
        const Camera camera = random.camera();
        RenderOptions options = random.options();
        options.view = seed < 6 ? View::Colour : static_cast<View>(seed - 6);
        const auto draw = [&] { return render(scene, camera, oddSize, options); };
        const Frame expected = tbb::task_arena(1).execute(draw);
        EXPECT_TRUE(sameBuffers(tbb::task_arena(2).execute(draw), expected)) << seed;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            EXPECT_TRUE(sameBuffers(draw(), expected)) << seed << " on " << hwy::TargetName(target);
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST(Renderer, ARegionHoldsTheWholePicturesPixelsAndOldFramesLeaveNoTrace) {
    Renderer reused;
    for (unsigned seed = 0; seed < 12; ++seed) {
        RandomScenes random(seed);
        const Scene scene = random.meshesAndSphere();
        const Camera camera = random.camera();
        RenderOptions options = random.options();
        const Frame whole = render(scene, camera, oddSize, options);
        const Vec2i corner{random.below(100), random.below(60)};
        options.region = {corner.x(), corner.y(), corner.x() + 197, corner.y() + 70};
        const Frame& part = reused.render(scene, camera, oddSize, options);
        for (int y = 0; y < 70; ++y)
            for (int x = 0; x < 197; ++x) {
                ASSERT_EQ(part.colour(x, y), whole.colour(corner.x() + x, corner.y() + y)) << seed;
                ASSERT_EQ(part.depth(x, y), whole.depth(corner.x() + x, corner.y() + y)) << seed;
            }
    }
}

TEST(Renderer, FromInsideAClosedMeshEveryPixelIsCoveredExactlyOnce) {
    const int side = maxScreenSide;
    for (unsigned seed = 0; seed < 20; ++seed) {
        RandomScenes random(seed);
        const Scene scene{{{.shape = random.oneOf({Shape::Box, Shape::Sphere}),
                            .detail = 7,
                            .rotation = random.vector(0, 90)}}};
        const Camera camera{.eye = random.vector(-0.3, 0.3), .fieldOfView = 120, .nearPlane = 1e-3};
        const int top = random.below(side - 2);
        for (const auto& [size, region] : {std::pair(oddSize, PixelBox{0, 0, oddSize.x(), oddSize.y()}),
                                           {{side, side}, {side / 2, top, side / 2 + maxFrameSide, top + 2}}})
            EXPECT_TRUE(render(scene, camera, size, {.region = region, .view = View::Overdraw}).overdraw ==
                        Image<int>(region.width(), region.height(), 1))
                << seed;
    }
}

TEST(Renderer, ClipsATriangleAcrossTheNearPlane) {
    // A floor at y = −½, from depth 3 to depth −1. It reaches the near plane at row 75.75.
    const Scene scene{{objectOf({{{{-2, -0.5, -3}, {0, -0.5, 1}, {2, -0.5, -3}}}})}};
    const Frame frame = render(scene, cameraAtOrigin, squareSize, {.keepIds = true});
    for (int y = 0; y < 101; ++y)
        EXPECT_EQ(frame.idAt(50, y).has_value(), y >= 59 && y <= 75) << y;

    const Frame mistaken =
        render(scene, cameraAtOrigin, squareSize, {.keepIds = true, .nearClipping = NearClipping::Skipped});
    EXPECT_FALSE(mistaken.idAt(50, 70));
    EXPECT_TRUE(mistaken.idAt(50, 55));
}

TEST(Renderer, ScalingTheWorldChangesNoPixel) {
    const auto drawnAt = [](double factor) {
        RandomScenes random(3);
        Scene scene = random.meshesAndSphere();
        for (Object& object : scene.objects) {
            object.position *= factor;
            object.scale *= factor;
        }
        for (Light& light : scene.lights)
            light.position *= factor;
        const Camera camera{.eye = Vec3(1, 2, 5) * factor, .nearPlane = factor, .farPlane = 20 * factor};
        return render(scene, camera, oddSize).colour;
    };
    EXPECT_EQ(reference::pixelsDiffering(drawnAt(1e-6), drawnAt(1), 1), 0);
    EXPECT_EQ(reference::pixelsDiffering(drawnAt(1e6), drawnAt(1), 1), 0);
}

TEST(Renderer, CullsByTheOutsideEvenWhenMirrored) {
    for (const Shape shape : {Shape::Box, Shape::ExactSphere})
        for (const double mirror : {1, -1}) {
            const Scene scene{{{.shape = shape, .scale = {mirror, 1, 1}}}};
            const Camera camera{.projection = Projection::Orthographic, .nearPlane = 0, .farPlane = 10};
            const auto depthWith = [&](const RenderOptions& options) {
                return render(scene, camera, squareSize, options).depth(50, 50);
            };
            EXPECT_FLOAT_EQ(depthWith({.culling = Culling::Back}), 0.4F);
            EXPECT_FLOAT_EQ(depthWith({.culling = Culling::Front}), 0.6F);
            EXPECT_FLOAT_EQ(depthWith({.depth = {DepthConvention::LargerIsNearer}}), 0.6F);
        }
}

/// Two squares that face the camera, the first a little farther away than the second.
Scene twoSquares(double gap) {
    return {{{.shape = Shape::Plane, .position = {0, 0, -gap}, .rotation = {90, 0, 0}},
             {.shape = Shape::Plane, .rotation = {90, 0, 0}}}};
}

int objectAtCentre(const Scene& scene, RenderOptions options) {
    options.keepIds = true;
    const auto id = render(scene, {}, squareSize, options).idAt(50, 50);
    return id ? id->object : -1;
}

TEST(Renderer, TooFewDepthBitsLetTheFartherSurfaceStay) {
    EXPECT_EQ(objectAtCentre(twoSquares(0.1), {.depthFormat = DepthFormat::Bits8}), 0);
    EXPECT_EQ(objectAtCentre(twoSquares(0.1), {.depthFormat = DepthFormat::Bits16}), 1);
    EXPECT_EQ(objectAtCentre(twoSquares(1e-4), {.depthFormat = DepthFormat::Bits16}), 0);
    EXPECT_EQ(objectAtCentre(twoSquares(1e-4), {.depthFormat = DepthFormat::Bits24}), 1);
    EXPECT_EQ(bufferMemory({1200, 900}, DepthFormat::Bits24).depth, 3'240'000);
}

TEST(Renderer, OrderMattersOnlyToThePainterAndTheTimeline) {
    EXPECT_EQ(objectAtCentre(twoSquares(-1), {}), 0);
    EXPECT_EQ(objectAtCentre(twoSquares(-1), {.depth = {.test = DepthTest::Off}}), 1);
    EXPECT_EQ(
        objectAtCentre(twoSquares(1), {.depth = {.test = DepthTest::Reversed, .clear = DepthClear::Nearest}}),
        0);
    EXPECT_EQ(primitiveCount(twoSquares(1)), 4);
    EXPECT_EQ(objectAtCentre(twoSquares(1), {.primitiveLimit = 0}), -1);
    EXPECT_EQ(objectAtCentre(twoSquares(1), {.primitiveLimit = 2}), 0);
    EXPECT_EQ(objectAtCentre(twoSquares(1), {.primitiveLimit = 4}), 1);
}

TEST(Renderer, GouraudLosesAHighlightBetweenVerticesAndFlatSpreadsIt) {
    Scene scene = twoSquares(1);
    scene.lights = {{LightKind::Point, {0, 0, 1}}};
    scene.objects[1].material = {Rgb::Zero(), Rgb::Zero(), Rgb::Ones(), 4};
    const auto drawn = [&](Shading shading) {
        return render(scene, {}, squareSize, {.shading = shading}).colour;
    };
    EXPECT_EQ(drawn(Shading::Phong)(50, 50) & 255, 255U);
    EXPECT_LT(drawn(Shading::Gouraud)(50, 50) & 255, 5U);
    EXPECT_GT(drawn(Shading::Flat)(50, 50) & 255, 100U);
    EXPECT_EQ(drawn(Shading::Flat)(50, 50), drawn(Shading::Flat)(70, 60));
}

TEST(Renderer, ViewsShowTheirBuffers) {
    const auto colourAt = [](int x, const RenderOptions& options) {
        return render(twoSquares(1), {}, squareSize, options).colour(x, 50);
    };
    EXPECT_EQ(colourAt(50, {.view = View::Overdraw}), overdrawColour(2));
    EXPECT_EQ(colourAt(50, {.view = View::Normals}), packArgb(128, 128, 255));
    EXPECT_NE(colourAt(40, {.view = View::Ids}), colourAt(60, {.view = View::Ids}));
    EXPECT_EQ(colourAt(50, {.view = View::Depth, .depthViewRange = Vec2(0, 1)}), packArgb(250, 250, 250));
    EXPECT_EQ(colourAt(0, {.transparentBackground = true, .view = View::Ids}), 0U);

    // The view's axis meets this slanting triangle at its centroid.
    const Scene slanting{{objectOf({{{{-1, -1, -2}, {2, -1, -9}, {-1, 2, -4}}}})}};
    EXPECT_EQ(render(slanting, cameraAtOrigin, squareSize, {.view = View::Weights}).colour(50, 50),
              packArgb(85, 85, 85));
    const Frame depths = render(slanting, cameraAtOrigin, squareSize, {.view = View::Depth});
    EXPECT_LT(depths.colour(27, 73) & 255, 20U);
    EXPECT_GT(depths.colour(59, 55) & 255, 235U);
}

TEST(Renderer, TheModelMatrixTiltsNormalsTheWrongWay) {
    Scene scene{{objectOf({{{{-1, -1, 1}, {1, -1, -1}, {0, 1, 0}}}})}}; // faces (1, 0, 1)
    scene.objects[0].scale = {0.75, 1, 1};
    const auto normalWith = [&](NormalTransform transform) {
        return render(scene, {}, squareSize, {.normalTransform = transform, .view = View::Normals})
            .colour(50, 50);
    };
    EXPECT_LE(
        reference::channelDifference(normalWith(NormalTransform::InverseTranspose), packArgb(230, 128, 204)),
        1);
    EXPECT_LE(reference::channelDifference(normalWith(NormalTransform::ModelMatrix), packArgb(204, 128, 230)),
              1);
}

TEST(Renderer, SkipsWhatIsNotFiniteAndRefusesWhatItCannotDraw) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const Scene broken{{objectOf({{{{0, 0, nan}, {1, 0, 0}, {0, 1, 0}}}}),
                        {.shape = Shape::ExactSphere, .position = {nan, 0, 0}}}};
    EXPECT_TRUE(render(broken, {}, oddSize).colour == render({}, {}, oddSize).colour);

    EXPECT_THROW(render({}, {}, {0, 5}), std::invalid_argument);
    EXPECT_THROW(render({}, {}, {maxFrameSide + 1, 5}), std::invalid_argument);
    EXPECT_THROW(render({}, {}, {maxScreenSide + 1, 5}, {.region = PixelBox{0, 0, 5, 5}}),
                 std::invalid_argument);
    EXPECT_THROW(render({}, {}, {5, 5}, {.region = PixelBox{0, 0, 6, 5}}), std::invalid_argument);
    EXPECT_THROW(render({}, {.nearPlane = 0}, oddSize), std::invalid_argument);
    EXPECT_THROW(render({}, {.farPlane = 0.1}, oddSize), std::invalid_argument);
    EXPECT_THROW(render({}, {.eye = Vec3::Zero()}, oddSize), std::invalid_argument);
}

TEST(Renderer, LosesNoPixelOfASphereThatReachesBehindTheEye) {
    RandomScenes random(5);
    Camera camera = cameraAtOrigin;
    camera.nearPlane = 1e-6;
    int covered = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Vec3 centre = random.vector(-1.6, 1.6);
        const Scene scene{
            {{.shape = Shape::ExactSphere, .position = centre, .rotation = random.vector(0, 90)}}};
        const Frame frame = render(scene, camera, {40, 30}, {.keepIds = true});
        for (int y = 0; y < 30; ++y)
            for (int x = 0; x < 40; ++x) {
                const Vec3 way = rayThroughPoint(camera, {40, 30}, x + 0.5, y + 0.5).direction.normalized();
                const double along = way.dot(centre);
                const double halfChordSquared = 1 - (centre - along * way).squaredNorm();
                const bool met = halfChordSquared > 0 && along + std::sqrt(halfChordSquared) > 0;
                ASSERT_EQ(frame.idAt(x, y).has_value(), met) << trial << ": " << x << ", " << y;
                covered += met ? 1 : 0;
            }
    }
    EXPECT_GT(covered, 10'000);
}

} // namespace
} // namespace barylab::raster
