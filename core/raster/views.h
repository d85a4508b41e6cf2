#pragma once

#include "core/raster/renderer.h"

namespace barylab::raster {

/// From blue for one fragment to yellow for eight or more, lighter at each step.
Argb overdrawColour(int fragments);

/// Neighbours in the drawing order get unlike colours.
Argb primitiveColour(int primitive);

/// The least and the greatest depth that was drawn, which View::Depth shows as black and white by default.
Vec2 drawnDepthRange(const Frame& frame, const DepthOptions& options);

/// For the views that show one of the frame's other buffers, paints it into the colour buffer.
void paintBufferView(Frame& frame, const RenderOptions& options);

} // namespace barylab::raster
