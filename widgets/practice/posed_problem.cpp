#include "widgets/practice/posed_problem.h"

#include "widgets/lesson/find_by_id.h"
#include "widgets/parameters/typed_numbers.h"

#include <numeric>

namespace barylab {
namespace {

constexpr int mostDrafts = 100'000;
constexpr double negligible = 1e-6; // float depths are this far from the exact ones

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

/// Whether `offered` is the right answer, rounded to fewer places than were asked for.
bool isRougherRounding(const Answer& offered, const Answer& right, int decimals) {
    for (int places = 1; places < decimals; ++places) {
        const double scale = std::pow(10.0, places);
        const auto isRound = [=](double x) {
            return std::abs(x * scale - std::round(x * scale)) < negligible;
        };
        if (std::ranges::all_of(offered, isRound) && gapBetween(offered, right) <= 0.5 / scale + negligible)
            return true;
    }
    return false;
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
    const Question& asked = questions[question];
    const Answer& right = answers[question];
    const double tolerance = toleranceOf(asked);
    if (gapBetween(offered, right) <= tolerance)
        return {Marking::Right, Text::tr("Right.")};

    Marking found{Marking::Mistaken};
    QStringList sentences;
    for (const Slip& slip : slips)
        if (gapBetween(offered, slip.answers[question]) <= tolerance) {
            found.mistakes.push_back(slip.mistake);
            sentences << Text::tr("The mistake “%1” gives just this answer. %2")
                             .arg(slip.mistake.title, slip.mistake.cause);
        }
    found.message = sentences.join('\n');
    if (!found.mistakes.empty())
        return found;
    if (offered.size() != right.size())
        return {Marking::Unreadable,
                right.size() == 1 ? Text::tr("Give one number, with a point for decimals.")
                                  : Text::tr("Give %1 numbers, with commas between them.").arg(right.size())};
    if (isRougherRounding(offered, right, asked.decimals))
        return {Marking::TooRough,
                Text::tr("Close. Give %1 decimal places, or a fraction.").arg(asked.decimals)};
    return {Marking::Wrong, Text::tr("Not right, and no common mistake gives this answer. Try a hint.")};
}

Marking PosedProblem::markTyped(int question, const QString& typed) const {
    if (typed.trimmed().isEmpty())
        return {Marking::Unreadable, Text::tr("No answer yet.")};
    try {
        return mark(question, readNumbers(typed));
    } catch (const InputError& error) {
        return {Marking::Unreadable, error.message()};
    }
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
