#pragma once

#include "core/geometry/ray.h"
#include "core/trace/observer.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace barylab {

/// An axis-aligned box.
struct Aabb {
    Vec3 min = Vec3::Zero();
    Vec3 max = Vec3::Ones();

    bool operator==(const Aabb&) const = default;
};

} // namespace barylab

/// The slab method. A box is where three slabs overlap, and a line is inside each for one interval of t.
namespace barylab::ray_box {

/// A ray that runs down an axis meets the max plane first.
enum class Swap { WhenReversed, Never };
/// Unhandled, 1/0 = ∞ happens to work, until the origin lies in a slab's plane and 0·∞ is not a number.
enum class ZeroDirection { Handled, Unhandled };

struct Options {
    int axes = 3; ///< 2 leaves z out, for a rectangle
    Swap swap = Swap::WhenReversed;
    ZeroDirection zeroDirection = ZeroDirection::Handled;
};

/// The values of t from `enter` to `exit`; by default, all.
struct Interval {
    double enter = -std::numeric_limits<double>::infinity();
    double exit = std::numeric_limits<double>::infinity();

    bool defined() const { return !std::isnan(enter) && !std::isnan(exit); }
    bool operator==(const Interval&) const = default;
};

/// What two intervals share. An end that is not a number spoils the result.
inline Interval overlap(const Interval& a, const Interval& b) {
    return {std::isnan(b.enter) ? b.enter : std::max(a.enter, b.enter),
            std::isnan(b.exit) ? b.exit : std::min(a.exit, b.exit)};
}

/// How the test ended. The first two are hits.
enum class Outcome { Enters, Leaves, Behind, NoOverlap, BesideSlab, Undefined, NoDirection };

struct Result {
    Outcome outcome = Outcome::NoOverlap;
    std::optional<double> t;

    bool hit() const { return t.has_value(); }
    bool operator==(const Result&) const = default;
};

// Events. Each axis has SlabParallel, or SlabCrossed, SlabOrdered and Narrowed.
struct Posed {
    Ray ray;
    Aabb box;
    Options options;
};
struct SlabParallel {
    int axis;
    bool inside;
};
struct SlabCrossed {
    int axis;
    double atMin, atMax;
};
struct SlabOrdered {
    int axis;
    bool reversed; ///< the ray meets the max plane first
    Interval slab;
};
struct Narrowed {
    int axis;
    Interval before, slab, after;
};
struct OverlapTested {
    Interval shared;
    bool passed;
};
struct AheadTested {
    Interval shared;
    bool passed;
    bool originInside;
};
struct HitFound {
    double t;
    Vec3 point;
    int axis;    ///< of the face that was hit
    Vec3 normal; ///< that face's, outward
};
using Event = std::variant<Posed, SlabParallel, SlabCrossed, SlabOrdered, Narrowed, OverlapTested,
                           AheadTested, HitFound>;

/// The boundary counts, and from inside the hit is the exit. Needs min ≤ max on each axis.
template <class Observer = NoObserver>
Result intersect(const Ray& ray, const Aabb& box, const Options& options = {}, Observer&& observe = {}) {
    observe(Posed{ray, box, options});
    if ((ray.direction.head(options.axes).array() == 0).all())
        return {Outcome::NoDirection};

    Interval shared;
    Interval widened; // by what rounding could have done, so that no ray slips past an edge
    int enterAxis = 0;
    int exitAxis = 0;
    for (int axis = 0; axis < options.axes; ++axis) {
        const double o = ray.origin[axis];
        const double d = ray.direction[axis];
        const auto blur = [o](double plane) {
            return 4 * std::numeric_limits<double>::epsilon() * (std::abs(plane) + std::abs(o));
        };
        const auto gapTo = [&](double plane) { return std::abs(plane - o) <= blur(plane) ? 0 : plane - o; };
        const double toMin = gapTo(box.min[axis]);
        const double toMax = gapTo(box.max[axis]);

        if (d == 0 && options.zeroDirection == ZeroDirection::Handled) {
            const bool inside = toMin <= 0 && toMax >= 0;
            observe(SlabParallel{axis, inside});
            if (!inside)
                return {Outcome::BesideSlab};
            continue;
        }

        const double inverse = 1 / d;
        Interval slab{toMin * inverse, toMax * inverse};
        observe(SlabCrossed{axis, slab.enter, slab.exit});
        Interval slack{0, 0};
        if (d != 0)
            slack = {blur(box.min[axis]) / std::abs(d), blur(box.max[axis]) / std::abs(d)};
        if (inverse < 0 && options.swap == Swap::WhenReversed) {
            std::swap(slab.enter, slab.exit);
            std::swap(slack.enter, slack.exit);
        }
        observe(SlabOrdered{axis, inverse < 0, slab});

        enterAxis = slab.enter > shared.enter ? axis : enterAxis;
        exitAxis = slab.exit < shared.exit ? axis : exitAxis;
        observe(Narrowed{axis, shared, slab, overlap(shared, slab)});
        shared = overlap(shared, slab);
        widened = overlap(widened, {slab.enter - slack.enter, slab.exit + slack.exit});
    }

    const bool overlaps = widened.enter <= widened.exit;
    observe(OverlapTested{shared, overlaps});
    if (!overlaps)
        return {shared.defined() ? Outcome::NoOverlap : Outcome::Undefined};

    const bool ahead = shared.exit >= 0;
    const bool inside = ahead && shared.enter < 0;
    observe(AheadTested{shared, ahead, inside});
    if (!ahead)
        return {Outcome::Behind};

    // Adding 0 turns −0 into 0.
    const double t = (inside ? shared.exit : std::min(shared.enter, widened.exit)) + 0.0;
    const int axis = inside ? exitAxis : enterAxis;
    Vec3 normal = Vec3::Zero();
    normal[axis] = (ray.direction[axis] > 0) == inside ? 1 : -1;
    observe(HitFound{t, ray.at(t), axis, normal});
    return {inside ? Outcome::Leaves : Outcome::Enters, t};
}

} // namespace barylab::ray_box
