#pragma once

#include "core/math/image.h"
#include "core/scene/scene.h"

namespace barylab {

/// A texture's colour at a point of a triangle, with the numbers that led to it.
struct Texel {
    Vec3 weights;
    std::array<Vec2, 3> vertexUvs;
    Vec2 uv;    ///< v runs up the image, and both repeat outside 0…1
    Vec2 place; ///< in texels from the top left, less the half that puts centres on whole numbers
    std::array<Rgb, 4> around; ///< the four nearest texels: top left, top right, bottom left, bottom right
    Vec4 shares;               ///< of each of them
    Rgb colour;
};

inline bool isTextured(const Object& object) {
    return object.shape == Shape::Model && object.texture && object.model && !object.model->uvs.empty();
}

/// A bilinear look-up at a point in the object's local space. The object must be textured.
Texel texelAt(const Object& object, int triangle, const Vec3& localPoint);

/// The same for a point in world space, on any object; nothing if it has no texture.
std::optional<Texel> texelAt(const Scene& scene, const PrimitiveId& id, const Vec3& worldPoint);

/// A texel multiplies ka and kd. The highlight keeps its own colour.
inline Material textured(Material material, const std::optional<Texel>& texel) {
    if (texel) {
        material.ka = material.ka.cwiseProduct(texel->colour);
        material.kd = material.kd.cwiseProduct(texel->colour);
    }
    return material;
}

} // namespace barylab
