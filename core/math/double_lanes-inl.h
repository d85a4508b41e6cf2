// Lanes of doubles, for the few formulas that lose too much in float.
#if defined(BARYLAB_MATH_DOUBLE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_MATH_DOUBLE_LANES_INL_H
#undef BARYLAB_MATH_DOUBLE_LANES_INL_H
#else
#define BARYLAB_MATH_DOUBLE_LANES_INL_H
#endif

#include "core/math/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

using DoubleTag = hn::CappedTag<double, 4>;
using DoubleMask = hn::Mask<DoubleTag>;
inline constexpr int doubleLaneCount = hn::MaxLanes(DoubleTag());

struct Doubles {
    hn::Vec<DoubleTag> lanes;

    HWY_INLINE Doubles(hn::Vec<DoubleTag> values) : lanes(values) {}
    HWY_INLINE explicit Doubles(double value) : lanes(hn::Set(DoubleTag(), value)) {}
};

// clang-format off
HWY_INLINE Doubles operator+(Doubles a, Doubles b) { return hn::Add(a.lanes, b.lanes); }
HWY_INLINE Doubles operator-(Doubles a, Doubles b) { return hn::Sub(a.lanes, b.lanes); }
HWY_INLINE Doubles operator*(Doubles a, Doubles b) { return hn::Mul(a.lanes, b.lanes); }
HWY_INLINE Doubles operator/(Doubles a, Doubles b) { return hn::Div(a.lanes, b.lanes); }
HWY_INLINE Doubles operator-(Doubles a) { return hn::Neg(a.lanes); }
HWY_INLINE DoubleMask operator<(Doubles a, Doubles b) { return hn::Lt(a.lanes, b.lanes); }
HWY_INLINE DoubleMask operator>(Doubles a, Doubles b) { return hn::Gt(a.lanes, b.lanes); }

HWY_INLINE bool any(DoubleMask mask) { return !hn::AllFalse(DoubleTag(), mask); }
HWY_INLINE Doubles choose(DoubleMask mask, Doubles yes, Doubles no) { return hn::IfThenElse(mask, yes.lanes, no.lanes); }
HWY_INLINE Doubles squareRoot(Doubles x) { return hn::Sqrt(x.lanes); }
// clang-format on

HWY_INLINE void storeAsFloats(Doubles values, float* to) {
    const hn::Rebind<float, DoubleTag> narrow;
    hn::StoreU(hn::DemoteTo(narrow, values.lanes), narrow, to);
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
