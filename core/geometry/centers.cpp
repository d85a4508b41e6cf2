#include "core/geometry/centers.h"

#include "core/geometry/barycentric.h"

namespace barylab {
namespace {

SpecialPoint pointWith(const Triangle2& triangle, const Vec3& proportions, double total) {
    const auto& [a, b, c] = triangle;
    const Vec3 weights = proportions / total;
    // Relative to A, since a sliver's weights are huge and would magnify the coordinates' rounding.
    return {proportions, total, weights, a + weights[1] * (b - a) + weights[2] * (c - a)};
}

} // namespace

std::optional<Centers> centersOf(const Triangle2& triangle) {
    const auto& [a, b, c] = triangle;
    if (bary::collinear(a, b, c))
        return {};

    Centers centers;
    Vec3 squares;
    Vec3& dots = centers.cornerDots;
    for (int i = 0; i < 3; ++i) {
        const Vec2& start = triangle[edgeStart(i)];
        const Vec2& end = triangle[edgeEnd(i)];
        squares[i] = (end - start).squaredNorm();
        dots[i] = (start - triangle[i]).dot(end - triangle[i]);
        centers.midpoints[i] = pointWith(triangle, Vec3::Ones() - Vec3::Unit(i), 2);
    }
    centers.sides = squares.cwiseSqrt();

    // The last three totals are multiples of the squared area, which is safer than adding up terms
    // of both signs.
    const double doubleArea = std::abs(edgeFunction(a, b, c));
    const Vec3 outer = squares.cwiseProduct(dots);
    const Vec3 ortho(dots[1] * dots[2], dots[2] * dots[0], dots[0] * dots[1]);
    centers.points = {pointWith(triangle, Vec3::Ones(), 3),
                      pointWith(triangle, centers.sides, centers.sides.sum()),
                      pointWith(triangle, outer, 2 * doubleArea * doubleArea),
                      pointWith(triangle, ortho, doubleArea * doubleArea),
                      pointWith(triangle, outer + 2 * ortho, 4 * doubleArea * doubleArea)};

    auto& [centroid, incenter, circumcenter, orthocenter, ninePoint] = centers.points;
    incenter.radius = doubleArea / centers.sides.sum();
    circumcenter.radius = centers.sides.prod() / (2 * doubleArea);
    ninePoint.radius = *circumcenter.radius / 2;
    return centers;
}

Vec2 footOn(const Vec2& a, const Vec2& b, const Vec2& p) {
    const Vec2 along = b - a;
    return a + along * (along.dot(p - a) / along.squaredNorm());
}

} // namespace barylab
