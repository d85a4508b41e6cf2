#pragma once

#include "core/raster/aa_drawing.h"

#include <bitset>
#include <optional>
#include <span>
#include <variant>

/// MSAA and supersampling. Both keep a colour and a depth for each sample, and average the colours.
namespace barylab::raster::aa {

inline constexpr int maxSamples = 8;
inline constexpr int bytesPerColour = 4, bytesPerDepth = 4;
using SampleMask = std::bitset<maxSamples>;

/// MSAA shades a triangle once for each pixel, at its centre. Supersampling shades every sample.
enum class ShadingRate { PerPixel, PerSample };
/// Samples in OneRow all cross a level edge at once.
enum class SamplePattern { Standard, OneRow };
/// With the centre's depth for every sample, the line where two triangles cut each other stays jagged.
enum class DepthRate { PerSample, PerPixel };
/// The mean of Encoded values is too dark. Blending by coverage, as if it were opacity, lets the
/// background through a shared edge.
enum class Resolve { Light, Encoded, Blended };

struct Options {
    int samples = 4; ///< 1, 2, 4 or 8
    ShadingRate shading = ShadingRate::PerPixel;
    SamplePattern pattern = SamplePattern::Standard;
    DepthRate depth = DepthRate::PerSample;
    Resolve resolve = Resolve::Light;
};

/// From the pixel's centre, in 1/16 pixel, y down. Throws std::invalid_argument for another count.
std::vector<Vec2i> sampleOffsets(int count, SamplePattern pattern = SamplePattern::Standard);

// Events, in the order in which they happen. Those from CoverageTested to Blended come for each triangle.
struct SamplesPlaced {
    std::vector<Vec2i> offsets;
    std::vector<Vec2> points;
    double depth;
    Rgb colour;
};
struct CoverageTested {
    int triangle, sample;
    Vec3 edgeValues; ///< BC, CA and AB in square pixels, signed to be positive inside
    bool covered;
};
struct DepthTested {
    int triangle, sample;
    Vec3 weights;
    double incoming, stored;
    bool passed;
};
struct Shaded {
    int triangle;
    int sample; ///< where it was shaded, or −1 for the pixel's centre
    Vec3 weights;
    double band;
    Rgb colour;
    SampleMask written;
};
struct Blended { ///< only with Resolve::Blended, which has no Averaged
    int triangle;
    double coverage;
    Rgb before, colour, after;
};
struct Averaged {
    std::vector<Share> shares; ///< in samples
    Rgb mean;
};
struct PixelResolved {
    Rgb mean;
    Rgb shown;
    int shadings;
};
using SampleEvent =
    std::variant<SamplesPlaced, CoverageTested, DepthTested, Shaded, Blended, Averaged, PixelResolved>;

struct Sampled {
    Image<Rgb> shown; ///< encoded
    int shadings = 0; ///< only what passes the depth test is shaded
    int bytes = 0;    ///< of the samples' colours and depths
};

Sampled drawSampled(const Drawing& drawing, const Options& options = {});

/// What drawSampled does at one pixel.
std::vector<SampleEvent> replaySampled(const Drawing& drawing, const Vec2i& pixel,
                                       const Options& options = {});

struct SampleHeld {
    std::optional<int> triangle;
    double depth;
    Rgb colour;
};

/// What each of a pixel's samples holds once these, the first events of its replay, have happened.
std::vector<SampleHeld> samplesAfter(std::span<const SampleEvent> events);

} // namespace barylab::raster::aa
