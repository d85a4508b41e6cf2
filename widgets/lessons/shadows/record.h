#pragma once

#include "core/raytrace/shadow_section.h"
#include "widgets/figure/figure.h"
#include "widgets/lessons/shadows/state.h"
#include "widgets/style/recent.h"

namespace barylab::shadows {

/// In the order of the steps.
enum class Stage {
    Point,
    Facing,
    DrawMap,
    ToLight,
    Texel,
    Bias,
    Compare,
    Aim,
    Cast,
    Sample,
    Count,
    Width,
    Colour
};

struct Moment {
    Stage stage;
    int sample = 0;
};

/// The last picture of a kind, for the pages of an export.
using KeptPicture = Recent<QSize, QImage>;

/// One pixel, tested by core in each way.
struct Record {
    Record(State given, const Mistakes& mistakes);

    State state;
    shadow::Options options; ///< with the mistakes
    std::shared_ptr<const shadow::World> world;
    std::shared_ptr<KeptPicture> keptView = std::make_shared<KeptPicture>();
    std::shared_ptr<KeptPicture> keptSection = std::make_shared<KeptPicture>();

    shadow::Pixel pixel;
    std::optional<shadow::PointFound> point;
    // These are missing where the surface faces away from the light.
    std::optional<shadow::LookUp> lookUp;
    std::optional<shadow::RayTested> ray;
    std::vector<shadow::RayTested> samples;
    std::optional<shadow::SamplesCounted> count;

    std::vector<Moment> moments;

    bool isArea() const { return options.method == shadow::Method::Area; }
    bool isLamp() const { return world->light.kind == LightKind::Point; }
    /// The camera's picture, at the state's resolution.
    QImage buffer() const;
    /// The same for a pane of `wanted` device pixels, with quicker stand-ins at smaller sizes.
    SlowPicture view(QSize wanted) const;
    /// The columns of the pixel's row that the plot follows, with both ends.
    std::pair<int, int> plottedColumns() const;
    /// The rays that the step is about.
    std::span<const shadow::RayTested> raysAt(const Moment& moment) const;
    /// Where a ray is drawn to: the lamp, or a fair way towards the sun.
    Vec3 endOf(const shadow::RayTested& tested) const;
};

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers);
QStringList pseudocodeOf(const Record& record);
Plot plotOf(const Record& record, const Moment& moment);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

void paintFigure(Figure& figure, const Record& record, const Moment& moment);
/// The upright plane through P and the light, bright wherever the light reaches.
void paintSection(Figure& figure, const QRectF& area, const Record& record, const Moment& moment);
/// Shadow rays, solid as far as they get. `line` and `mark` draw in 3D.
void paintRays(const Record& record, const Moment& moment,
               const std::function<void(const Vec3&, const Vec3&, const Stroke&)>& line,
               const std::function<void(const Vec3&, const Tint&)>& mark);

/// "lit" or "in shadow".
QString verdictOf(bool lit);

} // namespace barylab::shadows
