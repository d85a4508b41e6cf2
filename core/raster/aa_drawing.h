#pragma once

#include "core/math/image.h"
#include "core/raster/coverage.h"

#include <span>
#include <vector>

/// Antialiasing of triangles that are given in pixels. Colours are amounts of light, which can be
/// averaged; they are encoded as sRGB only for the screen.
namespace barylab::raster::aa {

/// Both patterns fan out from vertex A and look alike on white. Stripes are painted on one triangle,
/// so only shading finds them. Spokes are thin triangles, so coverage does.
enum class Pattern { Plain, Stripes, Spokes };

struct Surface {
    Triangle3 vertices; ///< x and y in pixels, and z from 0 (nearest) to 1
    Rgb colour = Rgb::Zero();
    Pattern pattern = Pattern::Plain;
    int repeats = 12; ///< how many coloured stripes or spokes

    bool operator==(const Surface&) const = default;
};

/// One triangle, snapped and ready to be drawn.
struct Facet {
    Triangle2 corners;
    std::array<double, 3> depths;
    TriangleSetup setup;
    Rgb colour;
    int bands; ///< coloured and white by turns; 0 if it is plain

    /// At an offset from a pixel's centre, in 1/16 pixel.
    EdgeValues edgesAt(const Vec2i& pixel, const Vec2i& offset) const;
    /// Counts bands, from 0 on the edge AB to `bands` on the edge AC.
    double bandAt(const Vec3& weights) const;
    static bool isOdd(double band);
    Rgb colourOf(double band) const { return isOdd(band) ? Rgb::Ones() : colour; }
};

/// The triangles in drawing order, and which of them reach into each pixel.
class Drawing {
public:
    /// Needs coordinates within coordinateLimit.
    Drawing(const Vec2i& size, std::span<const Surface> surfaces, const Rgb& background);

    Vec2i size() const { return {touching_.width(), touching_.height()}; }
    const Rgb& background() const { return background_; }
    const Facet& facet(int index) const { return facets_[index]; }
    const std::vector<int>& touching(const Vec2i& pixel) const { return touching_(pixel.x(), pixel.y()); }

private:
    void add(const Triangle3& vertices, const Rgb& colour, int bands);

    std::vector<Facet> facets_;
    Image<std::vector<int>> touching_;
    Rgb background_;
};

/// How much of a pixel has one colour: a number of samples, or an area.
struct Share {
    Rgb colour;
    double amount;
};

/// Adds to the share of that colour, or starts one.
void addShare(std::vector<Share>& shares, const Rgb& colour, double amount);

/// An amount of light as the screen is told it, from 0 to 1.
Rgb encoded(const Rgb& light);

/// The root mean square of the difference between two encoded pictures, in levels of 1/255.
double errorBetween(const Image<Rgb>& a, const Image<Rgb>& b);

} // namespace barylab::raster::aa
