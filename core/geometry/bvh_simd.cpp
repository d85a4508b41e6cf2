// Walks a BVH, nearest box first. Highway compiles this file once for each instruction set, and picks
// the best when the program runs.
#include "core/geometry/bvh.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/bvh_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/geometry/bvh_probe-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// One box of a node, and how far along the probe it begins.
struct PendingBox {
    std::uint32_t slot; ///< width · node + child
    float entry;
};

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
        PendingBox* top = openNode(0, stack.data());
        while (top != stack.data()) {
            const PendingBox next = *--top;
            const bvh::Node& node = tree_.nodes[next.slot / bvh::width];
            const int child = static_cast<int>(next.slot % bvh::width);
            if constexpr (isObserved<Observer>)
                reportVisit(next, node, child);
            if (next.entry > limit_)
                continue;
            if (!node.isLeaf(child)) {
                top = openNode(node.links[child], top);
                continue;
            }
            openLeaf(node.links[child], node.counts[child]);
            if (nearest_ && query_.stopAtFirstHit)
                break;
        }
        return nearest_;
    }

private:
    /// Stacks the boxes that the ray enters, the nearest on top.
    HWY_INLINE PendingBox* openNode(std::uint32_t index, PendingBox* top) const {
        alignas(32) std::array<float, bvh::width> entries;
        unsigned entered = probe_.boxesEntered(tree_.nodes[index], limit_, entries);
        if constexpr (isObserved<Observer>)
            reportBoxes(index, entered, entries);
        for (const PendingBox* const bottom = top; entered != 0; entered &= entered - 1) {
            const int child = std::countr_zero(entered);
            PendingBox* place = top++;
            for (; place != bottom && place[-1].entry < entries[child]; --place)
                *place = place[-1];
            *place = {index * bvh::width + child, entries[child]};
        }
        return top;
    }

    HWY_INLINE void openLeaf(std::size_t place, std::size_t count) {
        const float* rows = &tree_.corners[9 * place];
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
        const int depth = tree_.depths[box.slot / bvh::width] + 1;
        const int count = static_cast<int>(node.counts[child]);
        if (box.entry > limit_) {
            observe_(search::BoxSkipped{node.box(child), depth, count, probe_.tAt(box.entry), nearest_->t});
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

HWY_FLATTEN std::optional<search::Found> walkBvh(const bvh::Tree& tree, const search::Query& query) {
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
