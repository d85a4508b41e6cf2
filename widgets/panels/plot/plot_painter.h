#pragma once

#include "widgets/figure/figure.h"
#include "widgets/lesson/plot.h"

#include <QPainter>

/// The only code that names QCustomPlot.
namespace barylab {

/// Calls `paint` with a painter on the device that `paintPlot` can use. Throws Error if the device
/// cannot be painted.
void paintOn(QPaintDevice& device, const std::function<void(QPainter&)>& paint);

/// Fills the figure's area with a plot, as vectors. The figure's painter must come from `paintOn`.
/// From another thread this waits for the UI thread, since QCustomPlot is a widget.
void paintPlot(Figure& figure, const Plot& plot);

} // namespace barylab
