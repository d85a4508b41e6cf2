#pragma once

#include "widgets/figure/space_view.h"
#include "widgets/lessons/picking/record.h"

/// The parts of the figure. Those without a rectangle fill the figure's area.
namespace barylab::picking_lesson {

/// The picture of the step's space, and the card beside it.
void paintFigure(Figure& figure, const Record& record, const Moment& moment);

void paintScreenSpace(Figure& figure, const Record& record, const Moment& moment);
void paintNdcSpace(Figure& figure, const Record& record);
void paintViewSpace(Figure& figure, const Record& record, const Moment& moment);
void paintWorldSpace(Figure& figure, const Record& record, const Moment& moment);
void paintLocalSpace(Figure& figure, const Record& record, const Moment& moment);

/// The close-up and the numbers beside the scene.
void paintCard(Figure& figure, const QRectF& box, const Record& record, const Moment& moment);

/// The largest rectangle of that shape in the middle of `room`.
QRectF fitted(const QRectF& room, double aspect);

/// What the click's camera sees, stretched over `target`, with the click to drag. Paint it after any
/// region that lies under it.
void paintCameraPicture(Figure& figure, const QRectF& target, const Record& record, const Moment& moment);

/// The few pixels round the click.
void paintPixelGrid(Figure& figure, const Record& record);

/// The outline of a local volume, placed by `model`.
void paintVolume(Figure& figure, const SpaceView& view, const Mat4& model,
                 const std::variant<Aabb, Sphere>& shape, const Stroke& stroke);
/// Solid if the ray enters the volume, and dashed if it is rejected.
Stroke strokeFor(const Volume& volume);

/// An outline that reads over any colour.
void paintPickedTriangle(Figure& figure, const QPolygonF& corners, bool hidden);

} // namespace barylab::picking_lesson
