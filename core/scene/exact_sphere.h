#pragma once

#include "core/geometry/ray.h"

#include <array>
#include <optional>

namespace barylab {

/// |O + tD|² = 1, written as a·t² + b·t + c = 0.
struct SphereEquation {
    double a = 0, b = 0, c = 0;
    double discriminant = 0;
    double halfChordSquared = 0; ///< discriminant / 4a²
    /// Where the ray's whole line enters the sphere, and where it leaves.
    std::optional<std::array<double, 2>> roots;
};

/// Meets a ray, given in an exact sphere's local space, with that sphere.
SphereEquation solveUnitSphere(const Ray& ray);

} // namespace barylab
