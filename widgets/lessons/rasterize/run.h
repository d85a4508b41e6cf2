#pragma once

#include "widgets/explain/vertex_symbols.h"
#include "widgets/figure/figure.h"
#include "widgets/lesson/lesson.h"
#include "widgets/lessons/rasterize/state.h"

namespace barylab::rasterize {

namespace grid = raster::grid;

/// All that core worked out for one state. It is shared with the clicks that a figure offers.
struct Run : std::enable_shared_from_this<Run> {
    Run(const State& given, const Mistakes& mistakes);

    State state;
    grid::Record record;
    std::vector<grid::Place> seamFaults;

    const grid::Problem& problem() const { return record.problem(); }
    Vec2 sampleOf(const Vec2i& pixel) const {
        return raster::toPixels(raster::samplePoint(pixel.x(), pixel.y(), problem().coverage.sample));
    }
    QColor colourOf(int triangle) const { return toQColor(state.colourOf(triangle)); }
    /// The triangle's colour, strong enough for a thin line on light or dark paper.
    QColor lineColourOf(int triangle) const;
    /// What each triangle whose box or span holds the pixel did there, in order.
    std::vector<grid::PixelDone> visitsOf(const Vec2i& pixel) const;
};

/// A run as it stands at one step.
struct Moment {
    Moment(const Run& whole, int step);

    const Run& run;
    grid::Event event;
    grid::Place place;
    grid::Place done; ///< the buffers hold everything up to here
    int triangle;     ///< the one being drawn, or else the selected one; −1 if there is none
    Vec2i pixel;      ///< the one being visited, or else the selected one

    bool inTriangle() const { return grid::Place::isIndex(place.triangle); }
    bool inRow() const { return grid::Place::isIndex(place.y); }
    bool atPixel() const { return grid::Place::isIndex(place.x); }
    const grid::Shape& shape() const { return run.record.shape(triangle); }
    /// The edge whose function is written in the cells, if any.
    std::optional<int> numberedEdge() const;
};

/// The edge opposite a vertex, named in the direction that makes its function positive inside.
QString edgeName(const grid::Shape& shape, int edge);

Step explain(const Moment& moment, const Numbers& numbers);
QStringList pseudocodeFor(const grid::Problem& problem);
Plot plotFor(const Moment& moment);
void paintFigure(Figure& figure, const Moment& moment);

/// The step that settles a pixel's colour, or the last if no triangle visits it.
StepKey decidingStep(const Run& run, const Vec2i& pixel);

inline constexpr Argb bufferBackground = packArgb(255, 255, 255);
Blueprint blueprintOf(const Run& run);

std::vector<Preset> allPresets();
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::rasterize
