#pragma once

#include "core/raster/pipeline.h"
#include "core/scene/exact_sphere.h"

#include <optional>

/// An exact sphere makes its fragments by meeting each pixel's sight line. From there on they are
/// treated as a triangle's are.
namespace barylab::raster {

/// Holds every pixel that the sphere can cover.
PixelBox sphereBox(const Pipeline& pipeline, const DrawCall& call);

struct SphereFragment {
    double distance; ///< in front of the camera: the root that was taken
    double depth;
    bool front;
};

struct SphereSample {
    Ray sightLine, localRay;
    SphereEquation equation;
    /// The nearer of the roots that clipping and culling leave.
    std::optional<SphereFragment> fragment;
};

SphereSample sampleSphere(const Pipeline& pipeline, const DrawCall& call, int x, int y);

/// Both need a sample that has a fragment.
phong::SurfacePoint spherePoint(const DrawCall& call, const SphereSample& sample);
Vec3 sphereAttribute(const Pipeline& pipeline, const DrawCall& call, const SphereSample& sample);

} // namespace barylab::raster
