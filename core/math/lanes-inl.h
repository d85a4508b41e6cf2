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

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <limits>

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
HWY_INLINE Floats roundedDown(Floats x) { return hn::Floor(x.lanes); }

HWY_INLINE bool any(bool condition) { return condition; }
template <std::floating_point T> HWY_INLINE T choose(bool condition, T yes, T no) { return condition ? yes : no; }
template <std::floating_point T> HWY_INLINE T squareRoot(T x) { return std::sqrt(x); }
template <std::floating_point T> HWY_INLINE T nearestWhole(T x) { return std::nearbyint(x); }
template <std::floating_point T> HWY_INLINE T roundedDown(T x) { return std::floor(x); }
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

/// 0, 1, 2 and so on. Highway's Iota would count them out anew on every call.
template <class Tag>
HWY_INLINE hn::Vec<Tag> laneNumbers(Tag tag) {
    alignas(32) static constexpr hn::TFromD<Tag> numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return hn::Load(tag, numbers);
}

template <std::size_t Size>
HWY_INLINE Floats loadLanes(const std::array<float, Size>& aligned, int first) {
    return hn::Load(FloatTag(), &aligned[first]);
}

/// The whole number e for which x / 2ᵉ lies between √½ and √2.
HWY_INLINE Floats nearestExponent(Floats x) {
    const Ints rootHalf = hn::BitCast(IntTag(), hn::Set(FloatTag(), 0.70710678F));
    return hn::ConvertTo(FloatTag(), hn::ShiftRight<23>(hn::Sub(hn::BitCast(IntTag(), x.lanes), rootHalf)));
}

/// x·2ᵏ for a small whole k. Adding 1.5·2²³ leaves k in a float's lowest bits.
HWY_INLINE Floats timesPowerOfTwo(Floats x, Floats k) {
    const Ints exponent = hn::ShiftLeft<23>(hn::BitCast(IntTag(), (k + 12582912.0F).lanes));
    return hn::BitCast(FloatTag(), hn::Add(hn::BitCast(IntTag(), x.lanes), exponent));
}

/// Twice the lanes. In a long formula each step waits for the one before, so a processor does two
/// halves side by side in little more time than one.
template <class Half>
struct Pair {
    Half low, high;

    HWY_INLINE Pair(const Half& first, const Half& second) : low(first), high(second) {}
    HWY_INLINE explicit Pair(float value) : low(value), high(value) {}
};

// clang-format off
template <class H> HWY_INLINE auto operator+(const Pair<H>& a, const Pair<H>& b) { return Pair(a.low + b.low, a.high + b.high); }
template <class H> HWY_INLINE auto operator-(const Pair<H>& a, const Pair<H>& b) { return Pair(a.low - b.low, a.high - b.high); }
template <class H> HWY_INLINE auto operator*(const Pair<H>& a, const Pair<H>& b) { return Pair(a.low * b.low, a.high * b.high); }
template <class H> HWY_INLINE auto operator/(const Pair<H>& a, const Pair<H>& b) { return Pair(a.low / b.low, a.high / b.high); }
template <class H> HWY_INLINE auto operator<(const Pair<H>& a, const Pair<H>& b) { return Pair(a.low < b.low, a.high < b.high); }
template <class H> HWY_INLINE auto operator>(const Pair<H>& a, const Pair<H>& b) { return b < a; }
template <class H> HWY_INLINE auto operator-(const Pair<H>& a) { return Pair(-a.low, -a.high); }

template <class H> HWY_INLINE bool any(const Pair<H>& mask) { return any(mask.low) || any(mask.high); }
template <class H> HWY_INLINE auto squareRoot(const Pair<H>& x) { return Pair(squareRoot(x.low), squareRoot(x.high)); }
template <class H> HWY_INLINE auto nearestWhole(const Pair<H>& x) { return Pair(nearestWhole(x.low), nearestWhole(x.high)); }
template <class H> HWY_INLINE auto nearestExponent(const Pair<H>& x) { return Pair(nearestExponent(x.low), nearestExponent(x.high)); }
// clang-format on

template <class M, class H>
HWY_INLINE Pair<H> choose(const Pair<M>& mask, const Pair<H>& yes, const Pair<H>& no) {
    return {choose(mask.low, yes.low, no.low), choose(mask.high, yes.high, no.high)};
}

template <class H>
HWY_INLINE Pair<H> atLeast(const Pair<H>& x, const Pair<H>& bound) {
    return {atLeast(x.low, bound.low), atLeast(x.high, bound.high)};
}

template <class H>
HWY_INLINE Pair<H> atMost(const Pair<H>& x, const Pair<H>& bound) {
    return {atMost(x.low, bound.low), atMost(x.high, bound.high)};
}

template <class H>
HWY_INLINE Pair<H> timesPowerOfTwo(const Pair<H>& x, const Pair<H>& k) {
    return {timesPowerOfTwo(x.low, k.low), timesPowerOfTwo(x.high, k.high)};
}

/// xⁿ = 2^(n·log₂ x) for 0 ≤ x ≤ 1 and n ≥ 0, to five digits. Results below 10⁻⁷ may be 0.
template <class H>
HWY_INLINE Pair<H> power(const Pair<H>& x, float n) {
    using T = Pair<H>;
    if (n == 0)
        return T(1);
    // xⁿ ≤ e^(−n·(1 − x)), which spares most pixels of a shiny surface the rest.
    const auto matters = x > T(std::max(1 - 16 / n, 0.0F));
    if (!any(matters))
        return T(0);

    // x = m·2ᵉ with m near 1, where ln m = 2(z + z³/3 + z⁵/5 + …) for z = (m − 1)/(m + 1).
    constexpr float ln2 = std::numbers::ln2_v<float>;
    const T e = nearestExponent(x);
    const T m = timesPowerOfTwo(x, -e);
    const T z = (m - T(1)) / (m + T(1));
    const T zz = z * z;
    const T log2 = e + z * (T(2 / ln2) + zz * (T(2 / (3 * ln2)) + zz * T(2 / (5 * ln2))));

    // 2ʸ = 2ᵏ·eᶠ with k whole and f small, where Taylor's series is short.
    const T y = atMost(atLeast(T(n) * log2, T(-60)), T(60));
    const T k = nearestWhole(y);
    const T f = (y - k) * T(ln2);
    const T ff = f * f;
    const T series = T(1) + f + ff * (T(0.5F) + f * T(1.0F / 6) + ff * (T(1.0F / 24) + f * T(1.0F / 120)));
    return choose(matters, timesPowerOfTwo(series, k), T(0));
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

/// Channel by channel.
template <class T>
HWY_INLINE Triple<T> filtered(const Triple<T>& share, const Triple<T>& colour) {
    return {share.x * colour.x, share.y * colour.y, share.z * colour.z};
}

/// The zero vector stays zero.
template <class T>
HWY_INLINE Triple<T> unit(const Triple<T>& v) {
    using Scalar = std::conditional_t<std::is_same_v<T, double>, double, float>;
    return T(1) / squareRoot(atLeast(dot(v, v), T(std::numeric_limits<Scalar>::min()))) * v;
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
