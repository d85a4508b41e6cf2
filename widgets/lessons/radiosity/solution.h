#pragma once

#include "widgets/lessons/radiosity/record.h"

namespace barylab::radiosity_lesson {

/// A room that is slow to solve comes first as a coarse draft, which is a whole solution of its own.
class RoomSolution : public Solution {
public:
    static std::shared_ptr<const Solution> start(const State& state, const Problem& wanted);
    RoomSolution(const State& state, Problem wanted, const std::shared_ptr<const Solved>& solved,
                 double measured);

    const Record& record() const { return record_; }

    int stepCount() const override { return static_cast<int>(record_.moments.size()); }
    StepKey key(int step) const override;
    Step step(int step, const Numbers& numbers) const override;
    QStringList pseudocode() const override;
    std::optional<Plot> plot(int step, const Numbers& numbers) const override;
    void paint(Figure& figure, int step) const override;
    QJsonObject result() const override;
    std::optional<double> shareDone() const override;
    std::shared_ptr<const Solution> nextStage() const override;

private:
    Problem wanted_;
    double measured_; ///< the share of the wanted form factors
    Record record_;
};

} // namespace barylab::radiosity_lesson
