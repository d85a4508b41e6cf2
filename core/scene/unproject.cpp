#include "core/scene/unproject.h"

namespace barylab::unproject {
namespace {

Eigen::DiagonalMatrix<double, 4> handedness(Convention convention) {
    return {1, 1, convention == Convention::OpenGl ? 1.0 : -1.0, 1};
}

} // namespace

Vec3 inConvention(const Vec3& vector, Convention convention) {
    return vector.cwiseProduct(handedness(convention).diagonal().head<3>());
}

Ray inConvention(const Ray& ray, Convention convention) {
    return {inConvention(ray.origin, convention), inConvention(ray.direction, convention)};
}

Mat4 inConvention(const Mat4& affine, Convention convention) {
    return handedness(convention) * affine * handedness(convention);
}

Mat4 projectionIn(Convention convention, const Camera& camera, double aspect) {
    Mat4 matrix = projectionMatrix(camera, aspect) * handedness(convention);
    // After the division by w, (z + w) / 2 has taken −1…1 to 0…1.
    if (convention == Convention::Direct3D)
        matrix.row(2) = (matrix.row(2) + matrix.row(3)) / 2;
    return matrix;
}

Vec2 viewportCorner(const Screen& screen, Convention convention) {
    const int below = screen.window.y() - screen.corner.y() - screen.size.y();
    return Vec2i(screen.corner.x(), convention == Convention::OpenGl ? below : screen.corner.y())
        .cast<double>();
}

Mat4 viewportMatrix(const Screen& screen, const Options& options) {
    const bool openGl = options.convention == Convention::OpenGl;
    const Vec2 half = screen.size.cast<double>() / 2;
    const double depth = screen.depthRange[1] - screen.depthRange[0];
    const bool flips = !openGl && options.screenY == ScreenY::Flipped;
    Mat4 matrix = Mat4::Identity();
    matrix.diagonal().head<3>() << half.x(), flips ? -half.y() : half.y(), openGl ? depth / 2 : depth;
    matrix.col(3).head<3>() << viewportCorner(screen, options.convention) + half,
        openGl ? screen.depthRange.mean() : screen.depthRange[0];
    return matrix;
}

} // namespace barylab::unproject
