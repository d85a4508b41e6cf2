#pragma once

#include "core/geometry/triangle.h"

#include <optional>

namespace barylab {

enum class Center { Centroid, Incenter, Circumcenter, Orthocenter, NinePoint };
inline constexpr std::array allCenters{Center::Centroid, Center::Incenter, Center::Circumcenter,
                                       Center::Orthocenter, Center::NinePoint};

/// A special point, found from its weights.
struct SpecialPoint {
    Vec3 proportions; ///< the weights before they are scaled to sum to 1
    double total;
    Vec3 weights;
    Vec2 point;
    std::optional<double> radius; ///< of the circle that it is the centre of
};

struct Centers {
    Vec3 sides;      ///< a = |BC|, b = |CA|, c = |AB|
    Vec3 cornerDots; ///< (B − A) · (C − A) and so on: zero at a right angle, negative at an obtuse one
    std::array<SpecialPoint, 5> points;
    std::array<SpecialPoint, 3> midpoints; ///< of BC, CA and AB

    const SpecialPoint& operator[](Center center) const { return points.at(static_cast<int>(center)); }
};

/// Nothing for collinear vertices.
std::optional<Centers> centersOf(const Triangle2& triangle);

/// The point of the line AB that is nearest to P. Needs A ≠ B.
Vec2 footOn(const Vec2& a, const Vec2& b, const Vec2& p);

} // namespace barylab
