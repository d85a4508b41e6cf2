#include "core/scene/camera.h"

#include <algorithm>
#include <cmath>

namespace barylab {

Mat3 cameraAxes(const Camera& camera) {
    const Vec3 back = (camera.eye - camera.target).normalized();
    const Vec3 side = camera.up.normalized().cross(back);
    // Looking straight along `up` leaves the roll free, so any perpendicular will do.
    const Vec3 right = side.norm() > 1e-9 ? side.normalized() : back.unitOrthogonal();
    Mat3 axes;
    axes << right, back.cross(right), back;
    return axes;
}

Mat4 viewMatrix(const Camera& camera) {
    const Mat3 rotation = cameraAxes(camera).transpose();
    Mat4 view = Mat4::Identity();
    view.topLeftCorner<3, 3>() = rotation;
    view.topRightCorner<3, 1>() = -rotation * camera.eye;
    return view;
}

Mat4 projectionMatrix(const Camera& camera, double aspect) {
    const double n = camera.nearPlane;
    const double f = camera.farPlane;
    Mat4 m = Mat4::Zero();
    if (camera.projection == Projection::Perspective) {
        m(1, 1) = 1 / std::tan(radians(camera.fieldOfView) / 2);
        m(2, 2) = (f + n) / (n - f);
        m(2, 3) = 2 * f * n / (n - f);
        m(3, 2) = -1;
    } else {
        m(1, 1) = 2 / camera.height;
        m(2, 2) = 2 / (n - f);
        m(2, 3) = (f + n) / (n - f);
        m(3, 3) = 1;
    }
    m(0, 0) = m(1, 1) / aspect;
    return m;
}

Vec2 screenToNdc(const Vec2& point, const Vec2& screenSize) {
    return {2 * point.x() / screenSize.x() - 1, 1 - 2 * point.y() / screenSize.y()};
}

Ray rayThrough(const Camera& camera, const Vec2& ndc, double aspect) {
    const Mat4 projection = projectionMatrix(camera, aspect);
    const double x = ndc.x() / projection(0, 0);
    const double y = ndc.y() / projection(1, 1);
    const Mat3 axes = cameraAxes(camera);
    if (camera.projection == Projection::Perspective)
        return {camera.eye, axes * Vec3(x, y, -1)};
    return {camera.eye + axes * Vec3(x, y, 0), -axes.col(2)};
}

Ray rayThroughPixel(const Camera& camera, const Vec2i& pixel, const Vec2i& size) {
    const Vec2 screen = size.cast<double>();
    return rayThrough(camera, screenToNdc(pixel.cast<double>() + Vec2(0.5, 0.5), screen),
                      screen.x() / screen.y());
}

Vec4 toClipSpace(const Camera& camera, const Vec3& point, double aspect) {
    return projectionMatrix(camera, aspect) * viewMatrix(camera) * point.homogeneous();
}

Camera orbited(Camera camera, double yaw, double pitch) {
    const Vec3 up = camera.up.normalized();
    const Vec3 arm = camera.eye - camera.target;
    const double elevation = degrees(std::asin(std::clamp(arm.normalized().dot(up), -1.0, 1.0)));
    const double rise = std::clamp(elevation + pitch, -89.0, 89.0) - elevation;
    const Vec3 raised = Eigen::AngleAxisd(-radians(rise), cameraAxes(camera).col(0)) * arm;
    camera.eye = camera.target + Eigen::AngleAxisd(radians(yaw), up) * raised;
    return camera;
}

Camera panned(Camera camera, const Vec2& shift) {
    const Vec3 offset = cameraAxes(camera).leftCols<2>() * shift * viewHeight(camera);
    camera.eye += offset;
    camera.target += offset;
    return camera;
}

Camera zoomed(Camera camera, double factor) {
    if (camera.projection == Projection::Orthographic)
        camera.height /= factor;
    else
        camera.eye = camera.target + (camera.eye - camera.target) / factor;
    return camera;
}

Camera framing(Camera camera, const Eigen::AlignedBox3d& box) {
    const double radius = box.diagonal().norm() / 2;
    const double distance = radius / std::sin(radians(camera.fieldOfView) / 2);
    camera.eye = box.center() + cameraAxes(camera).col(2) * distance;
    camera.target = box.center();
    camera.height = 2 * radius;
    camera.nearPlane = std::min(radius, distance - radius) / 4;
    camera.farPlane = 4 * (distance + radius);
    return camera;
}

double viewHeight(const Camera& camera) {
    if (camera.projection == Projection::Orthographic)
        return camera.height;
    return 2 * (camera.eye - camera.target).norm() * std::tan(radians(camera.fieldOfView) / 2);
}

} // namespace barylab
