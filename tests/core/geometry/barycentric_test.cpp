#include "core/geometry/barycentric_cost.h"
#include "core/geometry/centers.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::bary {
namespace {

const Triangle2 reference{Vec2(0, 0), Vec2(10, 0), Vec2(3, 6)};
constexpr std::array allMethods{Method::AreaRatios, Method::Cramer, Method::EdgeFunctions};

Vec2 latticePoint() {
    return {*rc::gen::resize(100, rc::gen::inRange(-50, 51)),
            *rc::gen::resize(100, rc::gen::inRange(-50, 51))};
}

Triangle2 latticeTriangle() {
    Triangle2 triangle{latticePoint(), latticePoint(), latticePoint()};
    RC_PRE(edgeFunction(triangle[0], triangle[1], triangle[2]) != 0);
    return triangle;
}

TEST(Barycentric, GivesTheReferenceWeightsInsideAndOutside) {
    for (const Method method : allMethods) {
        const auto inside = weights<double>(reference, {4.5, 1.5}, {method});
        EXPECT_EQ(*inside.weights, Vec3(0.375, 0.375, 0.25));
        EXPECT_TRUE(inside.inside);
        const auto outside = weights<double>(reference, {12, 3}, {method});
        EXPECT_TRUE(outside.weights->isApprox(Vec3(-0.55, 1.05, 0.5), 1e-15));
        EXPECT_FALSE(outside.inside);
    }
}

TEST(Barycentric, RecoversTheWeightsThatAPointWasMixedFromAtAnyScale) {
    EXPECT_TRUE(rc::check([] {
        Triangle2 triangle = latticeTriangle();
        const Vec2 tenths = (latticePoint() / 4).array().round();
        const Vec3 mixed = Vec3(10 - tenths.sum(), tenths.x(), tenths.y()) / 10;
        const double scale = *rc::gen::element(1e-6, 0.1, 1.0, 1e6);
        // Whole numbers first, so that P is as near as a double gets to where it should be.
        const Vec2 p = interpolate(Vec3((mixed * 10).array().round()), triangle) / 10 * scale;
        for (Vec2& vertex : triangle)
            vertex *= scale;
        for (const Method method : allMethods) {
            const auto result = weights(triangle, p, {method});
            RC_ASSERT((*result.weights - mixed).norm() < 1e-9);
            RC_ASSERT(result.inside == (mixed.minCoeff() >= 0)); // edges count, though tenths are not exact
        }
        RC_ASSERT((Precomputed<double>(triangle)(p) - mixed).norm() < 1e-9);
    }));
}

TEST(Barycentric, ObservingChangesNothing) {
    EXPECT_TRUE(rc::check([] {
        const Triangle2 triangle = latticeTriangle();
        const Vec2 p = latticePoint() / 7;
        const Options options{*rc::gen::elementOf(allMethods)};
        std::vector<Event> record;
        const Vec3 observed = *weights(triangle, p, options, recordInto(record)).weights;
        RC_ASSERT(observed == *weights(triangle, p, options).weights);
        RC_ASSERT(observed == firstEvent<InsideTested<double>>(record)->weights);
    }));
}

TEST(Barycentric, TypedCollinearPointsHaveNoWeightsButASliverDoes) {
    const Triangle2 typed{Vec2(0.1, 0.3), Vec2(0.4, 1.2), Vec2(0.7, 2.1)};
    ASSERT_NE(edgeFunction(typed[0], typed[1], typed[2]), 0);
    EXPECT_FALSE(weights<double>(typed, {1, 1}).weights);
    EXPECT_FALSE(centersOf(typed));
    EXPECT_TRUE(weights<double>({Vec2(0, 0), Vec2(1, 1), Vec2(0.5, 0.5 + 1e-12)}, {1, 1}).weights);
}

TEST(Barycentric, EachMistakeGoesWrongInItsOwnWay) {
    EXPECT_TRUE(weights<double>(reference, {12, 3}, {.areas = Areas::Unsigned}).inside);
    EXPECT_EQ(*weights<double>(reference, {4.5, 1.5}, {.pairing = Pairing::WrongVertex}).weights,
              Vec3(0.25, 0.375, 0.375));
    EXPECT_EQ(*weights<double>(reference, {4.5, 1.5}, {.signs = Signs::Mixed}).weights,
              Vec3(-0.375, -0.375, -0.25));
}

TEST(Barycentric, CostsMatchACountOnPaper) {
    // An edge function is 5 subtractions and 2 products; 3 of the subtractions involve P.
    EXPECT_EQ(costOf(Method::EdgeFunctions).all, (Operations{20, 8, 3}));
    EXPECT_EQ(costOf(Method::EdgeFunctions).perPoint, (Operations{9, 6, 3}));
    EXPECT_EQ(costOf(Method::AreaRatios).all, (Operations{20, 12, 3}));
    EXPECT_EQ(costOf(Method::Cramer).all, (Operations{11, 6, 2}));
    EXPECT_EQ(costOfPrecomputed().perPoint, (Operations{6, 4, 0}));
}

TEST(Centers, MatchTheReferenceTriangle) {
    const Centers centers = *centersOf(reference);
    EXPECT_LT((centers[Center::Incenter].point - Vec2(3.744330, 2.314123)).norm(), 1e-6);
    EXPECT_TRUE(centers[Center::Circumcenter].point.isApprox(Vec2(5, 1.25)));
    EXPECT_TRUE(centers[Center::Orthocenter].point.isApprox(Vec2(3, 3.5)));
    EXPECT_TRUE(centers[Center::NinePoint].point.isApprox(Vec2(4, 2.375)));
}

TEST(Centers, HaveTheirDefiningProperties) {
    EXPECT_TRUE(rc::check([] {
        const Triangle2 t = latticeTriangle();
        const Centers centers = *centersOf(t);
        const double tolerance = 1e-10 * *centers[Center::Circumcenter].radius;
        const auto isOnCircle = [&](Center center, const Vec2& point) {
            return std::abs((point - centers[center].point).norm() - *centers[center].radius) < tolerance;
        };
        for (int i = 0; i < 3; ++i) {
            const Vec2& start = t[edgeStart(i)];
            const Vec2& end = t[edgeEnd(i)];
            RC_ASSERT(isOnCircle(Center::Circumcenter, t[i]));
            RC_ASSERT(isOnCircle(Center::Incenter, footOn(start, end, centers[Center::Incenter].point)));
            RC_ASSERT(isOnCircle(Center::NinePoint, centers.midpoints[i].point));
            RC_ASSERT(isOnCircle(Center::NinePoint, footOn(start, end, t[i])));
            RC_ASSERT(std::abs((centers[Center::Orthocenter].point - t[i]).dot((end - start).normalized())) <
                      tolerance);
        }
    }));
}

} // namespace
} // namespace barylab::bary
