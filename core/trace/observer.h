#pragma once

#include <type_traits>
#include <variant>
#include <vector>

namespace barylab {

// An algorithm takes an observer as its last argument and calls it with a small struct of
// evaluated numbers for each thing that it does.

/// The default observer. The compiler removes the calls, and the events with them.
struct NoObserver {
    template <class Event>
    constexpr void operator()(const Event& /*event*/) const {}
};

/// True when someone is listening, for events that take work to put together.
template <class Observer>
constexpr bool isObserved = !std::is_same_v<std::remove_cvref_t<Observer>, NoObserver>;

/// An observer that appends every event to `record`, whose items are a std::variant of the events.
template <class Event>
auto recordInto(std::vector<Event>& record) {
    return [&record](const auto& event) { record.emplace_back(event); };
}

/// The first event of a kind in a record, or null.
template <class Kind, class Event>
const Kind* firstEvent(const std::vector<Event>& record) {
    for (const Event& event : record)
        if (const auto* found = std::get_if<Kind>(&event))
            return found;
    return nullptr;
}

/// Joins lambdas into one observer or visitor.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace barylab
