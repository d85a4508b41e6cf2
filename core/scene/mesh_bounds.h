#pragma once

#include "core/geometry/bvh.h"
#include "core/scene/mesh.h"

#include <memory>

// What searches keep about a mesh. Each is worked out when first asked for, and dropped at the first
// call after the mesh has gone. Any thread may ask.
namespace barylab {

/// Two volumes round a mesh's finite vertices, with one centre.
struct MeshBounds {
    Aabb box;
    Sphere sphere;
};

MeshBounds boundsOf(const std::shared_ptr<const Mesh>& mesh);

/// Takes a lock, so keep the pointer while casting many rays.
std::shared_ptr<const bvh::Tree> bvhOf(const std::shared_ptr<const Mesh>& mesh);

} // namespace barylab
