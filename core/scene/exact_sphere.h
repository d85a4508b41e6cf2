#pragma once

#include "core/geometry/ray.h"

#include <array>
#include <cmath>
#include <optional>

namespace barylab {

/// |O + tD|² = 1, written as a·t² + b·t + c = 0.
struct SphereEquation {
    double a = 0, b = 0, c = 0;
    double discriminant = 0;
    /// Where the ray's whole line enters the sphere, and where it leaves.
    std::optional<std::array<double, 2>> roots;
};

/// Meets a ray, given in an exact sphere's local space, with that sphere.
inline SphereEquation solveUnitSphere(const Ray& ray) {
    const double a = ray.direction.squaredNorm();
    const double b = 2 * ray.origin.dot(ray.direction);
    // b² − 4ac cancels when the sphere is small and far. The line's nearest point to the centre gives
    // the same number without that loss.
    const double middle = -b / (2 * a);
    const double discriminant = 4 * a * (1 - ray.at(middle).squaredNorm());
    SphereEquation equation{a, b, ray.origin.squaredNorm() - 1, discriminant};
    if (discriminant >= 0) {
        const double halfChord = std::sqrt(discriminant) / (2 * a);
        equation.roots = {middle - halfChord, middle + halfChord};
    }
    return equation;
}

} // namespace barylab
