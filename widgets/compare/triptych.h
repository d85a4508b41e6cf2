#pragma once

#include "widgets/figure/figure.h"
#include "widgets/lesson/solution.h"

namespace barylab {

/// How two runs end, and where that differs.
struct Triptych {
    enum class Source { Buffers, Figures };

    Source source = Source::Figures;
    bool buffersDiffer = false; ///< so that there is a choice of source
    QImage right, wrong, difference;
    int differingPixels = 0;
    int largestDifference = 0; ///< in one channel, of 255

    struct Options {
        QSizeF box;            ///< that a figure is drawn for, in a painter's units
        double pixelRatio = 1; ///< pixels to a unit
        FigureStyle style;
        Source preferred = Source::Buffers; ///< buffers are used only if they differ
    };
    /// Slow, and safe on any thread.
    static Triptych of(const Solution& right, const Solution& wrong, const Options& options);
};

/// Paints a run's last figure, shrunk if the box is smaller than figures are laid out for.
void paintLastFigure(QPainter& painter, const QRectF& box, FigureStyle style, const Solution& run);

/// The largest part of `box` that has the image's shape.
QRectF fittedInto(const QRectF& box, const QImage& image);

} // namespace barylab
