#pragma once

#include "core/raster/coverage.h"
#include "core/raster/depth.h"
#include "core/shading/phong.h"

#include <cstdint>
#include <optional>

namespace barylab::raster {

/// The most pixels a side that one frame holds, and that the screen may have of which it is a region.
inline constexpr int maxFrameSide = 16384;
inline constexpr int maxScreenSide = 65536;

/// Which faces are thrown away. Culling the Front shows every object's far side.
enum class Culling { None, Back, Front };

/// When it is Skipped, a vertex behind the eye is divided by a negative w and lands mirrored.
enum class NearClipping { On, Skipped };

enum class DepthFormat { Float, Bits24, Bits16, Bits8 };

/// Where light is worked out: at each triangle's centroid, at its vertices, or at every pixel.
/// An exact sphere has no triangles, and is always lit at every pixel.
enum class Shading { Flat, Gouraud, Phong };

/// The ModelMatrix tilts normals the wrong way on an object that is scaled unevenly.
enum class NormalTransform { InverseTranspose, ModelMatrix };

/// What the colour buffer shows.
enum class View {
    Colour,
    Depth,    ///< the stored depth as a grey
    Overdraw, ///< how many fragments fell on the pixel, as overdrawColour()
    Ids,      ///< a colour for each primitive
    Normals,  ///< (N + 1) / 2, in world space
    Weights,  ///< the perspective-correct α, β and γ as red, green and blue
};

struct RenderOptions {
    /// The part of the screen to draw, which is all of it by default. Its pixels are exactly those of
    /// the whole picture, so a large one can be made in bands.
    std::optional<PixelBox> region;
    /// Draws only so many primitives, counted through the objects in order.
    std::optional<std::int64_t> primitiveLimit;
    bool transparentBackground = false;
    bool keepIds = false;

    Culling culling = Culling::None;
    NearClipping nearClipping = NearClipping::On;
    DepthOptions depth;
    DepthFormat depthFormat = DepthFormat::Float;
    Shading shading = Shading::Phong;
    NormalTransform normalTransform = NormalTransform::InverseTranspose;
    phong::Options lighting;

    View view = View::Colour;
    /// The depths that View::Depth shows as black and as white; by default the frame's least and greatest.
    std::optional<Vec2> depthViewRange;

    bool operator==(const RenderOptions&) const = default;
};

constexpr int depthBits(DepthFormat format) {
    switch (format) {
    case DepthFormat::Bits8: return 8;
    case DepthFormat::Bits16: return 16;
    case DepthFormat::Bits24: return 24;
    case DepthFormat::Float: break;
    }
    return 32;
}

/// The whole number that stands for a depth of 1, or 0 for floats.
constexpr int depthLevels(DepthFormat format) {
    return format == DepthFormat::Float ? 0 : (1 << depthBits(format)) - 1;
}

/// In bytes, as a graphics card would pack the buffers.
struct BufferMemory {
    std::int64_t colour, depth;
};

inline BufferMemory bufferMemory(const Vec2i& size, DepthFormat format) {
    const std::int64_t pixels = std::int64_t{size.x()} * size.y();
    return {pixels * std::int64_t{sizeof(Argb)}, pixels * depthBits(format) / 8};
}

} // namespace barylab::raster
