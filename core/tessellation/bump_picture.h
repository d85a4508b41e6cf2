#pragma once

#include "core/scene/camera.h"
#include "core/scene/scene.h"
#include "core/tessellation/surface.h"

/// Bump mapping, to set beside displacement. A scene here has one object for each patch, in order and
/// unmoved, whose model is one of the patch's meshes.
namespace barylab::tess {

/// Lights each pixel of the undisplaced surface with the normal that displacement would give it. The
/// background is transparent.
Image<Argb> renderBumped(const Surface& surface, const Options& options, const Scene& undisplaced,
                         const Camera& camera, const Vec2i& size);

/// The pixels that two scenes cover, in a square picture.
struct Outlines {
    static constexpr int side = 200;
    int first = 0, second = 0, both = 0;
    int differing = 0; ///< covered by one and not by the other
};

Outlines compareOutlines(const Scene& first, const Scene& second, const Camera& camera);

} // namespace barylab::tess
