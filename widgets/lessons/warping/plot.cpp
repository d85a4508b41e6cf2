#include "widgets/lessons/warping/record.h"

namespace barylab::warping {
namespace {

constexpr double gapInCurve = std::numeric_limits<double>::quiet_NaN();

Plot depthsOfRow(const Record& record) {
    const Vec2i& pixel = record.state.pixel;
    const Ink ink = sourceInk(record.state.followed());
    Plot plot{.title = Text::tr("Depth along row %1").arg(pixel.y()),
              .x = {0, 1.0 * record.state.resolution.x()},
              .y = {record.path.depth - 0.01, 1.01},
              .curves = {{{}, ink}},
              .dots = {{{record.path.centre.x(), record.path.depth}, Ink::Accent}}};
    for (int x = 0; x < record.state.resolution.x(); ++x)
        for (const int side : {x, x + 1})
            plot.curves[0].points.emplace_back(side, record.source().depth(x, pixel.y()));
    plot.fitY();
    return plot;
}

/// Δx and Δy as two curves, with the chosen pixel's at `chosenAt`.
class ShiftPlot {
public:
    ShiftPlot(const Record& record, const QString& title, Range x)
        : record_(record), plot_{.title = title,
                                 .x = x,
                                 .y = {-1, 1},
                                 .curves = {{"Δx", newInk}, {"Δy", Ink::Muted, {}, true}}} {}

    void add(double at, const warp::Path& path) {
        // Near the new camera's own plane a shift grows without bound, and would flatten all the rest.
        const double most = 2.0 * record_.state.resolution.maxCoeff();
        const bool shown = path.landing && path.shift().cwiseAbs().maxCoeff() < most;
        for (int axis = 0; axis < 2; ++axis)
            plot_.curves[axis].points.emplace_back(at, shown ? path.shift()[axis] : gapInCurve);
    }

    Plot finished(double chosenAt) {
        if (record_.path.landing && std::isfinite(chosenAt)) {
            plot_.cursor = chosenAt;
            plot_.dots.push_back({{chosenAt, record_.path.shift().x()}, Ink::Accent});
        }
        plot_.fitY();
        return plot_;
    }

private:
    const Record& record_;
    Plot plot_;
};

Plot shiftsOfRow(const Record& record) {
    const int row = record.state.pixel.y();
    const int width = record.state.resolution.x();
    ShiftPlot plot(record, Text::tr("Shift along row %1").arg(row), {0, 1.0 * width});
    for (int x = 0; x < width; ++x) {
        const warp::Path path = record.reprojection.follow({x, row}, record.source().depth(x, row));
        plot.add(x, path);
        plot.add(x + 1, path);
    }
    return plot.finished(record.path.centre.x());
}

/// Where the chosen pixel would go if it held any other depth.
Plot shiftsOverDistance(const Record& record) {
    constexpr int samples = 80;
    const Camera& camera = record.source().camera;
    const auto curve = raster::depthCurveOf(camera, raster::DepthConvention::SmallerIsNearer);
    ShiftPlot plot(record, Text::tr("Shift over distance"), {0, camera.farPlane});
    for (int i = 0; i < samples; ++i) {
        const double distance =
            camera.nearPlane * std::pow(camera.farPlane / camera.nearPlane, 1.0 * i / samples);
        const warp::Path path =
            record.reprojection.follow(record.state.pixel, raster::depthAtDistance(curve, distance));
        if (!path.isBackground())
            plot.add(path.distance, path);
    }
    return plot.finished(record.path.distance);
}

} // namespace

Plot plotOf(const Record& record, const Moment& moment) {
    if (moment.stage < Stage::Shift)
        return depthsOfRow(record);
    return record.state.plot == PlotKind::Row ? shiftsOfRow(record) : shiftsOverDistance(record);
}

} // namespace barylab::warping
