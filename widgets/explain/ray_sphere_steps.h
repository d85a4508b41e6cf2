#pragma once

#include "core/geometry/ray_sphere.h"
#include "widgets/lesson/solution.h"

/// A record of the ray–sphere test as steps, one for each event.
namespace barylab {

Step explainRaySphere(const std::vector<ray_sphere::Event>& record, int index, const Numbers& n);
QStringList raySpherePseudocode();

/// How the test ended, as a badge.
Formula verdictOn(const ray_sphere::Result& result);

} // namespace barylab
