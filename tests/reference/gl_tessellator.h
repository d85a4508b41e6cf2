#pragma once

#include "core/geometry/triangle.h"

#include <vector>

namespace barylab::reference {

/// The triangles of OpenGL's own tessellator, with equal spacing, as the (u, v, w) of their corners.
/// A GlContext must be current. Throws std::runtime_error if it has no tessellation shaders.
std::vector<Triangle3> glTessellate(int inner, const std::array<int, 3>& edges);

} // namespace barylab::reference
