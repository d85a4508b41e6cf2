#include "core/scene/texturing.h"

#include "core/geometry/barycentric.h"
#include "core/scene/mesh_bounds.h"

namespace barylab {
namespace {

std::shared_ptr<const Texture> textureOf(const Object& object) {
    switch (object.texturing.source) {
    case Texturing::Source::Own: break;
    case Texturing::Source::Chequer: return patternTexture(Pattern::Chequer);
    case Texturing::Source::Wood: return patternTexture(Pattern::Wood);
    case Texturing::Source::Marble: return patternTexture(Pattern::Marble);
    case Texturing::Source::File: return object.texturing.file.texture;
    }
    return object.shape == Shape::Model && !object.model->uvs.empty() ? object.texture : nullptr;
}

std::optional<UvMapping> mappingOf(const Object& object) {
    switch (object.texturing.layout) {
    case Texturing::Layout::Usual: break;
    case Texturing::Layout::Planar: return UvMapping::Planar;
    case Texturing::Layout::Cylindrical: return UvMapping::Cylindrical;
    case Texturing::Layout::Spherical: return UvMapping::Spherical;
    }
    switch (object.shape) {
    case Shape::ExactSphere:
    case Shape::Sphere: return UvMapping::Spherical;
    case Shape::Box: return UvMapping::Box;
    case Shape::Plane:
    case Shape::Torus: return UvMapping::FromAbove;
    case Shape::Knot: return UvMapping::Planar;
    case Shape::Model: break;
    }
    return object.model->uvs.empty() ? std::optional(UvMapping::Planar) : std::nullopt;
}

} // namespace

std::optional<SurfaceTexture> surfaceTextureOf(const Object& object) {
    if (object.shape == Shape::Model && !object.model)
        return {};
    auto texture = textureOf(object);
    if (!texture)
        return {};
    SurfaceTexture surface{std::move(texture), mappingOf(object), Mat4::Identity(), object.texturing.tiles};
    if (object.shape == Shape::Model && surface.mapping) {
        const Aabb box = boundsOf(object.model).box;
        if (const double side = (box.max - box.min).maxCoeff(); side > 0)
            surface.localToCube =
                (Eigen::Scaling(2 / side) * Eigen::Translation3d(-(box.min + box.max) / 2)).matrix();
    }
    return surface;
}

std::vector<TexelStage> stagesOf(const Texel& texel) {
    std::vector<TexelStage> stages(1);
    std::ranges::copy(stagesOf(texel.lookup), std::back_inserter(stages));
    return stages;
}

Texel texelAt(const SurfaceTexture& surface, const Mesh* mesh, const PointOnObject& point) {
    Texel texel{.weights = point.weights, .tiles = surface.tiles};
    if (surface.mapping)
        texel.mapped = mapToUv(*surface.mapping, transformedPoint(point.local, surface.localToCube));
    else
        texel.vertexUvs = mesh->triangleUvs(*point.triangle);
    const Vec2 uv = texel.mapped ? texel.mapped->uv : interpolate(texel.weights, texel.vertexUvs);
    texel.lookup = lookUp(*surface.texture, surface.tiles * uv);
    return texel;
}

std::optional<Texel> texelAt(const Scene& scene, const PrimitiveId& id, const Vec3& point,
                             const Vec3& weights) {
    const Object& object = scene.objects[id.object];
    const auto surface = surfaceTextureOf(object);
    if (!surface)
        return {};
    return texelAt(*surface, object.model.get(),
                   {transformedPoint(point, inverseModelMatrix(object)), id.triangle, weights});
}

} // namespace barylab
