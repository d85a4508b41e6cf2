#pragma once

#include "core/raster/renderer.h"

namespace barylab::raster {

/// From blue for one fragment to yellow for eight or more, lighter at each step.
Argb overdrawColour(int fragments);

/// Neighbours in the drawing order get unlike colours.
Argb primitiveColour(int primitive);

/// For the views that show one of the frame's other buffers, paints it into the colour buffer.
void paintBufferView(Frame& frame, const RenderOptions& options);

} // namespace barylab::raster
