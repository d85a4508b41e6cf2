#pragma once

#include "core/raster/perspective.h"
#include "widgets/lesson/lesson.h"

#include <QRectF>

namespace barylab::perspective {

using raster::perspective::Interpolation;
using raster::perspective::Probe;
using raster::perspective::Quad;

enum class Scan { Row, Column };

struct State {
    Quad quad{.size = {2, 4}, .tilt = 60};
    double fieldOfView = 60;
    Vec2i resolution{240, 240};
    Vec2i pixel{136, 132};
    Scan scan = Scan::Column;
    bool showTriangles = true;

    /// The coordinate that changes along the scanline: 0 for x, 1 for y.
    int axis() const { return static_cast<int>(scan); }
    bool operator==(const State&) const = default;
};

/// What a step is about, in the order of the steps.
enum class Stage {
    Project,
    ScreenWeights,
    Linear,
    DivideVertices,
    InverseW,
    OverW,
    DivideBack,
    Corrected,
    Ray,
    Intersect,
    Compare,
    Uncovered
};

struct Moment {
    Stage stage;
    int index = 0; ///< the vertex that is projected, or Möller–Trumbore's event
};

/// One pixel, interpolated in three ways.
struct Probes {
    Vec2i pixel;
    Probe correct, linear;
    Probe chosen; ///< the correct one, unless a mistake is on
};

struct Record {
    Record(const State& given, const Mistakes& mistakes);

    bool mistaken() const { return interpolation != Interpolation::PerspectiveCorrect; }
    /// What the correct picture is shown beside: the mistake, or else screen-linear interpolation.
    const Probe& rival(const Probes& probes) const { return mistaken() ? probes.chosen : probes.linear; }
    const raster::perspective::Face& face() const { return view.faces()[at->correct.face]; }

    State state;
    Vec2i pixel;
    Interpolation interpolation;
    raster::perspective::View view;
    Image<Argb> correctPicture, rivalPicture;
    std::optional<Probes> at;     ///< nothing if the quad misses the pixel
    std::vector<Probes> scanline; ///< the covered pixels of its row or column
    Ray ray;
    std::vector<mt::Event> rayEvents;
    mt::Result hit;
    std::vector<Moment> moments;
};

/// The inks of the correct attribute and of its rival, in the figure, the formulas and the plot.
constexpr Ink correctInk = Ink::Accent, rivalInk = Ink::Bad;
QString rivalName(const Record& record);

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers);
QStringList pseudocodeOf(const Record& record);
std::optional<Plot> plotOf(const Record& record, const Moment& moment);
void paintSideView(Figure& figure, const QRectF& area, const Record& record, Stage stage);
void paintFigure(Figure& figure, const Record& record, const Moment& moment);
Blueprint blueprintOf(const Record& record);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::perspective
