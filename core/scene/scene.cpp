#include "core/scene/scene.h"

#include <cmath>

namespace barylab {
namespace {

Mat3 rotationMatrix(const Object& object) {
    const auto about = [&](int axis) {
        return Eigen::AngleAxisd(radians(object.rotation[axis]), Vec3::Unit(axis)).toRotationMatrix();
    };
    return about(2) * about(1) * about(0);
}

Mat4 affineMatrix(const Mat3& linear, const Vec3& translation) {
    Mat4 matrix = Mat4::Identity();
    matrix.topLeftCorner<3, 3>() = linear;
    matrix.topRightCorner<3, 1>() = translation;
    return matrix;
}

} // namespace

std::shared_ptr<const Mesh> meshOf(const Object& object) {
    return object.shape == Shape::Model ? object.model : generatedMesh(object.shape, object.detail);
}

bool isShown(const Object& object) {
    const bool hasSurface = object.shape != Shape::Model || object.model;
    return object.visible && hasSurface && (object.scale.array() != 0).all();
}

bool isMirrored(const Object& object) {
    return (object.scale.array() < 0).count() % 2 == 1;
}

Mat4 modelMatrix(const Object& object) {
    return affineMatrix(rotationMatrix(object) * object.scale.asDiagonal(), object.position);
}

Mat4 inverseModelMatrix(const Object& object) {
    const Mat3 inverse = normalMatrix(object).transpose();
    return affineMatrix(inverse, -inverse * object.position);
}

Mat3 normalMatrix(const Object& object) {
    // (RS)⁻ᵀ = R S⁻¹, since R is a rotation and S is diagonal.
    return rotationMatrix(object) * object.scale.cwiseInverse().asDiagonal();
}

std::int64_t triangleCount(const Scene& scene) {
    std::int64_t count = 0;
    for (const Object& object : scene.objects)
        if (const auto mesh = isShown(object) ? meshOf(object) : nullptr)
            count += mesh->triangleCount();
    return count;
}

double triangleArea(const Scene& scene) {
    double area = 0;
    for (const Object& object : scene.objects)
        if (const auto mesh = isShown(object) ? meshOf(object) : nullptr) {
            const Mat4 model = modelMatrix(object);
            for (int i = 0; i < mesh->triangleCount(); ++i)
                area += areaNormal(transformed(mesh->triangle(i), model)).norm() / 2;
        }
    return area;
}

} // namespace barylab
