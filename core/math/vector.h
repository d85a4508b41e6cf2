#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <numbers>

namespace barylab {

template <class T>
using Vector2 = Eigen::Matrix<T, 2, 1>;
template <class T>
using Vector3 = Eigen::Matrix<T, 3, 1>;

using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;
using Vec4 = Eigen::Vector4d;
using Vec2i = Eigen::Vector2i;
using Mat3 = Eigen::Matrix3d;
using Mat4 = Eigen::Matrix4d;

/// Red, green and blue, unclamped; 1 is full intensity.
using Rgb = Eigen::Vector3d;

constexpr double radians(double angle) {
    return angle * std::numbers::pi / 180;
}

constexpr double degrees(double angle) {
    return angle * 180 / std::numbers::pi;
}

/// The 2D cross product: the signed area of the parallelogram on u and v, and the determinant |u v|.
template <class T>
T cross(const Vector2<T>& u, const Vector2<T>& v) {
    return u.x() * v.y() - u.y() * v.x();
}

} // namespace barylab
