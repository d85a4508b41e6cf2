#include "widgets/lessons/rasterize/steps.h"

namespace barylab::rasterize {

Step explain(const Moment& moment, const Numbers& numbers) {
    return std::visit(Explainer(moment, numbers), moment.event);
}

QStringList pseudocodeFor(const grid::Problem& problem) {
    QStringList code{Text::tr("clear depth to %1").arg(raster::clearDepth(problem.depth)),
                     Text::tr("for each triangle"), " " + Text::tr("snap; find area and box")};
    if (problem.method == grid::Method::EdgeFunctions)
        code << " " + Text::tr("set up the edge functions") << " " + Text::tr("for each pixel in the box")
             << "  " + Text::tr("step the edge functions") << "  " + Text::tr("if outside: continue")
             << "  α, β, γ ← E / 2S"
             << "  z ← α·zA + β·zB + γ·zC";
    else
        code << " " + Text::tr("for each row in the box") << "  " + Text::tr("cross the left edge")
             << "  " + Text::tr("cross the right edge") << "  " + Text::tr("for each pixel between")
             << "   z ← zL + s·(zR − zL)";
    const QString indent(problem.method == grid::Method::EdgeFunctions ? 2 : 3, ' ');
    if (problem.depth.test == raster::DepthTest::Off)
        code << indent + Text::tr("with no test:");
    else
        code << indent + Text::tr("if z %1 depth[x, y]").arg(raster::keepsSmaller(problem.depth) ? "<" : ">");
    return code << indent + " " + Text::tr("write depth and colour");
}

} // namespace barylab::rasterize
