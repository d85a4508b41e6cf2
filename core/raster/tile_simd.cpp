// Shades a tile's visible fragments into the frame. Highway compiles this file once for each instruction
// set, and picks the best when the program runs.
#include "core/raster/tile.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/raster/tile_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/raster/visibility-inl.h"
#include "core/shading/phong-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// toByte() and packArgb() on lanes, for channels within 0…1.
HWY_INLINE Ints packedPixels(const Triple<Floats>& shown) {
    const Ints red = hn::ConvertTo(IntTag(), (shown.x * 255.0F + 0.5F).lanes);
    const Ints green = hn::ConvertTo(IntTag(), (shown.y * 255.0F + 0.5F).lanes);
    const Ints blue = hn::ConvertTo(IntTag(), (shown.z * 255.0F + 0.5F).lanes);
    const Ints alpha = hn::Set(IntTag(), static_cast<int>(packArgb(0, 0, 0)));
    return hn::Or(hn::Or(alpha, hn::ShiftLeft<16>(red)), hn::Or(hn::ShiftLeft<8>(green), blue));
}

HWY_INLINE Triple<Floats> shownColour(const Triple<Floats>& intensity, float white,
                                      phong::Encoding encoding) {
    return {shownValue(intensity.x, white, encoding), shownValue(intensity.y, white, encoding),
            shownValue(intensity.z, white, encoding)};
}

class ShadingPass {
public:
    explicit ShadingPass(const raster::Pipeline& pipeline)
        : pipeline_(pipeline), perspective_(pipeline.camera.projection == Projection::Perspective),
          forward_(pipeline.centreLine.direction.cast<float>()),
          stepX_((perspective_ ? pipeline.lineStepX.direction : pipeline.lineStepX.origin).cast<float>()),
          stepY_((perspective_ ? pipeline.lineStepY.direction : pipeline.lineStepY.origin).cast<float>()),
          firstSample_((Vec2::Constant(0.5) - pipeline.screenSize / 2).cast<float>()),
          white_(static_cast<float>(pipeline.scene.white)),
          background_(static_cast<int>(pipeline.background)), call_(&pipeline.calls.front()) {}

    /// Fills a whole tile's width of `pixels`, for the row that starts at (left, y) on the screen.
    void shadeRow(const raster::TileBuffer& buffer, int row, int left, int y, int* pixels) {
        for (unsigned offset = 0; offset < raster::tileWidth; offset += laneCount) {
            const raster::PixelRun& run = buffer.runs[offset / raster::PixelRun::length][row];
            const unsigned lane = offset % raster::PixelRun::length;
            const Ints primitives = hn::Load(IntTag(), &run.primitive[lane]);
            Ints colours = hn::Set(IntTag(), background_);
            // Neighbours nearly always share an object, so this seldom goes round twice.
            auto waiting = hn::Gt(primitives, hn::Set(IntTag(), raster::noPrimitive));
            while (!hn::AllFalse(IntTag(), waiting)) {
                const auto own = hn::AndNot(hn::Lt(primitives, hn::Set(IntTag(), call_->first)),
                                            hn::Lt(primitives, hn::Set(IntTag(), call_->end)));
                if (hn::AllFalse(IntTag(), hn::And(own, waiting))) {
                    call_ = &pipeline_.callOf(run.primitive[lane + hn::FindFirstTrue(IntTag(), waiting)]);
                    continue;
                }
                colours = hn::IfThenElse(own, packedPixels(colourOf(run, lane, left + offset, y)), colours);
                waiting = hn::AndNot(own, waiting);
            }
            hn::StoreU(colours, IntTag(), pixels + offset);
        }
    }

private:
    HWY_INLINE Triple<Floats> colourOf(const raster::PixelRun& run, unsigned lane, int x, int y) const {
        const Triple<Floats> attribute{hn::Load(FloatTag(), &run.attribute[0][lane]),
                                       hn::Load(FloatTag(), &run.attribute[1][lane]),
                                       hn::Load(FloatTag(), &run.attribute[2][lane])};
        const raster::RenderOptions& options = pipeline_.options;
        if (pipeline_.attribute == raster::Attribute::Weights)
            return shownColour(attribute, 1, phong::Encoding::Linear);
        if (pipeline_.attribute == raster::Attribute::Intensity)
            return shownColour(attribute, white_, options.lighting.encoding);
        if (options.view == raster::View::Normals)
            return shownColour(unit(attribute) + Triple<Floats>{1.0F, 1.0F, 1.0F}, 2,
                               phong::Encoding::Linear);

        // The point lies on the pixel's sight line, so its distance is enough to find it again.
        const Floats across = Floats(hn::Iota(FloatTag(), 0)) + (firstSample_.x() + static_cast<float>(x));
        const Floats down = firstSample_.y() + static_cast<float>(y);
        const Triple<Floats> aside = across * tripleOf<Floats>(stepX_) + down * tripleOf<Floats>(stepY_);
        const Triple<Floats> direction =
            perspective_ ? tripleOf<Floats>(forward_) + aside : tripleOf<Floats>(forward_);
        const Triple<Floats> ahead = Floats(hn::Load(FloatTag(), &run.distance[lane])) * direction;
        const Triple<Floats> fromEye = perspective_ ? ahead : ahead + aside;
        return shownColour(illuminate(call_->pixelLighting, fromEye, attribute, -direction), white_,
                           options.lighting.encoding);
    }

    const raster::Pipeline& pipeline_;
    bool perspective_;
    Vector3<float> forward_, stepX_, stepY_;
    Vector2<float> firstSample_; ///< pixel (0, 0)'s centre, from the screen's centre
    float white_;
    int background_;
    const raster::DrawCall* call_;
};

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

    ShadingPass shading(pipeline);
    std::array<int, raster::tileWidth> pixels{};
    for (int row = 0; row < box.height(); ++row) {
        shading.shadeRow(buffer, row, box.left, box.top + row, pixels.data());
        colour.copyRow(pixels.data(), raster::PixelRun::length * sizeof(int), row);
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
