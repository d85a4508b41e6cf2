#pragma once

#include "core/raster/depth_curve.h"
#include "core/raster/pipeline.h"

#include <array>

/// An exact sphere makes its fragments by meeting each pixel's sight line. From there on they are
/// treated as a triangle's are.
namespace barylab::raster {

/// Holds every pixel that the sphere can cover.
PixelBox sphereBox(const Pipeline& pipeline, const DrawCall& call);

/// What all of a sphere's pixels share.
struct SphereSetup {
    SphereSetup(const Pipeline& pipeline, const DrawCall& call);

    Ray centreLine, stepX, stepY; ///< the pipeline's, in the sphere's own space
    Vec2 firstSample;             ///< pixel (0, 0)'s centre, from the screen's centre
    /// A side is drawn at distances strictly between its own bound and `beyond`.
    double outsideFrom, insideFrom, beyond;
    DepthCurve depthCurve;
    std::array<Vec3, 3> normalRows; ///< scaled so that no normal is too long or short for a float
};

} // namespace barylab::raster
