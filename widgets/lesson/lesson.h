#pragma once

#include "widgets/lesson/solution.h"
#include "widgets/style/text.h"

#include <memory>

namespace barylab {

enum class Topic { Triangles, Pixels, Rays, Light, Surfaces };
QString topicTitle(Topic topic);

struct LessonInfo {
    QString id;
    QString title;
    QString shortTitle; ///< for the lesson list
    Topic topic;
};

/// A state that makes one point.
struct Preset {
    QString id;
    QString title;
    QString prompt; ///< one line that asks the student to try a thing
    std::function<Values()> values;
};

struct Mistake {
    QString id;
    QString title;
    QString cause;      ///< one sentence on what goes wrong
    QString shownBy;    ///< a preset whose result it changes
    QString rivalGroup; ///< mistakes with the same group exclude each other
    QString symptom;    ///< what a student who made it would complain of
    QString cure;       ///< one sentence on what to do instead
};

/// The ids of the mistakes that are switched on.
using Mistakes = QStringList;

/// What the frame knows of a lesson. Lessons hold no state; derive from LessonOf.
class Lesson {
public:
    virtual ~Lesson() = default;

    virtual LessonInfo info() const = 0;
    /// The first gives the lesson's defaults.
    virtual std::vector<Preset> presets() const = 0;
    virtual std::vector<Mistake> mistakes() const = 0;
    virtual Parameters parameters(Values& values) const = 0;
    /// Throws InputError for values that are in range one by one but make no sense together.
    virtual void check(const Values& values) const = 0;
    virtual std::shared_ptr<const Solution> solve(const Values& values, const Mistakes& on) const = 0;
};

/// A lesson whose state is the plain struct `State`.
template <class State>
class LessonOf : public Lesson {
public:
    Parameters parameters(Values& values) const final { return parametersOf(values.as<State>()); }
    void check(const Values& values) const final { checkState(values.as<State>()); }
    std::shared_ptr<const Solution> solve(const Values& values, const Mistakes& on) const final {
        return solveState(values.as<State>(), on);
    }

protected:
    virtual Parameters parametersOf(State& state) const = 0;
    virtual void checkState(const State& /*state*/) const {}
    virtual std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const = 0;

    /// A preset that changes the default state.
    static Preset preset(const QString& id, const QString& title, const QString& prompt,
                         const std::function<void(State&)>& change) {
        return {id, title, prompt, [change] {
                    State state;
                    change(state);
                    return Values::of(std::move(state));
                }};
    }
};

/// The lessons that a program offers, in the order of its list.
using Catalogue = std::vector<const Lesson*>;

/// Throws InputError, which lists the ids.
const Lesson& findLesson(const Catalogue& catalogue, const QString& id);

} // namespace barylab
