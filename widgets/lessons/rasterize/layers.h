#pragma once

#include "widgets/figure/grid_view.h"
#include "widgets/lessons/rasterize/run.h"

/// The parts of the figure.
namespace barylab::rasterize {

void paintColourBuffer(Figure& figure, const GridView& view, const Moment& moment,
                       const grid::Buffers& buffers);
void paintDepthBuffer(Figure& figure, const GridView& view, const Moment& moment,
                      const grid::Buffers& buffers);

/// Outlines, and the handles that move vertices.
void paintTriangles(Figure& figure, const GridView& view, const Moment& moment);
/// Dragging a pixel moves the triangle that shows there.
DragEdit triangleDrag(const GridView& view, const grid::Buffers& buffers);

/// One line on what happens to a pixel. Each entry can be clicked, and those still to come are faint.
void paintHistory(Figure& figure, const QRectF& line, const Moment& moment, const Vec2i& pixel);
/// The step at which a triangle settles a pixel.
StepKey keyOfVisit(const grid::PixelDone& visit);

} // namespace barylab::rasterize
