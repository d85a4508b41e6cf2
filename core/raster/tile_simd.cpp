// Draws one tile into the frame. Highway compiles this file once for each instruction
// set, and picks the best when the program runs.
#include "core/raster/tile.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/raster/tile_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/raster/shading-inl.h"
#include "core/raster/visibility-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// A tile's place in one of the frame's buffers.
template <class Pixel>
class TileOutput {
public:
    TileOutput(Image<Pixel>& image, const raster::PixelBox& tile, const raster::PixelBox& region)
        : image_(image), left_(tile.left - region.left), top_(tile.top - region.top), width_(tile.width()) {}

    bool wanted() const { return image_.width() > 0; }

    void fillRow(int row, Pixel value) const {
        std::array<Pixel, raster::PixelRun::length> run;
        run.fill(value);
        copyRow(run.data(), 0, row);
    }

    /// The row's runs of pixels lie `stride` bytes apart.
    HWY_INLINE void copyRow(const void* firstRun, std::size_t stride, int row) const {
        if (!wanted())
            return;
        constexpr int length = raster::PixelRun::length;
        const auto* from = static_cast<const std::byte*>(firstRun);
        Pixel* to = image_.row(top_ + row) + left_;
        int left = width_;
        for (; left >= length; left -= length, to += length, from += stride)
            std::memcpy(to, from, length * sizeof(Pixel));
        if (left > 0)
            std::memcpy(to, from, left * sizeof(Pixel));
    }

private:
    Image<Pixel>& image_;
    int left_, top_, width_;
};

void drawTileOnLanes(const raster::Pipeline& pipeline, const raster::Bins& bins, int tile,
                     raster::TileBuffer& buffer, raster::Frame& frame) {
    const raster::PixelBox box = bins.grid.box(tile);
    const TileOutput colour(frame.colour, box, pipeline.region);
    const TileOutput depth(frame.depth, box, pipeline.region);
    const TileOutput primitives(frame.primitives, box, pipeline.region);
    const TileOutput overdraw(frame.overdraw, box, pipeline.region);

    if (std::ranges::all_of(bins.batches,
                            [&](const raster::Batch& batch) { return batch.tiles[tile].empty(); })) {
        for (int row = 0; row < box.height(); ++row) {
            colour.fillRow(row, pipeline.background);
            depth.fillRow(row, static_cast<float>(raster::clearDepth(pipeline.options.depth)));
            primitives.fillRow(row, raster::noPrimitive);
            overdraw.fillRow(row, 0);
        }
        return;
    }

    VisibilityPass visibility(pipeline, box, buffer);
    visibility.clear();
    for (const raster::Batch& batch : bins.batches)
        visibility.draw(bins, batch, tile);

    ShadingPass(pipeline).shade(box, buffer);

    for (int row = 0; row < box.height(); ++row) {
        colour.copyRow(&buffer.colour[row], raster::PixelRun::length * sizeof(int), row);
        depth.copyRow(&buffer.runs[0][row].depth, sizeof buffer.runs[0], row);
        primitives.copyRow(&buffer.runs[0][row].primitive, sizeof buffer.runs[0], row);
        overdraw.copyRow(&buffer.overdraw[0][row], sizeof buffer.overdraw[0], row);
    }
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace barylab {

HWY_EXPORT(drawTileOnLanes);

void raster::drawTile(const Pipeline& pipeline, const Bins& bins, int tile, TileBuffer& buffer,
                      Frame& frame) {
    HWY_DYNAMIC_DISPATCH(drawTileOnLanes)(pipeline, bins, tile, buffer, frame);
}

} // namespace barylab
#endif
