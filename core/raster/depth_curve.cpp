#include "core/raster/depth_curve.h"

#include "core/raster/fragment-inl.h"

namespace barylab::raster {

DepthCurve depthCurveOf(const Camera& camera, DepthConvention convention) {
    // The view-space point (0, 0, −d) goes to clip space, and depth = (w ± z) / 2w.
    const Mat4 m = projectionMatrix(camera, 1);
    const double sign = convention == DepthConvention::SmallerIsNearer ? 1 : -1;
    return {(m(3, 3) + sign * m(2, 3)) / 2, -(m(3, 2) + sign * m(2, 2)) / 2, m(3, 3), -m(3, 2)};
}

double depthAtDistance(const DepthCurve& curve, double distance) {
    return HWY_NAMESPACE::depthAt(curve, distance);
}

double depthResolution(const DepthCurve& curve, DepthFormat format, double distance) {
    // A float's steps shrink with its size, so they are finest near 0.
    const auto depth = static_cast<float>(depthAtDistance(curve, distance));
    const double step =
        format == DepthFormat::Float ? std::nextafter(depth, 2.0F) - depth : 1.0 / depthLevels(format);
    const double w = curve.wAtEye + curve.wStep * distance;
    const double slope = (curve.depthStep * curve.wAtEye - curve.depthAtEye * curve.wStep) / (w * w);
    return step / std::abs(slope);
}

} // namespace barylab::raster
