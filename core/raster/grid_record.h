#pragma once

#include "core/raster/grid_shape.h"

namespace barylab::raster::grid {

/// How fine the steps are. Each stride also has the summaries of the coarser ones.
enum class Stride { Line, Pixel, Row, Triangle };

/// Ascends through a run, and names an event by what it is about.
using Key = std::array<int, 4>;
Key keyOf(const Event& event);

/// A run as a list of steps. There may be millions, so only the few outside the rows are stored. Any
/// other is found by replaying its one row from a checkpoint of the buffers.
class Record {
public:
    Record(Problem problem, Stride stride);

    int count() const { return count_; }
    Event at(int step) const;

    const Problem& problem() const { return problem_; }
    const Shape& shape(int triangle) const { return shapes_[triangle]; }
    const Buffers& result() const { return result_; }
    /// The buffers once everything up to a place, and at it, has been done.
    Buffers buffersAfter(const Place& place) const;
    /// What each triangle did at each pixel that it visited in a row, in order.
    std::vector<PixelDone> visitsOfRow(int y) const;

private:
    static constexpr int trianglesPerCheckpoint = 8;

    struct Stored {
        int step;
        Event event;
    };
    struct Row {
        int lastStep, triangle, y;
    };

    /// Row `y` of the buffers, as it is when a triangle begins.
    std::vector<Cell> rowBefore(int triangle, int y) const;

    Problem problem_;
    Stride stride_;
    std::vector<Shape> shapes_;
    std::vector<Buffers> checkpoints_;
    std::vector<Stored> stored_;
    std::vector<Row> rows_;
    Buffers result_;
    int count_ = 0;
};

} // namespace barylab::raster::grid
