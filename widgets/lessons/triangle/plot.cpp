#include "core/geometry/barycentric_cost.h"
#include "widgets/lessons/triangle/solution.h"

namespace barylab::triangle {
namespace {

Plot costPlot(bary::Method current) {
    Plot plot{.title = Text::tr("Operations for each further P"), .y = {0, 1}};
    const std::array names{Text::tr("areas"), Text::tr("Cramer"), Text::tr("edges")};
    for (int i = 0; i < 3; ++i) {
        const auto method = static_cast<bary::Method>(i);
        plot.bars.push_back({names[i], method == current ? Ink::Accent : Ink::Faint,
                             1.0 * bary::costOf(method).perPoint.total()});
    }
    plot.bars.push_back({Text::tr("stored"), Ink::Good, 1.0 * bary::costOfPrecomputed().perPoint.total()});
    plot.fitY();
    return plot;
}

} // namespace

Plot plotFor(const Record& record, int step, const Numbers& n) {
    const State& state = record.state;
    if (const Sequel* sequel = record.sequelAt(step); sequel && sequel->subject == Subject::Cost)
        return costPlot(state.method);

    const auto [low, high] =
        std::minmax({state.vertices[0].x(), state.vertices[1].x(), state.vertices[2].x(), state.p.x()});
    const double left = low - (high - low) / 20;
    const double right = high + (high - low) / 20;
    Plot plot{.title = Text::tr("Weights along y = %1").arg(n.text(state.p.y())),
              .x = {left, right},
              .cursor = state.p.x()};
    if (!record.result.weights) {
        plot.title = Text::tr("No weights to plot");
        return plot;
    }
    // Unsigned areas bend the lines, and so need more than their two ends.
    const int segments = record.options.areas == bary::Areas::Signed ? 1 : 100;
    for (int i = 0; i < 3; ++i) {
        if (!record.knowsWeight(i, step))
            continue;
        Plot::Curve curve{QStringView(u"αβγ")[i], vertexInk(i)};
        for (int k = 0; k <= segments; ++k) {
            const double x = left + (right - left) * k / segments;
            curve.points.emplace_back(
                x, (*bary::weights<double>(state.vertices, {x, state.p.y()}, record.options).weights)[i]);
        }
        plot.curves.push_back(curve);
        plot.dots.push_back({{state.p.x(), (*record.result.weights)[i]}, vertexInk(i)});
    }
    plot.fitY();
    return plot;
}

} // namespace barylab::triangle
