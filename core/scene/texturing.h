#pragma once

#include "core/scene/patterns.h"
#include "core/scene/scene.h"
#include "core/scene/uv_mapping.h"

namespace barylab {

/// An object's texture, and how it lies on the object. It is filtered bilinearly, and repeats.
struct SurfaceTexture {
    std::shared_ptr<const Texture> texture;
    std::optional<UvMapping> mapping; ///< none where the mesh's vertices have their own (u, v)
    Mat4 localToCube;                 ///< fits the object into the cube that a mapping expects
    double tiles;
};

/// Nothing for an object without a texture.
std::optional<SurfaceTexture> surfaceTextureOf(const Object& object);

/// A point of an object: where it is in local space and, on a mesh, in which triangle.
struct PointOnObject {
    Vec3 local;
    std::optional<int> triangle;
    Vec3 weights;
};

/// A texture's colour at a point of an object, with the numbers that led to it.
struct Texel {
    std::optional<MappedPoint> mapped; ///< or else (u, v) comes from the next two
    Vec3 weights;
    std::array<Vec2, 3> vertexUvs;
    double tiles;
    TextureLookup lookup;
};

/// Finding (u, v), which has no LookupStage, and then the stages of the look-up.
using TexelStage = std::optional<LookupStage>;
std::vector<TexelStage> stagesOf(const Texel& texel);
/// From 0, and below texelStageLimit.
inline int orderOf(TexelStage stage) {
    return stage ? 1 + static_cast<int>(*stage) : 0;
}
inline constexpr int texelStageLimit = 2 + static_cast<int>(LookupStage::Blend);

/// `mesh` is read only where the texture has no mapping.
Texel texelAt(const SurfaceTexture& surface, const Mesh* mesh, const PointOnObject& point);

/// The same for a point in world space; nothing if its object has no texture.
std::optional<Texel> texelAt(const Scene& scene, const PrimitiveId& id, const Vec3& point,
                             const Vec3& weights);

/// A texel multiplies ka and kd. The highlight keeps its own colour.
inline Material textured(Material material, const std::optional<Texel>& texel) {
    if (texel) {
        material.ka = material.ka.cwiseProduct(texel->lookup.colour);
        material.kd = material.kd.cwiseProduct(texel->lookup.colour);
    }
    return material;
}

} // namespace barylab
