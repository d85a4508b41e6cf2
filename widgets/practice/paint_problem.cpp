#include "widgets/practice/paint_problem.h"

namespace barylab {
namespace {

constexpr Type statementType{Face::Sans, 14};
constexpr QSizeF sketchSize(260, 190);
constexpr double givenScale = 0.85;

} // namespace

ProblemLayout::ProblemLayout(const Problem& problem, double width)
    : problem_(problem), width_(width), textWidth_(problem.sketch ? width - sketchSize.width() - 16 : width) {
    QPointF at(0, paragraphHeight(statementType, problem.text, textWidth_) + 8);
    double rowHeight = 0;
    std::size_t rowStart = 0;
    const auto endRow = [&] {
        for (; rowStart < given_.size(); ++rowStart)
            given_[rowStart].first.ry() += (rowHeight - given_[rowStart].second.size().height()) / 2;
        at = {0, at.y() + std::exchange(rowHeight, 0) + 8};
    };
    for (const Equation& equation : problem.given) {
        const FittedEquations fitted = fitEquations({&equation, 1}, {textWidth_, 1000}, givenScale);
        if (at.x() > 0 && at.x() + fitted.size().width() > textWidth_)
            endRow();
        given_.emplace_back(at, fitted);
        at.rx() += fitted.size().width() + 28;
        rowHeight = std::max(rowHeight, fitted.size().height());
    }
    endRow();
    height_ = std::max(at.y(), problem.sketch ? sketchSize.height() : 0);
}

void ProblemLayout::paint(Figure& figure, QPointF topLeft) const {
    figure.paragraph({topLeft, QSizeF(textWidth_, height_)}, problem_.text,
                     {statementType, Ink::Text, Qt::AlignLeft});
    for (const auto& [at, fitted] : given_)
        figure.equations(topLeft + at, fitted);
    if (!problem_.sketch)
        return;
    Figure sketch(figure.painter(), {topLeft + QPointF(width_ - sketchSize.width(), 0), sketchSize},
                  figure.style());
    problem_.sketch(sketch);
    sketch.finish();
}

} // namespace barylab
