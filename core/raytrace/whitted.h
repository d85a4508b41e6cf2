#pragma once

#include "core/raytrace/prepared_scene.h"
#include "core/scene/camera.h"
#include "core/shading/lighting.h"

#include <functional>
#include <span>

/// Whitted's recursive ray tracer: I = I_local + kr·I_reflected + kt·I_transmitted.
namespace barylab::whitted {

/// What a ray tracer needs to know of an object, beyond its Material.
struct Optics {
    static constexpr double darkSquare = 0.4; ///< the share of I_local that a chequer's dark squares keep

    bool ownKr = false; ///< else kr is the material's ks
    Rgb kr = Rgb::Zero();
    Rgb kt = Rgb::Zero();
    double index = 1.5; ///< of refraction; outside every object it is 1
    int squares = 0;    ///< of a chequer, along each side; 0 for none

    bool operator==(const Optics&) const = default;
};

inline constexpr int deepest = 16;
/// No tree grows beyond this, though each hit may double it.
inline constexpr int mostRaysInTree = 255;
inline constexpr int mostSamplesAcross = 4;

/// Simple transparency blends with what lies straight behind: I = (1 − kt)·I_surface + kt·I_behind.
enum class Transparency { Refracted, Simple };
/// A ray that leaves an object goes from its index to 1, so the ratio is the inverse of that on entering.
enum class LeavingRatio { Inverted, AsEntering };
/// Past the critical angle no ray gets through, and the reflected ray carries kt as well as kr.
enum class TotalReflection { Reflected, Ignored };

struct Options {
    int maxDepth = 5;        ///< the primary ray has depth 1
    double threshold = 0.01; ///< a ray is not traced if its weight is below this in every channel
    int samplesAcross = 1;   ///< a pixel is the mean of this many rays squared, on a grid
    bool shadows = true;
    Transparency transparency = Transparency::Refracted;
    LeavingRatio leavingRatio = LeavingRatio::Inverted;
    TotalReflection totalReflection = TotalReflection::Reflected;
    raytrace::Offset offset = raytrace::Offset::Relative;

    bool operator==(const Options&) const = default;
};

/// A scene and its optics, made ready for tracing. Objects past the end of `optics` get the default.
/// Throws std::invalid_argument as phong::shade() does, and for an index that is not above 0.
struct World {
    World(const Scene& scene, std::span<const Optics> optics);

    struct Finish {
        Rgb ambient, kr, kt;
        double index;
        Vec3 squaresPerUnit; ///< in local space
        Vec3 chequerCorner;
        std::vector<phong::Lighting<double>> lights; ///< each alone, so that each can be in shadow
        std::optional<SurfaceTexture> texture;
    };
    raytrace::PreparedScene geometry;
    std::vector<Finish> finishes; ///< one for each body
    std::vector<Light> lights;
    Rgb background; ///< as an intensity
    double white;
};

enum class Branch { Primary, Reflected, Transmitted };

/// A ray's place in its tree. Its weight is the share of its colour that reaches the pixel.
struct Path {
    Branch branch = Branch::Primary;
    int depth = 1;
    Rgb weight = Rgb::Ones();
};

// Events. A ray begins with RayCast and ends with Returned; its children's events lie between the two.
struct RayCast {
    Path path;
    Ray ray; ///< its direction has unit length
    std::optional<raytrace::Hit> hit;
    Rgb kr, kt; ///< of the surface; 0 on a miss
};
struct TexelFound { ///< only where there is a texture
    Texel texel;
};
/// A light that the surface faces gets a shadow ray, which keeps kt of it at each surface that it crosses.
struct LightTested {
    int light;
    double nDotL;
    std::optional<Ray> shadowRay; ///< to a point light at t = 1
    std::optional<raytrace::Hit> blocker;
    Rgb visibility, diffuse, specular;
};
struct LocalFound {
    Rgb ambient, direct;
    double pattern; ///< 1, or Optics::darkSquare
    Rgb local;
};
struct Refracted {
    Vec3 incoming, normal;
    double from, to; ///< the two indices
    double cosIn, sinIn, sinOut;
    std::optional<double> cosOut; ///< none past the critical angle
    Vec3 direction;

    double ratio() const { return from / to; }
    double degreesIn() const { return degrees(std::atan2(sinIn, cosIn)); }
    double degreesOut() const { return degrees(std::atan2(sinOut, *cosOut)); }
};
struct Mirrored {
    Vec3 incoming, normal;
    double cosIn;
    Vec3 direction;
};
enum class Limit { Depth, Threshold, TreeSize };
/// A ray that is called for, and counts as black if a limit stops it.
struct Spawned {
    Path path;
    Rgb parentWeight, share;
    Ray ray;
    std::optional<Limit> stoppedBy;
};
/// colour = localShare∘local + reflectedShare∘reflected + transmittedShare∘transmitted. On a miss, `local`
/// is the background.
struct Returned {
    Rgb localShare, local, reflectedShare, reflected, transmittedShare, transmitted, colour;
};
using Event =
    std::variant<RayCast, TexelFound, LightTested, LocalFound, Refracted, Mirrored, Spawned, Returned>;
using Listener = std::function<void(const Event&)>;

/// Snell's law for unit vectors, with the normal on the side that the ray comes from.
Refracted refract(const Vec3& incoming, const Vec3& normal, double from, double to);

/// A camera's screen. Its near and far planes play no part.
struct Screen {
    /// Throws std::invalid_argument for an empty size.
    Screen(const Camera& camera, const Vec2i& pixels);

    Ray rayThroughCentre(const Vec2i& pixel) const {
        const Vec2 at = pixel.cast<double>() + Vec2(0.5, 0.5);
        return {corner.origin + at.x() * across.origin + at.y() * down.origin,
                corner.direction + at.x() * across.direction + at.y() * down.direction};
    }

    Vec2i size;
    Ray corner;       ///< through the top left of the first pixel
    Ray across, down; ///< what one pixel adds to its origin and its direction
};

/// Where a sample lies in its pixel, from 0 to 1. Samples count row by row.
Vec2 samplePlace(int sample, int samplesAcross);

struct Pixel {
    std::vector<Rgb> samples;
    Rgb colour; ///< their mean, unclamped
    phong::Encoded encoded;
};

// These two throw std::invalid_argument for a depth or a number of samples that is out of range.

/// One pixel of render()'s picture, by the same code. `listener` hears the tree of one sample.
Pixel tracePixel(const World& world, const Screen& screen, const Vec2i& pixel, const Options& options = {},
                 const Listener& listener = {}, int watchedSample = 0);

/// How many rays there were at each depth, from 1. Shadow rays are not counted.
using RayCounts = std::array<std::int64_t, deepest>;

struct Frame {
    Image<Argb> colour;
    RayCounts rays{};
};

/// `progress` is told of the rows done, on the calling thread only, and cancels by throwing.
Frame render(const World& world, const Screen& screen, const Options& options = {},
             const std::function<void(int done, int total)>& progress = {});

} // namespace barylab::whitted
