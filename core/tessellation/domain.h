#pragma once

#include "core/geometry/triangle.h"

#include <cstdint>
#include <vector>

/// The tessellator of Direct3D and OpenGL, for triangles with equal spacing. It knows nothing of the
/// surface: it turns four levels into weights (u, v, w), on concentric rings, and triangles between them.
namespace barylab::tess {

inline constexpr int maxLevel = 64;

struct Levels {
    int inner = 1;
    std::array<int, 3> edges{1, 1, 1}; ///< the segments of BC, CA and AB, on which u, v and w are 0

    static Levels all(int level) { return {level, {level, level, level}}; }
    bool operator==(const Levels&) const = default;
};

struct DomainVertex {
    int ring;  ///< 0 is the patch's border
    int side;  ///< the corner whose opposite edge it runs along
    int place; ///< how many segments it lies from the side's start
    /// The weights are whole numbers divided once. A neighbour, which walks a shared edge the other way,
    /// then finds the very same bits; 1 − t would round differently.
    Vector3<int> numerators;
    int denominator;
    Vec3 weights;
};

struct Ring {
    int firstVertex;
    std::array<int, 3> segments; ///< of each side; none where the ring has shrunk to the centre

    int vertexCount() const { return std::max(1, segments[0] + segments[1] + segments[2]); }
    /// `place` may run to the side's end, which is the next side's start.
    int vertexAt(int side, int place) const;
};

/// The triangles between one side of a ring and the next ring, or the one that fills the last ring.
struct Strip {
    int ring, side;
    int triangleCount;
};

struct Domain {
    /// The inner level, or 2 in place of 1 if an edge is divided: its new vertices need a centre to join.
    int inner;
    std::vector<DomainVertex> vertices;
    std::vector<Ring> rings;
    std::vector<Strip> strips;
    std::vector<std::array<std::uint32_t, 3>> triangles; ///< wound as ABC is

    /// The vertex nearest to a point of the domain.
    int nearestTo(const Vec3& weights) const;
};

/// Throws std::invalid_argument for a level outside 1…maxLevel.
Domain tessellate(const Levels& levels);

/// The triangles of a patch whose four levels are all the same.
constexpr int uniformTriangleCount(int level) {
    return 3 * level * level / 2;
}

} // namespace barylab::tess
