#include "core/shading/scanline_interpolation.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::scanline {
namespace {

TEST(ScanlineInterpolation, GoesDownTwoEdgesAndThenAcross) {
    const std::array corners{Sample{{8, 8}, 1, Vec3::Constant(40)}, Sample{{4, 0}, 1, Vec3::Constant(80)},
                             Sample{{0, 4}, 1, Vec3::Constant(20)}};
    std::vector<Event> record;
    EXPECT_EQ(interpolate(corners, {4.25, 2}, recordInto(record)), Vec3::Constant(65));
    ASSERT_EQ(record.size(), 3U);
    const auto& left = std::get<EdgeDescended>(record[0]);
    const auto& right = std::get<EdgeDescended>(record[1]);
    EXPECT_EQ(std::pair(left.upper, left.lower), std::pair(1, 2));
    EXPECT_EQ(std::pair(right.upper, right.lower), std::pair(1, 0));
    EXPECT_EQ(left.blend.result.value.x(), 50);
    EXPECT_EQ(right.blend.result.value.x(), 70);
    EXPECT_EQ(std::get<SpanCrossed>(record[2]).blend.share, 0.75);
}

TEST(ScanlineInterpolation, ReachesAPointJustAboveALevelTopEdge) {
    const auto corner = [](double x, double y) { return Sample{{x, y}, 1, {x, y, 0}}; };
    const Vec3 value = interpolate({corner(0, 0), corner(4, 0), corner(2, 4)}, {3, -0.001});
    EXPECT_LT((value - Vec3(3, -0.001, 0)).norm(), 1e-12);
}

TEST(ScanlineInterpolation, HalfWayOnTheScreenIsNearerTheCloseEnd) {
    EXPECT_DOUBLE_EQ(blendAt({{0, 0}, 1, Vec3::Zero()}, {{2, 0}, 1.0 / 3, Vec3::Ones()}, 0, 1).share, 0.25);
}

// A small grid makes level edges, and points on edges and corners, common.
TEST(ScanlineInterpolation, EqualsThePerspectiveCorrectBarycentricResult) {
    EXPECT_TRUE(rc::check([] {
        const auto whole = [](int from, int to) {
            return 1.0 * *rc::gen::resize(100, rc::gen::inRange(from, to));
        };
        std::array<Sample, 3> corners;
        Vec3 weights;
        for (int i = 0; i < 3; ++i) {
            corners[i] = {
                {whole(0, 7), whole(0, 7)}, 1 / whole(1, 50), {whole(-9, 9), whole(-9, 9), whole(-9, 9)}};
            weights[i] = whole(0, 5);
        }
        RC_PRE(weights.sum() > 0);
        RC_PRE(cross<double>(corners[1].screen - corners[0].screen, corners[2].screen - corners[0].screen) !=
               0);
        Vec2 point = Vec2::Zero();
        Vec3 overW = Vec3::Zero();
        double inverseW = 0;
        for (int i = 0; i < 3; ++i) {
            point += weights[i] * corners[i].screen;
            overW += weights[i] * corners[i].inverseW * corners[i].value;
            inverseW += weights[i] * corners[i].inverseW;
        }
        RC_ASSERT((interpolate(corners, Vec2(point / weights.sum())) - overW / inverseW).norm() < 1e-10);
    }));
}

} // namespace
} // namespace barylab::scanline
