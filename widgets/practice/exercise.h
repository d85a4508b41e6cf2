#pragma once

#include "widgets/lesson/setup.h"
#include "widgets/practice/dice.h"

namespace barylab {

enum class Level { Easy, Hard };

inline QString levelTitle(Level level) {
    return level == Level::Easy ? Text::tr("Easier") : Text::tr("Harder");
}

struct Question {
    QString text;        ///< what to find, in plain words
    int decimals = 2;    ///< to give; 0 asks for whole numbers
    QStringList choices; ///< to pick from, in place of typing numbers
    /// For a long calculation, in which a student will have rounded on the way: the last place may be 1 off.
    bool roundedOnTheWay = false;

    static Question yesOrNo(const QString& text) { return {text, 0, {Text::tr("No"), Text::tr("Yes")}}; }
};

/// The numbers that answer a question, or the index of its choice. Empty where a run gives none.
using Answer = std::vector<double>;

template <class Vector>
Answer answerOf(const Vector& vector) {
    return {vector.begin(), vector.end()};
}

/// A state of a lesson, told in words, and what to find in it.
struct Problem {
    Setup setup;
    QString text;                ///< with every convention that the answers depend on
    std::vector<Equation> given; ///< short lines, which flow side by side
    std::vector<Question> questions;
    /// Draws only what is given, and nothing from which an answer could be read. About 260 × 190 units.
    std::function<void(Figure&)> sketch;
};

/// A topic for practice: a kind of problem on one lesson.
struct Exercise {
    QString id;
    QString title;
    QString lesson; ///< its id
    /// A problem with numbers that work by hand, or nothing if this throw of the dice gave none.
    std::function<std::optional<Problem>(Dice&, Level)> draft;
    /// One for each question, read from the lesson's record of the setup, with whatever mistakes it has on.
    std::function<std::vector<Answer>(const Setup&, Level)> answers;
    /// The steps that lead to the answers, for hints and the key; all of them if not set.
    std::function<std::vector<int>(const Setup&, const Solution&, Level)> steps;
};

using Exercises = std::vector<Exercise>;

/// A lesson at a state of its own.
template <class State>
Setup setupWith(const Lesson& lesson, State state, const QString& preset = {}) {
    return {&lesson, preset.isEmpty() ? lesson.presets().front().id : preset, Values::of(std::move(state))};
}

} // namespace barylab
