#include "core/raster/depth_curve.h"
#include "core/raster/primitive_trace.h"
#include "tests/core/raster/test_scenes.h"

#include <gtest/gtest.h>

namespace barylab::raster {
namespace {

TEST(DepthCurve, MatchesTheClosedForms) {
    const double n = 0.5;
    const double f = 200;
    const Camera camera{.nearPlane = n, .farPlane = f};
    const DepthCurve curve = depthCurveOf(camera, DepthConvention::SmallerIsNearer);
    const DepthCurve reversed = depthCurveOf(camera, DepthConvention::LargerIsNearer);
    for (const double d : {n, 3.0, 77.0, f}) {
        const double depth = (1 / n - 1 / d) / (1 / n - 1 / f);
        EXPECT_NEAR(depthAtDistance(curve, d), depth, 1e-14);
        EXPECT_NEAR(depthAtDistance(reversed, d), 1 - depth, 1e-14);
        EXPECT_NEAR(curve.distanceAt(depth), d, 1e-9);
        EXPECT_NEAR(depthResolution(curve, DepthFormat::Bits16, d), d * d * (f - n) / (f * n * 65535), 1e-12);
    }
    EXPECT_GT(depthResolution(curve, DepthFormat::Float, 77),
              100 * depthResolution(reversed, DepthFormat::Float, 77));
    const Camera flat{.projection = Projection::Orthographic, .nearPlane = 1, .farPlane = 256};
    EXPECT_DOUBLE_EQ(depthResolution(depthCurveOf(flat, {}), DepthFormat::Bits8, 9), 1);
}

TEST(PrimitiveTrace, HoldsEveryPixelThatThePrimitiveWins) {
    const Vec2i size(120, 80);
    for (unsigned seed = 0; seed < 6; ++seed) {
        RandomScenes random(seed);
        const Scene scene = random.meshesAndSphere();
        const Camera camera = random.camera();
        const RenderOptions options = random.options();
        const Frame frame = render(scene, camera, size, options);
        for (int y = 0; y < size.y(); y += 3)
            for (int x = 0; x < size.x(); x += 3)
                if (const auto id = frame.idAt(x, y)) {
                    const PrimitiveTrace trace =
                        tracePrimitive(scene, camera, size, frame.primitives(x, y), options);
                    ASSERT_TRUE(trace.id == id && trace.box.contains(x, y) && !trace.culled) << seed;
                }
    }
    EXPECT_THROW(tracePrimitive({}, {}, size, 0), std::invalid_argument);
}

} // namespace
} // namespace barylab::raster
