#include "core/scene/exact_sphere.h"

#include "core/scene/exact_sphere-inl.h"

namespace barylab {

SphereEquation solveUnitSphere(const Ray& ray) {
    using namespace HWY_NAMESPACE;
    const auto chord = unitSphereChord(tripleOf<double>(ray.origin), tripleOf<double>(ray.direction));
    return {.a = chord.a,
            .b = chord.b,
            .c = ray.origin.squaredNorm() - 1,
            .discriminant = 4 * chord.a * chord.a * chord.halfSquared,
            .halfChordSquared = chord.halfSquared,
            .roots = chord.halfSquared >= 0 ? std::optional(rootsOf(chord)) : std::nullopt};
}

} // namespace barylab
