// Lets one formula serve a float, a double and a row of pixels at once. Highway compiles this file
// once for each instruction set, hence its guard. Every operation rounds as IEEE 754 says, with no
// estimates and no fused steps, so all instruction sets give the same bits.
#if defined(BARYLAB_MATH_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_MATH_LANES_INL_H
#undef BARYLAB_MATH_LANES_INL_H
#else
#define BARYLAB_MATH_LANES_INL_H
#endif

#include "core/math/vector.h"

#include <hwy/highway.h>

#include <cmath>
#include <concepts>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 8>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Mask = hn::Mask<FloatTag>;
inline constexpr int laneCount = hn::MaxLanes(FloatTag());

/// One float for each of several pixels. A plain float converts to it, so constants need no care.
struct Floats {
    hn::Vec<FloatTag> lanes;

    HWY_INLINE Floats(hn::Vec<FloatTag> values) : lanes(values) {}
    HWY_INLINE Floats(float value) : lanes(hn::Set(FloatTag(), value)) {}
};

// clang-format off
HWY_INLINE Floats operator+(Floats a, Floats b) { return hn::Add(a.lanes, b.lanes); }
HWY_INLINE Floats operator-(Floats a, Floats b) { return hn::Sub(a.lanes, b.lanes); }
HWY_INLINE Floats operator*(Floats a, Floats b) { return hn::Mul(a.lanes, b.lanes); }
HWY_INLINE Floats operator/(Floats a, Floats b) { return hn::Div(a.lanes, b.lanes); }
HWY_INLINE Floats operator-(Floats a) { return hn::Neg(a.lanes); }
HWY_INLINE Mask operator<(Floats a, Floats b) { return hn::Lt(a.lanes, b.lanes); }
HWY_INLINE Mask operator>(Floats a, Floats b) { return hn::Gt(a.lanes, b.lanes); }

HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(FloatTag(), mask); }
HWY_INLINE Floats choose(Mask mask, Floats yes, Floats no) { return hn::IfThenElse(mask, yes.lanes, no.lanes); }
HWY_INLINE Floats squareRoot(Floats x) { return hn::Sqrt(x.lanes); }
HWY_INLINE Floats nearestWhole(Floats x) { return hn::Round(x.lanes); }

HWY_INLINE bool any(bool condition) { return condition; }
template <std::floating_point T> HWY_INLINE T choose(bool condition, T yes, T no) { return condition ? yes : no; }
template <std::floating_point T> HWY_INLINE T squareRoot(T x) { return std::sqrt(x); }
template <std::floating_point T> HWY_INLINE T nearestWhole(T x) { return std::nearbyint(x); }
template <std::floating_point T> HWY_INLINE T power(T x, T exponent) { return std::pow(x, exponent); }

/// These two give the bound in place of a NaN.
template <class T> HWY_INLINE T atLeast(T x, T bound) { return choose(x > bound, x, bound); }
template <class T> HWY_INLINE T atMost(T x, T bound) { return choose(x < bound, x, bound); }
// clang-format on

#if HWY_ARCH_X86
// There the processor's own maximum and minimum treat a NaN in just that way.
HWY_INLINE Floats atLeast(Floats x, Floats bound) {
    return HWY_TARGET < HWY_EMU128 ? Floats(hn::Max(x.lanes, bound.lanes)) : atLeast<Floats>(x, bound);
}
HWY_INLINE Floats atMost(Floats x, Floats bound) {
    return HWY_TARGET < HWY_EMU128 ? Floats(hn::Min(x.lanes, bound.lanes)) : atMost<Floats>(x, bound);
}
#endif

/// xⁿ = 2^(n·log₂ x) for 0 ≤ x ≤ 1 and n ≥ 0, to five digits. Results below 2⁻⁴⁰ are 0.
HWY_INLINE Floats power(Floats x, float exponent) {
    if (exponent == 0)
        return 1.0F;
    const FloatTag floats;
    const IntTag ints;
    // x = m·2ᵉ with m between √½ and √2, where ln m = 2(z + z³/3 + z⁵/5 + …) for z = (m − 1)/(m + 1).
    const Ints bits = hn::BitCast(ints, x.lanes);
    const Ints e = hn::ShiftRight<23>(hn::Sub(bits, hn::BitCast(ints, hn::Set(floats, 0.70710678F))));
    const Floats m = hn::BitCast(floats, hn::Sub(bits, hn::ShiftLeft<23>(e)));
    const Floats z = (m - 1.0F) / (m + 1.0F);
    const Floats zz = z * z;
    constexpr float ln2 = std::numbers::ln2_v<float>;
    const Floats log2 =
        Floats(hn::ConvertTo(floats, e)) + z * (2 / ln2 + zz * (2 / (3 * ln2) + zz * (2 / (5 * ln2))));

    // 2ʸ = 2ᵏ·eᶠ with k whole and f small, where Taylor's series is short.
    const Floats y = atMost(atLeast(exponent * log2, Floats(-41.0F)), Floats(0.0F));
    const Ints k = hn::NearestInt(y.lanes);
    const Floats f = (y - Floats(hn::ConvertTo(floats, k))) * ln2;
    const Floats ff = f * f;
    const Floats series = (1.0F + f) + ff * ((0.5F + f * (1.0F / 6)) + ff * (1.0F / 24 + f * (1.0F / 120)));
    const Floats result = hn::BitCast(floats, hn::Add(hn::BitCast(ints, series.lanes), hn::ShiftLeft<23>(k)));
    return choose(hn::And(x > 0.0F, y > -40.0F), result, 0.0F);
}

/// A vector or a colour. Eigen's cannot hold lanes.
template <class T>
struct Triple {
    T x, y, z;
};

template <class T, class Scalar>
HWY_INLINE Triple<T> tripleOf(const Vector3<Scalar>& v) {
    return {T(v.x()), T(v.y()), T(v.z())};
}

HWY_INLINE Vec3 toVec3(const Triple<double>& v) {
    return {v.x, v.y, v.z};
}

template <class T>
HWY_INLINE Triple<T> operator+(const Triple<T>& a, const Triple<T>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class T>
HWY_INLINE Triple<T> operator-(const Triple<T>& a, const Triple<T>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class T>
HWY_INLINE Triple<T> operator-(const Triple<T>& v) {
    return {-v.x, -v.y, -v.z};
}

template <class T>
HWY_INLINE Triple<T> operator*(T factor, const Triple<T>& v) {
    return {factor * v.x, factor * v.y, factor * v.z};
}

template <class T>
HWY_INLINE T dot(const Triple<T>& a, const Triple<T>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// The zero vector stays zero.
template <class T>
HWY_INLINE Triple<T> unit(const Triple<T>& v) {
    return T(1) / squareRoot(atLeast(dot(v, v), T(std::numeric_limits<float>::min()))) * v;
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
