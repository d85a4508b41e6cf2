// What is worked out for each fragment of a triangle, written once. A frame runs it on Floats, and a
// replay on float, which rounds alike, so the same fragment wins.
#if defined(BARYLAB_RASTER_FRAGMENT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RASTER_FRAGMENT_INL_H
#undef BARYLAB_RASTER_FRAGMENT_INL_H
#else
#define BARYLAB_RASTER_FRAGMENT_INL_H
#endif

#include "core/math/lanes-inl.h"
#include "core/raster/coverage.h"
#include "core/raster/depth_curve.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// β and γ as linear functions of the pixel. They count from the corner of the triangle's box on the
/// screen, not from a tile, so a pixel gets the same bits however the screen is cut up.
class WeightPlanes {
public:
    HWY_INLINE WeightPlanes(const Triangle2& corners, const raster::PixelBox& box)
        : left_(std::max(box.left, 0)), top_(std::max(box.top, 0)) {
        const Vec2 ab = corners[1] - corners[0];
        const Vec2 ac = corners[2] - corners[0];
        const Vec2 first = Vec2(left_ + 0.5, top_ + 0.5) - corners[0];
        const double inverseArea = 1 / cross(ab, ac);
        beta_ = planeOf(-inverseArea * ac, first);
        gamma_ = planeOf(inverseArea * ab, first);
    }

    HWY_INLINE float across(int x) const { return static_cast<float>(x - left_); }
    HWY_INLINE float down(int y) const { return static_cast<float>(y - top_); }

    template <class T>
    HWY_INLINE Triple<T> at(T across, T down) const {
        const T beta = T(beta_.z) + T(beta_.x) * across + T(beta_.y) * down;
        const T gamma = T(gamma_.z) + T(gamma_.x) * across + T(gamma_.y) * down;
        return {T(1) - beta - gamma, beta, gamma};
    }

private:
    /// The function edge × P: its steps right and down, and its value at `first`.
    static HWY_INLINE Triple<float> planeOf(const Vec2& edge, const Vec2& first) {
        return {static_cast<float>(-edge.y()), static_cast<float>(edge.x()),
                static_cast<float>(cross(edge, first))};
    }

    int left_, top_;
    Triple<float> beta_, gamma_;
};

/// αa + βb + γc, arranged so that three equal values give exactly that value.
template <class T, class Scalar>
HWY_INLINE T blend(const Triple<T>& weights, const Triple<Scalar>& values) {
    return T(values.x) + weights.y * T(values.y - values.x) + weights.z * T(values.z - values.x);
}

/// Weights in the 3D triangle, from those on the screen. What is linear on the screen is weight / w.
template <class T, class Scalar>
HWY_INLINE Triple<T> perspectiveCorrected(const Triple<T>& weights, const Triple<Scalar>& inverseW) {
    const Triple<T> overW{weights.x * T(inverseW.x), weights.y * T(inverseW.y), weights.z * T(inverseW.z)};
    return T(1) / (overW.x + overW.y + overW.z) * overW;
}

template <class T>
HWY_INLINE T depthAt(const raster::DepthCurve& curve, T distance) {
    return (T(curve.depthAtEye) + T(curve.depthStep) * distance) /
           (T(curve.wAtEye) + T(curve.wStep) * distance);
}

/// A depth as the buffer holds it: within 0…1, and a multiple of 1 / steps unless `steps` is 0.
template <class T>
HWY_INLINE T bufferedDepth(T depth, float steps) {
    const T clamped = atMost(atLeast(depth, T(0)), T(1));
    return steps == 0 ? clamped : nearestWhole(clamped * T(steps)) / T(steps);
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
