#pragma once

#include "core/raytrace/whitted.h"

namespace barylab::whitted {

/// Fills one row of a picture in packets of rays, with the best instruction set that the processor has.
RayCounts traceRow(const World& world, const Screen& screen, const Options& options, int y, Argb* row);

} // namespace barylab::whitted
