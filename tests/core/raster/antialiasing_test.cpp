#include "core/raster/area_coverage.h"
#include "core/raster/multisample.h"
#include "core/trace/observer.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::raster::aa {
namespace {

const Rgb red{1, 0, 0}, green{0, 1, 0}, blue{0, 0, 1};

Surface level(const Vec2& a, const Vec2& b, const Vec2& c, double z, const Rgb& colour) {
    return {{Vec3(a.x(), a.y(), z), Vec3(b.x(), b.y(), z), Vec3(c.x(), c.y(), z)}, colour};
}

Drawing onBlack(const std::vector<Surface>& surfaces) {
    return {{8, 8}, surfaces, Rgb::Zero()};
}

Rgb exactLight(const Drawing& drawing, const Vec2i& pixel) {
    return std::get<AreaResolved>(replayByArea(drawing, pixel).back()).mean;
}

PixelResolved sampledPixel(const Drawing& drawing, const Vec2i& pixel, const Options& options = {}) {
    return std::get<PixelResolved>(replaySampled(drawing, pixel, options).back());
}

Rgb totalLight(const Drawing& drawing) {
    Rgb total = Rgb::Zero();
    for (int i = 0; i < 64; ++i)
        total += exactLight(drawing, {i % 8, i / 8});
    return total;
}

Surface anySurface(const Rgb& colour) {
    const auto upTo = [](int steps) { return *rc::gen::resize(100, rc::gen::inRange(0, steps)); };
    Surface surface{.colour = colour};
    for (Vec3& vertex : surface.vertices)
        vertex = {upTo(129) / 16.0, upTo(129) / 16.0, upTo(1000) / 1000.0};
    return surface;
}

/// Two triangles over the whole grid, whose depths cross on the line x = 3.25.
const std::vector<Surface> crossingPair{
    level({-8, -8}, {40, -8}, {-8, 40}, 0.5, red),
    {{Vec3(-12.75, -8, 0.25), Vec3(35.25, -8, 1), Vec3(-12.75, 60, 0.25)}, green}};

} // namespace

TEST(AreaCoverage, AddsUpToTheTrianglesArea) {
    EXPECT_TRUE(rc::check([] {
        const Surface surface = anySurface(red);
        const auto& [a, b, c] = surface.vertices;
        RC_ASSERT(std::abs(totalLight(onBlack({surface})).x() - std::abs((b - a).cross(c - a).z()) / 2) <
                  1e-9);
    }));
}

TEST(AreaCoverage, NearerTrianglesHideFartherOnesAndTheFirstWinsATie) {
    // The two overlap in the triangle (1.5, 1.5) (3.5, 1.5) (1.5, 3.5), of area 2.
    const Surface first = level({0.5, 0.5}, {4.5, 0.5}, {0.5, 4.5}, 0.3, red);
    for (const double z : {0.2, 0.3, 0.4}) {
        const Rgb total = totalLight(onBlack({first, level({1.5, 1.5}, {5.5, 1.5}, {1.5, 5.5}, z, green)}));
        EXPECT_LT((total - (z < 0.3 ? Rgb(6, 8, 0) : Rgb(8, 6, 0))).norm(), 1e-9) << z;
    }
}

TEST(AreaCoverage, SplitsAPixelWhereTrianglesIntersect) {
    EXPECT_LT((exactLight(onBlack(crossingPair), {3, 2}) - Rgb(0.75, 0.25, 0)).norm(), 1e-12);
}

TEST(AreaCoverage, StripesAndSpokesColourHalfTheirTriangle) {
    Surface fan = level({0.25, 0.5}, {8, 0}, {8, 8}, 0.5, red);
    fan.repeats = 16;
    fan.pattern = Pattern::Stripes;
    EXPECT_LT((totalLight(onBlack({fan})) - Rgb(31, 15.5, 15.5)).norm(), 1e-9);
    fan.pattern = Pattern::Spokes;
    EXPECT_LT((totalLight(onBlack({fan})) - Rgb(15.5, 0, 0)).norm(), 1e-9);
}

TEST(AreaCoverage, IsTheLimitOfManySamples) {
    EXPECT_TRUE(rc::check([] {
        std::vector surfaces{anySurface(red), anySurface(green), anySurface(blue)};
        surfaces[0].pattern = Pattern::Stripes;
        surfaces[0].repeats = 2;
        const Vec2i pixel(3, 4);
        const Rgb exact = exactLight(onBlack(surfaces), pixel);
        constexpr int zoom = 32;
        for (Surface& surface : surfaces)
            for (Vec3& vertex : surface.vertices)
                vertex.head<2>() = (vertex.head<2>() - pixel.cast<double>()) * zoom;
        const Drawing enlarged({zoom, zoom}, surfaces, Rgb::Zero());
        Rgb sum = Rgb::Zero();
        for (int i = 0; i < zoom * zoom; ++i)
            sum += sampledPixel(enlarged, {i % zoom, i / zoom}, {8, ShadingRate::PerSample}).mean;
        RC_ASSERT((sum / (zoom * zoom) - exact).norm() < 0.01);
    }));
}

TEST(Multisample, EachSampleHasARowAndAColumnOfItsOwn) {
    for (const int count : {2, 4, 8})
        for (int k = 0; k <= count; ++k) {
            const double edge = 3 + static_cast<double>(k) / count;
            for (const Surface& half : {level({edge, -50}, {edge, 50}, {-50, 0}, 0.5, red),
                                        level({-50, edge}, {50, edge}, {0, -50}, 0.5, red)})
                EXPECT_EQ(sampledPixel(onBlack({half}), {3, 3}, {count}).mean.x(), edge - 3);
        }
    EXPECT_THROW(sampleOffsets(3), std::invalid_argument);
}

TEST(Multisample, EqualsSupersamplingOnPlainTrianglesAndReplaysItsOwnPixels) {
    EXPECT_TRUE(rc::check([] {
        const Drawing drawing = onBlack({anySurface(red), anySurface(green)});
        const Sampled msaa = drawSampled(drawing, {8});
        const Sampled super = drawSampled(drawing, {8, ShadingRate::PerSample});
        RC_ASSERT(errorBetween(msaa.shown, super.shown) == 0.0);
        RC_ASSERT(msaa.shadings <= super.shadings);
        RC_ASSERT((sampledPixel(drawing, {4, 3}, {8}).shown - msaa.shown(4, 3)).norm() == 0.0);
    }));
}

TEST(Multisample, ShadesOnceAPixelSoPaintedStripesStayAliased) {
    Surface striped = level({-8, -8}, {40, -8}, {-8, 40}, 0.5, red);
    striped.pattern = Pattern::Stripes;
    const Drawing drawing = onBlack({striped});
    const Sampled msaa = drawSampled(drawing, {4});
    const Sampled super = drawSampled(drawing, {4, ShadingRate::PerSample});
    EXPECT_EQ(msaa.shadings, 64);
    EXPECT_EQ(super.shadings, 256);
    EXPECT_EQ(msaa.bytes, 2048);
    EXPECT_EQ(errorBetween(msaa.shown, drawSampled(drawing, {1}).shown), 0);
    const Image<Rgb> exact = drawByArea(drawing);
    EXPECT_LT(errorBetween(super.shown, exact), errorBetween(msaa.shown, exact) / 2);
}

TEST(Multisample, OnlyADepthForEachSampleSmoothsAnIntersection) {
    EXPECT_EQ(sampledPixel(onBlack(crossingPair), {3, 2}).mean, Rgb(0.75, 0.25, 0));
    EXPECT_EQ(sampledPixel(onBlack(crossingPair), {3, 2}, {.depth = DepthRate::PerPixel}).mean, red);
}

TEST(Multisample, ASharedEdgeLeaksOnlyWhenCoverageIsBlended) {
    const Drawing square =
        onBlack({level({0, 0}, {8, 0}, {8, 8}, 0.5, red), level({0, 0}, {8, 8}, {0, 8}, 0.5, red)});
    EXPECT_EQ(sampledPixel(square, {3, 3}).mean, red);
    EXPECT_EQ(sampledPixel(square, {3, 3}, {.resolve = Resolve::Blended}).mean, Rgb(0.75, 0, 0));
}

TEST(Multisample, HalfTheLightIsLevel188) {
    const Drawing half = onBlack({level({0, 0}, {8, 0}, {8, 8}, 0.5, red)});
    EXPECT_EQ(toByte(sampledPixel(half, {3, 3}).shown.x()), 188);
    EXPECT_NEAR(sampledPixel(half, {3, 3}, {.resolve = Resolve::Encoded}).shown.x(), 0.5, 1e-12);
}

} // namespace barylab::raster::aa
