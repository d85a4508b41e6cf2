#pragma once

#include "widgets/figure/figure.h"
#include "widgets/lesson/setup.h"

namespace barylab {

/// Paints a step's figure, with its "mistake on" mark. The window and every export come through here.
Interactions paintLesson(QPainter& painter, const QRectF& area, const FigureStyle& style, const Setup& setup,
                         const Solution& solution, int step);

/// The words of the mark, or nothing when no mistake is on.
QString mistakeNotice(const Setup& setup);

/// Draws the mark along the top of the figure's area, and gives the figure the rest.
void markMistakes(Figure& figure, const Setup& setup);

} // namespace barylab
