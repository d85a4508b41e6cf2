#pragma once

#include "widgets/lesson/moment_solution.h"
#include "widgets/lessons/radiosity/record.h"

namespace barylab::radiosity_lesson {

/// A room that is slow to solve comes first as a coarse draft, which is a whole solution of its own.
class RoomSolution : public MomentSolution<Record> {
public:
    static std::shared_ptr<const Solution> start(const State& state, const Problem& wanted);
    RoomSolution(const State& state, Problem wanted, const std::shared_ptr<const Solved>& solved,
                 double measured);

    StepKey key(int step) const override;
    QJsonObject result() const override;
    std::optional<double> shareDone() const override;
    std::shared_ptr<const Solution> nextStage() const override;

private:
    Problem wanted_;
    double measured_; ///< the share of the wanted form factors
};

} // namespace barylab::radiosity_lesson
