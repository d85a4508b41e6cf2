#pragma once

#include "widgets/formula/mask.h"
#include "widgets/practice/marking.h"

namespace barylab {

/// A step with its results hidden, and the first of them to be predicted.
///
/// The results are read from the step's equations: each bold value that follows some working, and
/// each verdict on numbers. A bold value with no working before it is a given.
class Prediction {
public:
    /// The question that is open once `found` of the step's results are known; nothing if none is left.
    static std::optional<Prediction> of(const Solution& solution, int step, const Numbers& numbers,
                                        int found = 0);

    Step shown;         ///< as far as the result, with nothing that gives it away
    int figureStep = 0; ///< the step to draw meanwhile
    Mask mask;          ///< for that figure
    int index = 0;      ///< among the step's results
    bool isVerdict = false;
    Target answer;   ///< numbers row by row; for a verdict, 1 if it passes and 0 if not
    QString written; ///< the answer as the step shows it

    /// `setup` is the one that was solved. It is solved again with each mistake, to name a wrong answer.
    MarkScheme scheme(const Setup& setup) const;

private:
    Numbers numbers_;
    StepKey key_;
    QString subject_; ///< what the result is of, by which it is found again under a mistake
};

/// For the figure between two questions, which may otherwise show what later steps will find.
Mask maskAfter(const Solution& solution, int step, const Numbers& numbers);

/// Lets a mask show the parameters' own values, which the controls show anyway.
void showGivens(Mask& mask, Setup setup);

} // namespace barylab
