// The mappings, written once. T is double for a worked solution, and lanes of floats for a frame.
#if defined(BARYLAB_SCENE_UV_MAPPING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_SCENE_UV_MAPPING_INL_H
#undef BARYLAB_SCENE_UV_MAPPING_INL_H
#else
#define BARYLAB_SCENE_UV_MAPPING_INL_H
#endif

#include "core/math/lanes-inl.h"
#include "core/scene/uv_mapping.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// atan2(y, x) in degrees, and 0 at the origin.
HWY_INLINE double angleOf(double y, double x) {
    return degrees(std::atan2(y + 0.0, x + 0.0)); // adding 0 turns −0 into 0
}

/// To a ten-thousandth of a degree. Taylor's series is short within 22.5° of 0 or of 45°.
HWY_INLINE Floats angleOf(Floats y, Floats x) {
    const Floats across = atLeast(x, -x);
    const Floats up = atLeast(y, -y);
    const Floats shorter = atMost(across, up);
    const Floats longer = atLeast(atLeast(across, up), Floats(std::numeric_limits<float>::min()));
    const Mask diagonal = shorter > longer * 0.41421356F;
    const Floats z = choose(diagonal, shorter - longer, shorter) / choose(diagonal, shorter + longer, longer);
    const Floats zz = z * z;
    const Floats series =
        z * (1.0F - zz * (1.0F / 3 - zz * (1.0F / 5 - zz * (1.0F / 7 - zz * (1.0F / 9 - zz * (1.0F / 11))))));
    Floats angle = static_cast<float>(degrees(1)) * series + choose(diagonal, 45.0F, 0.0F);
    angle = choose(up > across, 90.0F - angle, angle);
    angle = choose(x < 0.0F, 180.0F - angle, angle);
    return choose(y < 0.0F, -angle, angle);
}

template <class T>
struct Measured {
    T across, up;
    float spanAcross = 2, spanUp = 2;

    HWY_INLINE T u() const { return T(0.5F) + across / T(spanAcross); }
    HWY_INLINE T v() const { return T(0.5F) + up / T(spanUp); }
};

template <class T>
HWY_INLINE Measured<T> measuredBy(UvMapping mapping, const Triple<T>& p) {
    switch (mapping) {
    case UvMapping::Planar: return {p.x, p.y};
    case UvMapping::Cylindrical: return {angleOf(p.x, p.z), p.y, 360};
    case UvMapping::Spherical:
        return {angleOf(p.x, p.z), angleOf(p.y, squareRoot(p.x * p.x + p.z * p.z)), 360, 180};
    case UvMapping::FromAbove: return {p.x, -p.z};
    case UvMapping::Box: break;
    }
    // Each side is seen from outside, so that writing on it is not mirrored.
    const T zero(0);
    const Triple<T> squared{p.x * p.x, p.y * p.y, p.z * p.z};
    const auto level = squared.y > atLeast(squared.x, squared.z);
    const T sideways =
        choose(squared.x > squared.z, choose(p.x > zero, -p.z, p.z), choose(p.z < zero, -p.x, p.x));
    return {choose(level, p.x, sideways), choose(level, choose(p.y > zero, -p.z, p.z), p.y)};
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
