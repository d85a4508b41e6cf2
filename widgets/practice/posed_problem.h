#pragma once

#include "widgets/practice/marking.h"

namespace barylab {

/// A problem with its answers: the right ones, and those that each of the lesson's mistakes gives.
class PosedProblem : public Problem {
public:
    /// The same arguments give the same problem, in every language and on every platform. Drafts are
    /// passed over until every answer exists, and none could be taken for a mistake's different one.
    static PosedProblem pose(const Exercise& exercise, Level level, std::uint32_t seed,
                             std::uint32_t variant = 0);

    QString topic;
    std::vector<Answer> answers;
    struct Slip {
        Mistake mistake;
        std::vector<Answer> answers;
    };
    std::vector<Slip> slips; ///< only those that change an answer

    /// The question with the form that its answer should take.
    QString prompt(int question) const;
    /// An answer as a key prints it, and as it may be typed.
    QString written(int question, const Answer& answer) const;

    Marking mark(int question, const Answer& offered) const;
    Marking markTyped(int question, const QString& typed) const;

    /// The lesson's own steps towards the answers.
    std::vector<Step> workedSteps(const Numbers& numbers) const;

private:
    bool findAnswers();

    Exercise exercise_;
    Level level_ = Level::Easy;
};

/// Throws InputError, which lists the ids.
Exercise findExercise(const Exercises& exercises, const QString& id);

} // namespace barylab
