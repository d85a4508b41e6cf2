#pragma once

#include "core/math/vector.h"

namespace barylab {

/// R(t) = O + tD for t ≥ 0. D need not have unit length: t counts in units of D as given.
struct Ray {
    Vec3 origin = Vec3::Zero();
    Vec3 direction = Vec3::UnitZ();

    Vec3 at(double t) const { return origin + t * direction; }
    bool operator==(const Ray&) const = default;
};

/// The same ray in another space. The direction is not renormalised, so t means the same in both.
inline Ray transformed(const Ray& ray, const Mat4& affine) {
    return {affine.topLeftCorner<3, 3>() * ray.origin + affine.topRightCorner<3, 1>(),
            affine.topLeftCorner<3, 3>() * ray.direction};
}

} // namespace barylab
