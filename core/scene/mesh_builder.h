#pragma once

#include "core/scene/mesh.h"

namespace barylab {

/// Faces that meet at a sharper angle than this get separate normals, so a cube stays a cube.
inline constexpr double creaseAngle = 50;

struct BuiltMesh {
    Mesh mesh;
    int degenerate = 0; ///< triangles with no area, which were left out
};

/// Makes a mesh of triangles as files hold them, with vertices repeated or unused. Equal vertices are
/// shared, and a normal that is missing or zero is computed from the faces round its vertex. Triangles
/// keep their order. Indices must be in range, and positions finite.
BuiltMesh buildMesh(const Mesh& raw);

} // namespace barylab
