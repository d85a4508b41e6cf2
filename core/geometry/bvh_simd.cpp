// Walks a BVH, nearest box first. Highway compiles this file once for each instruction set, and picks
// the best when the program runs.
#include "core/geometry/bvh.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/bvh_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/geometry/bvh_probe-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// One box of a node, and how far along the probe it begins. Floats that are not negative are in the
/// order of their bits, so these sort as whole numbers, with no branches.
struct PendingBox {
    std::uint64_t bits;

    static HWY_INLINE PendingBox of(std::uint32_t node, int child, float entry) {
        return {std::uint64_t{std::bit_cast<std::uint32_t>(entry)} << 32 | (node * bvh::width + child)};
    }
    HWY_INLINE std::uint32_t node() const { return static_cast<std::uint32_t>(bits) / bvh::width; }
    HWY_INLINE int child() const { return static_cast<int>(bits % bvh::width); }
    HWY_INLINE float entry() const { return std::bit_cast<float>(static_cast<std::uint32_t>(bits >> 32)); }
};

HWY_INLINE void putInOrder(PendingBox& nearer, PendingBox& farther) {
    const std::uint64_t change =
        (nearer.bits ^ farther.bits) & (0 - std::uint64_t{farther.bits < nearer.bits});
    nearer.bits ^= change;
    farther.bits ^= change;
}

template <class Observer>
class BvhWalk {
public:
    HWY_INLINE BvhWalk(const bvh::Tree& tree, const search::Query& query, const Observer& observe)
        : tree_(tree), query_(query), observe_(observe), probe_(tree, query),
          limit_(probe_.distanceAt(query.tMax)) {}

    HWY_INLINE std::optional<search::Found> run() {
        if constexpr (isObserved<Observer>)
            observe_(search::BoxOpened{tree_.bounds, 0, {}});
        std::array<PendingBox, bvh::maxDepth * bvh::width> stack;
        PendingBox* top = stack.data();
        PendingBox next{};
        for (bool descending = openNode(0, next, top); descending || top != stack.data();) {
            if (!descending)
                next = *--top;
            const bvh::Node& node = tree_.nodes[next.node()];
            const int child = next.child();
            if constexpr (isObserved<Observer>)
                reportVisit(next, node, child);
            if (!descending && next.entry() > limit_)
                continue;
            if (!node.isLeaf(child)) {
                descending = openNode(node.links[child], next, top);
                continue;
            }
            descending = false;
            openLeaf(node.links[child], node.counts[child]);
            if (query_.stopAtFirstHit && nearest_)
                break;
        }
        return nearest_;
    }

private:
    /// Finds the nearest box that the ray enters, if any, and stacks the others, farthest first.
    HWY_INLINE bool openNode(std::uint32_t index, PendingBox& nearest, PendingBox*& top) const {
        const bvh::Node& node = tree_.nodes[index];
        hwy::Prefetch(&node.links);
        alignas(32) std::array<float, bvh::width> entries;
        const unsigned entered = probe_.boxesEntered(node, limit_, entries);
        if constexpr (isObserved<Observer>)
            reportBoxes(index, entered, entries);
        if (entered == 0)
            return false;
        const auto firstOf = [&](unsigned boxes) HWY_ATTR {
            const int child = std::countr_zero(boxes);
            return PendingBox::of(index, child, entries[child]);
        };
        nearest = firstOf(entered);
        PendingBox* const bottom = top;
        for (unsigned rest = entered & (entered - 1); rest != 0; rest &= rest - 1) {
            PendingBox other = firstOf(rest);
            putInOrder(nearest, other);
            for (PendingBox* stacked = bottom; stacked != top; ++stacked)
                putInOrder(other, *stacked);
            *top++ = other;
        }
        return true;
    }

    HWY_INLINE void openLeaf(std::size_t place, std::size_t count) {
        const float* rows = &tree_.corners[9 * place];
        hwy::Prefetch(&tree_.order[place]);
        for (unsigned likely = probe_.trianglesNotMissed(rows, count); likely != 0; likely &= likely - 1) {
            const int i = std::countr_zero(likely);
            const auto corner = [&](int row) {
                return Vec3(rows[row * count + i], rows[(row + 1) * count + i], rows[(row + 2) * count + i]);
            };
            search::tryTriangle(query_, {corner(0), corner(3), corner(6)},
                                static_cast<int>(tree_.order[place + i]), nearest_, observe_);
            if (nearest_)
                limit_ = probe_.distanceAt(nearest_->t);
        }
        observe_(search::TrianglesTested{static_cast<int>(count)});
    }

    void reportBoxes(std::uint32_t index, unsigned entered,
                     const std::array<float, bvh::width>& entries) const {
        const bvh::Node& node = tree_.nodes[index];
        for (int child = 0; child < bvh::width; ++child)
            if (std::isfinite(node.planes[0][child]))
                observe_(search::BoxTested{
                    node.box(child), tree_.depths[index] + 1, static_cast<int>(node.counts[child]),
                    (entered >> child & 1) != 0 ? std::optional(probe_.tAt(entries[child])) : std::nullopt});
    }

    void reportVisit(const PendingBox& box, const bvh::Node& node, int child) const {
        const int depth = tree_.depths[box.node()] + 1;
        const int count = static_cast<int>(node.counts[child]);
        if (box.entry() > limit_) {
            observe_(search::BoxSkipped{node.box(child), depth, count, probe_.tAt(box.entry()), nearest_->t});
            return;
        }
        search::BoxOpened opened{node.box(child), depth, {}};
        if (node.isLeaf(child))
            opened.leafTriangles.assign(tree_.order.begin() + node.links[child],
                                        tree_.order.begin() + node.links[child] + count);
        observe_(opened);
    }

    const bvh::Tree& tree_;
    const search::Query& query_;
    const Observer& observe_;
    const BvhProbe probe_;
    float limit_;
    std::optional<search::Found> nearest_;
};

std::optional<search::Found> walkBvh(const bvh::Tree& tree, const search::Query& query) {
    return BvhWalk(tree, query, NoObserver()).run();
}

std::optional<search::Found> walkBvhObserved(const bvh::Tree& tree, const search::Query& query,
                                             const search::Listener& observe) {
    return BvhWalk(tree, query, observe).run();
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace barylab {
namespace {

bool canHit(const bvh::Tree& tree, const Ray& ray) {
    const double size = ray.direction.cwiseAbs().sum();
    return !tree.nodes.empty() && std::isnormal(size) && std::isfinite(ray.origin.sum());
}

} // namespace

HWY_EXPORT(walkBvh);
HWY_EXPORT(walkBvhObserved);

std::optional<search::Found> bvh::intersect(const Tree& tree, const search::Query& query) {
    return canHit(tree, query.ray) ? HWY_DYNAMIC_DISPATCH(walkBvh)(tree, query) : std::nullopt;
}

std::optional<search::Found> bvh::intersect(const Tree& tree, const search::Query& query,
                                            const search::Listener& observe) {
    return canHit(tree, query.ray) ? HWY_DYNAMIC_DISPATCH(walkBvhObserved)(tree, query, observe)
                                   : std::nullopt;
}

} // namespace barylab
#endif
