#pragma once

#include "core/raster/aa_drawing.h"

#include <variant>

/// What sampling estimates: each pixel's mean light, from the exact area of every visible colour.
namespace barylab::raster::aa {

/// Convex, and measured from the top left corner of its pixel.
using Polygon = std::vector<Vec2>;

struct Patch {
    Polygon polygon;
    Rgb colour;
};

// Events, in the order in which they happen. The first three come for each triangle in the pixel.
struct ClippedToPixel {
    int triangle;
    Polygon polygon;
    std::vector<double> crosses; ///< of each corner with the next
    double area;
};
struct HiddenRemoved {
    int triangle;
    double clipped, hidden, visible;
};
struct PatchesColoured {
    int triangle;
    std::vector<Patch> patches;
    double visible, coloured, white;
};
struct AreasSummed {
    std::vector<Share> shares; ///< the background has what is left
    Rgb mean;
};
struct AreaResolved {
    Rgb mean;
    Rgb shown;
};
using AreaEvent = std::variant<ClippedToPixel, HiddenRemoved, PatchesColoured, AreasSummed, AreaResolved>;

/// The encoded picture. Triangles may overlap and cut through each other.
Image<Rgb> drawByArea(const Drawing& drawing);

/// What drawByArea does at one pixel.
std::vector<AreaEvent> replayByArea(const Drawing& drawing, const Vec2i& pixel);

} // namespace barylab::raster::aa
