#pragma once

#include "core/raster/coverage.h"

#include <limits>
#include <variant>

/// What the grid rasterizer reports as it works. Edge i lies opposite vertex i.
namespace barylab::raster::grid {

/// One pixel of all the buffers.
struct Cell {
    static constexpr int nobody = -1;

    double depth = 1;
    int owner = nobody; ///< the triangle whose colour it has
    int coverage = 0;   ///< how many triangles have covered it, seen or not

    bool operator==(const Cell&) const = default;
};

/// How many pixels were visited, how many of those were inside, and how many of those were written.
struct Tally {
    int visited = 0, covered = 0, written = 0;

    int outside() const { return visited - covered; }
    int hidden() const { return covered - written; }

    Tally& operator+=(const Tally& more) {
        visited += more.visited;
        covered += more.covered;
        written += more.written;
        return *this;
    }
};

/// Where an event stands in the run. The constants lie before and after every real index.
struct Place {
    static constexpr int before = -1;
    static constexpr int after = std::numeric_limits<int>::max();

    int triangle = before, y = before, x = before;

    static constexpr bool isIndex(int value) { return value != before && value != after; }
    auto operator<=>(const Place&) const = default;
};

struct Cleared {
    Place place;
    double depth;
};

/// Only for a triangle that snapping has changed.
struct Snapped {
    Place place;
    Triangle2 typed, snapped;
};

struct AreaMeasured {
    Place place;
    double signedDoubleArea; ///< E_AB(C), in square pixels
};

struct BoxFound {
    Place place;
    Vec2 low, high; ///< the triangle's extent
    PixelBox box;   ///< within the grid
};

struct EdgePrepared {
    Place place;
    int edge;
    Vec2 sample; ///< of the box's first pixel
    std::int64_t value;
};

/// Where a scanline meets an edge.
struct Crossing {
    int edge = 0;
    double share = 0; ///< of the way from the edge's start to its end
    double x = 0, depth = 0;
};

struct EdgeCrossed {
    Place place;
    bool right;
    double y;
    Crossing crossing;
};

/// A scanline covers the pixels with first ≤ x < end.
struct Span {
    Crossing left, right;
    int first = 0, end = 0;
    bool refused = false; ///< it runs along a horizontal edge that does not own its samples
};

struct SpanFound {
    Place place;
    Span span;
};

struct EdgesStepped {
    Place place;
    bool down; ///< from the first pixel of the row above, and not from the pixel to the left
    EdgeValues from, by, to;
};

/// No edge function is negative, so the sample is inside or the fill rule decides.
struct InsideTested {
    Place place;
    EdgeValues values;
    bool inside;

    bool onEdge() const { return values[0] == 0 || values[1] == 0 || values[2] == 0; }
};

struct Weighed {
    Place place;
    EdgeValues values;
    Vec3 weights;
};

struct DepthInterpolated {
    Place place;
    Vec3 weights;
    double depth;
};

struct SpanInterpolated {
    Place place;
    Crossing left, right;
    double x, share, depth;
};

struct DepthCompared {
    Place place;
    double depth;
    Cell stored;
    bool passed;
};

enum class Fate { Outside, Hidden, Written };

struct PixelDone {
    Place place;
    Fate fate;
    EdgeValues values;
    double depth; ///< unless outside
    Cell was, now;
};

struct RowDone {
    Place place;
    Tally tally;
};

struct TriangleDone {
    Place place;
    Tally tally;
};

struct Finished {
    Place place;
    Tally tally;
    int pixelsDrawn;

    int overwritten() const { return tally.written - pixelsDrawn; }
};

/// In the order in which they happen at one place.
using Event = std::variant<Cleared, Snapped, AreaMeasured, BoxFound, EdgePrepared, EdgeCrossed, SpanFound,
                           EdgesStepped, InsideTested, Weighed, DepthInterpolated, SpanInterpolated,
                           DepthCompared, PixelDone, RowDone, TriangleDone, Finished>;

inline Place placeOf(const Event& event) {
    return std::visit([](const auto& kind) { return kind.place; }, event);
}

} // namespace barylab::raster::grid
