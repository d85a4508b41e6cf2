#pragma once

#include "widgets/lesson/lesson.h"

namespace barylab {

/// A solution whose record lists its steps as `moments`. Beside the record, the lesson declares
/// explainStep(record, moment, numbers), plotOf(record, moment), paintFigure(figure, record, moment) and
/// pseudocodeOf(record).
template <class Record>
class MomentSolution : public Solution {
public:
    explicit MomentSolution(Record record) : record_(std::move(record)) {}

    const Record& record() const { return record_; }

    int stepCount() const override { return static_cast<int>(record_.moments.size()); }
    Step step(int step, const Numbers& numbers) const override {
        return explainStep(record_, record_.moments[step], numbers);
    }
    QStringList pseudocode() const override { return pseudocodeOf(record_); }
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        return plotOf(record_, record_.moments[step]);
    }
    void paint(Figure& figure, int step) const override {
        paintFigure(figure, record_, record_.moments[step]);
    }

protected:
    Record record_;
};

} // namespace barylab
