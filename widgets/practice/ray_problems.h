#pragma once

#include "core/geometry/ray.h"
#include "widgets/figure/figure.h"
#include "widgets/practice/exercise.h"

/// What the problems on a ray and one shape have in common.
namespace barylab {

/// The answer that stands for a miss, so that a question need not say whether there is a hit. No problem
/// may have a crossing at this t.
inline constexpr double missedT = -1;

inline Question hitOrMissQuestion() {
    return {Text::tr("The t of the hit, or −1 if the ray misses")};
}

/// O and D, with their first `axes` coordinates.
std::vector<Equation> givenRay(const Ray& ray, int axes = 3);

/// A place in a sketch, from its top left.
inline QPointF inSketch(const Figure& figure, double x, double y) {
    return figure.area().topLeft() + QPointF(x, y);
}

/// Says that a sketch names the parts of a problem and does not show its numbers.
void markAsSchematic(Figure& figure);

/// A ray from the bottom left, which stops short of the shape on the right.
void sketchRay(Figure& figure);

/// The indices of the events that are of none of the kinds `LeftOut`.
template <class... LeftOut, class Event>
std::vector<int> stepsWithout(const std::vector<Event>& events) {
    std::vector<int> steps;
    for (int i = 0; i < std::ssize(events); ++i)
        if (!(std::holds_alternative<LeftOut>(events[i]) || ...))
            steps.push_back(i);
    return steps;
}

} // namespace barylab
