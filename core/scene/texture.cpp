#include "core/scene/texture.h"

namespace barylab {
namespace {

/// Area ratios, measured along the triangle's normal.
Vec3 weightsInSpace(const Triangle3& triangle, const Vec3& point) {
    const auto& [a, b, c] = triangle;
    const Vec3 normal = areaNormal(triangle);
    const Vec3 dual = normal / normal.squaredNorm();
    const double beta = areaNormal({a, point, c}).dot(dual);
    const double gamma = areaNormal({a, b, point}).dot(dual);
    return std::isfinite(beta + gamma) ? Vec3(1 - beta - gamma, beta, gamma) : Vec3::UnitX();
}

} // namespace

Texel texelAt(const Object& object, int triangle, const Vec3& localPoint) {
    const Mesh& mesh = *object.model;
    const Image<Argb>& image = *object.texture;
    Texel texel;
    texel.weights = weightsInSpace(mesh.triangle(triangle), localPoint);
    for (int i = 0; i < 3; ++i)
        texel.vertexUvs[i] = mesh.uvs[mesh.triangles[triangle][i]].cast<double>();
    texel.uv = interpolate(texel.weights, texel.vertexUvs);

    const Vec2 repeated = texel.uv.array() - texel.uv.array().floor();
    texel.place = {repeated.x() * image.width() - 0.5, (1 - repeated.y()) * image.height() - 0.5};
    const Vec2 corner = texel.place.array().floor();
    const Vec2 past = texel.place - corner;
    const auto wrapped = [](double index, int size) {
        return index < 0 ? size - 1 : index < size ? static_cast<int>(index) : 0;
    };
    texel.colour = Rgb::Zero();
    for (int i = 0; i < 4; ++i) {
        const int right = i % 2;
        const int down = i / 2;
        const Argb stored =
            image(wrapped(corner.x() + right, image.width()), wrapped(corner.y() + down, image.height()));
        texel.around[i] = Rgb(stored >> 16 & 255, stored >> 8 & 255, stored & 255) * (1.0 / 255);
        texel.shares[i] = (right == 1 ? past.x() : 1 - past.x()) * (down == 1 ? past.y() : 1 - past.y());
        texel.colour += texel.shares[i] * texel.around[i];
    }
    return texel;
}

std::optional<Texel> texelAt(const Scene& scene, const PrimitiveId& id, const Vec3& worldPoint) {
    const Object& object = scene.objects[id.object];
    if (!isTextured(object))
        return {};
    return texelAt(object, *id.triangle, transformedPoint(worldPoint, inverseModelMatrix(object)));
}

} // namespace barylab
