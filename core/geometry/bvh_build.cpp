#include "core/geometry/bvh.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_reduce.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace barylab::bvh {
namespace {

using Box3f = Eigen::AlignedBox3f;
using Indices = tbb::blocked_range<std::size_t>;

constexpr int bitsPerAxis = 10;
/// Fewer triangles than this are not worth a task.
constexpr std::size_t grain = 4096;
/// From here down runs are halved, which keeps even 2³² triangles within maxDepth.
constexpr int halvingDepth = maxDepth - 12;

struct Key {
    std::uint32_t code, triangle;
};

/// Moves bit i of a ten-bit number to bit 3i.
constexpr auto spreadBits = [] {
    std::array<std::uint32_t, 1 << bitsPerAxis> table{};
    for (std::uint32_t value = 0; value < table.size(); ++value)
        for (int bit = 0; bit < bitsPerAxis; ++bit)
            table[value] |= (value >> bit & 1) << 3 * bit;
    return table;
}();

/// A radix sort, for all but a few keys.
void sortByCode(std::span<Key> keys) {
    if (keys.size() < 256) {
        std::ranges::stable_sort(keys, {}, &Key::code);
        return;
    }
    const auto storage = std::make_unique_for_overwrite<Key[]>(keys.size());
    std::span<Key> from = keys;
    std::span<Key> to(storage.get(), keys.size());
    for (int shift = 0; shift < 3 * bitsPerAxis; shift += bitsPerAxis) {
        std::array<std::uint32_t, 1 << bitsPerAxis> places{};
        const auto digit = [&](const Key& key) { return (key.code >> shift) % places.size(); };
        for (const Key& key : from)
            ++places[digit(key)];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const Key& key : from)
            to[places[digit(key)]++] = key;
        std::swap(from, to);
    }
    std::ranges::copy(from, keys.begin());
}

class Builder {
public:
    Builder(std::span<const Vector3<float>> positions,
            std::span<const std::array<std::uint32_t, 3>> triangles)
        : positions_(positions), triangles_(triangles), keys_(triangles.size()) {}

    Tree build() {
        for (std::uint32_t i = 0; i < keys_.size(); ++i)
            keys_[i].triangle = i;
        sortAlongCurve(keys_);
        tree_.nodes.reserve(keys_.size() / 16);
        addNode(keys_, 0);

        // A row of lanes may be read from the last number on.
        const std::size_t numbers = 9 * keys_.size();
        tree_.corners = std::make_unique_for_overwrite<float[]>(numbers + width);
        std::fill_n(&tree_.corners[numbers], width, 0.0F);
        tree_.order.resize(keys_.size());
        const Box3f bounds = fitNode(tree_.nodes[0]);
        if (bounds.isEmpty())
            return {};
        tree_.bounds = {bounds.min().cast<double>(), bounds.max().cast<double>()};
        tree_.magnitude = tree_.bounds.min.cwiseAbs().cwiseMax(tree_.bounds.max.cwiseAbs()).maxCoeff();
        return std::move(tree_);
    }

private:
    /// The middle of the triangle's box, which the two halves of a quad share; none if it is not finite.
    std::optional<Vector3<float>> middleOf(const Key& key) const {
        const auto& [i, j, k] = triangles_[key.triangle];
        const Vector3<float>&a = positions_[i], &b = positions_[j], &c = positions_[k];
        const Vector3<float> middle = a.cwiseMin(b).cwiseMin(c) / 2 + a.cwiseMax(b).cwiseMax(c) / 2;
        return std::isfinite((middle / 4).sum()) ? std::optional(middle) : std::nullopt;
    }

    void sortAlongCurve(std::span<Key> keys) const {
        const Indices all(0, keys.size(), grain);
        const Box3f bounds = tbb::parallel_reduce(
            all, Box3f(),
            [&](const Indices& part, Box3f box) {
                for (std::size_t i = part.begin(); i < part.end(); ++i)
                    if (const auto middle = middleOf(keys[i]))
                        box.extend(*middle);
                return box;
            },
            [](const Box3f& a, const Box3f& b) { return a.merged(b); });

        // Cubic cells, so that a flat mesh is not cut into thinner slices still.
        const Vec3 corner = bounds.min().cast<double>();
        const double side = (bounds.max().cast<double>() - corner).maxCoeff();
        const double cellsPerUnit = side > 0 ? (spreadBits.size() - 0.5) / side : 0;
        tbb::parallel_for(all, [&](const Indices& part) {
            for (std::size_t i = part.begin(); i < part.end(); ++i) {
                std::uint32_t code = 0;
                if (const auto middle = middleOf(keys[i]))
                    for (int axis = 0; axis < 3; ++axis)
                        code |= spreadBits[static_cast<int>(((*middle)[axis] - corner[axis]) * cellsPerUnit)]
                                << axis;
                keys[i].code = code;
            }
        });
        sortByCode(keys);
    }

    /// How many of a run's triangles go into its first part.
    std::size_t cut(std::span<Key> run, int depth) const {
        if (depth >= halvingDepth)
            return run.size() / 2;
        // Fine detail in a large scene falls into one cell, and gets a grid of its own.
        if (run.front().code == run.back().code)
            sortAlongCurve(run);
        const std::uint32_t bit = std::bit_floor(run.front().code ^ run.back().code);
        if (bit == 0)
            return run.size() / 2;
        return std::ranges::partition_point(run, [bit](const Key& key) { return (key.code & bit) == 0; }) -
               run.begin();
    }

    /// Cuts the longest run until the node is full, or has only leaves. Returns the node's index.
    std::uint32_t addNode(std::span<Key> keys, int depth) {
        std::array<std::span<Key>, width> runs{keys};
        for (int used = 1; used < width; ++used) {
            std::span<Key>& longest = *std::ranges::max_element(runs, {}, std::ranges::size);
            if (longest.size() <= width)
                break;
            const std::size_t first = cut(longest, depth);
            runs[used] = longest.subspan(first);
            longest = longest.first(first);
        }
        const auto index = static_cast<std::uint32_t>(tree_.nodes.size());
        tree_.nodes.emplace_back();
        tree_.depths.push_back(static_cast<std::uint8_t>(depth));
        for (int child = 0; child < width && !runs[child].empty(); ++child) {
            const std::span<Key> run = runs[child];
            const auto link = run.size() > width ? addNode(run, depth + 1)
                                                 : static_cast<std::uint32_t>(run.data() - keys_.data());
            tree_.nodes[index].counts[child] = static_cast<std::uint32_t>(run.size());
            tree_.nodes[index].links[child] = link;
        }
        return index;
    }

    Box3f fillLeaf(std::size_t place, std::size_t count) {
        Box3f box;
        float* rows = &tree_.corners[9 * place];
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t triangle = tree_.order[place + i] = keys_[place + i].triangle;
            for (int corner = 0; corner < 3; ++corner) {
                const Vector3<float>& position = positions_[triangles_[triangle][corner]];
                for (int axis = 0; axis < 3; ++axis)
                    rows[(3 * corner + axis) * count + i] = position[axis];
                if (std::isfinite((position / 4).sum()))
                    box.extend(position);
            }
        }
        return box;
    }

    /// Finds the boxes from the leaves up.
    Box3f fitNode(Node& node) {
        std::array<Box3f, width> boxes;
        const auto fit = [&](int child) {
            boxes[child] = node.isLeaf(child) ? fillLeaf(node.links[child], node.counts[child])
                                              : fitNode(tree_.nodes[node.links[child]]);
        };
        if (std::reduce(node.counts.begin(), node.counts.end()) > grain)
            tbb::parallel_for(0, width, fit);
        else
            for (int child = 0; child < width; ++child)
                fit(child);

        constexpr float infinity = std::numeric_limits<float>::infinity();
        Box3f whole;
        for (int child = 0; child < width; ++child) {
            const Box3f& box = boxes[child];
            whole.extend(box);
            for (int axis = 0; axis < 3; ++axis) {
                node.planes[axis][child] = box.isEmpty() ? infinity : box.min()[axis];
                node.planes[3 + axis][child] = box.isEmpty() ? -infinity : box.max()[axis];
            }
        }
        return whole;
    }

    std::span<const Vector3<float>> positions_;
    std::span<const std::array<std::uint32_t, 3>> triangles_;
    std::vector<Key> keys_;
    Tree tree_;
};

} // namespace

Tree build(std::span<const Vector3<float>> positions,
           std::span<const std::array<std::uint32_t, 3>> triangles) {
    return Builder(positions, triangles).build();
}

} // namespace barylab::bvh
