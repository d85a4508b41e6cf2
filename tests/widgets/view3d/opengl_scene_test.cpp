#include "widgets/view3d/opengl_scene.h"

#include "core/raster/renderer.h"
#include "tests/reference/image_difference.h"
#include "widgets/explain/backdrop.h"

#include <gtest/gtest.h>

namespace barylab {
namespace {

Scene sceneForQt3d() {
    return {
        .objects = {{.shape = Shape::Plane, .position = {0, -1, 0}, .scale = {4, 1, 3}},
                    {.position = {-1.8, 0, 0}, .scale = {-0.8, 1, 0.5}, .material = plastic({1, 0.3, 0.2})},
                    {.shape = Shape::Box,
                     .position = {0, -0.3, 1},
                     .rotation = {10, 30, 0},
                     .scale = Vec3::Constant(0.5),
                     .material = plastic({0.2, 0.5, 1}, 0.1, 0)},
                    {.shape = Shape::Torus, .position = {1.9, 0, 0}, .rotation = {60, 0, 20}},
                    {.shape = Shape::Knot, .position = {0, 1, -1}, .material = plastic({1, 1, 0}, 0.9, 120)}},
        .lights = {{.position = {3, 4, 5}, .intensity = {1.4, 1.2, 1}},
                   {LightKind::Directional, {-1, -0.3, 0.2}, {0.3, 0.4, 0.9}}},
        .white = 1.5};
}

/// Which pixels are more than a pixel from a silhouette, a crease or N·L = 0, by core's own buffers.
Image<int> smoothPixels(const Scene& scene, const Camera& camera, const Vec2i& size) {
    const raster::Frame normals =
        raster::render(scene, camera, size, {.keepIds = true, .view = raster::View::Normals});
    Image<int> region(size.x(), size.y(), -1);
    for (int y = 0; y < size.y(); ++y)
        for (int x = 0; x < size.x(); ++x)
            if (const auto id = normals.idAt(x, y))
                region(x, y) = id->object << maxLights;
    for (int i = 0; i < std::ssize(scene.lights); ++i) {
        Scene probe = scene;
        probe.lights = {scene.lights[i]};
        for (Object& object : probe.objects)
            object.material = {Rgb::Zero(), Rgb::Constant(1e4), Rgb::Zero()};
        const Image<Argb> lit = raster::render(probe, camera, size).colour;
        for (int y = 0; y < size.y(); ++y)
            for (int x = 0; x < size.x(); ++x)
                region(x, y) |= (lit(x, y) & 0xFFFFFF) != 0 ? 1 << i : 0;
    }
    Image<int> smooth(size.x(), size.y(), 0);
    for (int y = 1; y + 1 < size.y(); ++y)
        for (int x = 1; x + 1 < size.x(); ++x) {
            smooth(x, y) = 1;
            for (int k = 0; k < 9; ++k) {
                const int i = x + k % 3 - 1;
                const int j = y + k / 3 - 1;
                if (region(i, j) != region(x, y) ||
                    reference::channelDifference(normals.colour(i, j), normals.colour(x, y)) > 40)
                    smooth(x, y) = 0;
            }
        }
    return smooth;
}

void expectQt3dToAgree(const Scene& scene, const Camera& given, QSize size) {
    const Camera camera = enclosing(given, scene);
    const QImage picture =
        drawSceneWithOpenGl(scene, camera, size).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    ASSERT_EQ(picture.size(), size) << "Qt3D drew nothing";
    const Vec2i pixels(size.width(), size.height());
    const Image<Argb> expected =
        raster::render(scene, camera, pixels, {.transparentBackground = true}).colour;
    const Image<int> smooth = smoothPixels(scene, camera, pixels);
    int shaded = 0;
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            if (smooth(x, y) != 0) {
                ASSERT_LE(reference::channelDifference(picture.pixel(x, y), expected(x, y)), 2)
                    << x << ", " << y;
                shaded += expected(x, y) != 0 ? 1 : 0;
            }
    EXPECT_GT(shaded, size.width() * size.height() / 25);
}

const Camera qt3dCamera{.eye = {1, 2.5, 6}};

} // namespace

TEST(Qt3dScene, AgreesWithCoreWithinTwoLevels) {
    expectQt3dToAgree(sceneForQt3d(), qt3dCamera, {640, 400});
    expectQt3dToAgree(sceneForQt3d(), {.eye = {2, 3, 6}, .projection = Projection::Orthographic}, {640, 400});
    expectQt3dToAgree(sceneForQt3d(), {.eye = {1, -3, 6}}, {640, 400}); // the back of the floor
}

TEST(Qt3dScene, EveryEditShowsInTheVeryNextPicture) {
    Scene scene = sceneForQt3d();
    const std::vector<std::function<void()>> edits{
        [] {},
        [&] {
            scene.objects[1].material.kd = {0.1, 0.9, 0.1};
        },
        [&] {
            scene.lights[0].position = {-3, 2, 4};
        },
        [&] { scene.objects[3].detail = 5; },
        [&] { scene.objects[1].visible = false; },
        [&] { scene.objects.pop_back(); },
        [&] {
            scene.objects.push_back({.position = {-1, 1, 0}});
        },
        [&] { scene.lights.resize(maxLights, {.intensity = Rgb::Constant(0.05)}); },
        [&] { scene.lights.clear(); }};
    for (std::size_t i = 0; i < edits.size(); ++i) {
        SCOPED_TRACE(i);
        edits[i]();
        expectQt3dToAgree(scene, qt3dCamera, {321, 200});
    }
    expectQt3dToAgree(scene, qt3dCamera, {200, 333});

    for (Object& object : scene.objects)
        object.visible = false;
    EXPECT_EQ(drawSceneWithOpenGl(scene, qt3dCamera, {200, 333}).pixel(100, 200), 0U);
}

TEST(Qt3dScene, LeavesExactSpheresToCore) {
    EXPECT_TRUE(drawSceneWithOpenGl({{{.shape = Shape::ExactSphere}}}, {}, {64, 64}).isNull());
}

} // namespace barylab
