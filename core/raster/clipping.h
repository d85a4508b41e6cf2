#pragma once

#include "core/raster/render_options.h"

#include <array>
#include <cstdint>
#include <vector>

namespace barylab::raster {

/// The width, in pixels, of the square round the screen's centre in which vertices may lie. A triangle
/// that merely leaves the screen needs no clipping, since its pixels there are never visited.
inline constexpr int guardBandSide = maxScreenSide * 3 / 2;

struct ClipVertex {
    Vec4 position; ///< in clip space
    Vec3 weights;  ///< where it lies in the original triangle

    bool operator==(const ClipVertex&) const = default;
};

/// A bit for each plane that a vertex lies beyond. 0 means that it can be projected as it is.
using Outcode = std::uint8_t;

/// The part of clip space between the near and far planes and within the guard band.
class ClipVolume {
public:
    static constexpr Outcode beyondNear = 1 << 0;
    static constexpr Outcode beyondFar = 1 << 1;
    static constexpr Outcode mirrored = 1 << 6; ///< behind the eye, with NearClipping::Skipped
    static constexpr Outcode notFinite = 1 << 7;

    ClipVolume(const Vec2i& screenSize, NearClipping nearClipping)
        : guard_(guardBandSide / screenSize.cast<double>().array()), nearClipping_(nearClipping) {}

    Outcode outcode(const Vec4& p) const {
        const bool inside = std::abs(p.z()) < p.w() && std::abs(p.x()) < guard_.x() * p.w() &&
                            std::abs(p.y()) < guard_.y() * p.w() && std::isfinite(p.w());
        return inside ? 0 : planesBeyond(p);
    }

    /// What is left of a triangle: a convex polygon of the same winding, or nothing.
    std::vector<ClipVertex> clip(std::vector<ClipVertex> polygon) const;

private:
    static constexpr int planeCount = 6;

    /// Positive on the side that is kept.
    double heightAbove(int plane, const Vec4& p) const;
    Outcode planesBeyond(const Vec4& p) const;

    Vec2 guard_; ///< the guard band's half width and half height in NDC
    NearClipping nearClipping_;
};

/// Whether a triangle with these vertices is certain to leave nothing.
constexpr bool clipsAway(Outcode a, Outcode b, Outcode c) {
    return (a & b & c) != 0 || ((a | b | c) & ClipVolume::notFinite) != 0;
}

} // namespace barylab::raster
