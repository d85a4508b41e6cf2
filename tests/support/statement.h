#pragma once

#include "tests/support/printing.h"
#include "widgets/formula/writers.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/practice/posed_problem.h"

#include <QRegularExpression>

namespace barylab::testing {

/// The numbers of each given line as a student reads them, and not as the lesson holds them.
inline std::vector<Eigen::VectorXd> printedNumbers(const Problem& problem) {
    static const QRegularExpression number(R"((-?[\d.]+)(?:\s*/\s*(\d+))?)");
    std::vector<Eigen::VectorXd> lines;
    for (const Equation& line : problem.given) {
        std::vector<double> values;
        for (const auto& match : number.globalMatch(toPlainText(line).section('=', 1).replace(u'−', '-')))
            values.push_back(match.captured(1).toDouble() /
                             (match.hasCaptured(2) ? match.captured(2).toDouble() : 1));
        lines.emplace_back(Eigen::Map<Eigen::VectorXd>(values.data(), std::ssize(values)));
    }
    return lines;
}

/// Holds a topic's key, at both levels, to what `work` makes of the statement. Over those problems, each
/// of `oftenNamed` must change an answer of a quarter or more.
inline void expectKeyAgrees(const QString& topic, const Mistakes& oftenNamed, double tolerance,
                            const std::function<std::vector<Answer>(const Problem&, Level)>& work) {
    constexpr int seeds = 200;
    const Exercise exercise = findExercise(allExercises(), topic);
    Mistakes named;
    for (int seed = 1; seed <= seeds && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Level level = seed % 2 == 0 ? Level::Easy : Level::Hard;
        const PosedProblem problem = PosedProblem::pose(exercise, level, seed);
        const std::vector<Answer> worked = work(problem, level);
        ASSERT_EQ(problem.answers.size(), worked.size());
        for (std::size_t i = 0; i < worked.size(); ++i)
            EXPECT_THAT(problem.answers[i],
                        ::testing::Pointwise(::testing::DoubleNear(tolerance), worked[i]));
        for (const PosedProblem::Slip& slip : problem.slips)
            named << slip.mistake.id;
    }
    for (const QString& mistake : oftenNamed)
        EXPECT_GE(named.count(mistake), seeds / 4) << mistake;
}

} // namespace barylab::testing
