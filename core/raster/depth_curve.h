#pragma once

#include "core/raster/render_options.h"
#include "core/scene/camera.h"

namespace barylab::raster {

/// The stored depth of a point at a distance d in front of the camera:
/// (depthAtEye + depthStep·d) / (wAtEye + wStep·d). In perspective w is d, so depth follows 1/d.
struct DepthCurve {
    double depthAtEye, depthStep, wAtEye, wStep;

    /// The distance that a depth stands for.
    double distanceAt(double depth) const {
        return (depthAtEye - depth * wAtEye) / (depth * wStep - depthStep);
    }
};

DepthCurve depthCurveOf(const Camera& camera, DepthConvention convention);

double depthAtDistance(const DepthCurve& curve, double distance);

/// The distance that one step of the buffer spans there. Two surfaces closer than this may fight.
double depthResolution(const DepthCurve& curve, DepthFormat format, double distance);

} // namespace barylab::raster
