#pragma once

#include "core/tessellation/surface.h"

namespace barylab::tess {

/// The two sides of a seam, at the same share of the way along it.
struct Gap {
    double along;
    Vec3 own, other;
    double width;
};

/// An edge of ABC that another patch shares, measured on the displaced meshes that are drawn.
struct Seam {
    int edge;
    int neighbour;
    std::vector<int> ownVertices, otherVertices; ///< both in the direction of ABC's edge
    int sharedVertices;                          ///< those that both sides put at exactly the same point
    /// At every vertex of either side, in order. Both sides are straight in between, so no gap is wider.
    std::vector<Gap> gaps;
    Gap widest;
};

/// The widest comes first.
std::vector<Seam> measureSeams(const Surface& surface);

} // namespace barylab::tess
