#include "core/raster/sphere_fragments.h"

#include <limits>

namespace barylab::raster {

PixelBox sphereBox(const Pipeline& pipeline, const DrawCall& call) {
    // The sphere lies within the cube −1…1, and so within the outline of that cube's corners.
    std::array<Vec4, 8> corners;
    for (int i = 0; i < 8; ++i)
        corners[i] = call.toClip({i & 1 ? 1.0 : -1.0, i & 2 ? 1.0 : -1.0, i & 4 ? 1.0 : -1.0});
    Eigen::AlignedBox2d outline;
    const auto hold = [&](const Vec2& ndc) {
        outline.extend(ndcToScreen(ndc.cwiseMax(-1).cwiseMin(1), pipeline.screenSize));
    };
    for (int i = 0; i < 8; ++i) {
        const Vec4& corner = corners[i];
        if (!corner.allFinite())
            return {};
        if (corner.w() <= 0)
            continue;
        const Vec2 ndc = corner.head<2>() / corner.w();
        hold(ndc);
        // An edge that passes the eye runs off the screen, on the side on which it passes.
        for (const int bit : {1, 2, 4})
            if (const Vec4& behind = corners[i ^ bit]; behind.w() <= 0) {
                const Vec2 side = corner.w() * behind.head<2>() - behind.w() * corner.head<2>();
                hold({side.x() == 0 ? ndc.x() : std::copysign(1, side.x()),
                      side.y() == 0 ? ndc.y() : std::copysign(1, side.y())});
            }
    }
    if (outline.isEmpty())
        return {};
    const Vec2i low = outline.min().cast<int>();
    const Vec2i high = outline.max().cast<int>();
    return {low.x(), low.y(), high.x() + 1, high.y() + 1};
}

SphereSetup::SphereSetup(const Pipeline& pipeline, const DrawCall& call)
    : centreLine(transformed(pipeline.centreLine, call.worldToLocal)),
      firstSample(Vec2::Constant(0.5) - pipeline.screenSize / 2),
      depthCurve(depthCurveOf(pipeline.camera, pipeline.options.depth.convention)) {
    const Mat3 toLocal = call.worldToLocal.topLeftCorner<3, 3>();
    stepX = {toLocal * pipeline.lineStepX.origin, toLocal * pipeline.lineStepX.direction};
    stepY = {toLocal * pipeline.lineStepY.origin, toLocal * pipeline.lineStepY.direction};

    constexpr double infinity = std::numeric_limits<double>::infinity();
    const Camera& camera = pipeline.camera;
    const double unclipped = camera.projection == Projection::Perspective ? 0 : -infinity;
    const bool clips = pipeline.options.nearClipping == NearClipping::On;
    const double from = clips ? std::nextafter(camera.nearPlane, -infinity) : unclipped;
    outsideFrom = pipeline.culls(true) ? infinity : from;
    insideFrom = pipeline.culls(false) ? infinity : from;
    beyond = std::nextafter(camera.farPlane, infinity);

    for (int row = 0; row < 3; ++row)
        normalRows[row] = call.forNormals.row(row) / call.forNormals.cwiseAbs().maxCoeff();
}

} // namespace barylab::raster
