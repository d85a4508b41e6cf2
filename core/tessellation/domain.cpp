#include "core/tessellation/domain.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace barylab::tess {
namespace {

void addRing(Domain& domain, const std::array<int, 3>& segments) {
    const int ring = static_cast<int>(domain.rings.size());
    domain.rings.push_back({static_cast<int>(domain.vertices.size()), segments});
    const auto add = [&](int side, int place) {
        // An inner ring's vertices stand square above those of the ring outside it, had that the inner
        // level. In thirds of a segment, each ring therefore adds 2 to every weight.
        const int unit = ring == 0 ? 1 : 3;
        Vector3<int> numerators = Vector3<int>::Constant(2 * ring);
        numerators[edgeStart(side)] += unit * (segments[side] - place);
        numerators[edgeEnd(side)] += unit * place;
        const int denominator = numerators.sum();
        domain.vertices.push_back(
            {ring, side, place, numerators, denominator, numerators.cast<double>() / denominator});
    };
    if (segments[0] == 0)
        add(0, 0);
    for (int side = 0; side < 3; ++side)
        for (int place = 0; place < segments[side]; ++place)
            add(side, place);
}

void addTriangle(Domain& domain, int a, int b, int c) {
    domain.triangles.push_back(
        {static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b), static_cast<std::uint32_t>(c)});
}

/// Walks along one side of two rings at once. Each segment becomes a triangle, in the order of their middles.
void stitch(Domain& domain, int ring, int side) {
    const Ring& outer = domain.rings[ring];
    const Ring& inner = domain.rings[ring + 1];
    const int outerCount = outer.segments[side];
    const int innerCount = inner.segments[side];
    const int outerLevel = ring == 0 ? outerCount : domain.inner;
    domain.strips.push_back({ring, side, outerCount + innerCount});
    for (int i = 0, j = 0; i < outerCount || j < innerCount;) {
        // Measured from the middle of the side, over a common denominator.
        const int outerMiddle = (2 * i + 1 - outerCount) * domain.inner;
        const int innerMiddle = (2 * j + 1 - innerCount) * outerLevel;
        // A tie is a rectangle, whose diagonal is mirrored in the side's second half.
        const bool outerFirst = outerMiddle == innerMiddle ? outerMiddle > 0 : outerMiddle < innerMiddle;
        const int below = outer.vertexAt(side, i);
        const int above = inner.vertexAt(side, j);
        if (j == innerCount || (i < outerCount && outerFirst))
            addTriangle(domain, below, outer.vertexAt(side, ++i), above);
        else
            addTriangle(domain, below, inner.vertexAt(side, ++j), above);
    }
}

} // namespace

int Ring::vertexAt(int side, int place) const {
    for (int before = 0; before < side; ++before)
        place += segments[before];
    return firstVertex + place % vertexCount();
}

int Domain::nearestTo(const Vec3& weights) const {
    const auto distance = [&](const DomainVertex& vertex) {
        return (vertex.weights - weights).squaredNorm();
    };
    return static_cast<int>(std::ranges::min_element(vertices, {}, distance) - vertices.begin());
}

Domain tessellate(const Levels& levels) {
    for (const int level : {levels.inner, levels.edges[0], levels.edges[1], levels.edges[2]})
        if (level < 1 || level > maxLevel)
            throw std::invalid_argument("a tessellation level must be from 1 to " + std::to_string(maxLevel));

    Domain domain{.inner = levels == Levels::all(1) ? 1 : std::max(2, levels.inner)};
    addRing(domain, levels.edges);
    for (int segments = domain.inner - 2; segments >= 0; segments -= 2)
        addRing(domain, {segments, segments, segments});

    const int last = static_cast<int>(domain.rings.size()) - 1;
    for (int ring = 0; ring < last; ++ring)
        for (int side = 0; side < 3; ++side)
            stitch(domain, ring, side);
    if (domain.inner % 2 == 1) {
        const int first = domain.rings[last].firstVertex;
        domain.strips.push_back({last, 0, 1});
        addTriangle(domain, first, first + 1, first + 2);
    }
    return domain;
}

} // namespace barylab::tess
