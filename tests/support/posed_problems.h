#pragma once

#include "widgets/lessons/catalogue.h"
#include "widgets/practice/posed_problem.h"

#include <gmock/gmock.h>

namespace barylab::testing {

/// A topic's first hundred problems at one level.
inline std::vector<PosedProblem> problemsOn(const QString& topic, Level level) {
    const Exercise exercise = findExercise(allExercises(), topic);
    std::vector<PosedProblem> problems;
    for (std::uint32_t seed = 1; seed <= 100; ++seed)
        problems.push_back(PosedProblem::pose(exercise, level, seed));
    return problems;
}

inline void expectAnswers(const PosedProblem& problem, const std::vector<Answer>& expected) {
    ASSERT_EQ(problem.answers.size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i)
        EXPECT_THAT(problem.answers[i], ::testing::Pointwise(::testing::DoubleNear(1e-6), expected[i]))
            << "question " << i;
}

/// In how many of the problems a mistake changes an answer.
inline auto timesNamed(const std::vector<PosedProblem>& problems, const QString& mistake) {
    return std::ranges::count_if(problems, [&](const PosedProblem& problem) {
        return std::ranges::any_of(problem.slips,
                                   [&](const auto& slip) { return slip.mistake.id == mistake; });
    });
}

} // namespace barylab::testing
