#include "core/raster/coverage.h"
#include "core/raster/depth.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::raster {
namespace {

int samplesCovered(const Triangle2& triangle, const CoverageOptions& options = {}) {
    const TriangleSetup setup = setUp(snap(triangle), options);
    const PixelBox box = boundingBox(snap(triangle), options.sample);
    int count = 0;
    for (int y = box.top; y < box.bottom; ++y)
        for (int x = box.left; x < box.right; ++x)
            count += setup.covers(x, y) ? 1 : 0;
    return count;
}

const Triangle2 upperHalfSquare{{{0, 0}, {5, 0}, {5, 5}}};
const Triangle2 lowerHalfSquare{{{0, 5}, {0, 0}, {5, 5}}};

TEST(Coverage, MatchesDirect3DsDocumentedExampleInBothWindings) {
    EXPECT_EQ(samplesCovered(upperHalfSquare), 15);
    EXPECT_EQ(samplesCovered(lowerHalfSquare), 10);
    EXPECT_EQ(samplesCovered({upperHalfSquare[0], upperHalfSquare[2], upperHalfSquare[1]}), 15);
    EXPECT_EQ(samplesCovered({lowerHalfSquare[0], lowerHalfSquare[2], lowerHalfSquare[1]}), 10);
}

TEST(Coverage, WrongRulesDrawTheSharedEdgeTwiceOrNever) {
    EXPECT_EQ(samplesCovered(upperHalfSquare, {FillRule::AllEdges}), 15);
    EXPECT_EQ(samplesCovered(lowerHalfSquare, {FillRule::AllEdges}), 15);
    EXPECT_EQ(samplesCovered(upperHalfSquare, {FillRule::NoEdges}), 10);
    EXPECT_EQ(samplesCovered(lowerHalfSquare, {FillRule::NoEdges}), 10);
}

TEST(Coverage, ATopEdgeOwnsItsSamplesAndABottomEdgeDoesNot) {
    EXPECT_TRUE(setUp(snap(Triangle2{{{0, 0.5}, {4, 0.5}, {2, 3}}})).covers(1, 0));
    EXPECT_FALSE(setUp(snap(Triangle2{{{0, 2.5}, {4, 2.5}, {2, 0}}})).covers(1, 2));
}

TEST(Coverage, CornerSamplingTestsThePixelsCorner) {
    const Triangle2 aroundCorner{{{0.8, 0.8}, {1.4, 0.8}, {0.8, 1.4}}};
    EXPECT_EQ(samplesCovered(aroundCorner), 0);
    EXPECT_EQ(samplesCovered(aroundCorner, {.sample = SamplePosition::Corner}), 1);
}

TEST(Coverage, CollinearVerticesCoverNothing) {
    EXPECT_EQ(samplesCovered({{{0, 0}, {2, 2}, {5, 5}}}, {FillRule::AllEdges}), 0);
}

TEST(Coverage, GivesTheReferenceWeights) {
    const TriangleSetup setup = setUp(snap(Triangle2{{{0, 0}, {10, 0}, {3, 6}}}));
    EXPECT_EQ(toSquarePixels(setup.at(4, 1)[0]), 22.5);
    EXPECT_EQ(setup.weights(setup.at(4, 1)), Vec3(0.375, 0.375, 0.25));
}

TEST(Coverage, HoldsAtTheCoordinateLimit) {
    const double r = coordinateLimit;
    const TriangleSetup setup = setUp(snap(Triangle2{{{-r, -r}, {r, -r}, {r, r}}}));
    EXPECT_TRUE(setup.covers(16000, 16000));
    EXPECT_FALSE(setup.covers(16000, 16001));
}

TEST(Coverage, AFanCoversEachPixelOfItsSquareOnceAndStaysInItsBoxes) {
    EXPECT_TRUE(rc::check([] {
        const Vec2 hub(*rc::gen::inRange(-7, 8) / 2.0, *rc::gen::inRange(-7, 8) / 2.0);
        const std::array<Vec2, 4> corners{{{-4.5, -4.5}, {4.5, -4.5}, {4.5, 4.5}, {-4.5, 4.5}}};
        for (int y = -7; y < 7; ++y)
            for (int x = -7; x < 7; ++x) {
                int count = 0;
                for (int i = 0; i < 4; ++i) {
                    const FixedTriangle blade = snap(Triangle2{hub, corners[i], corners[(i + 1) % 4]});
                    count += setUp(blade).covers(x, y) && boundingBox(blade).contains(x, y) ? 1 : 0;
                }
                RC_ASSERT(count == (PixelBox{-5, -5, 4, 4}.contains(x, y) ? 1 : 0));
            }
    }));
}

TEST(Depth, IsStrictInEitherConvention) {
    const DepthOptions larger{DepthConvention::LargerIsNearer};
    EXPECT_EQ(clearDepth(), 1);
    EXPECT_EQ(clearDepth(larger), 0);
    EXPECT_TRUE(passesDepthTest(0.2, 0.3));
    EXPECT_FALSE(passesDepthTest(0.3, 0.3));
    EXPECT_TRUE(passesDepthTest(0.3, 0.2, larger));
    EXPECT_FALSE(passesDepthTest(0.3, 0.3, larger));
}

TEST(Depth, MistakesChangeTheOutcome) {
    EXPECT_TRUE(passesDepthTest(0.9, 0.3, {.test = DepthTest::Off}));
    EXPECT_FALSE(passesDepthTest(0.2, 0.3, {.test = DepthTest::Reversed}));
    EXPECT_FALSE(passesDepthTest(0.2, clearDepth({.clear = DepthClear::Nearest})));
}

} // namespace
} // namespace barylab::raster
