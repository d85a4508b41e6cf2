#pragma once

#include "core/geometry/ray_box.h"
#include "widgets/lesson/solution.h"

/// A record of the slab method as steps, one for each event. The slabs of x, y and z have the inks of
/// the vertices A, B and C.
namespace barylab {

Step explainRayBox(const std::vector<ray_box::Event>& record, int index, const Numbers& n);
QStringList rayBoxPseudocode();

/// How the test ended, as a badge.
Formula verdictOn(const ray_box::Result& result);

inline QString axisName(int axis) {
    return QChar('x' + axis);
}

/// The slab that an event is about, if it is about one.
std::optional<int> slabOf(const ray_box::Event& event);

} // namespace barylab
