#pragma once

#include "core/geometry/moller_trumbore.h"
#include "core/math/image.h"
#include "core/raster/coverage.h"
#include "core/scene/camera.h"

#include <optional>
#include <vector>

/// Texture coordinates across a chequered quad, seen from the origin along −z.
namespace barylab::raster::perspective {

struct Quad {
    Vec2 size{2, 4};
    double tilt = 0;     ///< in degrees; the top leans away
    double turn = 0;     ///< in degrees, after the tilt; the right swings away
    double distance = 2; ///< of its nearest corner, in front of the eye
    int pieces = 1;      ///< it is cut into pieces × pieces quads, each of two triangles
    int chequers = 8;    ///< along each side

    /// The point with those texture coordinates, which run from (0, 0) at the bottom left to (1, 1).
    Vec3 at(const Vec2& attribute) const;
    bool operator==(const Quad&) const = default;
};

enum class Interpolation {
    PerspectiveCorrect,
    ScreenLinear, ///< as if every w were 1
    Undivided,    ///< attribute/w is used as it is
    LinearW,      ///< attribute/w is multiplied by an interpolated w
    NdcZ,         ///< the depth after the divide stands in for w
};

struct Corner {
    Vec3 position;
    Vec2 attribute;
    Vec4 clip;
    Vec3 ndc;
    Vec2 screen;
};

/// Snapped corners decide which pixels it covers. Weights come from the corners as they are, so that
/// they agree with a ray to the last digits.
struct Face {
    std::array<Corner, 3> corners;
    double doubleArea; ///< signed, on the screen
    TriangleSetup setup;
    PixelBox box;

    Triangle3 triangle() const { return {corners[0].position, corners[1].position, corners[2].position}; }
};

/// What a triangle works out once, for all its pixels.
struct Divided {
    Vec3 w; ///< or what a mistake has put in its place
    Vec3 inverseW;
    std::array<Vec2, 3> overW;
};

/// Every number on the way from a pixel's centre to its chequer.
struct Fragment {
    Vec3 edgeValues; ///< BC, CA and AB, in square pixels
    Vec3 onScreen;   ///< (α, β, γ)
    double inverseW;
    Vec2 overW;
    double w;
    Vec2 attribute;
    Vec2 chequer; ///< its column and row
    bool dark;
};

struct Probe {
    int face;
    Divided divided;
    Fragment fragment;
    Vec3 corrected; ///< the weights that the attribute has, in effect, been given
    Vec3 point;     ///< where on the quad the attribute belongs
};

class View {
public:
    /// Throws std::invalid_argument unless the quad lies beyond nearPlane and within coordinateLimit.
    View(const Quad& quad, double fieldOfView, const Vec2i& size);
    static constexpr double nearPlane = 0.1, farPlane = 1000;

    const std::vector<Face>& faces() const { return faces_; }
    Camera camera() const;
    Ray rayThrough(const Vec2i& pixel) const;

    Image<Argb> draw(Interpolation interpolation = Interpolation::PerspectiveCorrect) const;
    /// What `draw` does at one pixel, or nothing if the quad does not cover it.
    std::optional<Probe> probe(const Vec2i& pixel,
                               Interpolation interpolation = Interpolation::PerspectiveCorrect) const;

private:
    Quad quad_;
    double fieldOfView_;
    Vec2i size_;
    std::vector<Face> faces_;
};

inline constexpr Argb background = packArgb(226, 230, 238);

constexpr Argb chequerColour(bool dark) {
    return dark ? packArgb(52, 62, 84) : packArgb(255, 250, 235);
}

} // namespace barylab::raster::perspective
