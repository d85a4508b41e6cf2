#include "core/geometry/ray_box.h"
#include "core/geometry/ray_sphere.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab {
namespace {

/// Small whole numbers make the truth exact, and edge cases common.
double smallWhole(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

Vec3 latticePoint(int reach) {
    return {smallWhole(-reach, reach), smallWhole(-reach, reach), smallWhole(-reach, reach)};
}

TEST(RaySphere, TellsTheFiveCasesApart) {
    using namespace ray_sphere;
    const auto from = [](const Vec3& origin, const Options& options = {}) {
        return intersect({origin, {2, 0, 0}}, {{0, 0, 0}, 5}, options);
    };
    EXPECT_EQ(from({-10, 3, 0}), (Result{Outcome::Enters, 3, {{3, 7}}}));
    EXPECT_EQ(from({10, 3, 0}), (Result{Outcome::Behind, std::nullopt, {{-7, -3}}}));
    EXPECT_EQ(from({-10, 6, 0}), Result{Outcome::Passes});
    EXPECT_EQ(from({-10, 3, 4}), (Result{Outcome::Touches, 5, {{5, 5}}}));
    EXPECT_EQ(from({2, 3, 0}), (Result{Outcome::Leaves, 1, {{-3, 1}}}));
    EXPECT_FALSE(from({2, 3, 0}, {.secondRoot = SecondRoot::Ignored}).hit());
    EXPECT_EQ(intersect({{0, 0, 0}, {0, 0, 0}}, {}).outcome, Outcome::NoDirection);
}

TEST(RaySphere, ASmallFarSphereIsHitAndMissedAsWhenNear) {
    using namespace ray_sphere;
    const Sphere sphere{{0, 0, 1e7}, 1e-3};
    EXPECT_TRUE(intersect({{0.999e-3, 0, 0}, {0, 0, 1}}, sphere).hit());
    EXPECT_FALSE(intersect({{1.001e-3, 0, 0}, {0, 0, 1}}, sphere).hit());
    EXPECT_TRUE(intersect({{50e-3, 0, 0}, {0, 0, 1}}, sphere, {.discriminant = Discriminant::Naive}).hit());
}

TEST(RaySphere, AgreesWithWholeNumberArithmeticAtAnyScale) {
    EXPECT_TRUE(rc::check([] {
        for (int trial = 0; trial < 50; ++trial) {
            const Vec3 o = latticePoint(4), d = latticePoint(2), center = latticePoint(2);
            const double r = smallWhole(1, 5);
            const double a = d.dot(d), b = 2 * d.dot(o - center), c = (o - center).squaredNorm() - r * r;
            const double discriminant = b * b - 4 * a * c;
            const bool hits = a > 0 && discriminant >= 0 && (c <= 0 || b < 0);
            const double root = std::sqrt(std::abs(discriminant));
            for (const double scale : {1.0, 1e-6, 1e6}) {
                const auto result =
                    ray_sphere::intersect({o * scale, d * scale}, {center * scale, r * scale});
                RC_ASSERT(result.hit() == hits);
                if (hits)
                    RC_ASSERT(std::abs(*result.t - (-b >= root ? -b - root : root - b) / (2 * a)) < 1e-12);
            }
        }
    }));
}

TEST(RayBox, ARayInAFacesPlaneHitsUnlessZeroTimesInfinityIsLeftIn) {
    using namespace ray_box;
    for (const Ray& ray : {Ray{{0, 0.5, -1}, {0, 0, 1}}, Ray{{1, 0.5, -1}, {-0.0, 0, 1}}}) {
        EXPECT_EQ(intersect(ray, {}), (Result{Outcome::Enters, 1}));
        EXPECT_EQ(intersect(ray, {}, {.zeroDirection = ZeroDirection::Unhandled}).outcome,
                  Outcome::Undefined);
    }
    EXPECT_EQ(intersect({{0.5, 0.5, -1}, {0, 0, 1}}, {}, {.zeroDirection = ZeroDirection::Unhandled}).t, 1);
}

TEST(RayBox, ARayDownAnAxisNeedsTheSwap) {
    using namespace ray_box;
    const Ray ray{{3, 0.25, 7}, {-2, 0.25, 0}};
    std::vector<Event> record;
    EXPECT_EQ(intersect(ray, {}, {.axes = 2}, recordInto(record)).t, 1);
    EXPECT_EQ(firstEvent<SlabOrdered>(record)->slab, (Interval{1, 1.5}));
    EXPECT_EQ(firstEvent<HitFound>(record)->normal, Vec3(1, 0, 0));
    EXPECT_FALSE(intersect(ray, {}, {.axes = 2, .swap = Swap::Never}).hit());
    EXPECT_EQ(intersect(ray, {}).outcome, Outcome::BesideSlab);
}

TEST(RayBox, AgreesWithWalkingAlongTheRayAtAnyScale) {
    EXPECT_TRUE(rc::check([] {
        for (int trial = 0; trial < 50; ++trial) {
            const Vec3 o = latticePoint(4), d = latticePoint(3), p = latticePoint(3), q = latticePoint(3);
            const Eigen::AlignedBox3d sixfold(6 * p.cwiseMin(q), 6 * p.cwiseMax(q));
            // Planes are crossed only at whole sixths of t.
            std::vector<int> inside;
            for (int sixths = -1; sixths <= 42 && !d.isZero(); ++sixths)
                if (sixfold.contains(6 * o + sixths * d))
                    inside.push_back(sixths);
            const bool hits = !inside.empty() && inside.back() >= 0;
            for (const double scale : {1.0, 1e-6, 1e6}) {
                const auto result = ray_box::intersect({o * scale, d * scale},
                                                       {p.cwiseMin(q) * scale, p.cwiseMax(q) * scale});
                RC_ASSERT(result.hit() == hits);
                if (hits)
                    RC_ASSERT(std::abs(6 * *result.t - (inside[0] < 0 ? inside.back() : inside[0])) < 1e-12);
            }
        }
    }));
}

} // namespace
} // namespace barylab
