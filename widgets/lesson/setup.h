#pragma once

#include "widgets/lesson/lesson.h"

namespace barylab {

/// A lesson with all of its values, mistakes and step: everything that one picture depends on.
/// Functions that take ids or keys throw InputError.
struct Setup {
    const Lesson* lesson = nullptr;
    QString preset; ///< the one that the values started from
    Values values;
    Mistakes mistakes;
    std::optional<int> step; ///< from 0; the last if not set

    /// A lesson at its defaults.
    static Setup of(const Lesson& lesson);
    static Setup of(const Link& link, const Catalogue& catalogue);

    /// Also switches the mistakes off and goes to the last step.
    void loadPreset(const QString& id);
    void setMistake(const QString& id, bool on);
    /// As --set KEY=VALUE does.
    void set(const QString& dottedKey, const QString& text);

    /// All the parameters as one record, bound to `values`.
    Field fields();
    /// About the files that it refers to: those that cannot be read, and what was left out of others.
    QStringList warnings() const;
    Preset currentPreset() const;
    /// Checks the values together, then gives the first stage of the solution, which is quick.
    std::shared_ptr<const Solution> startSolving() const;
    /// The same, carried through to the last stage.
    std::shared_ptr<const Solution> solve() const;
    int stepIn(const Solution& solution) const;

    bool operator==(const Setup&) const = default;
};

} // namespace barylab
