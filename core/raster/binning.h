#pragma once

#include "core/raster/pipeline.h"

#include <cstdint>
#include <vector>

namespace barylab::raster {

/// A tile's buffers fit in a core's own cache.
inline constexpr int tileWidth = 128;
inline constexpr int tileHeight = 32;

/// The tiles of a region, numbered row by row.
struct TileGrid {
    PixelBox region;

    int columns() const { return (region.width() + tileWidth - 1) / tileWidth; }
    int count() const { return columns() * ((region.height() + tileHeight - 1) / tileHeight); }
    PixelBox box(int tile) const {
        const int left = region.left + tile % columns() * tileWidth;
        const int top = region.top + tile / columns() * tileHeight;
        return intersection({left, top, left + tileWidth, top + tileHeight}, region);
    }
};

/// A run of the drawing order, sorted into tiles by one thread.
struct alignas(64) Batch {
    /// A triangle that cannot use the shared vertices: it was clipped, or has attributes of its own.
    struct OwnTriangle {
        int primitive;
        ScreenTriangle vertices;
        std::optional<TriangleUvs> uvs;
    };
    std::vector<OwnTriangle> ownTriangles;
    /// For each tile, what may cover it, in order: a primitive, or ~i for ownTriangles[i].
    std::vector<std::vector<int>> tiles;
};

/// The first half of a frame: every vertex projected, and every primitive listed under its tiles.
struct Bins {
    TileGrid grid;
    std::vector<Outcode> outcodes;
    /// Set where the outcode is 0. The attribute is the outward normal.
    std::vector<ScreenVertex> vertices;
    std::vector<Batch> batches;

    void fill(const Pipeline& pipeline);
};

} // namespace barylab::raster
