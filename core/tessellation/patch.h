#pragma once

#include "core/shading/bump.h"
#include "core/tessellation/domain.h"
#include "core/tessellation/height_map.h"

/// What a domain shader (in OpenGL, an evaluation shader) does with each of the tessellator's vertices.
namespace barylab::tess {

struct Patch {
    std::array<int, 3> corners; ///< their places in the control mesh, by which neighbours are found
    Triangle3 positions;
    std::array<Vec3, 3> normals; ///< of unit length
    std::array<Vec2, 3> sts;     ///< where the corners lie on the height map
    Levels levels;
};

/// A blend of unit normals is shorter than 1, so one that is Kept lifts the middle of a patch too little.
enum class NormalLength { Renormalised, Kept };
/// A Stale normal lights the displaced surface as though it were still smooth.
enum class ShadingNormal { Tilted, Stale };

struct Options {
    double rounding = 0; ///< the share of Phong tessellation: 0 leaves the patch flat
    HeightMap heights = HeightMap::Hills;
    double scale = 0; ///< how far a height of 1 moves a vertex
    NormalLength normalLength = NormalLength::Renormalised;
    ShadingNormal shadingNormal = ShadingNormal::Tilted;

    bool operator==(const Options&) const = default;
};

/// One point of the surface, with the numbers that led to it.
struct SurfacePoint {
    Vec3 weights;
    Vec3 flat;           ///< on the triangle ABC
    Triangle3 projected; ///< `flat`, dropped onto the tangent plane of each corner
    Vec3 curved;         ///< those three, blended by the weights
    Vec3 rounded;
    Vec3 blendedNormal;
    Vec3 normal; ///< zero where the corners' normals cancel
    Vec2 st;
    double height;
    double offset;
    Vec3 displaced;
};

/// On an edge the third corner's weight is exactly 0, and the other two terms may be added in either
/// order. Two patches that share the edge's corners therefore agree there, bit for bit.
SurfacePoint evaluate(const Patch& patch, const Vec3& weights, const Options& options);

/// The normal that lights a point: that of bump mapping, which displacement needs as well.
struct Tilt {
    Vec2 slopes; ///< of the offset, along s and t
    BumpedNormal bumped;
    Vec3 normal; ///< the bumped one, unless it is left Stale
};

Tilt tiltAt(const Patch& patch, const SurfacePoint& point, const Options& options);

} // namespace barylab::tess
