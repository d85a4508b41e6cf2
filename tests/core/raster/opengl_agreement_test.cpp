#include "core/scene/pick.h"
#include "tests/core/raster/test_scenes.h"
#include "tests/reference/gl_renderer.h"
#include "tests/reference/image_difference.h"

#include <gtest/gtest.h>

namespace barylab::raster {
namespace {

using reference::GlRenderer;

const Vec2i agreementSize(200, 150);

/// Whether true rays within 1/128 pixel of a sample find different primitives.
bool liesOnAnEdge(const Scene& scene, const Camera& camera, int x, int y) {
    const auto pickedAt = [&](const Vec2& offset) {
        const Ray ray = rayThroughPoint(camera, agreementSize, x + 0.5 + offset.x(), y + 0.5 + offset.y());
        const auto hit = picking::pick(scene, ray, {.tMin = camera.nearPlane, .tMax = camera.farPlane});
        return hit ? std::optional(hit->id()) : std::nullopt;
    };
    const auto id = pickedAt(Vec2::Zero());
    for (int eighth = 0; eighth < 8; ++eighth)
        if (pickedAt(Eigen::Rotation2Dd(radians(45 * eighth)) * Vec2(1.0 / 128, 0)) != id)
            return true;
    return false;
}

void expectOpenGlsCoverageAndDepth(const Scene& scene, const Camera& camera) {
    const Frame frame = render(scene, camera, agreementSize, {.keepIds = true});
    GlRenderer gl(scene, camera, agreementSize, GlRenderer::Output::Ids);
    gl.draw();
    const Image<Argb> ids = gl.colour();
    const Image<float> depth = gl.depth();
    int agreed = 0;
    int excused = 0;
    for (int y = 0; y < agreementSize.y(); ++y)
        for (int x = 0; x < agreementSize.x(); ++x) {
            const bool sameWinner = frame.primitives(x, y) == static_cast<int>(ids(x, y)) - 1;
            const double gap = std::abs(frame.depth(x, y) - depth(x, y));
            if (sameWinner && gap <= 1e-4) {
                agreed += ids(x, y) != 0 ? 1 : 0;
                continue;
            }
            EXPECT_TRUE(liesOnAnEdge(scene, camera, x, y))
                << x << "," << y << ": primitive " << frame.primitives(x, y) << " at " << frame.depth(x, y)
                << ", OpenGL's " << static_cast<int>(ids(x, y)) - 1 << " at " << depth(x, y);
            ++excused;
        }
    EXPECT_GT(agreed, 1000);
    EXPECT_LT(excused, agreed / 100);
}

TEST(OpenGl, AgreesOnCoverageAndDepthOfRandomScenes) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        RandomScenes random(seed);
        const Scene scene = random.meshes();
        expectOpenGlsCoverageAndDepth(scene, random.camera());
    }
}

TEST(OpenGl, AgreesOnTrianglesAcrossTheNearPlaneAndFarOffScreen) {
    const Scene scene{{objectOf({{{{-2, -1, -3}, {2, -1.1, -3}, {0.1, -0.4, 1}}},
                                 {{{-9000, 2, -8}, {9000, 3, -9}, {0, 7000, -20}}},
                                 {{{-1, 0.3, -2}, {-3, 0.1, 2}, {-3, 2, 3}}},
                                 {{{50, 0, -3}, {60, 0, -3}, {55, 9, -3}}},
                                 {{{0, 0, 2}, {1, 0, 2}, {0, 1, 2}}},
                                 {{{1, 0, -4}, {190, -20, -200}, {100, 30, -200}}}})}};
    expectOpenGlsCoverageAndDepth(scene, cameraAtOrigin);
}

TEST(OpenGl, AgreesOnTheLitPicture) {
    for (unsigned seed = 10; seed < 14; ++seed) {
        RandomScenes random(seed);
        const Scene scene = random.meshes();
        const Camera camera = random.camera();
        GlRenderer gl(scene, camera, agreementSize);
        gl.draw();
        // The few that differ lie on an edge, or where a highlight stops at N·L = 0.
        EXPECT_LE(reference::pixelsDiffering(render(scene, camera, agreementSize).colour, gl.colour(), 1), 15)
            << seed;
    }
}

TEST(Picking, FindsThePrimitiveAndColourThatWereDrawn) {
    int hits = 0;
    for (unsigned seed = 20; seed < 32; ++seed) {
        RandomScenes random(seed);
        const Scene scene = random.meshesAndSphere();
        const Camera camera = random.camera();
        const Frame frame = render(scene, camera, agreementSize, {.keepIds = true});
        for (int trial = 0; trial < 200; ++trial) {
            const int x = random.below(agreementSize.x());
            const int y = random.below(agreementSize.y());
            if (liesOnAnEdge(scene, camera, x, y))
                continue;
            const Ray ray = rayThroughPoint(camera, agreementSize, x + 0.5, y + 0.5);
            const auto hit = picking::pick(scene, ray, {.tMin = camera.nearPlane, .tMax = camera.farPlane});
            ASSERT_EQ(hit ? std::optional(hit->id()) : std::nullopt, frame.idAt(x, y)) << seed;
            if (!hit)
                continue;
            ++hits;
            const Material& material = scene.objects[hit->object].material;
            const Argb lit = phong::shade(scene, material, {hit->point, hit->normal, -ray.direction}).pixel;
            ASSERT_LE(reference::channelDifference(lit, frame.colour(x, y)), 1) << seed;
        }
    }
    EXPECT_GT(hits, 1000);
}

} // namespace
} // namespace barylab::raster
