// What is worked out for each fragment of an exact sphere, written once. A frame runs it on Doubles, and
// a replay on double.
#if defined(BARYLAB_RASTER_SPHERE_FRAGMENTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RASTER_SPHERE_FRAGMENTS_INL_H
#undef BARYLAB_RASTER_SPHERE_FRAGMENTS_INL_H
#else
#define BARYLAB_RASTER_SPHERE_FRAGMENTS_INL_H
#endif

#include "core/raster/fragment-inl.h"
#include "core/raster/sphere_fragments.h"
#include "core/scene/exact_sphere-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

template <class T>
struct SphereFragment {
    T side; ///< 1 for the outside, −1 for the inside, and 0 where there is no fragment
    T distance, depth;
    Triple<T> normal; ///< of the side that is seen, and not yet of unit length
};

template <class T>
struct LocalLine {
    Triple<T> origin, direction;
};

/// The sight line of pixel (x, y), in the sphere's own space.
template <class T>
HWY_INLINE LocalLine<T> localLine(const raster::SphereSetup& sphere, T x, T y) {
    const T across = x + T(sphere.firstSample.x());
    const T down = y + T(sphere.firstSample.y());
    return {tripleOf<T>(sphere.centreLine.origin) + across * tripleOf<T>(sphere.stepX.origin) +
                down * tripleOf<T>(sphere.stepY.origin),
            tripleOf<T>(sphere.centreLine.direction) + across * tripleOf<T>(sphere.stepX.direction) +
                down * tripleOf<T>(sphere.stepY.direction)};
}

/// The nearer of the roots that clipping and culling leave.
template <class T>
HWY_INLINE SphereFragment<T> sphereFragment(const raster::SphereSetup& sphere, const LocalLine<T>& line,
                                            const SphereChord<T>& chord) {
    const auto [entry, exit] = rootsOf(chord);
    const T zero(0);
    const T beyond(sphere.beyond);
    const T outside = choose(entry > T(sphere.outsideFrom), choose(entry < beyond, T(1), zero), zero);
    const T inside = choose(exit > T(sphere.insideFrom), choose(exit < beyond, T(-1), zero), zero);
    const T side = choose(outside > zero, outside, inside);
    const T distance = choose(outside > zero, entry, exit);

    // A point of the unit sphere is its own normal.
    const Triple<T> local = side * (line.origin + distance * line.direction);
    return {side,
            distance,
            depthAt(sphere.depthCurve, distance),
            {dot(tripleOf<T>(sphere.normalRows[0]), local), dot(tripleOf<T>(sphere.normalRows[1]), local),
             dot(tripleOf<T>(sphere.normalRows[2]), local)}};
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
