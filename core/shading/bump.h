#pragma once

#include "core/scene/texture.h"

/// Bump mapping: a surface is lit as if a height map had moved it along its normal.
namespace barylab {

/// A texture read as heights: the mean of the three channels, from 0 to 1.
inline double heightOf(const Rgb& colour) {
    return colour.mean();
}

/// The height's rates of change with u and v, from look-ups one texel to either side.
struct HeightSlopes {
    Vec2 step;          ///< one texel, in u and in v
    Vec2 before, after; ///< the heights at u ∓ step, and at v ∓ step
    Vec2 slopes;
};

inline HeightSlopes heightSlopes(const Texture& heights, const Vec2& uv, const Sampler& sampler = {},
                                 const Footprint& footprint = {}) {
    const Vec2 step = heights.size().cast<double>().cwiseInverse();
    const auto at = [&](double du, double dv) {
        return heightOf(colourAt(heights, uv + Vec2(du, dv), sampler, footprint));
    };
    const Vec2 before(at(-step.x(), 0), at(0, -step.y()));
    const Vec2 after(at(step.x(), 0), at(0, step.y()));
    return {step, before, after, (after - before).cwiseQuotient(2 * step)};
}

struct BumpedNormal {
    Vec3 gradientOfU, gradientOfV; ///< along the surface: the way in which each grows fastest, and how fast
    Vec3 tilted;                   ///< N − slope_u·∇u − slope_v·∇v
    Vec3 normal;                   ///< that, of unit length
};

/// Leans a unit normal away from where the height grows. `alongU` and `alongV` are ∂P/∂u and ∂P/∂v, and
/// `slopes` are in the same unit of length. Where the two do not span the surface, the normal is kept.
inline BumpedNormal bumpedNormal(const Vec3& normal, const Vec3& alongU, const Vec3& alongV,
                                 const Vec2& slopes) {
    const double inverseArea = 1 / normal.dot(alongU.cross(alongV));
    if (!std::isfinite(inverseArea))
        return {Vec3::Zero(), Vec3::Zero(), normal, normal};
    const Vec3 ofU = inverseArea * alongV.cross(normal);
    const Vec3 ofV = inverseArea * normal.cross(alongU);
    const Vec3 tilted = normal - slopes.x() * ofU - slopes.y() * ofV;
    return {ofU, ofV, tilted, tilted.normalized()};
}

} // namespace barylab
