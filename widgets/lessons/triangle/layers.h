#pragma once

#include "widgets/lessons/triangle/solution.h"

/// The optional layers of the figure. All of them need a triangle that is not collinear.
namespace barylab::triangle {

void paintColours(Figure& figure, const PlaneView& view, const Record& record);
void paintSignRegions(Figure& figure, const PlaneView& view, const Record& record);
void paintLevels(Figure& figure, const PlaneView& view, const Record& record);
void paintEdgeField(Figure& figure, const PlaneView& view, const Record& record, int opposite);
void paintEdgeValue(Figure& figure, const PlaneView& view, const Record& record, int opposite);

/// `current` is the step's subject, which is drawn stronger.
void paintSpecialPoints(Figure& figure, const PlaneView& view, const Record& record, const Sequel* current);
/// The special points on show, which the view must hold and P can snap to.
std::vector<Vec2> shownSpecialPoints(const Record& record);

} // namespace barylab::triangle
