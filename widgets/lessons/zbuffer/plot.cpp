#include "core/raster/depth_curve.h"
#include "widgets/lessons/zbuffer/panes.h"

namespace barylab::zbuffer {
namespace {

constexpr int curveSamples = 80;
constexpr double gapInCurve = std::numeric_limits<double>::quiet_NaN();

template <class Function>
std::vector<QPointF> overDistance(const Camera& camera, bool logarithmic, Function function) {
    std::vector<QPointF> points;
    for (int i = 0; i <= curveSamples; ++i) {
        // Depth changes fastest near the eye, so the samples crowd there on either axis.
        const double share = static_cast<double>(i) / curveSamples;
        const double distance = logarithmic
                                    ? camera.nearPlane * std::pow(camera.farPlane / camera.nearPlane, share)
                                    : std::lerp(camera.nearPlane, camera.farPlane, std::pow(share, 4));
        points.emplace_back(distance, function(distance));
    }
    return points;
}

/// How far apart the pixel's two nearest fragments are.
std::optional<double> nearestGap(std::vector<history::DepthTested> fragments) {
    std::ranges::sort(fragments, {}, &history::DepthTested::distance);
    if (fragments.size() < 2 || !(fragments[1].distance > fragments[0].distance))
        return std::nullopt;
    return fragments[1].distance - fragments[0].distance;
}

Plot precisionPlot(const Record& record) {
    const Camera& camera = record.state.camera;
    const raster::DepthCurve curve = raster::depthCurveOf(camera, record.state.convention);
    const auto step = [&](double distance) {
        return raster::depthResolution(curve, record.state.depthFormat, distance);
    };
    Plot plot{.title = Text::tr("Precision over distance"),
              .x = {camera.nearPlane, camera.farPlane},
              .logarithmicX = true,
              .logarithmicY = true};
    auto points = overDistance(camera, true, step);
    // At a depth of 0 a float's steps are far too fine to plot.
    const double least = step(std::sqrt(camera.nearPlane * camera.farPlane)) * 1e-5;
    std::erase_if(points, [least](QPointF point) { return point.y() < least; });
    plot.curves.push_back({Text::tr("one depth step"), Ink::Accent, points});
    if (const auto gap = nearestGap(record.result.fragments))
        plot.curves.push_back(
            {Text::tr("gap at the pixel"), Ink::Bad, {{plot.x.min, *gap}, {plot.x.max, *gap}}, true});
    if (const Visit* winner = record.winner(); winner && winner->tested()->distance >= camera.nearPlane) {
        plot.cursor = winner->tested()->distance;
        plot.dots.push_back({{*plot.cursor, step(*plot.cursor)}, Ink::Accent});
    }
    plot.y = {least * 1e5, least * 1e5};
    plot.fitY();
    plot.y = {plot.y.min / 3, plot.y.max * 3};
    return plot;
}

Plot depthPlot(const Record& record) {
    const Camera& camera = record.state.camera;
    const raster::DepthCurve curve = raster::depthCurveOf(camera, record.state.convention);
    Plot plot{.title = Text::tr("Depth over distance"), .x = {0, camera.farPlane}};
    plot.curves.push_back({{}, Ink::Accent, overDistance(camera, false, [&](double d) {
                               return raster::depthAtDistance(curve, d);
                           })});
    for (const history::DepthTested& fragment : record.result.fragments)
        plot.dots.push_back(
            {{fragment.distance, fragment.incoming}, objectTint(record.scene(), fragment.id.object)});
    return plot;
}

/// Each object is drawn alone on the pixel's row, so that hidden surfaces show too.
Plot rowPlot(const Record& record, int primitives, const Numbers& numbers) {
    const State& state = record.state;
    const raster::PixelBox shown = ImagePane({0, 0, 1, 1}, state.resolution, state.window).shown();
    const raster::DepthCurve curve = raster::depthCurveOf(state.camera, state.convention);
    const bool byHeight = record.byHeight();
    const auto placeOf = [&](int column, double depth) {
        return byHeight ? QPointF(state.rayAt({column + 0.5, 0}).origin.x(),
                                  state.camera.eye.z() - curve.distanceAt(depth))
                        : QPointF(column, depth);
    };
    Plot plot{.title = byHeight ? Text::tr("z along the line y = %1")
                                      .arg(numbers.text(state.tidy(record.posed().sightLine.origin.y())))
                                : Text::tr("Depth along row %1").arg(state.pixel.y()),
              .x = {placeOf(shown.left, 0).x(), placeOf(shown.right, 0).x()},
              .cursor = placeOf(state.pixel.x(), 0).x()};
    raster::RenderOptions options = record.options;
    options.region = {shown.left, state.pixel.y(), shown.right, state.pixel.y() + 1};
    options.keepIds = true;
    thread_local raster::Renderer renderer;
    for (const history::ObjectBegun& drawn : record.objects) {
        if (drawn.first >= primitives)
            break;
        options.primitiveLimit = primitives - drawn.first;
        const raster::Frame& row = renderer.render({{record.scene().objects[drawn.object]}}, state.camera,
                                                   state.resolution, options);
        Plot::Curve line{{}, objectTint(record.scene(), drawn.object)};
        for (int x = 0; x < shown.width(); x += 1 + shown.width() / 250)
            line.points.push_back(row.idAt(x, 0) ? placeOf(shown.left + x, row.depth(x, 0))
                                                 : QPointF(placeOf(shown.left + x, 0).x(), gapInCurve));
        plot.curves.push_back(std::move(line));
    }
    for (const history::DepthTested& fragment : record.result.fragments)
        if (fragment.primitive < primitives)
            plot.dots.push_back({placeOf(state.pixel.x(), fragment.incoming),
                                 objectTint(record.scene(), fragment.id.object)});
    plot.y = {std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    plot.fitY();
    constexpr double floatNoise = 1e-6;
    const double margin = plot.y.max - plot.y.min > floatNoise ? 0.1 * (plot.y.max - plot.y.min) : 0.1;
    plot.y = plot.y.max >= plot.y.min ? Range{plot.y.min - margin, plot.y.max + margin} : Range{};
    return plot;
}

} // namespace

Plot plotOf(const Record& record, const Moment& moment, const Numbers& numbers) {
    switch (record.state.plot) {
    case PlotKind::Precision: return precisionPlot(record);
    case PlotKind::Depth: return depthPlot(record);
    case PlotKind::Row: break;
    }
    return rowPlot(record, record.drawnBy(moment), numbers);
}

} // namespace barylab::zbuffer
