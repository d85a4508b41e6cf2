#pragma once

#include "core/raytrace/shadow_map.h"
#include "core/raytrace/whitted.h"

/// A shadow is what the light cannot see: I = I_rest + v·I_light, where v is the share of the light in view.
namespace barylab::shadow {

inline constexpr int mostSamplesAcross = 8;

/// Area sends rays to many points of a square light.
enum class Method { Map, Ray, Area };
/// An Endless ray also counts what lies behind a point light.
enum class Reach { ToLight, Endless };

struct Options {
    Method method = Method::Map;
    double bias = 0.6;     ///< in texels, see Map::lookUp; a plane needs 0.5
    double lightSize = 1;  ///< the side of a square round the light's position, along x and z
    int samplesAcross = 6; ///< the square gets this many rays squared
    raytrace::Offset offset = raytrace::Offset::Relative;
    Reach reach = Reach::ToLight;

    bool operator==(const Options&) const = default;
};

/// A scene, ready to be asked about the shadows of one light. Its other lights reach everywhere.
/// Throws std::invalid_argument for a light that the scene lacks, and as Map and phong::shade() do.
struct World {
    World(const Scene& scene, int lightIndex, int mapSize);

    struct Finish {
        phong::Lighting<double> rest, direct;
    };
    Light light;
    raytrace::PreparedScene geometry;
    Map map;
    std::vector<Finish> finishes; ///< one for each object
    Rgb background;               ///< as an intensity
    double white;
};

// Events, in the order in which they happen. A LookUp follows PointFound if the method is Map.
struct PointFound {
    Ray sight;
    raytrace::Hit hit;
    Vec3 l; ///< the unit vector towards the light
    double nDotL;
};
struct RayTested {
    Vec3 target;                      ///< on the light; for a directional one, a direction
    Ray ray;                          ///< reaches a point light at t = 1
    std::optional<raytrace::Hit> hit; ///< the nearest, even if it lies behind the light
    bool lit;
};
/// Follows the RayTested of each sample of an area light.
struct SamplesCounted {
    int lit, all;
    double visibility;
    /// The mean t of the blockers, and the penumbra's width by similar triangles. Only before a point light.
    std::optional<double> blockedAt, penumbra;
};
using Event = std::variant<PointFound, LookUp, RayTested, SamplesCounted>;
using Listener = std::function<void(const Event&)>;

/// Where a sample lies on the square light, in x and z from −½ to ½. The grid is sheared so that no two
/// samples share a row or a column, and an edge along either passes them one at a time.
Vec2 samplePlace(int sample, int samplesAcross);

/// The share of the light that rays from `start` reach: 0 or 1 unless the method is Area.
/// Throws std::invalid_argument for a number of samples that is out of range.
double visibilityFrom(const World& world, const Vec3& start, const Options& options,
                      const Listener& listener = {});

struct Pixel {
    std::optional<double> visibility; ///< none for the background; 0 on a surface that faces away
    Rgb rest, direct, colour;
    phong::Encoded encoded;
};

/// One pixel of render()'s picture, by the same code.
Pixel shadePixel(const World& world, const whitted::Screen& screen, const Vec2i& pixel,
                 const Options& options = {}, const Listener& listener = {});

/// `progress` is told of the rows done, on the calling thread only, and cancels by throwing.
Image<Argb> render(const World& world, const whitted::Screen& screen, const Options& options = {},
                   const std::function<void(int done, int total)>& progress = {});

/// A rectangle in the air.
struct Sheet {
    Vec3 corner, across, down;

    bool operator==(const Sheet&) const = default;
};

/// visibilityFrom() at the centres of a grid over the sheet.
Image<double> visibilityOver(const World& world, const Sheet& sheet, const Vec2i& size,
                             const Options& options = {},
                             const std::function<void(int done, int total)>& progress = {});

} // namespace barylab::shadow
