#include "tests/reference/embree_scene.h"

#include <algorithm>
#include <limits>

namespace barylab::reference {
namespace {

RTCDevice embreeDevice() {
    static const RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

RTCRay embreeRay(const Ray& ray) {
    const Vector3<float> o = ray.origin.cast<float>();
    const Vector3<float> d = ray.direction.cast<float>();
    return {.org_x = o.x(),
            .org_y = o.y(),
            .org_z = o.z(),
            .dir_x = d.x(),
            .dir_y = d.y(),
            .dir_z = d.z(),
            .tfar = std::numeric_limits<float>::infinity(),
            .mask = ~0U};
}

template <class Item>
Item* newBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::size_t count) {
    return static_cast<Item*>(rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Item), count));
}

} // namespace

EmbreeScene::EmbreeScene(const Scene& scene) : scene_(rtcNewScene(embreeDevice()), rtcReleaseScene) {
    for (unsigned index = 0; index < scene.objects.size(); ++index) {
        const Object& object = scene.objects[index];
        const auto mesh = isShown(object) ? meshOf(object) : nullptr;
        if (!mesh)
            continue;
        const RTCGeometry geometry = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
        const Mat4 model = modelMatrix(object);
        std::ranges::transform(mesh->positions,
                               newBuffer<Vector3<float>>(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3,
                                                         mesh->positions.size()),
                               [&](const Vector3<float>& position) -> Vector3<float> {
                                   return transformedPoint(position.cast<double>(), model).cast<float>();
                               });
        std::ranges::copy(mesh->triangles,
                          newBuffer<std::array<std::uint32_t, 3>>(geometry, RTC_BUFFER_TYPE_INDEX,
                                                                  RTC_FORMAT_UINT3, mesh->triangles.size()));
        rtcCommitGeometry(geometry);
        rtcAttachGeometryByID(scene_.get(), geometry, index);
        rtcReleaseGeometry(geometry);
    }
}

std::optional<EmbreeScene::Hit> EmbreeScene::cast(const Ray& ray) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{embreeRay(ray), {.geomID = RTC_INVALID_GEOMETRY_ID}};
    rtcIntersect1(scene_.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return Hit{static_cast<int>(query.hit.geomID), static_cast<int>(query.hit.primID), query.ray.tfar};
}

bool EmbreeScene::isBlocked(const Ray& ray) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay query = embreeRay(ray);
    rtcOccluded1(scene_.get(), &context, &query);
    return query.tfar < 0;
}

} // namespace barylab::reference
