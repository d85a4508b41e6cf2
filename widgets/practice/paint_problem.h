#pragma once

#include "widgets/figure/figure.h"
#include "widgets/practice/exercise.h"

namespace barylab {

/// A problem's words, its given numbers and its sketch, laid out for one width.
class ProblemLayout {
public:
    ProblemLayout(const Problem& problem, double width);

    double height() const { return height_; }
    void paint(Figure& figure, QPointF topLeft) const;

private:
    const Problem& problem_;
    double width_;
    double textWidth_;
    double height_ = 0;
    std::vector<std::pair<QPointF, FittedEquations>> given_;
};

} // namespace barylab
