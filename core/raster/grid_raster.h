#pragma once

#include "core/raster/scanline.h"
#include "core/trace/observer.h"

namespace barylab::raster::grid {

/// The Z-buffer's rule, for a fragment of either method.
template <class Observer>
void testAndWrite(const Place& place, const EdgeValues& values, double depth, const DepthOptions& options,
                  Cell& cell, Tally& tally, Observer& observe) {
    const Cell was = cell;
    const bool passed = passesDepthTest(depth, was.depth, options);
    observe(DepthCompared{place, depth, was, passed});
    ++cell.coverage;
    ++tally.covered;
    if (passed) {
        cell.depth = depth;
        cell.owner = place.triangle;
        ++tally.written;
    }
    observe(PixelDone{place, passed ? Fate::Written : Fate::Hidden, values, depth, was, cell});
}

/// Asks every pixel of the box's row whether it is inside. Each costs three additions.
template <class Observer>
Tally fillByEdgeFunctions(const Problem& problem, const Shape& shape, int y, Cell* row, Observer& observe) {
    const TriangleSetup& setup = shape.setup;
    const auto& [bc, ca, ab] = setup.edges;
    Tally tally{shape.box.width()};
    EdgeValues values = setup.at(shape.box.left, y - 1);
    EdgeValues by{bc.stepY, ca.stepY, ab.stepY};
    for (int x = shape.box.left; x < shape.box.right; ++x) {
        const Place place{shape.index, y, x};
        const EdgeValues from = values;
        values = {from[0] + by[0], from[1] + by[1], from[2] + by[2]};
        if (x > shape.box.left || y > shape.box.top) // the first pixel's values come from the set-up
            observe(EdgesStepped{place, x == shape.box.left, from, by, values});
        by = {bc.stepX, ca.stepX, ab.stepX};

        const bool inside = setup.covers(values);
        if (values[0] >= 0 && values[1] >= 0 && values[2] >= 0)
            observe(InsideTested{place, values, inside});
        if (!inside) {
            observe(PixelDone{place, Fate::Outside, values, 0, row[x], row[x]});
            continue;
        }
        const Vec3 weights = setup.weights(values);
        observe(Weighed{place, values, weights});
        const double depth = storedDepth(interpolate(weights, shape.depths));
        observe(DepthInterpolated{place, weights, depth});
        testAndWrite(place, values, depth, problem.depth, row[x], tally, observe);
    }
    return tally;
}

/// Finds where the row enters and leaves the triangle, and visits only the pixels between.
template <class Observer>
Tally fillByScanline(const Problem& problem, const Shape& shape, int y, Cell* row, Observer& observe) {
    const Span span = spanOf(shape, y, problem.coverage.sample);
    const Vec2 firstSample = toPixels(samplePoint(0, y, problem.coverage.sample));
    observe(EdgeCrossed{{shape.index, y}, false, firstSample.y(), span.left});
    observe(EdgeCrossed{{shape.index, y}, true, firstSample.y(), span.right});
    observe(SpanFound{{shape.index, y}, span});
    Tally tally{span.end - span.first};
    for (int x = span.first; x < span.end; ++x) {
        const Place place{shape.index, y, x};
        const EdgeValues values = shape.setup.at(x, y);
        const double share = shareOfSpan(shape, span, values);
        const double depth = storedDepth(span.left.depth + share * (span.right.depth - span.left.depth));
        observe(SpanInterpolated{place, span.left, span.right, firstSample.x() + x, share, depth});
        testAndWrite(place, values, depth, problem.depth, row[x], tally, observe);
    }
    return tally;
}

/// Draws one row of a shape's box into `row`, which is that row of the buffers. Rows do not affect
/// each other, so any one can be replayed alone.
template <class Observer = NoObserver>
Tally drawRow(const Problem& problem, const Shape& shape, int y, Cell* row, Observer&& observe = {}) {
    const Tally tally = problem.method == Method::EdgeFunctions
                            ? fillByEdgeFunctions(problem, shape, y, row, observe)
                            : fillByScanline(problem, shape, y, row, observe);
    observe(RowDone{{shape.index, y, Place::after}, tally});
    return tally;
}

template <class Observer>
void reportSetUp(const Problem& problem, const Shape& shape, Observer& observe) {
    const Place place{shape.index};
    if (shape.vertices != shape.typed)
        observe(Snapped{place, shape.typed, shape.vertices});
    const TriangleSetup& setup = shape.setup;
    observe(AreaMeasured{place, toSquarePixels(setup.clockwise ? setup.doubleArea : -setup.doubleArea)});
    if (setup.degenerate())
        return;
    const auto& [a, b, c] = shape.vertices;
    observe(BoxFound{place, a.cwiseMin(b).cwiseMin(c), a.cwiseMax(b).cwiseMax(c), shape.box});
    if (shape.box.empty() || problem.method != Method::EdgeFunctions)
        return;
    const Vec2 sample = toPixels(samplePoint(shape.box.left, shape.box.top, problem.coverage.sample));
    for (int edge = 0; edge < 3; ++edge)
        observe(EdgePrepared{place, edge, sample, setup.edges[edge].at(shape.box.left, shape.box.top)});
}

template <class Observer = NoObserver>
Tally drawTriangle(const Problem& problem, const Shape& shape, Buffers& buffers, Observer&& observe = {}) {
    reportSetUp(problem, shape, observe);
    Tally tally;
    for (int y = shape.box.top; y < shape.box.bottom; ++y)
        tally += drawRow(problem, shape, y, buffers.row(y), observe);
    observe(TriangleDone{{shape.index, Place::after, Place::after}, tally});
    return tally;
}

/// Clears the buffers to the problem's size, and draws every triangle.
template <class Observer = NoObserver>
void rasterize(const Problem& problem, Buffers& buffers, Observer&& observe = {}) {
    buffers = Buffers(problem.size.x(), problem.size.y(), {clearDepth(problem.depth)});
    observe(Cleared{{}, clearDepth(problem.depth)});
    Tally tally;
    for (int i = 0; i < std::ssize(problem.triangles); ++i)
        tally += drawTriangle(problem, shapeOf(problem, i), buffers, observe);
    int drawn = 0;
    for (int y = 0; y < buffers.height(); ++y)
        for (int x = 0; x < buffers.width(); ++x)
            drawn += buffers(x, y).owner == Cell::nobody ? 0 : 1;
    observe(Finished{{Place::after, Place::after, Place::after}, tally, drawn});
}

/// The pixels on shared edges that a wrong fill rule gives to both triangles or to neither, each with
/// the last triangle that touches it. There are none under the top-left rule.
std::vector<Place> seamFaults(const Problem& problem);

} // namespace barylab::raster::grid
