#include "core/tessellation/seam.h"

#include <algorithm>

namespace barylab::tess {
namespace {

std::vector<int> verticesAlong(const Domain& domain, int edge) {
    const Ring& border = domain.rings.front();
    std::vector<int> vertices;
    for (int place = 0; place <= border.segments[edge]; ++place)
        vertices.push_back(border.vertexAt(edge, place));
    return vertices;
}

void measureGaps(Seam& seam, const TessellatedPatch& own, const TessellatedPatch& other) {
    // Counted in these ticks, the vertices of both sides lie on whole numbers.
    const int ownSegments = static_cast<int>(seam.ownVertices.size()) - 1;
    const int otherSegments = static_cast<int>(seam.otherVertices.size()) - 1;
    const int ticks = ownSegments * otherSegments;
    const auto pointAt = [](const TessellatedPatch& side, const std::vector<int>& vertices, int tick,
                            int segmentTicks) -> Vec3 {
        const int segment = tick / segmentTicks;
        const double share = static_cast<double>(tick % segmentTicks) / segmentTicks;
        const auto vertex = [&](int place) { return side.position(Stage::Displaced, vertices[place]); };
        return share == 0 ? vertex(segment) : (1 - share) * vertex(segment) + share * vertex(segment + 1);
    };
    for (int tick = 0; tick <= ticks; ++tick) {
        const bool isOwnVertex = tick % otherSegments == 0;
        const bool isOtherVertex = tick % ownSegments == 0;
        if (!isOwnVertex && !isOtherVertex)
            continue;
        const Vec3 here = pointAt(own, seam.ownVertices, tick, otherSegments);
        const Vec3 there = pointAt(other, seam.otherVertices, tick, ownSegments);
        seam.gaps.push_back({static_cast<double>(tick) / ticks, here, there, (here - there).norm()});
        seam.sharedVertices += isOwnVertex && isOtherVertex && here == there ? 1 : 0;
    }
    const Gap& widest = *std::ranges::max_element(seam.gaps, {}, &Gap::width);
    seam.widest = widest.width > 0 ? widest : seam.gaps[seam.gaps.size() / 2];
}

} // namespace

std::vector<Seam> measureSeams(const Surface& surface) {
    const TessellatedPatch& own = surface.front();
    std::vector<Seam> seams;
    for (int edge = 0; edge < 3; ++edge)
        for (int neighbour = 1; neighbour < std::ssize(surface); ++neighbour) {
            const TessellatedPatch& other = surface[neighbour];
            const int start = own.patch.corners[edgeStart(edge)];
            const auto otherEdge = edgeBetween(other.patch.corners, start, own.patch.corners[edgeEnd(edge)]);
            if (!otherEdge)
                continue;
            Seam seam{edge, neighbour, verticesAlong(own.domain, edge),
                      verticesAlong(other.domain, *otherEdge)};
            if (other.patch.corners[edgeStart(*otherEdge)] != start)
                std::ranges::reverse(seam.otherVertices);
            measureGaps(seam, own, other);
            seams.push_back(std::move(seam));
        }
    std::ranges::stable_sort(seams, std::greater{}, [](const Seam& seam) { return seam.widest.width; });
    return seams;
}

} // namespace barylab::tess
