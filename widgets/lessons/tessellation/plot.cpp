#include "widgets/lessons/tessellation/record.h"

namespace barylab::tessellation {
namespace {

Plot growthPlot(const Record& record, const Moment& moment) {
    const int inner = record.state.levels.inner;
    const int last = std::clamp(2 * inner, 8, tess::maxLevel);
    Plot plot{.title = Text::tr("Triangles, when all levels are n"),
              .x = {1, 1.0 * last},
              .y = {0, 0},
              .cursor = inner};
    plot.curves = {{{}, Ink::Accent, {}}};
    for (int level = 1; level <= last; ++level)
        plot.curves[0].points.emplace_back(level, tess::uniformTriangleCount(level));
    if (moment.reached(Kind::Count))
        plot.dots = {{QPointF(inner, record.trianglesAt(moment)), Ink::Text}};
    plot.fitY();
    return plot;
}

/// The offsets that the map asks for, along a straight line between two of ABC's vertices.
auto wantedOffsets(const Record& record, const std::vector<int>& vertices) {
    constexpr int samples = 160;
    const Vec3& from = record.domain().vertices[vertices.front()].weights;
    const Vec3& to = record.domain().vertices[vertices.back()].weights;
    Plot::Curve curve{Text::tr("map"), Ink::Muted, {}, true};
    for (int i = 0; i <= samples; ++i) {
        const double along = 1.0 * i / samples;
        curve.points.emplace_back(
            along,
            tess::evaluate(record.abc().patch, from + along * (to - from), record.recipe.options).offset);
    }
    return curve;
}

void addMeshOffsets(Plot& plot, const QString& name, Ink ink, const tess::TessellatedPatch& patch,
                    const std::vector<int>& vertices) {
    Plot::Curve curve{name, ink, {}};
    for (const int vertex : vertices) {
        const double along =
            static_cast<double>(curve.points.size()) / static_cast<double>(vertices.size() - 1);
        curve.points.emplace_back(along, patch.offsets[vertex]);
        if (vertices.size() <= 17)
            plot.dots.push_back({curve.points.back(), ink});
    }
    plot.curves.push_back(std::move(curve));
}

Plot seamPlot(const Record& record) {
    const tess::Seam& seam = record.seams.front();
    Plot plot{.title = Text::tr("Offset along %1").arg(edgeName(seam.edge)),
              .y = {0, 0},
              .cursor = seam.widest.along};
    plot.curves = {wantedOffsets(record, seam.ownVertices)};
    addMeshOffsets(plot, Text::tr("neighbour"), Ink::Accent, (*record.surface)[seam.neighbour],
                   seam.otherVertices);
    addMeshOffsets(plot, "ABC", vertexInk(seam.edge), record.abc(), seam.ownVertices);
    plot.fitY();
    return plot;
}

/// Along the side of the ring that holds the vertex. The centre has no side, and takes the border's.
Plot sidePlot(const Record& record, const Moment& moment) {
    const tess::DomainVertex& chosen = record.domain().vertices[record.vertex];
    const bool isCentre = record.domain().rings[chosen.ring].vertexCount() == 1;
    const tess::Ring& ring = record.domain().rings[isCentre ? 0 : chosen.ring];
    std::vector<int> vertices;
    for (int place = 0; place <= ring.segments[chosen.side]; ++place)
        vertices.push_back(ring.vertexAt(chosen.side, place));
    Plot plot{.title =
                  Text::tr("Offset along %1").arg(isCentre ? edgeName(chosen.side) : Text::tr("P's side")),
              .y = {0, 0}};
    if (!isCentre)
        plot.cursor = 1.0 * chosen.place / ring.segments[chosen.side];
    plot.curves = {wantedOffsets(record, vertices)};
    if (moment.reached(Kind::Displace))
        addMeshOffsets(plot, Text::tr("mesh"), Ink::Accent, record.abc(), vertices);
    plot.fitY();
    return plot;
}

} // namespace

Plot plotOf(const Record& record, const Moment& moment) {
    if (!moment.reached(Kind::Height) || record.state.scale == 0)
        return growthPlot(record, moment);
    return moment.kind == Kind::Seam ? seamPlot(record) : sidePlot(record, moment);
}

} // namespace barylab::tessellation
