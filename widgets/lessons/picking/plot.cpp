#include "core/shading/lighting.h"
#include "widgets/lessons/picking/record.h"

namespace barylab::picking_lesson {
namespace {

Plot distancePlot(const Record& record, const Moment& moment) {
    Plot plot{.title = Text::tr("t of each object that is hit"), .y = {0, 0}};
    int best = -1;
    for (int i = 0; i < std::ssize(record.visits); ++i) {
        const picking::ObjectSearched& found = record.visits[i].found;
        if (!found.nearest)
            continue;
        // Bars to come keep their room, so that the plot holds still through the steps.
        const bool known = i < record.visitsBy(moment);
        plot.y.max = std::max(plot.y.max, found.nearest->t);
        if (known && found.nearestSoFar)
            best = static_cast<int>(plot.bars.size());
        plot.bars.push_back(
            {objectTitle(record.scene(), found.object), Ink::Faint, known ? found.nearest->t : 0});
    }
    if (best >= 0)
        plot.bars[best].tint = Ink::Ray;
    if (plot.bars.empty())
        plot.title = Text::tr("No object is hit");
    if (plot.y.max == 0)
        plot.y.max = 1;
    return plot;
}

/// The point's colour as the eye swings through R and V. The floor is ambient plus diffuse light, and the
/// peak is the highlight.
Plot highlightPlot(const Record& record, int light) {
    const PhongRecord& lit = *record.phong;
    const Vec3& v = firstEvent<phong::ViewFound>(lit.events)->v;
    const bool hasMirror = !lit.lights.empty() && !lit.of<phong::ReflectionFound>(light).r.isZero();
    const Vec3 r = hasMirror ? lit.of<phong::ReflectionFound>(light).r : v;
    const Vec3 aside = r.cross(v).norm() > 1e-9 ? r.cross(v).cross(r).normalized() : r.unitOrthogonal();
    const double angle = degrees(std::atan2(v.dot(aside), v.dot(r)));
    const double widest = angle > 85 ? 180 : 90;

    Plot plot{.title = Text::tr("I, by degrees from R to V"),
              .x = {-widest, widest},
              .y = {0, record.scene().white},
              .cursor = angle};
    for (const QRgb channel : {0xE0443E, 0x2FA552, 0x3B7DE8})
        plot.curves.push_back({{}, QColor(channel)});
    const auto lighting = phong::lightingOf<double>(record.scene(), lit.material, lit.options);
    constexpr int samples = 40;
    for (int i = -samples; i <= samples; ++i) {
        const double turn = widest * i * std::abs(i) / (samples * samples); // closest together at the peak
        phong::SurfacePoint point = lit.point;
        point.toEye = std::cos(radians(turn)) * r + std::sin(radians(turn)) * aside;
        const Rgb intensity = phong::intensityAt(lighting, point);
        for (int channel = 0; channel < 3; ++channel)
            plot.curves[channel].points.emplace_back(turn, intensity[channel]);
    }
    for (int channel = 0; channel < 3; ++channel)
        plot.dots.push_back({{angle, lit.result.intensity[channel]}, plot.curves[channel].tint});
    plot.fitY();
    return plot;
}

} // namespace

Plot plotFor(const Record& record, const Moment& moment) {
    if (moment.stage != Stage::Phong)
        return distancePlot(record, moment);
    return highlightPlot(record, record.phong->lightAt(moment.index).value_or(0));
}

} // namespace barylab::picking_lesson
