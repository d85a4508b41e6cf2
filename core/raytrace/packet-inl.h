// Lets one tracer follow a single ray, where T is double, or a packet of them in lanes of doubles.
#if defined(BARYLAB_RAYTRACE_PACKET_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RAYTRACE_PACKET_INL_H
#undef BARYLAB_RAYTRACE_PACKET_INL_H
#else
#define BARYLAB_RAYTRACE_PACKET_INL_H
#endif

#include "core/geometry/ray.h"
#include "core/math/double_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// Which rays of a packet something holds for.
template <class T>
using Which = std::conditional_t<std::is_same_v<T, double>, bool, DoubleMask>;
template <class T>
inline constexpr int packetSize = std::is_same_v<T, double> ? 1 : doubleLaneCount;
template <class T>
using PerRay = std::array<double, packetSize<T>>;

// clang-format off
HWY_INLINE bool both(bool a, bool b) { return a && b; }
HWY_INLINE bool butNot(bool a, bool b) { return a && !b; }
HWY_INLINE bool same(double a, double b) { return a == b; }
HWY_INLINE unsigned rayBits(bool which) { return which ? 1 : 0; }
HWY_INLINE PerRay<double> unpacked(double x) { return {x}; }

HWY_INLINE DoubleMask both(DoubleMask a, DoubleMask b) { return hn::And(a, b); }
HWY_INLINE DoubleMask butNot(DoubleMask a, DoubleMask b) { return hn::AndNot(b, a); }
HWY_INLINE DoubleMask same(Doubles a, Doubles b) { return hn::Eq(a.lanes, b.lanes); }
HWY_INLINE Doubles roundedDown(Doubles x) { return hn::Floor(x.lanes); }
// clang-format on

HWY_INLINE unsigned rayBits(DoubleMask which) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(DoubleTag(), which, bytes.data());
    return bytes[0];
}

HWY_INLINE PerRay<Doubles> unpacked(Doubles x) {
    PerRay<Doubles> values;
    hn::StoreU(x.lanes, DoubleTag(), values.data());
    return values;
}

template <class T>
HWY_INLINE T packed(const PerRay<T>& values) {
    if constexpr (std::is_same_v<T, double>)
        return values[0];
    else
        return hn::LoadU(DoubleTag(), values.data());
}

/// xⁿ for 0 ≤ x ≤ 1 and n ≥ 0. Results below 10⁻¹⁷ may be 0.
HWY_INLINE Doubles power(Doubles x, double n) {
    if (n != std::floor(n) || n > 1e9) {
        PerRay<Doubles> values = unpacked(x);
        for (double& value : values)
            value = std::pow(value, n);
        return packed<Doubles>(values);
    }
    Doubles square = choose(x * Doubles(n) > Doubles(n - 40), x, Doubles(0));
    Doubles result(1);
    for (auto bits = static_cast<unsigned>(n); bits != 0; bits >>= 1, square = square * square)
        if ((bits & 1) != 0)
            result = result * square;
    return result;
}

/// A vector for each ray, to be read or written one ray at a time.
template <class T>
struct VectorPerRay {
    PerRay<T> x{}, y{}, z{};

    VectorPerRay() = default;
    HWY_INLINE explicit VectorPerRay(const Triple<T>& v)
        : x(unpacked(v.x)), y(unpacked(v.y)), z(unpacked(v.z)) {}

    HWY_INLINE Vec3 at(int ray) const { return {x[ray], y[ray], z[ray]}; }
    HWY_INLINE void set(int ray, const Vec3& v) {
        x[ray] = v.x();
        y[ray] = v.y();
        z[ray] = v.z();
    }
    HWY_INLINE Triple<T> together() const { return {packed<T>(x), packed<T>(y), packed<T>(z)}; }
};

template <class T>
HWY_INLINE Triple<T> chooseTriple(Which<T> which, const Triple<T>& yes, const Triple<T>& no) {
    return {choose(which, yes.x, no.x), choose(which, yes.y, no.y), choose(which, yes.z, no.z)};
}

template <class T>
HWY_INLINE Triple<T> applied(const Mat3& m, const Triple<T>& v) {
    return {T(m(0, 0)) * v.x + T(m(0, 1)) * v.y + T(m(0, 2)) * v.z,
            T(m(1, 0)) * v.x + T(m(1, 1)) * v.y + T(m(1, 2)) * v.z,
            T(m(2, 0)) * v.x + T(m(2, 1)) * v.y + T(m(2, 2)) * v.z};
}

template <class T>
struct Rays {
    Triple<T> origin, direction;

    HWY_INLINE Triple<T> at(T t) const { return origin + t * direction; }
};

HWY_INLINE Ray toRay(const Rays<double>& ray) {
    return {toVec3(ray.origin), toVec3(ray.direction)};
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
