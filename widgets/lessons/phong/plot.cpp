#include "core/raster/renderer.h"
#include "core/shading/reflection.h"
#include "widgets/lessons/phong/views.h"

namespace barylab::phong_lesson {
namespace {

/// A function of the angle, sampled most finely near 0, where a shiny surface has its peak.
template <class Function>
std::vector<QPointF> overAngles(double widest, const Function& function) {
    constexpr int samples = 60;
    std::vector<QPointF> points;
    for (int i = 0; i <= samples; ++i) {
        const double angle = widest * std::pow(static_cast<double>(i) / samples, 2);
        points.emplace_back(angle, function(angle));
    }
    return points;
}

Plot cosinesPlot(const Record& record, const Stage& stage, const Numbers& n) {
    const phong::Cosines cosines = record.options.lighting.cosines;
    const double shininess = record.material().shininess;
    const auto diffuse = [&](double angle) { return phong::diffuseFactor(angle, cosines); };
    const auto specular = [&](double angle) { return phong::specularFactor(angle, shininess, cosines); };
    const bool blinn = record.state.model == phong::Model::BlinnPhong;
    const QString power = blinn ? "cosⁿ φ" : "cosⁿ α";

    Plot plot{.x = {0, cosines == phong::Cosines::Clamped ? 90.0 : 180.0}, .y = {0, 1}};
    if (const auto at = directionsOf(record, stage)) {
        const double angle = blinn ? at->phi : at->alpha;
        plot.dots = {{{angle, specular(angle)}, Ink::Ray}};
        if (record.state.plot != PlotKind::Exponents)
            plot.dots.push_back({{at->theta, diffuse(at->theta)}, Ink::Light});
    }
    if (std::ranges::any_of(plot.dots, [](const Plot::Dot& dot) { return dot.at.x() > 90; }))
        plot.x.max = 180;

    if (record.state.plot == PlotKind::Exponents) {
        plot.title = Text::tr("%1 for n = 1, 5, 20, 200; yours is ½ at %2°")
                         .arg(power, Numbers(1).text(phong::halfBrightAngle(shininess)));
        for (const double other : {1, 5, 20, 200})
            plot.curves.push_back(
                {{},
                 Ink::Faint,
                 overAngles(plot.x.max,
                            [&](double angle) { return phong::specularFactor(angle, other, cosines); }),
                 true});
    } else {
        plot.title = Text::tr("By angle, n = %1").arg(n.text(shininess));
        plot.curves.push_back({"cos θ", Ink::Light, overAngles(plot.x.max, diffuse), true});
    }
    plot.curves.push_back(
        {plot.curves.size() == 1 ? power : QString(), Ink::Ray, overAngles(plot.x.max, specular)});
    plot.fitY();
    return plot;
}

/// The brightness of the pixel's row, read from the frame itself.
std::vector<QPointF> brightnessAlongRow(const State& state, Drawing drawing) {
    drawing.options.region = {0, state.pixel.y(), state.resolution.x(), state.pixel.y() + 1};
    drawing.options.transparentBackground = true;
    thread_local raster::Renderer renderer;
    const Image<Argb>& row =
        renderer.render(drawing.scene, state.camera, state.resolution, drawing.options).colour;
    std::vector<QPointF> points;
    for (int x = 0; x < row.width(); ++x) {
        const Argb colour = row(x, 0);
        points.emplace_back(x, colour == 0 ? std::nan("")
                                           : (qRed(colour) + qGreen(colour) + qBlue(colour)) / 3.0);
    }
    return points;
}

/// Leaves out most points where the curve is gentle, since every segment takes time to draw.
std::vector<QPointF> thinned(const std::vector<QPointF>& row) {
    std::vector<QPointF> kept;
    for (std::size_t x = 0; x < row.size(); ++x)
        if (x % 8 == 0 || x + 1 == row.size() || !(std::abs(row[x + 1].y() - row[x - 1].y()) < 4))
            kept.push_back(row[x]);
    return kept;
}

Plot scanlinePlot(const Record& record) {
    const State& state = record.state;
    Plot plot{.title = Text::tr("Mean RGB along row %1").arg(state.pixel.y()),
              .x = {static_cast<double>(state.pixel.x()), state.pixel.x() + 1.0},
              .y = {0, 64},
              .cursor = state.pixel.x()};
    const std::vector<Drawing> drawings = record.compared();
    for (int i = 0; i < std::ssize(drawings); ++i) {
        const bool chosen = i == record.chosenDrawing();
        const Tint tint = drawings.size() == 1 ? Ink::Accent : drawingInk(record, i);
        const std::vector<QPointF> row = brightnessAlongRow(state, drawings[i]);
        plot.curves.push_back(
            {drawings.size() == 1 ? QString() : record.drawingTitle(i), tint, thinned(row), !chosen});
        for (const QPointF point : row)
            if (!std::isnan(point.y()))
                plot.x = {std::min(plot.x.min, point.x()), std::max(plot.x.max, point.x())};
        if (const QPointF here = row[state.pixel.x()]; !std::isnan(here.y()))
            plot.dots.push_back({here, tint});
    }
    plot.fitY();
    return plot;
}

} // namespace

Plot plotOf(const Record& record, const Stage& stage, const Numbers& numbers) {
    return record.pixel && record.state.plot == PlotKind::Scanline ? scanlinePlot(record)
                                                                   : cosinesPlot(record, stage, numbers);
}

} // namespace barylab::phong_lesson
