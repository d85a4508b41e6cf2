#pragma once

#include "widgets/practice/exercise.h"

namespace barylab {

/// Answers that differ by no more are the same: float depths are this far from the exact ones.
constexpr double negligible = 1e-6;

/// What became of a student's answer.
struct Marking {
    enum Verdict { Right, Mistaken, TooRough, Wrong, Unreadable };
    Verdict verdict;
    QString message;
    std::vector<Mistake> mistakes; ///< each of which gives just that answer
};

/// An answer, and how far off each of its numbers may be.
struct Target {
    Answer numbers;
    std::vector<double> tolerances;

    bool isMetBy(const Answer& offered) const;
};

/// How one question is marked, in practice and in predictions alike.
struct MarkScheme {
    struct Slip {
        Mistake mistake;
        Target target;
    };

    Target right;
    int decimals = 0; ///< that were asked for
    /// What the common mistakes would give. Only an answer that is not right calls for them.
    std::function<std::vector<Slip>()> slips;
    QString whenWrong; ///< said of an answer that nothing explains

    Marking mark(const Answer& offered) const;
    Marking markTyped(const QString& typed) const;
};

} // namespace barylab
