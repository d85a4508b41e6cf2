#include "widgets/lessons/radiosity/record.h"

namespace barylab::radiosity_lesson {
namespace {

Plot weightPlot(const Record& record) {
    const Image<double>& weights = record.f.hemicube().weights();
    const int middle = weights.height() / 2;
    Plot plot{.title = Text::tr("ΔF across, against its peak"), .x = {-2, 2}, .y = {0, 1}};
    plot.curves.push_back({{}, inkOfI});
    for (int x = 0; x < weights.width(); ++x)
        plot.curves[0].points.emplace_back(4 * (x + 0.5) / weights.width() - 2,
                                           weights(x, middle) / weights(middle, middle));
    return plot;
}

Plot rowPlot(const Record& record) {
    const int object = record.room.faceOf(record.j).object;
    const double share = record.f.rowByObject(record.i)[object];
    Plot plot{.title = Text::tr("Where patch i's light goes"),
              .y = {0, 0.1},
              .bars = {{record.objectName(object), inkOfJ, share}}};
    if (const double rest = record.f.rowSum(record.i) - share; rest > 1e-6)
        plot.bars.push_back({Text::tr("Others"), inkOfI, rest});
    if (const double lost = 1 - record.f.rowSum(record.i); lost > 1e-6)
        plot.bars.push_back({Text::tr("Lost"), Ink::Faint, lost});
    plot.fitY();
    return plot;
}

/// The same two patches, measured by hemicubes of other resolutions too.
Plot reciprocityPlot(const Record& record) {
    constexpr int coarsest = 8;
    constexpr int finest = 128;
    radiosity::HemicubeOptions options = record.f.hemicube().options();
    const int own = record.f.hemicube().resolution();
    Plot plot{.title = Text::tr("A·F both ways, by resolution"),
              .x = {1.0 * std::min(coarsest, own), 1.0 * std::max(finest, own)},
              .y = {0, 0},
              .curves = {{"i → j", inkOfI}, {"j → i", inkOfJ, {}, true}},
              .cursor = own,
              .logarithmicX = true};
    const std::array ends{record.i, record.j};
    for (options.resolution = coarsest; options.resolution <= finest; options.resolution *= 2) {
        const radiosity::Hemicube hemicube(options);
        radiosity::ItemBuffer buffer = hemicube.makeBuffer();
        for (int way = 0; way < 2; ++way)
            plot.curves[way].points.emplace_back(
                options.resolution, record.room.patches()[ends[way]].area() *
                                        hemicube.measure(record.room, ends[way], buffer)[ends[1 - way]]);
    }
    for (int way = 0; way < 2; ++way) {
        const QPointF point(own, record.f.exchange(ends[way], ends[1 - way]));
        std::vector<QPointF>& points = plot.curves[way].points;
        points.insert(std::ranges::lower_bound(points, point.x(), {}, &QPointF::x), point);
        plot.dots.push_back({point, plot.curves[way].tint});
    }
    plot.fitY();
    if (plot.y.max <= plot.y.min)
        plot.y = {0, 1};
    return plot;
}

/// A sweep reads as much of the matrix as one shot from every patch does, so the two share an axis.
Plot energyPlot(const Record& record, const Moment& moment) {
    constexpr int mostPoints = 60;
    const radiosity::Run& run = record.run;
    const double floor = 20 * run.options().tolerance;
    const auto height = [&](const radiosity::Run& of, int k) {
        return std::max(100 * of.shareLeft(k), floor);
    };
    Plot plot{.title = record.shoots() ? Text::tr("Energy left in %, by shot")
                                       : Text::tr("Energy left in %, by sweep"),
              .x = {0, std::max(1.0, 1.0 * run.iterationCount())},
              .y = {floor, 125},
              .logarithmicY = true};
    const auto addCurve = [&](const radiosity::Run& of, double stretch) {
        const bool own = &of == &run;
        const bool shoots = of.options().method == radiosity::Method::Shooting;
        Plot::Curve curve{
            shoots ? Text::tr("Shooting") : Text::tr("Gathering"), own ? inkOfI : Ink::Faint, {}, !own};
        const int count = of.iterationCount();
        // The first shots matter most, so none of them is skipped.
        for (int k = 0; k < count; k += k < mostPoints / 5 ? 1 : 1 + count / mostPoints)
            curve.points.emplace_back(k * stretch, height(of, k));
        curve.points.emplace_back(count * stretch, height(of, count));
        for (const QPointF& point : curve.points)
            plot.y.max = std::max(plot.y.max, point.y());
        plot.curves.push_back(curve);
    };
    addCurve(run, 1);
    if (const double patches = record.room.patchCount(); record.solved->rival)
        addCurve(*record.solved->rival, record.shoots() ? patches : 1 / patches);
    const int done = record.iterationsBy(moment);
    plot.cursor = done;
    plot.dots.push_back({{1.0 * done, height(run, done)}, inkOfI});
    return plot;
}

} // namespace

Plot plotOf(const Record& record, const Moment& moment) {
    if (record.isTyped())
        return energyPlot(record, moment);
    if (moment.stage == Stage::Weight)
        return weightPlot(record);
    if (moment.stage == Stage::Reciprocity)
        return reciprocityPlot(record);
    return moment.stage <= Stage::Objects ? rowPlot(record) : energyPlot(record, moment);
}

} // namespace barylab::radiosity_lesson
