#include "core/geometry/triangulate.h"

#include <algorithm>
#include <numeric>

namespace barylab {

std::vector<std::array<int, 3>> triangulate(std::span<const Vec3> corners) {
    Vec3 normal = Vec3::Zero();
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += (corners[i - 1] - corners[0]).cross(corners[i] - corners[0]);
    const auto side = [&](int from, int to, int point) {
        return normal.dot((corners[to] - corners[from]).cross(corners[point] - corners[from]));
    };

    std::vector<int> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    // An ear turns the polygon's own way, and holds no other corner, not even on its edge.
    const auto isEar = [&](int a, int b, int c) {
        return side(a, b, c) > 0 && std::ranges::none_of(left, [&](int other) {
                   const Vec3& point = corners[other];
                   return side(c, a, other) >= 0 && side(a, b, other) >= 0 && side(b, c, other) >= 0 &&
                          point != corners[a] && point != corners[b] && point != corners[c];
               });
    };

    std::vector<std::array<int, 3>> triangles;
    for (std::size_t at = 1, misses = 0; left.size() >= 3; at %= left.size()) {
        const std::size_t count = left.size();
        const std::array ear{left[(at + count - 1) % count], left[at], left[(at + 1) % count]};
        // A polygon that crosses itself may have no ear. What is left of it is then cut up as it comes.
        if (misses < count && !isEar(ear[0], ear[1], ear[2])) {
            ++misses;
            ++at;
            continue;
        }
        triangles.push_back(ear);
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
        misses = misses < count ? 0 : misses;
    }
    return triangles;
}

} // namespace barylab
