// A line and the unit sphere, written once. T is double for one ray, and lanes of doubles for a frame.
#if defined(BARYLAB_SCENE_EXACT_SPHERE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_SCENE_EXACT_SPHERE_INL_H
#undef BARYLAB_SCENE_EXACT_SPHERE_INL_H
#else
#define BARYLAB_SCENE_EXACT_SPHERE_INL_H
#endif

#include "core/math/double_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// The roots of |O + tD|² = 1 lie half a chord on either side of `middle`.
template <class T>
struct SphereChord {
    T a, b;
    T middle;
    T halfSquared; ///< negative for a miss
};

template <class T>
HWY_INLINE SphereChord<T> unitSphereChord(const Triple<T>& origin, const Triple<T>& direction) {
    const T a = dot(direction, direction);
    const T halfB = dot(origin, direction);
    const T middle = -halfB / a;
    // b² − 4ac cancels when the sphere is small and far. The line's nearest point to the centre gives
    // the same number without that loss.
    const Triple<T> nearest = origin + middle * direction;
    const T room = T(1) - dot(nearest, nearest);
    // A line that touches the sphere must not be lost to rounding.
    constexpr double rounding = 1e-14;
    return {a, halfB + halfB, middle, choose(room * room < T(rounding * rounding), T(0), room) / a};
}

/// Where the line enters, and where it leaves. Both are NaN for a miss.
template <class T>
HWY_INLINE std::array<T, 2> rootsOf(const SphereChord<T>& chord) {
    const T half = squareRoot(chord.halfSquared);
    return {chord.middle - half, chord.middle + half};
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
