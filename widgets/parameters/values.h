#pragma once

#include <any>
#include <array>
#include <utility>

namespace barylab {

/// A lesson's state struct, held by the frame without knowing its type.
class Values {
public:
    Values() = default;

    template <class State>
    static Values of(State state) {
        Values values;
        values.state_ = std::move(state);
        values.equal_ = [](const Values& a, const Values& b) { return a.as<State>() == b.as<State>(); };
        return values;
    }

    template <class State>
    State& as() {
        return std::any_cast<State&>(state_);
    }
    template <class State>
    const State& as() const {
        return std::any_cast<const State&>(state_);
    }

    bool sameType(const Values& other) const { return state_.type() == other.state_.type(); }
    bool operator==(const Values& other) const {
        return sameType(other) && (!equal_ || equal_(*this, other));
    }

private:
    std::any state_;
    bool (*equal_)(const Values&, const Values&) = nullptr;
};

/// Names a step by what it is about, such as (triangle, row, column, kind), so that the step keeps
/// its place while things are dragged. A lesson's keys ascend through its steps.
using StepKey = std::array<int, 4>;

} // namespace barylab
