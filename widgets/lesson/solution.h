#pragma once

#include "widgets/formula/equation.h"
#include "widgets/formula/numbers.h"
#include "widgets/lesson/plot.h"
#include "widgets/parameters/values.h"

#include <QStringList>

#include <memory>

class QImage;
class QJsonObject;

namespace barylab {

class Figure;
struct Blueprint;

/// One step, as the panel, the worked solution and the exported slide show it.
struct Step {
    QString title;
    QString text; ///< one plain sentence that says why
    std::vector<Equation> lines;
    int codeLine = -1; ///< in the pseudocode, from 0
    QString question;  ///< stands in for a title that tells the outcome, while that is being predicted
};

/// Opens another lesson on numbers of this one: a preset, then values by key, as a file would.
struct Link {
    struct Value {
        QString key;
        std::vector<double> numbers;
    };
    QString label;
    QString lesson;
    QString preset;
    std::vector<Value> values;
};

/// What core recorded for one state of a lesson, and every view of that record. It never changes,
/// so any thread may read it. Steps count from 0, and there is always at least one.
class Solution {
public:
    virtual ~Solution() = default;

    virtual int stepCount() const = 0;
    virtual StepKey key(int step) const = 0;
    virtual Step step(int step, const Numbers& numbers) const = 0;
    virtual QStringList pseudocode() const = 0;
    virtual std::optional<Plot> plot(int step, const Numbers& numbers) const = 0;
    virtual void paint(Figure& figure, int step) const = 0;
    /// The `result` of `solve --json`.
    virtual QJsonObject result() const = 0;
    virtual std::vector<Link> links() const { return {}; }
    /// Where one of `links` leads from a step, for those that follow the steps.
    virtual Link linkAt(int index, int /*step*/) const { return links().at(index); }
    /// The rendered image alone, one pixel for each of the lesson's, or null where there is none.
    virtual QImage buffer(int step) const;
    /// What a student needs to draw that image with a renderer of their own, or null.
    virtual std::shared_ptr<const Blueprint> blueprint() const { return {}; }

    /// Long work comes in stages, each a whole solution. This is the share done, or nothing for the last.
    virtual std::optional<double> shareDone() const { return {}; }
    /// The next stage. The window asks for it on another thread, and cancels it through the ProgressScope.
    virtual std::shared_ptr<const Solution> nextStage() const { return {}; }

    /// The first step at or after a key, or else the last.
    int stepAt(const StepKey& wanted) const;
};

} // namespace barylab
