#pragma once

#include "core/geometry/barycentric.h"

namespace barylab::bary {

struct Operations {
    int additions = 0; ///< with subtractions
    int multiplications = 0;
    int divisions = 0;

    int total() const { return additions + multiplications + divisions; }
    bool operator==(const Operations&) const = default;
};

struct Cost {
    Operations all;
    Operations perPoint; ///< those that depend on P; the rest could be done once for a triangle
};

/// Counted by running the real code on a number type that keeps a tally.
Cost costOf(Method method);
Cost costOfPrecomputed();

} // namespace barylab::bary
