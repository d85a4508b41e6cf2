#pragma once

#include "core/geometry/ray.h"
#include "core/math/vector.h"

namespace barylab {

enum class Projection { Perspective, Orthographic };

/// OpenGL's conventions: right-handed, column vectors, looking down −z, NDC depth −1…1.
struct Camera {
    Vec3 eye{0, 0, 5};
    Vec3 target{0, 0, 0};
    Vec3 up{0, 1, 0};
    Projection projection = Projection::Perspective;
    double fieldOfView = 40; ///< vertical, in degrees; perspective only
    double height = 4;       ///< of the window, in world units; orthographic only
    double nearPlane = 0.1;
    double farPlane = 100;

    bool operator==(const Camera&) const = default;
};

/// The camera's right, up and backward directions, as columns. Needs eye ≠ target.
Mat3 cameraAxes(const Camera& camera);

/// World space to view space.
Mat4 viewMatrix(const Camera& camera);

/// View space to clip space, for a screen whose width is `aspect` times its height.
Mat4 projectionMatrix(const Camera& camera, double aspect);

/// A screen point (y down; pixel (i, j) has its centre at (i + ½, j + ½)) in NDC (−1…1, y up).
Vec2 screenToNdc(const Vec2& point, const Vec2& screenSize);
inline Vec2 ndcToScreen(const Vec2& ndc, const Vec2& screenSize) {
    return {(ndc.x() + 1) / 2 * screenSize.x(), (1 - ndc.y()) / 2 * screenSize.y()};
}

/// The world-space ray through a point of the screen. Its direction has view-space z = −1, so t is
/// the distance in front of the camera.
Ray rayThrough(const Camera& camera, const Vec2& ndc, double aspect);

/// The same through the centre of a pixel, on a screen of `size` pixels.
Ray rayThroughPixel(const Camera& camera, const Vec2i& pixel, const Vec2i& size);

/// A point of the world in clip space. Dividing by w gives its NDC.
Vec4 toClipSpace(const Camera& camera, const Vec3& point, double aspect);

/// Turns the eye round the target: `yaw` about the up axis, `pitch` towards it, both in degrees.
Camera orbited(Camera camera, double yaw, double pitch);

/// Slides eye and target across the view, in units of the view's height at the target.
Camera panned(Camera camera, const Vec2& shift);

/// Makes things at the target look `factor` times as large.
Camera zoomed(Camera camera, double factor);

/// Looks from the same direction, from as near as shows all of the box, whatever its units.
Camera framing(Camera camera, const Eigen::AlignedBox3d& box);

/// How many world units the view spans from bottom to top, at the target.
double viewHeight(const Camera& camera);

} // namespace barylab
