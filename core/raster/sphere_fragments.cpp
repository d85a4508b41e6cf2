#include "core/raster/sphere_fragments.h"

#include <limits>

namespace barylab::raster {

PixelBox sphereBox(const Pipeline& pipeline, const DrawCall& call) {
    // The sphere lies within the cube −1…1, and so within the outline of that cube's corners.
    Eigen::AlignedBox2d outline;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec4 clip =
            call.toClip({corner & 1 ? 1.0 : -1.0, corner & 2 ? 1.0 : -1.0, corner & 4 ? 1.0 : -1.0});
        if (!clip.allFinite())
            return {};
        if (clip.w() <= 0)
            return pipeline.region;
        outline.extend(
            ndcToScreen((clip.head<2>() / clip.w()).cwiseMax(-1).cwiseMin(1), pipeline.screenSize));
    }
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
