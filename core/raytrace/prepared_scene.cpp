#include "core/raytrace/prepared_scene.h"

#include "core/raytrace/queries-inl.h"

namespace barylab::raytrace {

PreparedScene::PreparedScene(const Scene& scene) {
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const Object& object = scene.objects[index];
        if (!isShown(object))
            continue;
        const auto mesh = meshOf(object);
        const MeshBounds bounds = mesh ? boundsOf(mesh) : MeshBounds{{-Vec3::Ones(), Vec3::Ones()}, {}};
        Body::Kind kind = mesh ? Body::Kind::Triangles : Body::Kind::Sphere;
        if (object.shape == Shape::Plane)
            kind = Body::Kind::Square;
        const Vec3 reach = bounds.box.min.cwiseAbs().cwiseMax(bounds.box.max.cwiseAbs());
        bodies_.push_back({index, kind, object.position, inverseModelMatrix(object).topLeftCorner<3, 3>(),
                           normalMatrix(object), bounds,
                           object.position.norm() + reach.cwiseProduct(object.scale).norm(), mesh,
                           kind == Body::Kind::Triangles ? bvhOf(mesh) : nullptr});
    }
}

std::optional<Hit> PreparedScene::nearest(const Ray& ray, Offset offset) const {
    using namespace HWY_NAMESPACE;
    const Rays<double> one{tripleOf<double>(ray.origin), tripleOf<double>(ray.direction)};
    const NearestHits<double> found = nearestHits(bodies_, one, true);
    if (found.body < 0)
        return std::nullopt;
    const Body& body = bodies_[static_cast<std::size_t>(found.body)];
    return toHit(body, found.t, surfaceAt(body, one, found, true, offset));
}

bool PreparedScene::occluded(const Ray& ray, double tMax) const {
    using namespace HWY_NAMESPACE;
    const Rays<double> one{tripleOf<double>(ray.origin), tripleOf<double>(ray.direction)};
    return std::ranges::any_of(bodies_,
                               [&](const Body& body) { return crossings(body, one, tMax, true, 1) > 0; });
}

} // namespace barylab::raytrace
