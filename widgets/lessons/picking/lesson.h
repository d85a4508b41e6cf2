#pragma once

#include "widgets/lessons/picking/record.h"

namespace barylab::picking_lesson {

class PickingLesson : public LessonOf<State> {
public:
    LessonInfo info() const override;
    std::vector<Preset> presets() const override;
    std::vector<Mistake> mistakes() const override;

protected:
    Parameters parametersOf(State& s) const override;
    void checkState(const State& s) const override;
    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override;
};

} // namespace barylab::picking_lesson
