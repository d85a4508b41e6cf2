#include "core/raster/grid_raster.h"
#include "core/raster/grid_record.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::raster::grid {
namespace {

int drawBelow(int limit) {
    return *rc::gen::resize(100, rc::gen::inRange(0, limit));
}

Triangle3 flatAt(double depth, const Triangle2& t) {
    return {Vec3(t[0].x(), t[0].y(), depth), Vec3(t[1].x(), t[1].y(), depth),
            Vec3(t[2].x(), t[2].y(), depth)};
}

Buffers drawn(const Problem& problem) {
    Buffers buffers;
    rasterize(problem, buffers);
    return buffers;
}

std::vector<Event> eventsOf(const Problem& problem, Buffers& buffers) {
    std::vector<Event> events;
    rasterize(problem, buffers, recordInto(events));
    return events;
}

int pixelsCovered(const Buffers& buffers, int times) {
    int count = 0;
    for (int y = 0; y < buffers.height(); ++y)
        for (int x = 0; x < buffers.width(); ++x)
            count += buffers(x, y).coverage == times ? 1 : 0;
    return count;
}

/// Mostly on half pixels, where samples fall on edges and triangles collapse; some off the grid.
Problem anyGridProblem() {
    Problem problem{{1 + drawBelow(9), 1 + drawBelow(9)}};
    const int parts = drawBelow(3) == 0 ? 100 : 2;
    const auto coordinate = [parts] { return 1.0 * drawBelow(14 * parts) / parts - 3; };
    problem.triangles.resize(drawBelow(20));
    for (Triangle3& triangle : problem.triangles)
        for (Vec3& vertex : triangle)
            vertex = {coordinate(), coordinate(), drawBelow(11) / 10.0};
    problem.method = static_cast<Method>(drawBelow(2));
    problem.coverage = {static_cast<FillRule>(drawBelow(3)), static_cast<SamplePosition>(drawBelow(2))};
    problem.depth = {static_cast<DepthConvention>(drawBelow(2)), static_cast<DepthTest>(drawBelow(2))};
    return problem;
}

/// Splits the grid's two halves again and again, at centres of gravity and on edges alike.
std::vector<Triangle3> anyTiling(const Vec2i& size) {
    const double w = size.x();
    const double h = size.y();
    std::vector<Triangle2> mesh{{Vec2(0, 0), Vec2(w, 0), Vec2(w, h)}, {Vec2(0, 0), Vec2(w, h), Vec2(0, h)}};
    for (int splits = drawBelow(30); splits > 0; --splits) {
        Triangle2& chosen = mesh[drawBelow(static_cast<int>(mesh.size()))];
        std::rotate(chosen.begin(), chosen.begin() + drawBelow(3), chosen.end());
        const auto [a, b, c] = chosen;
        const Vec2 point = drawBelow(2) == 0 ? Vec2((a + b) / 2) : Vec2((a + b + 2 * c) / 4);
        if (toPixels(snap(point)) != point)
            continue; // snapping would open a real gap at a T-junction
        chosen = {a, b, point};
        mesh.push_back({b, c, point});
        mesh.push_back({a, c, point}); // wound the other way
    }
    std::vector<Triangle3> triangles;
    triangles.reserve(mesh.size());
    for (const Triangle2& triangle : mesh)
        triangles.push_back(flatAt(0.5, triangle));
    return triangles;
}

const Triangle3 upperOfSquare = flatAt(0.5, {Vec2(0, 0), Vec2(5, 0), Vec2(5, 5)});
const Triangle3 lowerOfSquare = flatAt(0.5, {Vec2(0, 5), Vec2(0, 0), Vec2(5, 5)});

TEST(GridRaster, BothMethodsGiveDirect3DsDocumentedExample) {
    for (const Method method : {Method::EdgeFunctions, Method::Scanlines}) {
        EXPECT_EQ(pixelsCovered(drawn({{8, 8}, {upperOfSquare}, method}), 1), 15);
        EXPECT_EQ(pixelsCovered(drawn({{8, 8}, {lowerOfSquare}, method}), 1), 10);
    }
}

TEST(GridRaster, WrongFillRulesFailOnExactlyTheSharedEdge) {
    Problem problem{{5, 5}, {upperOfSquare, lowerOfSquare}};
    EXPECT_TRUE(seamFaults(problem).empty());
    const std::vector<Place> diagonal{{1, 0, 0}, {1, 1, 1}, {1, 2, 2}, {1, 3, 3}, {1, 4, 4}};
    for (const auto& [rule, times] : {std::pair{FillRule::AllEdges, 2}, {FillRule::NoEdges, 0}}) {
        problem.coverage.fillRule = rule;
        EXPECT_EQ(pixelsCovered(drawn(problem), times), 5);
        EXPECT_EQ(seamFaults(problem), diagonal);
    }
}

TEST(GridRaster, DepthsAreThoseOfThePlaneAndTheFirstKeepsATie) {
    // Both lie in the plane z = x / 10.
    const Triangle3 first{Vec3(0, 0, 0), Vec3(10, 0, 1), Vec3(0, 30, 0)};
    const Triangle3 second{Vec3(0, -7, 0), Vec3(9, 3, 0.9), Vec3(0, 13, 0)};
    for (const Method method : {Method::EdgeFunctions, Method::Scanlines}) {
        const Buffers buffers = drawn({{5, 5}, {first, second}, method});
        for (int y = 0; y < 5; ++y)
            for (int x = 0; x < 5; ++x)
                EXPECT_EQ(buffers(x, y), (Cell{std::array{0.05, 0.15, 0.25, 0.35, 0.45}[x], 0, 2}));
    }
}

TEST(GridRaster, AHugeTriangleCoversTheWholeGrid) {
    const Triangle3 huge = flatAt(0.3, {Vec2(-1e6, -1e6), Vec2(1e6, -1e6), Vec2(0, 1e6)});
    for (const Method method : {Method::EdgeFunctions, Method::Scanlines})
        EXPECT_EQ(drawn({{16, 16}, {huge}, method}), Buffers(16, 16, {0.3, 0, 1}));
}

TEST(GridRaster, MeshesThatTileTheGridCoverEachPixelOnce) {
    EXPECT_TRUE(rc::check([] {
        const Vec2i size(1 + drawBelow(16), 1 + drawBelow(16));
        const Problem problem{size, anyTiling(size), static_cast<Method>(drawBelow(2))};
        RC_ASSERT(pixelsCovered(drawn(problem), 1) == size.prod());
    }));
}

TEST(GridRaster, ScanlinesCoverWhatEdgeFunctionsCover) {
    EXPECT_TRUE(rc::check([] {
        Problem problem = anyGridProblem();
        for (const Triangle3& triangle : std::vector(problem.triangles)) {
            problem.triangles = {triangle};
            problem.method = Method::EdgeFunctions;
            const Buffers byEdges = drawn(problem);
            problem.method = Method::Scanlines;
            const Buffers byScanlines = drawn(problem);
            for (int y = 0; y < byEdges.height(); ++y)
                for (int x = 0; x < byEdges.width(); ++x) {
                    RC_ASSERT(byEdges(x, y).coverage == byScanlines(x, y).coverage);
                    RC_ASSERT(std::abs(byEdges(x, y).depth - byScanlines(x, y).depth) < 2e-12);
                }
        }
    }));
}

TEST(GridRaster, OrderChangesNoDepth) {
    EXPECT_TRUE(rc::check([] {
        Problem problem = anyGridProblem();
        problem.depth.test = DepthTest::Nearer;
        const Buffers forwards = drawn(problem);
        std::ranges::reverse(problem.triangles);
        const Buffers backwards = drawn(problem);
        for (int y = 0; y < forwards.height(); ++y)
            for (int x = 0; x < forwards.width(); ++x)
                RC_ASSERT(forwards(x, y).depth == backwards(x, y).depth);
    }));
}

TEST(GridRecord, ObservedAndUnobservedRunsAgree) {
    EXPECT_TRUE(rc::check([] {
        const Problem problem = anyGridProblem();
        Buffers observed;
        eventsOf(problem, observed);
        RC_ASSERT(observed == drawn(problem));
        RC_ASSERT(Record(problem, static_cast<Stride>(drawBelow(4))).result() == observed);
    }));
}

TEST(GridRecord, ReplayGivesTheEventsOfAWholeRunWithAscendingKeys) {
    EXPECT_TRUE(rc::check([] {
        const Problem problem = anyGridProblem();
        Buffers buffers;
        const std::vector<Event> events = eventsOf(problem, buffers);
        const Record record(problem, Stride::Line);
        RC_ASSERT(record.count() == std::ssize(events));
        for (int i = 0; i < record.count(); ++i) {
            RC_ASSERT(keyOf(record.at(i)) == keyOf(events[i]));
            if (i > 0)
                RC_ASSERT(keyOf(events[i - 1]) < keyOf(events[i]));
        }
    }));
}

TEST(GridRecord, ReplayingTheRecordedWritesRebuildsTheBuffers) {
    EXPECT_TRUE(rc::check([] {
        const Problem problem = anyGridProblem();
        const Record record(problem, Stride::Pixel);
        Buffers rebuilt(problem.size.x(), problem.size.y(), {std::get<Cleared>(record.at(0)).depth});
        for (int i = 0; i < record.count(); ++i) {
            const Event event = record.at(i);
            if (const auto* done = std::get_if<PixelDone>(&event); done && done->fate != Fate::Outside) {
                Cell& cell = rebuilt(done->place.x, done->place.y);
                RC_ASSERT(cell == done->was);
                ++cell.coverage;
                if (done->fate == Fate::Written)
                    cell = {done->depth, done->place.triangle, cell.coverage};
            }
            if (i % 7 == 0)
                RC_ASSERT(record.buffersAfter(placeOf(event)) == rebuilt);
        }
        RC_ASSERT(rebuilt == drawn(problem));
    }));
}

TEST(GridRecord, CoarserStridesStopOnlyAtSummaries) {
    const Problem problem{{5, 5}, {upperOfSquare, lowerOfSquare}};
    // The clear and the finish; then for each triangle its summary, its box and rows, and its pixels.
    EXPECT_EQ(Record(problem, Stride::Triangle).count(), 2 + 2);
    EXPECT_EQ(Record(problem, Stride::Row).count(), 2 + 2 * (1 + 1 + 5));
    EXPECT_EQ(Record(problem, Stride::Pixel).count(), 2 + 2 * (1 + 1 + 5 + 25));
    const Tally upper = std::get<TriangleDone>(Record(problem, Stride::Triangle).at(1)).tally;
    EXPECT_EQ((std::array{upper.visited, upper.covered, upper.written}), (std::array{25, 15, 15}));
}

} // namespace
} // namespace barylab::raster::grid
