#include "widgets/lessons/tessellation/record.h"

namespace barylab::tessellation {
namespace {

Step edgesStep(const Record& record, const Numbers& n) {
    const auto level = [&](int edge) { return n(record.state.levels.edges[edge]).tinted(vertexInk(edge)); };
    return {
        Text::tr("Divide the edges"),
        Text::tr(
            "Each edge is cut into equal segments by a level of its own, so that a neighbour can match it."),
        {Equation(math("E"))
             .is(math("@a{e_{BC}} + @b{e_{CA}} + @c{e_{AB}}"))
             .is(level(0) + level(1) + level(2))
             .gives(n, record.domain().rings.front().vertexCount())}};
}

Step ringStep(const Record& record, int ring, const Numbers& n) {
    const tess::Domain& domain = record.domain();
    const int segments = domain.rings[ring].segments[0];
    QString text = segments == 0
                       ? Text::tr("With no segments left, ring r is one point: the centre.")
                       : Text::tr("Ring r lies inside the last, with two segments fewer on each side.");
    if (domain.inner != record.state.levels.inner)
        text = Text::tr(
            "An inner level of 1 counts as 2 here, since the edges' new vertices need a centre to join.");
    return {Text::tr("Lay ring %1").arg(ring),
            text,
            {Equation(math("m"))
                 .is(math("n − 2r"))
                 .is(n(domain.inner) - n(2) * n(ring))
                 .gives(n, segments, Ink::Accent)}};
}

Step stitchStep(const Record& record, int ring, const Numbers& n) {
    const auto sides = [&](int index) {
        const auto& [a, b, c] = record.domain().rings[index].segments;
        return a == b && b == c ? n(3) * n(a) : bracketed(n(a) + n(b) + n(c));
    };
    return {Text::tr("Join ring %1 to the one outside").arg(ring),
            Text::tr("Every segment of the two rings becomes one triangle, with its tip on the other ring."),
            {Equation(math("T_{%1}", {n(ring)}))
                 .is(sides(ring - 1) + sides(ring))
                 .gives(n, record.trianglesAt({Kind::Stitch, ring}) - record.trianglesAt({Kind::Ring, ring}),
                        Ink::Accent)}};
}

Step countStep(const Record& record, const Numbers& n) {
    const tess::Domain& domain = record.domain();
    const int border = domain.rings.front().vertexCount();
    const int inside = static_cast<int>(domain.vertices.size()) - border;
    return {
        Text::tr("Count the triangles"),
        domain.inner % 2 == 1
            ? Text::tr("The last ring is itself a triangle. E vertices on the border and I inside always "
                       "make this many.")
            : Text::tr(
                  "E vertices on the border and I inside always make this many, however they are joined."),
        {Equation(math("T"))
             .is(math("E + 2I − 2"))
             .is(n(border) + n(2) * n(inside) - n(2))
             .gives(n, static_cast<double>(domain.triangles.size()))}};
}

Step weightsStep(const Record& record, const Numbers& n) {
    const tess::DomainVertex& vertex = record.domain().vertices[record.vertex];
    const int segments = record.domain().rings[vertex.ring].segments[vertex.side];
    std::vector<Formula> parts(3, n(0));
    if (vertex.ring == 0) {
        parts[edgeStart(vertex.side)] = n(segments - vertex.place);
        parts[edgeEnd(vertex.side)] = n(vertex.place);
    } else {
        const Formula lift = n(2) * n(vertex.ring);
        parts[vertex.side] = lift;
        parts[edgeStart(vertex.side)] = lift + n(3) * n(segments - vertex.place);
        parts[edgeEnd(vertex.side)] = lift + n(3) * n(vertex.place);
    }
    const Formula whole = vertex.ring == 0 ? n(segments) : n(3) * n(record.domain().inner);
    for (int i = 0; i < 3; ++i)
        parts[i] = (parts[i] / whole).tinted(vertexInk(i));
    return {Text::tr("The weights of one vertex"),
            vertex.ring == 0
                ? Text::tr("P lies %1 of %2 segments along %3. Weights are all that the tessellator gives.")
                      .arg(vertex.place)
                      .arg(segments)
                      .arg(edgeName(vertex.side))
                : Text::tr("P lies %1 of %2 segments along ring %3. Out of 3n, a ring adds 2 to each weight "
                           "and a segment moves 3.")
                      .arg(vertex.place)
                      .arg(segments)
                      .arg(vertex.ring),
            {Equation(math("(@au, @bv, @cw)")).is(tuple(parts)).gives(n.weights(vertex.weights))}};
}

template <class Vector>
Formula blended(const Vec3& weights, const std::array<Vector, 3>& values, const Numbers& n) {
    return weighted(n, weights, columnsOf(n, values), Fractions::WhereExact);
}

Step positionStep(const Record& record, const Numbers& n) {
    return {Text::tr("Blend the position"),
            Text::tr("The weights put P on the flat triangle, so more vertices alone add no shape."),
            {Equation(math("P"))
                 .is(math("@a{uA} + @b{vB} + @c{wC}"))
                 .is(blended(record.point.weights, record.abc().patch.positions, n))
                 .gives(n.column(record.point.flat))}};
}

Step roundStep(const Record& record, const Numbers& n) {
    const tess::SurfacePoint& point = record.point;
    return {Text::tr("Round the patch"),
            Text::tr("P is dropped onto each corner's tangent plane, and moves towards the blend Q of those "
                     "three points."),
            {Equation(math("Q")).is(blended(point.weights, point.projected, n)).is(n.column(point.curved)),
             Equation(math("P ← P + ρ(Q − P)"))
                 .is(n.column(point.flat) +
                     n(record.state.rounding) * (n.column(point.curved) - n.column(point.flat)))
                 .gives(n.column(point.rounded))}};
}

Step normalStep(const Record& record, const Numbers& n) {
    const tess::SurfacePoint& point = record.point;
    const Formula blend = blended(point.weights, record.abc().patch.normals, n);
    const Formula normal = n.column(point.normal).tinted(Ink::Normal);
    const QString title = Text::tr("Blend the normal");
    if (point.blendedNormal.isZero(0))
        return {title,
                Text::tr("The corners' normals cancel here, so P has no direction to move in."),
                {Equation(math("@nN")).is(blend).gives(normal)}};
    if (record.recipe.options.normalLength == tess::NormalLength::Kept)
        return {
            title,
            Text::tr("The blend is used as it is, though its length is %1.").arg(n.text(point.normal.norm())),
            {Equation(math("@nN")).is(blend).gives(normal)}};
    return {title,
            Text::tr("The same weights blend the corners' normals. The blend is too short, so it is made a "
                     "unit vector."),
            {Equation(math("M")).is(blend).is(n.column(point.blendedNormal)),
             Equation(math("@nN")).is(math("M/‖M‖")).gives(n.tuple(point.normal).tinted(Ink::Normal))}};
}

Step placeStep(const Record& record, const Numbers& n) {
    return {Text::tr("Find P on the height map"),
            Text::tr("Each corner has a place (s, t) on the map, and the same weights blend those too."),
            {Equation(column({math("s"), math("t")}))
                 .is(blended(record.point.weights, record.abc().patch.sts, n))
                 .gives(n.column(record.point.st))}};
}

Step heightStep(const Record& record, const Numbers& n) {
    const auto term = [&](int i) {
        return n.decimal(record.texels.lookup.shares[i]) *
               n.decimal(record.texels.heights[i]).tinted(Ink::Light);
    };
    return {Text::tr("Look the height up"),
            Text::tr("The four texels round (s, t) hold heights from 0 to 1. The nearer one is, the larger "
                     "its share."),
            {Equation(math("@lh"))
                 .is(term(0) + term(1) + term(2) + term(3))
                 .gives(n.decimal(record.point.height).tinted(Ink::Light))}};
}

Step displaceStep(const Record& record, const Numbers& n) {
    const tess::SurfacePoint& point = record.point;
    return {
        Text::tr("Displace the vertex"),
        Text::tr(
            "P moves along its normal by the scaled height. Every other vertex does the same, on its own."),
        {Equation(math("P′"))
             .is(math("P + @pk@lh@nN"))
             .is(n.column(point.rounded) + n(record.state.scale).tinted(Ink::Accent) *
                                               n.decimal(point.height).tinted(Ink::Light) *
                                               n.column(point.normal).tinted(Ink::Normal))
             .gives(n.column(point.displaced))}};
}

Step tiltStep(const Record& record, const Numbers& n) {
    const tess::Tilt& tilt = record.tilt;
    const Formula normal = n.column(tilt.normal).tinted(Ink::Normal);
    if (record.recipe.options.shadingNormal == tess::ShadingNormal::Stale)
        return {Text::tr("Keep the old normal"),
                Text::tr("The surface has tilted but its normal has not, so the light shows no relief."),
                {Equation(math("@n{N′}")).is(math("@nN")).gives(normal)}};
    return {
        Text::tr("Tilt the normal"),
        Text::tr(
            "N leans away from the slopes of kh along s and t. Bump mapping does only this, at each pixel."),
        {Equation(math("M"))
             .is(math("@nN − (kh)_s∇s − (kh)_t∇t"))
             .is(n.column(record.point.normal.normalized()).tinted(Ink::Normal) -
                 n.decimal(tilt.slopes.x()) * n.column(tilt.bumped.gradientOfU) -
                 n.decimal(tilt.slopes.y()) * n.column(tilt.bumped.gradientOfV))
             .is(n.column(tilt.bumped.tilted)),
         Equation(math("@n{N′}")).is(math("M/‖M‖")).gives(n.tuple(tilt.normal).tinted(Ink::Normal))}};
}

Step seamStep(const Record& record, const Numbers& n) {
    const tess::Seam& seam = record.seams.front();
    const bool closed = seam.widest.width == 0;
    const auto own = static_cast<int>(seam.ownVertices.size());
    const auto other = static_cast<int>(seam.otherVertices.size());
    const QString text = seam.sharedVertices == own && own == other
                             ? Text::tr("Each patch works its %1 vertices out alone, and both get the same "
                                        "bits, so no gap can open.")
                                   .arg(own)
                             : Text::tr("One side has %1 vertices and the other %2, with %3 in common. The "
                                        "widest gap is at a vertex.")
                                   .arg(own)
                                   .arg(other)
                                   .arg(seam.sharedVertices);
    return {Text::tr("Measure the seam %1").arg(edgeName(seam.edge)),
            text,
            {Equation(math("g"))
                 .is(length(n.column(seam.widest.own).tinted(vertexInk(seam.edge)) -
                            n.column(seam.widest.other).tinted(Ink::Accent)))
                 .gives(n.decimal(seam.widest.width))
                 .verdict(closed, closed ? Text::tr("watertight") : Text::tr("cracked"))}};
}

Step outlineStep(const Record& record, const Numbers& n) {
    const tess::Outlines& outlines = record.outlines.value();
    return {
        Text::tr("Compare the outlines"),
        Text::tr("Bump mapping moves nothing, so its outline stays smooth. Of %1 × %1 pixels, this many are "
                 "in one "
                 "picture only.")
            .arg(tess::Outlines::side),
        {Equation(words(Text::tr("displaced")) + words(Text::tr("bumped")) - n(2) * words(Text::tr("both")))
             .is(n(outlines.first) + n(outlines.second) - n(2) * n(outlines.both))
             .gives(n, outlines.differing)}};
}

Step stepFor(const Record& record, const Moment& moment, const Numbers& n) {
    switch (moment.kind) {
    case Kind::Edges: return edgesStep(record, n);
    case Kind::Ring: return ringStep(record, moment.ring, n);
    case Kind::Stitch: return stitchStep(record, moment.ring, n);
    case Kind::Count: return countStep(record, n);
    case Kind::Weights: return weightsStep(record, n);
    case Kind::Position: return positionStep(record, n);
    case Kind::Round: return roundStep(record, n);
    case Kind::Normal: return normalStep(record, n);
    case Kind::Place: return placeStep(record, n);
    case Kind::Height: return heightStep(record, n);
    case Kind::Displace: return displaceStep(record, n);
    case Kind::Tilt: return tiltStep(record, n);
    case Kind::Seam: return seamStep(record, n);
    case Kind::Outline: break;
    }
    return outlineStep(record, n);
}

} // namespace

Step explainStep(const Record& record, const Moment& moment, const Numbers& n) {
    Step step = stepFor(record, moment, n);
    // The pseudocode has a line for each kind, as far as the normal's tilt.
    step.codeLine = moment.reached(Kind::Seam) ? -1 : static_cast<int>(moment.kind);
    return step;
}

QStringList pseudocodeOf(const Record& /*record*/) {
    return {Text::tr("cut each edge by its level"),
            Text::tr("for r = 1 … n/2: lay ring r"),
            "  " + Text::tr("join it to ring r − 1"),
            Text::tr("fill the middle, if n is odd"),
            Text::tr("for each vertex (u, v, w):"),
            "  P ← uA + vB + wC",
            "  P ← P + ρ(Q − P)",
            "  N ← unit(uNA + vNB + wNC)",
            "  st ← u·stA + v·stB + w·stC",
            "  h ← map(s, t)",
            "  P′ ← P + k·h·N",
            "  N′ ← unit(N − k·slope)"};
}

} // namespace barylab::tessellation
