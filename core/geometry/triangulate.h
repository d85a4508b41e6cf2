#pragma once

#include "core/math/vector.h"

#include <array>
#include <span>
#include <vector>

namespace barylab {

/// Cuts a roughly flat polygon, convex or not, into n − 2 triangles of its own winding, by clipping ears.
/// A convex one becomes a fan from its first corner. Returns indices into `corners`.
std::vector<std::array<int, 3>> triangulate(std::span<const Vec3> corners);

} // namespace barylab
