#include "core/raster/pixel_history.h"
#include "core/raytrace/whitted.h"
#include "core/scene/texturing.h"
#include "core/shading/bump.h"
#include "tests/core/raster/test_scenes.h"
#include "tests/reference/gl_renderer.h"
#include "tests/reference/image_difference.h"

#include <gtest/gtest.h>

namespace barylab {
namespace {

std::shared_ptr<const Texture> noiseTexture(int width, int height) {
    raster::RandomScenes random(width);
    Image<Argb> image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image(x, y) = packArgb(random.below(256), random.below(256), random.below(256));
    return std::make_shared<const Texture>(image);
}

/// A square that fills the screen, on which u and v run from `from` to `to`, shown without lighting.
Scene texturedSquare(std::shared_ptr<const Texture> texture, float from, float to) {
    Mesh mesh{.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
              .normals = {4, Vector3<float>::UnitZ()},
              .triangles = {{0, 1, 2}, {0, 2, 3}},
              .uvs = {{from, from}, {to, from}, {to, to}, {from, to}}};
    return {.objects = {{.shape = Shape::Model,
                         .model = std::make_shared<const Mesh>(std::move(mesh)),
                         .material = {.ka = Rgb::Ones()},
                         .texture = std::move(texture)}}};
}

const Camera squareOn{.eye = {0, 0, 2}, .projection = Projection::Orthographic, .height = 2};

int differenceFromOpenGl(const std::shared_ptr<const Texture>& texture, const Sampler& sampler,
                         int tolerance) {
    constexpr int side = 96;
    constexpr float from = -1.3F;
    constexpr float to = 1.7F;
    reference::GlRenderer gl(texturedSquare(texture, from, to), squareOn, {side, side},
                             reference::GlRenderer::Output::Lit, sampler);
    gl.draw();
    const double step = (to - from) / side;
    Image<Argb> ours(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const Vec2 uv(from + (x + 0.5) * step, to - (y + 0.5) * step);
            ours(x, y) =
                phong::encode(lookUp(*texture, uv, sampler, {{step, 0}, {0, step}}).colour, 1).pixel();
        }
    return reference::pixelsDiffering(gl.colour(), ours, tolerance);
}

} // namespace

TEST(TextureLookup, AgreesWithOpenGlWithinTwoIn255) {
    for (const TextureWrap wrap : {TextureWrap::Repeat, TextureWrap::Clamp, TextureWrap::Mirror}) {
        SCOPED_TRACE(static_cast<int>(wrap));
        for (const Vec2i& size : {Vec2i(1, 1), Vec2i(4, 4), Vec2i(7, 13), Vec2i(64, 32)})
            for (const TextureFilter filter : {TextureFilter::Nearest, TextureFilter::Bilinear})
                EXPECT_EQ(differenceFromOpenGl(noiseTexture(size.x(), size.y()), {filter, wrap}, 2), 0)
                    << size.transpose() << " filter " << static_cast<int>(filter);
        // OpenGL may estimate the logarithm, so the pixel here spans exactly four texels.
        EXPECT_EQ(differenceFromOpenGl(noiseTexture(128, 128), {TextureFilter::Mipmap, wrap}, 2), 0);
    }
    EXPECT_GT(differenceFromOpenGl(noiseTexture(4, 4), {.rows = RowOrder::AsStored}, 2), 96 * 96 / 2);
    EXPECT_GT(differenceFromOpenGl(noiseTexture(4, 4), {.centres = TexelCentres::AtWholeNumbers}, 2),
              96 * 96 / 2);
}

TEST(TextureLookup, ATexturedFrameAgreesWithOpenGlAcrossTheNearPlane) {
    Scene scene = texturedSquare(patternTexture(Pattern::Marble, 64), -1, 2);
    scene.objects[0].rotation = {-70, 20, 0};
    scene.objects[0].scale = {4, 8, 1};
    scene.objects[0].material = {};
    scene.lights = {Light{}};
    const Vec2i size(160, 120);
    reference::GlRenderer gl(scene, {}, size);
    gl.draw();
    EXPECT_LE(reference::pixelsDiffering(gl.colour(), raster::render(scene, {}, size).colour, 2), 2);
    scene.objects[0].texture = nullptr;
    EXPECT_GT(reference::pixelsDiffering(gl.colour(), raster::render(scene, {}, size).colour, 2), 2000);
}

TEST(TextureLookup, BlendsTwoLevelsByTheLogarithmOfTheFootprint) {
    Image<Argb> image(2, 2, packArgb(0, 0, 0));
    image(0, 0) = packArgb(200, 200, 200);
    const TextureLookup found =
        lookUp(Texture(image), {0.25, 0.75}, {TextureFilter::Mipmap}, {{0.5, 0.5}, {0.1, 0}});
    EXPECT_NEAR(found.choice->level, 0.5, 1e-12);
    EXPECT_NEAR(found.colour.x() * 255, (200 + 50) / 2.0, 1e-9);
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_TRUE(colourAt(Texture(image), {nan, 1e300}, {TextureFilter::Mipmap}, {{nan, nan}, {1e300, 0}})
                    .allFinite());
}

TEST(TextureLookup, ReducingAveragesAndRoundsToTheBitDepth) {
    Image<Argb> image(4, 2, packArgb(10, 100, 250));
    image(0, 0) = packArgb(50, 220, 250);
    const Texture halved = Texture(image).reduced(2, 8);
    EXPECT_EQ(halved.size(), Vec2i(2, 1));
    EXPECT_EQ(halved.texels()[0], packArgb(20, 130, 250));
    EXPECT_EQ(Texture(image).reduced(2, 2).texels()[0], packArgb(0, 170, 255));
}

TEST(TexturePatterns, JoinUpAtTheirEdges) {
    for (const Pattern pattern : {Pattern::Wood, Pattern::Marble})
        for (const double t : {0.1, 0.35, 0.8}) {
            EXPECT_LT((patternAt(pattern, {0, t}).colour - patternAt(pattern, {1, t}).colour).norm(), 1e-9);
            EXPECT_LT((patternAt(pattern, {t, 0}).colour - patternAt(pattern, {t, 1}).colour).norm(), 1e-9);
        }
    EXPECT_EQ(patternAt(Pattern::Chequer, {0.1, 0.1}).mix, 0);
    EXPECT_EQ(patternAt(Pattern::Chequer, {0.2, 0.1}).mix, 1);
}

TEST(UvMappings, GiveTheClosedForms) {
    EXPECT_EQ(mapToUv(UvMapping::Planar, {0.5, -1, 9}).uv, Vec2(0.75, 0));
    EXPECT_EQ(mapToUv(UvMapping::Cylindrical, {1, 0.5, 0}).uv, Vec2(0.75, 0.75));
    EXPECT_TRUE(mapToUv(UvMapping::Spherical, {-1, 1, 0}).uv.isApprox(Vec2(0.25, 0.75)));
    EXPECT_EQ(mapToUv(UvMapping::Spherical, {-0.0, 1, -0.0}).uv, Vec2(0.5, 1)) << "a pole";
    EXPECT_EQ(mapToUv(UvMapping::Box, {1, 0, 0.5}).uv, Vec2(0.25, 0.5));
}

TEST(Bumps, LeanAsTheDisplacedSurfaceDoes) {
    const Vec3 alongU(2, 0.5, 0);
    const Vec3 alongV(-0.3, 1.5, 0);
    const Vec2 slopes(0.7, -0.4);
    const Vec3 truth = (alongU + slopes.x() * Vec3::UnitZ()).cross(alongV + slopes.y() * Vec3::UnitZ());
    EXPECT_TRUE(bumpedNormal(Vec3::UnitZ(), alongU, alongV, slopes).normal.isApprox(truth.normalized()));
    EXPECT_EQ(bumpedNormal(Vec3::UnitZ(), alongU, alongU, slopes).normal, Vec3::UnitZ());
}

TEST(TexturedObjects, EachPixelOfAFrameIsTheOneThatItsHistoryGives) {
    const Vec2i size(40, 30);
    for (unsigned seed = 0; seed < 12; ++seed) {
        raster::RandomScenes random(seed);
        Scene scene = random.meshesAndSphere();
        for (Object& object : scene.objects)
            object.texturing = {static_cast<Texturing::Source>(1 + random.below(3)),
                                static_cast<Texturing::Layout>(seed % 4), random.oneOf({1.0, 3.0})};
        const Camera camera = random.camera();
        const raster::RenderOptions options{.shading = static_cast<raster::Shading>(seed % 3)};
        Image<Argb> replayed(size.x(), size.y());
        for (int y = 0; y < size.y(); ++y)
            for (int x = 0; x < size.x(); ++x)
                replayed(x, y) = raster::history::replay(scene, camera, size, {x, y}, options).colour;
        EXPECT_EQ(
            reference::pixelsDiffering(raster::render(scene, camera, size, options).colour, replayed, 1), 0)
            << seed;
    }
}

TEST(TexturedObjects, TheRayTracerAndTheRasterizerAgree) {
    const Scene scene{.objects = {{.shape = Shape::ExactSphere,
                                   .rotation = {20, 160, 0},
                                   .texturing = {Texturing::Source::Wood}}},
                      .lights = {Light{}}};
    const Vec2i size(80, 60);
    const auto traced = [&](const Scene& drawn) {
        return whitted::render(whitted::World(drawn, {}), whitted::Screen({}, size), {.maxDepth = 1}).colour;
    };
    const Image<Argb> drawn = raster::render(scene, {}, size).colour;
    EXPECT_EQ(reference::pixelsDiffering(traced(scene), drawn, 1), 0);
    Scene plain = scene;
    plain.objects[0].texturing = {};
    EXPECT_GT(reference::pixelsDiffering(traced(plain), drawn, 1), 200);
}

} // namespace barylab
