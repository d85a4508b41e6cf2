#include "core/raster/grid_record.h"

#include "core/raster/grid_raster.h"

namespace barylab::raster::grid {
namespace {

template <class Kind, class... Kinds>
constexpr bool isOneOf = (std::is_same_v<Kind, Kinds> || ...);

/// The coarsest stride that stops at a kind of event.
template <class Kind>
constexpr Stride coarsestStride = isOneOf<Kind, Cleared, Snapped, TriangleDone, Finished> ? Stride::Triangle
                                  : isOneOf<Kind, BoxFound, RowDone>                      ? Stride::Row
                                  : isOneOf<Kind, SpanFound, PixelDone>                   ? Stride::Pixel
                                                                                          : Stride::Line;

template <class Kind>
constexpr bool isOutsideRows =
    isOneOf<Kind, Cleared, Snapped, AreaMeasured, BoxFound, EdgePrepared, TriangleDone, Finished>;

bool reachesRow(const Shape& shape, int y) {
    return y >= shape.box.top && y < shape.box.bottom;
}

} // namespace

Key keyOf(const Event& event) {
    int repeat = 0; // some kinds happen up to three times at one place
    if (const auto* prepared = std::get_if<EdgePrepared>(&event))
        repeat = prepared->edge;
    if (const auto* crossed = std::get_if<EdgeCrossed>(&event))
        repeat = crossed->right ? 1 : 0;
    const Place place = placeOf(event);
    return {place.triangle, place.y, place.x, 3 * static_cast<int>(event.index()) + repeat};
}

Record::Record(Problem problem, Stride stride) : problem_(std::move(problem)), stride_(stride) {
    for (int i = 0; i < std::ssize(problem_.triangles); ++i)
        shapes_.push_back(shapeOf(problem_, i));
    rasterize(problem_, result_, [this, stride]<class Kind>(const Kind& event) {
        if (stride > coarsestStride<Kind>)
            return;
        if constexpr (isOutsideRows<Kind>)
            stored_.push_back({count_, event});
        if constexpr (std::is_same_v<Kind, RowDone>)
            rows_.push_back({count_, event.place.triangle, event.place.y});
        if constexpr (isOneOf<Kind, Cleared, TriangleDone>)
            if ((event.place.triangle + 1) % trianglesPerCheckpoint == 0)
                checkpoints_.push_back(result_);
        ++count_;
    });
}

Event Record::at(int step) const {
    if (const auto stored = std::ranges::lower_bound(stored_, step, {}, &Stored::step); stored->step == step)
        return stored->event;
    const Row& row = *std::ranges::lower_bound(rows_, step, {}, &Row::lastStep);
    std::vector<Cell> cells = rowBefore(row.triangle, row.y);
    std::vector<Event> events;
    drawRow(problem_, shapes_[row.triangle], row.y, cells.data(), [&]<class Kind>(const Kind& event) {
        if (stride_ <= coarsestStride<Kind>)
            events.emplace_back(event);
    });
    return events[events.size() - 1 - (row.lastStep - step)];
}

std::vector<Cell> Record::rowBefore(int triangle, int y) const {
    const int checkpoint = triangle / trianglesPerCheckpoint;
    const Cell* saved = checkpoints_[checkpoint].row(y);
    std::vector<Cell> cells(saved, saved + problem_.size.x());
    for (int i = checkpoint * trianglesPerCheckpoint; i < triangle; ++i)
        if (reachesRow(shapes_[i], y))
            drawRow(problem_, shapes_[i], y, cells.data());
    return cells;
}

Buffers Record::buffersAfter(const Place& place) const {
    if (!Place::isIndex(place.triangle))
        return place.triangle == Place::before ? checkpoints_.front() : result_;
    const int checkpoint = place.triangle / trianglesPerCheckpoint;
    Buffers buffers = checkpoints_[checkpoint];
    for (int i = checkpoint * trianglesPerCheckpoint; i < place.triangle; ++i)
        drawTriangle(problem_, shapes_[i], buffers);
    Buffers ahead = buffers;
    const auto keepIfDone = [&](const PixelDone& done) {
        if (done.place <= place)
            buffers(done.place.x, done.place.y) = done.now;
    };
    drawTriangle(problem_, shapes_[place.triangle], ahead, Overloaded{keepIfDone, [](const auto&) {}});
    return buffers;
}

std::vector<PixelDone> Record::visitsOfRow(int y) const {
    std::vector<PixelDone> visits;
    std::vector<Cell> cells = rowBefore(0, y);
    const auto keep = [&visits](const PixelDone& done) { visits.push_back(done); };
    for (const Shape& shape : shapes_)
        if (reachesRow(shape, y))
            drawRow(problem_, shape, y, cells.data(), Overloaded{keep, [](const auto&) {}});
    return visits;
}

} // namespace barylab::raster::grid
