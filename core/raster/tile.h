#pragma once

#include "core/raster/binning.h"
#include "core/raster/renderer.h"

#include <array>

namespace barylab::raster {

/// Eight pixels of one row, and what their nearest fragments so far will need for shading.
struct alignas(64) PixelRun {
    static constexpr int length = 8;

    std::array<float, length> depth;
    std::array<int, length> primitive;
    std::array<float, length> distance;
    std::array<std::array<float, length>, 3> attribute;
};

/// The same pixels' (u, v), written only for meshes whose vertices have them.
struct alignas(64) UvRun {
    std::array<float, PixelRun::length> u, v;
};

/// One thread's buffers. The first three are indexed by column and then row, as triangles are walked
/// downwards.
struct TileBuffer {
    static constexpr int columns = tileWidth / PixelRun::length;

    std::array<std::array<PixelRun, tileHeight>, columns> runs;
    std::array<std::array<UvRun, tileHeight>, columns> uvs;
    alignas(64) std::array<std::array<std::array<int, PixelRun::length>, tileHeight>, columns> overdraw;
    alignas(64) std::array<std::array<int, tileWidth>, tileHeight> colour;
};

/// The second half of a frame: finds what is visible in a tile, then shades each of its pixels once.
void drawTile(const Pipeline& pipeline, const Bins& bins, int tile, TileBuffer& buffer, Frame& frame);

} // namespace barylab::raster
