#include "widgets/lessons/whitted/record.h"

namespace barylab::whitted_lesson {
namespace {

Plot snellPlot(const whitted::Refracted& bend) {
    Plot plot{.title = Text::tr("Angle out against angle in"),
              .x = {0, 90},
              .y = {0, 90},
              .cursor = bend.degreesIn()};
    Plot::Curve curve{{}, transmittedInk};
    for (int tenths = 0; tenths <= 900; ++tenths) {
        const double angle = radians(tenths / 10.0);
        const auto out =
            whitted::refract({std::sin(angle), -std::cos(angle), 0}, Vec3::UnitY(), bend.from, bend.to);
        if (out.cosOut)
            curve.points.emplace_back(tenths / 10.0, out.degreesOut());
    }
    plot.curves = {{{}, Ink::Faint, {{0, 0}, {90, 90}}, true}, curve};
    if (bend.cosOut)
        plot.dots.push_back({{bend.degreesIn(), bend.degreesOut()}, transmittedInk});
    return plot;
}

/// From a small copy of the picture.
std::vector<QPointF> raysPerPixel(const Record& record, double threshold) {
    const Vec2i& whole = record.state.resolution;
    const Vec2i size = (whole * 32 / whole.maxCoeff()).cwiseMax(1);
    whitted::Options options = record.options;
    options.threshold = threshold;
    options.samplesAcross = 1;
    options.shadows = false;
    const whitted::RayCounts rays = whitted::render(*record.world, {record.state.camera, size}, options).rays;
    std::vector<QPointF> points;
    for (int depth = 1; depth <= options.maxDepth; ++depth)
        points.emplace_back(depth, static_cast<double>(rays[depth - 1]) / size.prod());
    return points;
}

} // namespace

Plot plotAt(const Record& record, int step) {
    if (const auto* bend = record.eventAt<whitted::Refracted>(step))
        return snellPlot(*bend);
    Plot plot{.title = Text::tr("Rays at each depth"),
              .x = {1, std::max(2.0, 1.0 * record.options.maxDepth)}};
    Plot::Curve own{Text::tr("this pixel"), Ink::Ray};
    for (const int count : record.raysByDepth())
        plot.dots.push_back({own.points.emplace_back(own.points.size() + 1, count), Ink::Ray});
    plot.curves = {own, {Text::tr("mean"), Ink::Text, raysPerPixel(record, record.options.threshold)}};
    if (record.options.threshold > 0)
        plot.curves.push_back({Text::tr("no threshold"), Ink::Muted, raysPerPixel(record, 0), true});
    if (const int node = record.moments[step].node; node >= 0)
        plot.cursor = record.nodes[node].path.depth;
    plot.fitY();
    return plot;
}

} // namespace barylab::whitted_lesson
