#pragma once

#include "core/raster/clipping.h"
#include "core/scene/camera.h"
#include "core/scene/scene.h"

#include <vector>

namespace barylab::raster {

/// What a frame does with one primitive before it looks at any pixel.
struct PrimitiveTrace {
    PrimitiveId id;
    PixelBox box; ///< the pixels that are tested; empty if there are none
    // The rest is for triangles.
    Outcode planesCrossed = 0;
    std::vector<Vec3> outline; ///< x and y in pixels, and depth, of what clipping leaves
    double signedDoubleArea = 0;
    bool culled = false;
};

/// `primitive` is a place in the drawing order. Throws std::invalid_argument where render() would, and
/// for a primitive that is not drawn.
PrimitiveTrace tracePrimitive(const Scene& scene, const Camera& camera, const Vec2i& screenSize,
                              int primitive, const RenderOptions& options = {});

} // namespace barylab::raster
