#include "core/raster/textured_picture.h"
#include "core/scene/patterns.h"
#include "core/scene/test_card.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::raster::texturing {
namespace {

UvView viewOfLayout(const SurfaceLayout& layout, const Camera& camera, int side = 24) {
    return {std::make_shared<const MappedSurface>(layout), camera, {side, side}};
}

int pickBelow(int high) {
    return *rc::gen::resize(100, rc::gen::inRange(0, high));
}

UvView anyView() {
    const SurfaceLayout layout{.solid = static_cast<Solid>(pickBelow(5)),
                               .detail = 2 + pickBelow(7),
                               .mapping = static_cast<UvMapping>(pickBelow(3))};
    return viewOfLayout(layout, orbited({.eye = {0, 0, 4}}, pickBelow(360) + 0.3, pickBelow(120) - 60.3));
}

const Camera faceOn{.projection = Projection::Orthographic, .height = 2};

} // namespace

TEST(UvView, APixelFindsThePointThatItsRayMeetsAndThatPointLandsInThePixel) {
    int compared = 0;
    EXPECT_TRUE(rc::check([&] {
        const UvView view = anyView();
        const Vec2i pixel(4 + pickBelow(16), 4 + pickBelow(16));
        const auto fragment = view.fragmentAt(pixel);
        if (!fragment || fragment->centre.weights.minCoeff() < 1e-6)
            return;
        const Triangle3 corners = view.surface().mesh->triangle(fragment->triangle);
        const Vec3 point = interpolate(fragment->centre.weights, corners);
        const auto met = view.meet({point + view.toEye(point), -view.toEye(point)});
        RC_ASSERT(met && (met->uv - fragment->centre.uv).norm() < 1e-7);
        RC_ASSERT((met->screen - pixel.cast<double>() - Vec2(0.5, 0.5)).norm() < 1e-7);
        RC_ASSERT(view.sees(*met));
        ++compared;
    }));
    EXPECT_GT(compared, 30);
}

TEST(UvView, AFloorThatPassesBehindTheEyeKeepsItsCoordinates) {
    // Straight ahead, the ray from (0, −0.5, 0.25) meets the floor at its middle.
    const UvView view = viewOfLayout({}, {.eye = {0, -0.5, 0.25}, .up = {0, 0, 1}}, 25);
    EXPECT_LT((view.fragmentAt({12, 12})->centre.uv - Vec2(0.5, 0.5)).norm(), 1e-12);
}

TEST(UvView, TheFootprintOfAFaceOnQuadIsItsShareOfTheCorners) {
    const Footprint footprint =
        viewOfLayout({.corners = squareOfUvs(0, 3)}, faceOn).fragmentAt({5, 9})->footprint();
    EXPECT_LT((footprint.right - Vec2(0.125, 0)).norm(), 1e-12);
    EXPECT_LT((footprint.down - Vec2(0, -0.125)).norm(), 1e-12);
}

TEST(MappedSurface, NoTriangleRunsBackAcrossTheSeamUnlessByMistake) {
    const auto widest = [](const SurfaceLayout& layout) {
        double most = 0;
        for (const auto& face : MappedSurface(layout).faces) {
            const auto [low, high] = std::minmax({face.uvs[0].x(), face.uvs[1].x(), face.uvs[2].x()});
            EXPECT_TRUE(low >= 0 && high <= 1);
            most = std::max(most, high - low);
        }
        return most;
    };
    for (const UvMapping mapping : {UvMapping::Cylindrical, UvMapping::Spherical})
        for (int detail = 2; detail <= 13; ++detail) {
            for (const Solid solid : {Solid::Cylinder, Solid::Sphere, Solid::Torus})
                EXPECT_NEAR(widest({solid, detail, mapping}), 0.5 / detail, 1e-6);
            EXPECT_LE(widest({Solid::Box, detail, mapping}), 0.25);
            EXPECT_NEAR(widest({Solid::Sphere, detail, mapping, squareOfUvs(), Seam::Across}),
                        1 - 0.5 / detail, 1e-6);
        }
}

TEST(ForwardMapping, EachTexelArrivesOnceAndTheRestAreHoles) {
    const UvView view = viewOfLayout({}, faceOn);
    EXPECT_EQ(holeCount(view, splatTexels(view, {8, 8})), 24 * 24 - 8 * 8);
    const Image<Splat> dense = splatTexels(view, {48, 48});
    for (int i = 0; i < 24 * 24; ++i)
        ASSERT_EQ(dense(i % 24, i / 24).arrivals, 4);

    const Finish finish{std::make_shared<const Texture>(testCard(24))};
    EXPECT_EQ(drawForward(view, finish, splatTexels(view, {24, 24}), 0), drawInverse(view, finish, 0));
}

TEST(TexturedPicture, EachPixelIsTheOneThatItsRecordGives) {
    EXPECT_TRUE(rc::check([] {
        const UvView view = anyView();
        const Finish finish{.texture = patternTexture(Pattern::Marble, 32),
                            .sampler = {static_cast<TextureFilter>(pickBelow(3))},
                            .bumpDepth = 0.05 * pickBelow(2)};
        const Image<Argb> picture = drawInverse(view, finish, 0);
        for (int x = 0; x < 24; ++x) {
            const auto fragment = view.fragmentAt({x, 11});
            RC_ASSERT(fragment.has_value() == (picture(x, 11) != 0));
            if (!fragment)
                continue;
            const Dressed dressed = dress(view, finish, *fragment);
            RC_ASSERT(picture(x, 11) == phong::shade(finish.lights(), dressed.material, dressed.point).pixel);
        }
    }));
}

TEST(TexturedPicture, ARampTiltsTheNormalByItsSlope) {
    // The grey rises by 0.2 a texel, and a texel is 0.5 wide: at a depth of 0.5, a slope of 0.2.
    Image<Argb> ramp(4, 1);
    for (int x = 0; x < 4; ++x)
        ramp(x, 0) = packArgb(51 * x, 51 * x, 51 * x);
    const UvView view = viewOfLayout({}, faceOn);
    const Finish finish{.texture = std::make_shared<const Texture>(ramp), .bumpDepth = 0.5};
    const Dressed dressed = dress(view, finish, *view.fragmentAt({12, 5}));
    EXPECT_LT((dressed.point.normal - Vec3(-0.2, 0, 1)).norm(), 1e-12);
}

} // namespace barylab::raster::texturing
