#include "core/tessellation/domain.h"
#include "tests/reference/gl_context.h"
#include "tests/reference/gl_tessellator.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>

namespace barylab::tess {
namespace {

Levels anyLevels() {
    const auto level = [] { return *rc::gen::inRange(1, maxLevel + 1); };
    return {level(), {level(), level(), level()}};
}

} // namespace

TEST(Tessellator, CountsMatchTheClosedFormsAtEveryLevel) {
    for (int n = 1; n <= maxLevel; ++n) {
        const Domain domain = tessellate(Levels::all(n));
        const int half = n / 2;
        EXPECT_EQ(std::ssize(domain.triangles), n % 2 == 0 ? 6 * half * half : 6 * half * (half + 1) + 1);
        EXPECT_EQ(std::ssize(domain.triangles), uniformTriangleCount(n));
        EXPECT_EQ(std::ssize(domain.vertices),
                  n % 2 == 0 ? 3 * half * (half + 1) + 1 : 3 * (half + 1) * (half + 1));
        EXPECT_EQ(std::ssize(domain.rings), half + 1);
    }
}

TEST(Tessellator, ADividedEdgeGivesAnInnerLevelOfOneACentre) {
    const Domain domain = tessellate({1, {1, 3, 1}});
    EXPECT_EQ(domain.triangles.size(), 5U);
    EXPECT_EQ(domain.vertices.back().weights, Vec3::Constant(1.0 / 3));
}

TEST(Tessellator, RefusesLevelsOutOfRange) {
    EXPECT_THROW(tessellate({0, {1, 1, 1}}), std::invalid_argument);
    EXPECT_THROW(tessellate({4, {1, 65, 1}}), std::invalid_argument);
}

TEST(Tessellator, TrianglesTileTheDomainAsOneDisc) {
    EXPECT_TRUE(rc::check([] {
        const Levels levels = anyLevels();
        const Domain domain = tessellate(levels);
        double area = 0;
        std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
        bool allPositive = true;
        for (const auto& triangle : domain.triangles) {
            const auto at = [&](int i) -> Vec2 { return domain.vertices[triangle[i]].weights.tail<2>(); };
            const double share = edgeFunction(at(0), at(1), at(2));
            allPositive = allPositive && share > 1e-6;
            area += share;
            for (int i = 0; i < 3; ++i)
                edges.emplace(triangle[edgeStart(i)], triangle[edgeEnd(i)]);
        }
        RC_ASSERT(allPositive);
        RC_ASSERT(std::abs(area - 1) < 1e-12);
        RC_ASSERT(edges.size() == 3 * domain.triangles.size()); // none is run twice in one direction

        // An edge with no twin must lie on the border, and Euler's formula must hold.
        std::array<int, 3> border{};
        std::size_t single = 0;
        for (const auto& [from, to] : edges)
            if (!edges.contains({to, from})) {
                ++single;
                for (int i = 0; i < 3; ++i)
                    border[i] +=
                        domain.vertices[from].weights[i] == 0 && domain.vertices[to].weights[i] == 0 ? 1 : 0;
            }
        RC_ASSERT(border == levels.edges);
        RC_ASSERT(static_cast<int>(single) == border[0] + border[1] + border[2]);
        RC_ASSERT(domain.vertices.size() + domain.triangles.size() == (edges.size() + single) / 2 + 1);
    }));
}

TEST(Tessellator, MakesTheVerticesThatOpenGlMakes) {
    const reference::GlContext context(4, 4);
    for (const Levels& levels : {Levels::all(1), Levels::all(2), Levels::all(5), Levels::all(maxLevel),
                                 Levels{1, {2, 1, 7}}, Levels{6, {12, 1, 3}}, Levels{13, {1, 64, 9}}}) {
        SCOPED_TRACE(levels.inner);
        const Domain domain = tessellate(levels);
        const std::vector<Triangle3> theirs = reference::glTessellate(levels.inner, levels.edges);
        EXPECT_EQ(theirs.size(), domain.triangles.size());
        std::set<std::array<double, 3>> distinct;
        for (const Triangle3& triangle : theirs)
            for (const Vec3& weights : triangle)
                distinct.insert({weights.x(), weights.y(), weights.z()});
        std::set<int> matched;
        double worst = 0;
        for (const auto& [u, v, w] : distinct) {
            const int vertex = domain.nearestTo({u, v, w});
            matched.insert(vertex);
            worst = std::max(worst, (domain.vertices[vertex].weights - Vec3(u, v, w)).cwiseAbs().maxCoeff());
        }
        EXPECT_EQ(distinct.size(), domain.vertices.size());
        EXPECT_EQ(matched.size(), domain.vertices.size());
        EXPECT_LT(worst, 5e-4); // Mesa counts in 65536ths
    }
}

} // namespace barylab::tess
