#pragma once

#include "core/scene/pick.h"

#include <span>

namespace barylab::picking {

/// What one pick takes, on average.
struct Cost {
    double tests; ///< of volumes and of triangles together
    double seconds;
};

/// Casts the rays once to count, which also builds whatever the search keeps, and then again by the
/// clock. The time is that of the quickest of a few rounds. Needs at least one ray.
Cost measureCost(const Scene& scene, std::span<const Ray> rays, const Options& options);

} // namespace barylab::picking
