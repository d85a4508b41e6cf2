#pragma once

#include "core/math/vector.h"

#include <array>
#include <vector>

namespace barylab {

/// A closed surface made of rings of vertices; the first and last rings are single points, repeated.
/// All such surfaces have the same triangles, so morphing and skinning need only move the vertices.
struct RingSurface {
    static constexpr int rings = 41;
    static constexpr int sides = 32;

    std::vector<Vec3> positions;

    static constexpr int index(int ring, int side) { return ring * sides + side % sides; }
    const Vec3& at(int ring, int side) const { return positions[index(ring, side)]; }

    /// The two triangles between a vertex and the next ring and side, counter-clockwise from outside.
    static constexpr std::array<std::array<int, 3>, 2> quad(int ring, int side) {
        return {{{index(ring, side), index(ring, side + 1), index(ring + 1, side + 1)},
                 {index(ring, side), index(ring + 1, side + 1), index(ring + 1, side)}}};
    }

    template <class Place>
    static RingSurface sampled(Place place) {
        RingSurface surface;
        surface.positions.reserve(std::size_t{rings} * sides);
        for (int ring = 0; ring < rings; ++ring)
            for (int side = 0; side < sides; ++side)
                surface.positions.emplace_back(place(ring, side));
        return surface;
    }
};

/// Signed: a part that is turned inside out counts against it.
double enclosedVolume(const RingSurface& surface);

/// Of unit length, from the triangles round each vertex.
std::vector<Vec3> vertexNormals(const RingSurface& surface);

/// How far apart any vertex is on the two surfaces, at most.
double largestMove(const RingSurface& from, const RingSurface& to);

/// The cosine and sine of an angle in degrees, exact at right angles.
Vec2 cosineAndSine(double angle);

} // namespace barylab
