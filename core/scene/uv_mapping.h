#pragma once

#include "core/math/vector.h"

namespace barylab {

/// Ways to give texture coordinates to a point of an object that fills the cube −1…1. The angle round
/// the y axis is atan2(x, z), so the seam, where u jumps from 1 to 0, lies at the back.
enum class UvMapping {
    Planar,      ///< from the front: u = (x + 1)/2, v = (y + 1)/2
    Cylindrical, ///< u = ½ + angle/360°, v = (y + 1)/2
    Spherical,   ///< u = ½ + angle/360°, v = ½ + latitude/180°
    FromAbove,   ///< u = (x + 1)/2, v = (1 − z)/2
    Box          ///< planar, from the side of the cube that the point is nearest
};

struct MappedPoint {
    UvMapping mapping;
    Vec3 point;
    /// What the mapping measures: lengths from −1 to 1, or angles in degrees. On the y axis the angle is 0.
    Vec2 measured;
    Vec2 spans; ///< of each of them: 2, 180 or 360
    Vec2 uv;    ///< ½ + measured / span
};

MappedPoint mapToUv(UvMapping mapping, const Vec3& point);

} // namespace barylab
