#include "widgets/lessons/rasterize/steps.h"

namespace barylab::rasterize {

Step explain(const Moment& moment, const Numbers& numbers) {
    return std::visit(Explainer(moment, numbers), moment.event);
}

QStringList pseudocodeFor(const grid::Problem& problem) {
    QStringList code;
    const auto add = [&code](int level, const QString& line) { code << QString(2 * level, ' ') + line; };
    add(0, Text::tr("clear depth to %1").arg(raster::clearDepth(problem.depth)));
    add(0, Text::tr("for each triangle"));
    add(1, Text::tr("snap; find area and box"));
    const bool byEdges = problem.method == grid::Method::EdgeFunctions;
    if (byEdges) {
        add(1, Text::tr("set up the edge functions"));
        add(1, Text::tr("for each pixel in the box"));
        add(2, Text::tr("step the edge functions"));
        add(2, Text::tr("if outside: continue"));
        add(2, "α, β, γ ← E / 2S");
        add(2, "z ← α·zA + β·zB + γ·zC");
    } else {
        add(1, Text::tr("for each row in the box"));
        add(2, Text::tr("cross the left edge"));
        add(2, Text::tr("cross the right edge"));
        add(2, Text::tr("for each pixel between"));
        add(3, "z ← zL + s·(zR − zL)");
    }
    const int level = byEdges ? 2 : 3;
    add(level, problem.depth.test == raster::DepthTest::Off
                   ? Text::tr("with no test:")
                   : Text::tr("if z %1 depth[x, y]").arg(raster::keepsSmaller(problem.depth) ? "<" : ">"));
    add(level + 1, Text::tr("write depth and colour"));
    return code;
}

} // namespace barylab::rasterize
