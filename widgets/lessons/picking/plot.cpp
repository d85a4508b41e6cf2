#include "core/shading/lighting.h"
#include "widgets/lessons/picking/steps.h"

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

/// Both are straight lines, and one of them falls.
Plot ndcPlot(const Record& record) {
    const unproject::Screen screen = record.state.screen();
    const auto ndcAt = [&](const Vec2i& pixel) {
        std::vector<unproject::Event> chain;
        unproject::castRay(record.lens, screen, pixel, record.casting, recordInto(chain));
        return firstEvent<unproject::ViewportUndone>(chain)->ndc;
    };
    const Vec2i last = screen.window - Vec2i::Ones();
    Plot plot{.title = Text::tr("NDC, by column i and row j"),
              .x = {0, 1.0 * screen.window.maxCoeff()},
              .y = {-1, 1}};
    for (int axis = 0; axis < 2; ++axis) {
        const Ink ink = axis == 0 ? Ink::Accent : Ink::Ray;
        plot.curves.push_back({axis == 0 ? "x(i)" : "y(j)",
                               ink,
                               {{0, ndcAt(Vec2i::Zero())[axis]}, {1.0 * last[axis], ndcAt(last)[axis]}},
                               axis == 1});
        plot.dots.push_back(
            {{1.0 * record.state.pixel[axis], record.link<unproject::ViewportUndone>().ndc[axis]}, ink});
    }
    plot.fitY();
    return plot;
}

Plot windowPlot(const Record& record) {
    Camera camera = record.lens;
    const double distance = record.link<unproject::WindowMet>().distance;
    Plot plot{.title = Text::tr("d, by the field of view in degrees"),
              .x = {0, 180},
              .y = {0, std::max(6.0, 1.2 * distance)},
              .curves = {{{}, Ink::Accent}},
              .dots = {{{camera.fieldOfView, distance}, Ink::Accent}}};
    for (int angle = 1; angle < 180; angle += 2) {
        camera.fieldOfView = angle;
        plot.curves[0].points.emplace_back(angle, projectionMatrix(camera, 1)(1, 1));
    }
    return plot;
}

/// Objects to come keep their room, so that the plot holds still through the steps.
Plot testsPlot(const Record& record, const Moment& moment) {
    constexpr std::size_t mostNamed = 6;
    Plot plot{.title = Text::tr("Tests made on each object"), .y = {0, 1}};
    const Tally now = record.tallyAt(moment);
    const auto total = [](const Tally& tally) { return tally.volumes + tally.triangles; };
    for (const Visit& visit : record.visits) {
        const int all = total(visit.after) - total(visit.before);
        plot.y.max = std::max<double>(plot.y.max, all);
        plot.bars.push_back(
            {record.visits.size() <= mostNamed ? objectTitle(record.scene(), visit.found.object) : QString(),
             Ink::Accent, 1.0 * std::clamp(total(now) - total(visit.before), 0, all)});
    }
    return plot;
}

Plot costPlot(const Record& record, std::span<const CostSample> samples) {
    const bool time = record.state.plot == PlotChoice::Time;
    Plot plot{.title = time ? Text::tr("Measured µs a pick, by triangles")
                            : Text::tr("Tests a pick, by triangles"),
              .x = {100, 120'000},
              .y = {1, 10},
              .logarithmicX = true,
              .logarithmicY = true};
    const auto inkOf = [](picking::Search search) {
        return std::array{Ink::A, Ink::B, Ink::C, Ink::Ray}[static_cast<int>(search)];
    };
    for (std::size_t i = 0; i < methods.size(); ++i) {
        const bool branchFree = methods[i].exits == mt::Exits::BranchFree;
        if (branchFree && !time)
            continue; // it makes the same tests
        Plot::Curve curve{branchFree ? Text::tr("branch-free") : searchTitle(methods[i].search),
                          inkOf(methods[i].search),
                          {},
                          branchFree};
        for (const CostSample& sample : samples)
            curve.points.emplace_back(sample.triangles, time ? std::max(1e6 * sample.costs[i].seconds, 1e-3)
                                                             : sample.costs[i].tests);
        plot.curves.push_back(curve);
    }
    const Tally made = record.tallyAt({Stage::Cost});
    if (const auto count = static_cast<double>(triangleCount(record.scene())); !time && count > 0) {
        plot.dots.push_back(
            {{count, 1.0 * std::max(1, made.volumes + made.triangles)}, inkOf(record.options.search)});
        plot.x = {std::min(plot.x.min, count), std::max(plot.x.max, count)};
    }
    plot.fitY();
    return plot;
}

} // namespace

Plot plotFor(const Record& record, const Moment& moment, std::span<const CostSample> costs) {
    if (record.state.plot != PlotChoice::FollowsSteps)
        return costPlot(record, costs);
    if (moment.inChain() && record.clicked())
        return moment.stage > Stage::Ndc && record.perspective() ? windowPlot(record) : ndcPlot(record);
    if (moment.stage == Stage::Local || moment.stage == Stage::Probe || moment.stage == Stage::Cost)
        return testsPlot(record, moment);
    if (moment.stage != Stage::Phong)
        return distancePlot(record, moment);
    return highlightPlot(record, record.phong->lightAt(moment.index).value_or(0));
}

} // namespace barylab::picking_lesson
