#pragma once

#include "core/radiosity/iteration.h"
#include "core/scene/camera.h"

namespace barylab::radiosity {

struct PictureOptions {
    /// Averages the patches round each corner of a face's grid, and interpolates between the corners.
    bool smooth = false;
    bool outlines = false;

    bool operator==(const PictureOptions&) const = default;
};

/// What a screen shows for a colour whose white is 1, in sRGB.
Argb screenColour(const Rgb& colour);

/// The room with a colour on each patch, from four samples a pixel. Backs are left out, so that the near
/// walls do not hide it. The background is transparent, and alpha is premultiplied.
Image<Argb> drawRoom(const Room& room, const Colours& colours, const Camera& camera, const Vec2i& size,
                     const PictureOptions& options = {});

} // namespace barylab::radiosity
