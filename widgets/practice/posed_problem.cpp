#include "widgets/practice/posed_problem.h"

#include "widgets/lesson/find_by_id.h"
#include "widgets/parameters/typed_numbers.h"

#include <numeric>

namespace barylab {
namespace {

constexpr int mostDrafts = 100'000;

/// The largest difference between two answers' numbers.
double gapBetween(const Answer& a, const Answer& b) {
    if (a.size() != b.size())
        return std::numeric_limits<double>::infinity();
    double gap = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        gap = std::max(gap, std::abs(a[i] - b[i]));
    return gap;
}

/// A number halfway between two roundings may be given as either.
double toleranceOf(const Question& question) {
    if (question.decimals == 0)
        return negligible;
    return (question.roundedOnTheWay ? 1.5 : 0.5) * std::pow(10.0, -question.decimals) + negligible;
}

bool exists(const Answer& answer) {
    return !answer.empty() && std::ranges::all_of(answer, [](double x) { return std::isfinite(x); });
}

MarkScheme schemeOf(const PosedProblem& problem, int question) {
    const Question& asked = problem.questions[question];
    const auto target = [tolerance = toleranceOf(asked)](const Answer& answer) {
        return Target{answer, std::vector(answer.size(), tolerance)};
    };
    const auto slips = [&problem, question, target] {
        std::vector<MarkScheme::Slip> all;
        all.reserve(problem.slips.size());
        for (const PosedProblem::Slip& slip : problem.slips)
            all.push_back({slip.mistake, target(slip.answers[question])});
        return all;
    };
    return {target(problem.answers[question]), asked.decimals, slips,
            Text::tr("Not right, and no common mistake gives this answer. Try a hint.")};
}

/// Each topic has dice of its own, so a sheet's other topics do not change its problem.
std::uint32_t numberFor(const QString& id) {
    std::uint32_t number = 0;
    for (const QChar letter : id)
        number = number * 31 + letter.unicode();
    return number;
}

} // namespace

PosedProblem PosedProblem::pose(const Exercise& exercise, Level level, std::uint32_t seed,
                                std::uint32_t variant) {
    Dice dice{numberFor(exercise.id), static_cast<std::uint32_t>(level), seed, variant};
    PosedProblem posed;
    posed.topic = exercise.title;
    posed.exercise_ = exercise;
    posed.level_ = level;
    for (int drafts = 0; drafts < mostDrafts; ++drafts)
        if (std::optional<Problem> draft = exercise.draft(dice, level)) {
            static_cast<Problem&>(posed) = std::move(*draft);
            if (posed.findAnswers())
                return posed;
        }
    throw std::logic_error("no fair problem was found for " + exercise.id.toStdString());
}

bool PosedProblem::findAnswers() {
    answers = exercise_.answers(setup, level_);
    if (answers.size() != questions.size() || !std::ranges::all_of(answers, exists))
        return false;
    slips.clear();
    for (const Mistake& mistake : setup.lesson->mistakes()) {
        Setup mistaken = setup;
        mistaken.mistakes = {mistake.id};
        Slip slip{mistake, exercise_.answers(mistaken, level_)};
        slip.answers.resize(answers.size());
        bool differs = false;
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const double gap = gapBetween(slip.answers[i], answers[i]);
            if (!exists(slip.answers[i]) || gap <= negligible)
                slip.answers[i].clear();
            else if (gap <= 2.1 * toleranceOf(questions[i]))
                return false;
            differs = differs || !slip.answers[i].empty();
        }
        if (differs)
            slips.push_back(std::move(slip));
    }
    return true;
}

QString PosedProblem::prompt(int question) const {
    const Question& asked = questions[question];
    return asked.decimals == 0 ? asked.text
                               : Text::tr("%1 (to %2 decimal places)").arg(asked.text).arg(asked.decimals);
}

QString PosedProblem::written(int question, const Answer& answer) const {
    const Question& asked = questions[question];
    if (!asked.choices.isEmpty())
        return asked.choices.value(static_cast<int>(answer.front()));
    const double scale = std::pow(10.0, asked.decimals);
    QStringList numbers;
    for (const double value : answer) {
        // Halves go away from zero, as by hand, even where binary has left one a little short.
        const double rounded = std::round(value * scale + std::copysign(negligible, value)) / scale + 0.0;
        const bool exact = std::abs(rounded - value) < negligible;
        numbers << (exact ? editableText(rounded) : QString::number(rounded, 'f', asked.decimals))
                       .replace('-', u'−');
    }
    return numbers.size() == 1 ? numbers.front() : "(" + numbers.join(", ") + ")";
}

Marking PosedProblem::mark(int question, const Answer& offered) const {
    return schemeOf(*this, question).mark(offered);
}

Marking PosedProblem::markTyped(int question, const QString& typed) const {
    return schemeOf(*this, question).markTyped(typed);
}

std::vector<Step> PosedProblem::workedSteps(const Numbers& numbers) const {
    const auto solution = setup.solve();
    std::vector<int> indices(solution->stepCount());
    std::iota(indices.begin(), indices.end(), 0);
    if (exercise_.steps)
        indices = exercise_.steps(setup, *solution, level_);
    std::vector<Step> steps;
    steps.reserve(indices.size());
    for (const int index : indices)
        steps.push_back(solution->step(index, numbers));
    return steps;
}

Exercise findExercise(const Exercises& exercises, const QString& id) {
    return findById(exercises, &Exercise::id, id, Text::tr("unknown topic “%1”; the topics are %2"));
}

} // namespace barylab
