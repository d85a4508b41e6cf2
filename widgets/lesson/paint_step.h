#pragma once

#include "widgets/figure/figure.h"
#include "widgets/lesson/solution.h"

/// A step's words, formula and pseudocode, for the step panel, the presenter and exports.
namespace barylab {

struct ExplanationStyle {
    double largestScale = 1; ///< of the formula
    double titleMargin = 0;  ///< room to leave at the right of the title
};

/// Fills the figure's area with the title, the sentence and the formula.
void paintExplanation(Figure& figure, const Step& step, const ExplanationStyle& style = {});

/// The height at which `paintExplanation` need not shrink the formula below `scale`.
double explanationHeight(const Step& step, double width, double scale);

/// A slide's title on one line, in smaller type if it is long.
void paintTitle(Figure& figure, const QRectF& box, const QString& title, int size);

/// Scrolls to keep the current line in view.
void paintPseudocode(Figure& figure, const QStringList& lines, int current);
double pseudocodeWidth(const QStringList& lines);

} // namespace barylab
