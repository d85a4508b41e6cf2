// The BVH's two quick tests, in floats and on lanes. Both may pass too much, and never too little.
#if defined(BARYLAB_GEOMETRY_BVH_PROBE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_GEOMETRY_BVH_PROBE_INL_H
#undef BARYLAB_GEOMETRY_BVH_PROBE_INL_H
#else
#define BARYLAB_GEOMETRY_BVH_PROBE_INL_H
#endif

#include "core/geometry/bvh.h"
#include "core/math/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// A ray rounded to floats, and made thick enough to hold the true one. It starts where the true ray
/// reaches the tree, so a far origin costs no precision, and measures distance along its main axis.
class BvhProbe {
public:
    HWY_INLINE BvhProbe(const bvh::Tree& tree, const search::Query& query) {
        const Vec3& o = query.ray.origin;
        const Vec3& d = query.ray.direction;
        const Vec3 size = d.cwiseAbs();
        speed_ = std::max(std::max(size[0], size[1]), size[2]);
        const int notX = static_cast<int>(size[0] != speed_);
        z_ = notX + (notX & static_cast<int>(size[1] != speed_));
        x_ = (z_ + 1) % 3;
        y_ = (z_ + 2) % 3;
        const double perSpeed = 1 / speed_;
        const double forward = std::copysign(1.0, d[z_]);
        const double toTree =
            std::min((tree.bounds.min[z_] - o[z_]) * forward, (tree.bounds.max[z_] - o[z_]) * forward);
        start_ = std::max(query.tMin, toTree * perSpeed);

        // A ray that meets the tree starts within three magnitudes of 0. This is 64 roundings of one
        // magnitude in float, and more of the origin in double.
        thickness_ = static_cast<float>(0x1p-18 * tree.magnitude + 0x1p-44 * o.cwiseAbs().sum()) + tiny;
        std::array<float, 3> direction;
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            origin_[axis] = static_cast<float>(o[axis] + start_ * d[axis]);
            direction[axis] = static_cast<float>(d[axis] * perSpeed);
            // Never ∞, so never 0·∞.
            inverse_[axis] = 1 / std::copysign(std::max(std::abs(direction[axis]), 1e-18F), direction[axis]);
            const int reversed = static_cast<int>(std::signbit(direction[axis]));
            firstPlane_[axis] = axis + 3 * reversed;
            lastPlane_[axis] = axis + 3 - 3 * reversed;
            ahead_[axis] = origin_[axis] + std::copysign(thickness_, direction[axis]);
            behind_[axis] = origin_[axis] - std::copysign(thickness_, direction[axis]);
        }
        shearX_ = direction[x_] * direction[z_];
        shearY_ = direction[y_] * direction[z_];
    }

    HWY_INLINE float distanceAt(double t) const {
        return static_cast<float>(
            std::clamp<double>((t - start_) * speed_, 0, std::numeric_limits<float>::max()));
    }
    HWY_INLINE double tAt(float distance) const { return start_ + distance / speed_; }

    /// The slab test. Gives a bit for each box that is entered within `limit`, and where.
    HWY_INLINE unsigned boxesEntered(const bvh::Node& node, float limit,
                                     std::array<float, bvh::width>& entries) const {
        unsigned bits = 0;
        for (int lane = 0; lane < bvh::width; lane += laneCount) {
            const auto enters = [&](int axis) HWY_ATTR {
                return ((load(&node.planes[firstPlane_[axis]][lane]) - ahead_[axis]) * inverse_[axis]).lanes;
            };
            const auto exits = [&](int axis) HWY_ATTR {
                return ((load(&node.planes[lastPlane_[axis]][lane]) - behind_[axis]) * inverse_[axis]).lanes;
            };
            const auto enter = hn::Max(hn::Max(enters(0), enters(1)), hn::Max(enters(2), Floats(0).lanes));
            const auto exit = hn::Min(hn::Min(exits(0), exits(1)), hn::Min(exits(2), Floats(limit).lanes));
            hn::Store(enter, FloatTag(), &entries[lane]);
            bits |= bitsOf(hn::Le(enter, exit)) << lane;
        }
        return bits;
    }

    /// Seen along the ray, a triangle is missed if two of its edge functions clearly differ in sign.
    /// Gives a bit for each of a leaf's other triangles.
    HWY_INLINE unsigned trianglesNotMissed(const float* rows, std::size_t count) const {
        unsigned missed = 0;
        for (std::size_t lane = 0; lane < count; lane += laneCount) {
            const auto seen = [&](int corner) HWY_ATTR {
                const float* first = rows + 3 * corner * count + lane;
                const Floats z = load(first + z_ * count) - origin_[z_];
                return Pair(load(first + x_ * count) - origin_[x_] - z * shearX_,
                            load(first + y_ * count) - origin_[y_] - z * shearY_);
            };
            const Pair<Floats> a = seen(0), b = seen(1), c = seen(2);
            const auto u = edge(b, c), v = edge(c, a), w = edge(a, b);
            const Floats reach = hn::Max(hn::Max(extent(a), extent(b)), extent(c));
            const Floats doubt = (reach + thickness_) * (4 * thickness_) + tiny;
            missed |= bitsOf(hn::And(Floats(hn::Min(hn::Min(u, v), w)) < -doubt,
                                     Floats(hn::Max(hn::Max(u, v), w)) > doubt))
                      << lane;
        }
        return ~missed & ((1U << count) - 1);
    }

private:
    static constexpr float tiny = std::numeric_limits<float>::min();

    static HWY_INLINE Floats load(const float* values) { return hn::LoadU(FloatTag(), values); }
    static HWY_INLINE hn::Vec<FloatTag> edge(const Pair<Floats>& from, const Pair<Floats>& to) {
        return (from.low * to.high - from.high * to.low).lanes;
    }
    static HWY_INLINE hn::Vec<FloatTag> extent(const Pair<Floats>& point) {
        return hn::Max(hn::Abs(point.low.lanes), hn::Abs(point.high.lanes));
    }
    static HWY_INLINE unsigned bitsOf(Mask mask) {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(FloatTag(), mask, bytes.data());
        return bytes[0];
    }

    double start_, speed_;
    int x_, y_, z_; ///< the axes, renamed so that the ray runs mainly along z
    float thickness_, shearX_, shearY_;
    std::array<float, 3> origin_, ahead_, behind_, inverse_;
    std::array<int, 3> firstPlane_, lastPlane_;
};

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
