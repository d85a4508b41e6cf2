#include "core/raytrace/shadow_section.h"

namespace barylab::shadow {

std::vector<CutEdge> cut(const Scene& scene, const Plane& plane) {
    static const auto ball = meshOf({.shape = Shape::Sphere, .detail = 48});
    const Vec3 normal = plane.across.cross(plane.up);
    std::vector<CutEdge> edges;
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const Object& object = scene.objects[index];
        if (!isShown(object))
            continue;
        const auto mesh = object.shape == Shape::ExactSphere ? ball : meshOf(object);
        const Mat4 model = modelMatrix(object);
        const Vec3 localNormal = model.topLeftCorner<3, 3>().transpose() * normal;
        const double originHeight = normal.dot(object.position - plane.origin);
        for (int i = 0; i < mesh->triangleCount(); ++i) {
            const Triangle3 corners = mesh->triangle(i);
            std::array<Vec2, 2> ends;
            int found = 0;
            for (int from = 0; from < 3; ++from) {
                const Vec3& a = corners[from];
                const Vec3& b = corners[(from + 1) % 3];
                const double heightA = originHeight + localNormal.dot(a);
                const double heightB = originHeight + localNormal.dot(b);
                if ((heightA < 0) != (heightB < 0))
                    ends[found++] =
                        plane.flattened(transformedPoint(a + heightA / (heightA - heightB) * (b - a), model));
            }
            if (found == 2 && ends[0].allFinite() && ends[1].allFinite())
                edges.push_back({index, ends[0], ends[1]});
        }
    }
    return edges;
}

} // namespace barylab::shadow
