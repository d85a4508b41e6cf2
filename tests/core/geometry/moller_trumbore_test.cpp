#include "core/geometry/moller_trumbore.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <random>

namespace barylab::mt {
namespace {

const Triangle3 referenceTriangle{Vec3(0, 0, 0), Vec3(4, 0, 0), Vec3(0, 4, 0)};

Vec3 wholeVector() {
    const auto component = rc::gen::resize(100, rc::gen::inRange(-4, 5));
    return {1.0 * *component, 1.0 * *component, 1.0 * *component};
}

TEST(MollerTrumbore, RecordsTheReferenceValues) {
    std::vector<Event> record;
    const Result result = intersect({{1, 0, 5}, {0, 1, -2}}, referenceTriangle, {}, recordInto(record));
    EXPECT_EQ(firstEvent<PFound>(record)->p, Vec3(8, 0, 0));
    EXPECT_EQ(firstEvent<DeterminantFound>(record)->det, 32);
    EXPECT_EQ(firstEvent<QFound>(record)->q, Vec3(0, 20, 0));
    EXPECT_EQ(result, (Result{Exit::Hit, 2.5, 0.25, 0.625}));
}

TEST(MollerTrumbore, FindsATinyTriangleThatAnAbsoluteEpsilonLoses) {
    const Triangle3 tiny{Vec3(0, 0, 0), Vec3(1e-4, 0, 0), Vec3(0, 1e-4, 0)};
    const Ray ray{{2.5e-5, 2.5e-5, 1}, {0, 0, -1}};
    ASSERT_TRUE(intersect(ray, tiny).hit());
    EXPECT_DOUBLE_EQ(*intersect(ray, tiny).t, 1);
    EXPECT_EQ(intersect(ray, tiny, {.parallel = ParallelTest::AbsoluteEpsilon}).exit, Exit::Parallel);
}

TEST(MollerTrumbore, AgreesWithExactSignedVolumesAtAnyScale) {
    EXPECT_TRUE(rc::check([] {
        for (int trial = 0; trial < 50; ++trial) {
            const Ray ray{wholeVector(), wholeVector()};
            const Triangle3 triangle{wholeVector(), wholeVector(), wholeVector()};
            // Small whole numbers, so these are exact, and edge cases are common.
            Vec3 volumes;
            for (int i = 0; i < 3; ++i)
                volumes[i] = ray.direction.dot(
                    (triangle[edgeStart(i)] - ray.origin).cross(triangle[edgeEnd(i)] - ray.origin));
            const double height =
                (triangle[0] - ray.origin).dot((triangle[1] - ray.origin).cross(triangle[2] - ray.origin));
            const bool hits = volumes.sum() != 0 && (volumes * volumes.sum()).minCoeff() >= 0 &&
                              height * volumes.sum() >= 0;
            for (const double scale : {1.0, 0x1p-20, 0x1p20}) {
                const Triangle3 scaled{triangle[0] * scale, triangle[1] * scale, triangle[2] * scale};
                const Ray scaledRay{ray.origin * scale, ray.direction * scale};
                std::vector<Event> record;
                const Result result = intersect(scaledRay, scaled);
                RC_ASSERT(result == intersect(scaledRay, scaled, {}, recordInto(record)));
                RC_ASSERT(result.hit() == hits);
                const Result branchFree = intersect<Exits::BranchFree>(scaledRay, scaled);
                RC_ASSERT(branchFree.exit == result.exit || result.exit == Exit::Degenerate);
                RC_ASSERT(!hits || branchFree == result);
                RC_ASSERT(!hits || (result.weights() - volumes / volumes.sum()).norm() < 1e-12);
                RC_ASSERT(!hits || std::abs(*result.t - height / volumes.sum()) < 1e-12);
            }
        }
    }));
}

TEST(MollerTrumbore, NoRayLeaksThroughASharedEdgeThoughStrictOnesDo) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> unit(0, 1);
    for (const double scale : {1e-6, 1.0, 1e6}) {
        const Triangle3 first{Vec3(0, 0, 0), Vec3(10, 0, 0) * scale, Vec3(0, 10, 0) * scale};
        const Triangle3 second{Vec3(10, 10, 0) * scale, first[2], first[1]};
        const auto leaks = [&](const Ray& ray, const Options& options) {
            return !intersect(ray, first, options).hit() && !intersect(ray, second, options).hit();
        };
        EXPECT_FALSE(leaks({Vec3(0, 1, 5) * scale, Vec3(1, 8, -5).normalized()}, {}));
        int strictLeaks = 0;
        for (int i = 0; i < 20000; ++i) {
            const Vec3 origin = Vec3(unit(random), unit(random), 0.1 + unit(random)) * 10 * scale;
            const Ray ray{origin, (first[1] + unit(random) * (first[2] - first[1]) - origin).normalized()};
            ASSERT_FALSE(leaks(ray, {}));
            strictLeaks += leaks(ray, {.edges = EdgeTest::Strict}) ? 1 : 0;
        }
        EXPECT_GT(strictLeaks, 100);
    }
}

TEST(MollerTrumbore, NamesATriangleWithNoArea) {
    EXPECT_EQ(intersect({{0, 0, 1}, {0, 0, -1}}, {Vec3(0, 0, 0), Vec3(1, 1, 0), Vec3(2, 2, 0)}).exit,
              Exit::Degenerate);
}

} // namespace
} // namespace barylab::mt
