#pragma once

#include "widgets/parameters/values.h"
#include "widgets/style/theme.h"

#include <QRectF>

#include <functional>
#include <optional>
#include <vector>

/// What can be dragged and clicked. A lesson offers these as it paints, so they are always where
/// the picture shows them. All positions are in the figure's units.
namespace barylab {

struct Drag {
    QPointF from;
    QPointF to;             ///< for a handle, where its centre should go
    bool secondary = false; ///< with the right or middle button, or Shift
    bool free = false;      ///< with Alt, or by keyboard: no snapping

    QPointF shift() const { return to - from; }
};

/// A drag is always applied to the values as they were when it began.
using DragEdit = std::function<void(Values&, const Drag&)>;

struct Handle {
    QString name; ///< stable while it is dragged, and read out by screen readers
    QPointF at;
    Tint tint;
    double radius = 7;
    double keyStep = 10; ///< how far an arrow key moves it
    DragEdit drag;
};

/// The background of a view. Any of its edits may be left empty.
struct Region {
    QRectF area;
    DragEdit drag;
    /// May return the step to jump to.
    std::function<std::optional<StepKey>(Values&, QPointF)> click;
    std::function<void(Values&, QPointF, double factor)> zoom;
    std::function<void(Values&)> resetView;
    std::function<void(Values&, double degrees)> orbit; ///< for animations
};

struct Interactions {
    std::vector<Handle> handles;
    std::vector<Region> regions;
};

/// Turns a function of a lesson's own state into an edit of Values.
template <class State, class Function>
auto editing(Function function) {
    return [function](Values& values, auto&&... arguments) {
        return function(values.as<State>(), arguments...);
    };
}

/// The same for a click that leaves the step as it is.
template <class State, class Function>
auto clicking(Function function) {
    return [function](Values& values, QPointF at) -> std::optional<StepKey> {
        function(values.as<State>(), at);
        return {};
    };
}

/// A region in which a click or a drag calls `point(state, place)`.
template <class State, class Function>
Region pointing(const QRectF& area, Function point) {
    return {.area = area,
            .drag = editing<State>([point](State& state, const Drag& drag) { point(state, drag.to); }),
            .click = clicking<State>(point)};
}

/// Rounds to the coarsest power of ten that is no coarser than `resolution`, so that dragging
/// leaves numbers that can be worked by hand.
double roundToHand(double value, double resolution);

} // namespace barylab
