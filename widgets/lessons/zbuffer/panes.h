#pragma once

#include "widgets/lessons/zbuffer/record.h"

/// The parts of the figure.
namespace barylab::zbuffer {

void paintFigure(Figure& figure, const Record& record, const Moment& moment);

/// The frame, with the cursor. Unless it is `small`, also what the step is about, and the scene's handles.
void paintPicture(Figure& figure, const ImagePane& pane, const raster::Frame& frame, const Record& record,
                  const Moment& moment, bool small);
/// The primitive that the step is about, over the picture or the magnifier.
void outlinePrimitive(Figure& figure, const ImagePane& pane, const Record& record, const Moment& moment,
                      bool named);
/// The scene, the frustum and the pixel's sight line.
void paintOutside(Figure& figure, const QRectF& area, const Record& record, const Moment& moment);
/// Each fragment of the pixel in order, with its fate.
void paintHistory(Figure& figure, const QRectF& area, const Record& record, const Moment& moment);

/// The object's own hue, or one from a palette if it is grey like others.
Tint objectTint(const Scene& scene, int object);
/// Moves the cursor, and selects the object that is seen there.
void choosePixel(State& state, const Vec2i& pixel);

} // namespace barylab::zbuffer
