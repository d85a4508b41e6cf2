#pragma once

#include "core/geometry/triangle_search.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

/// A bounding volume hierarchy: boxes within boxes, eight to a node, so that one row of SIMD lanes
/// tests a whole node. The boxes only spare work; mt::intersect() decides every hit.
namespace barylab::bvh {

/// The most boxes in a node, and triangles in a leaf.
inline constexpr int width = 8;
inline constexpr int maxDepth = 48;

struct alignas(64) Node {
    /// planes[axis] holds the boxes' minima, and planes[3 + axis] their maxima. Unused ones are inside out.
    std::array<std::array<float, width>, 6> planes;
    /// How many triangles each box holds. With `width` or fewer, it is a leaf.
    std::array<std::uint32_t, width> counts;
    /// A leaf's first place in Tree::order, or else the index of the box's own node.
    std::array<std::uint32_t, width> links;

    bool isLeaf(int child) const { return counts[child] <= width; }
    Aabb box(int child) const {
        return {{planes[0][child], planes[1][child], planes[2][child]},
                {planes[3][child], planes[4][child], planes[5][child]}};
    }
};

/// Holds its own copy of the triangles. Any number of threads may search it at once.
struct Tree {
    Aabb bounds;
    double magnitude = 0;             ///< the largest coordinate in `bounds`, whatever its sign
    std::vector<Node> nodes;          ///< the root first; none if nothing can be hit
    std::vector<std::uint8_t> depths; ///< of each node
    std::vector<std::uint32_t> order; ///< the triangles' indices, leaf by leaf
    /// A leaf of n triangles at place p has nine rows of n numbers from 9p on: x, y, z of each corner.
    std::unique_ptr<float[]> corners;
};

/// Sorts the triangles along a Morton curve, and cuts the curve where it crosses the coarsest grid line.
/// Triangles with a vertex that is not finite are never hit.
Tree build(std::span<const Vector3<float>> positions,
           std::span<const std::array<std::uint32_t, 3>> triangles);

/// The hit that testing every triangle would give; with `stopAtFirstHit`, any hit.
std::optional<search::Found> intersect(const Tree& tree, const search::Query& query);
std::optional<search::Found> intersect(const Tree& tree, const search::Query& query,
                                       const search::Listener& observe);

} // namespace barylab::bvh
