// Colours the fragments that a tile was left with.
#if defined(BARYLAB_RASTER_SHADING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RASTER_SHADING_INL_H
#undef BARYLAB_RASTER_SHADING_INL_H
#else
#define BARYLAB_RASTER_SHADING_INL_H
#endif

#include "core/raster/texturing-inl.h"
#include "core/shading/phong-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// The pixels that are shaded together: the lanes of four rows, one below the other.
using Block = Pair<Pair<Floats>>;
inline constexpr int blockRows = 4;

HWY_INLINE Block blockOf(Floats a, Floats b, Floats c, Floats d) {
    return {{a, b}, {c, d}};
}

HWY_INLINE Block attributeBlock(const raster::PixelRun* runs, int axis, int lane) {
    return blockOf(loadLanes(runs[0].attribute[axis], lane), loadLanes(runs[1].attribute[axis], lane),
                   loadLanes(runs[2].attribute[axis], lane), loadLanes(runs[3].attribute[axis], lane));
}

HWY_INLINE Block distanceBlock(const raster::PixelRun* runs, int lane) {
    return blockOf(loadLanes(runs[0].distance, lane), loadLanes(runs[1].distance, lane),
                   loadLanes(runs[2].distance, lane), loadLanes(runs[3].distance, lane));
}

HWY_INLINE Triple<Block> shownColour(const Triple<Block>& intensity, float white, phong::Encoding encoding) {
    return {shownValue(intensity.x, white, encoding), shownValue(intensity.y, white, encoding),
            shownValue(intensity.z, white, encoding)};
}

/// toByte() on lanes within 0…1. Adding 2²³ leaves a whole number in a float's lowest bits.
HWY_INLINE Ints byteLanes(Floats shown) {
    const Floats whole = hn::Floor((shown * 255.0F + 0.5F).lanes);
    return hn::And(hn::BitCast(IntTag(), (whole + 8388608.0F).lanes), hn::Set(IntTag(), 255));
}

class ShadingPass {
public:
    explicit ShadingPass(const raster::Pipeline& pipeline)
        : pipeline_(pipeline), perspective_(pipeline.camera.projection == Projection::Perspective),
          backward_(-pipeline.centreLine.direction.cast<float>()),
          stepX_((perspective_ ? pipeline.lineStepX.direction : pipeline.lineStepX.origin).cast<float>()),
          stepY_((perspective_ ? pipeline.lineStepY.direction : pipeline.lineStepY.origin).cast<float>()),
          firstSample_((Vec2::Constant(0.5) - pipeline.screenSize / 2).cast<float>()),
          white_(static_cast<float>(pipeline.scene.white)), call_(&pipeline.calls.front()) {}

    /// Fills the buffer's colours.
    void shade(const raster::PixelBox& tile, raster::TileBuffer& buffer) {
        for (int x = 0; x < tile.width(); x += laneCount)
            for (int y = 0; y < tile.height(); y += blockRows)
                shadeBlock(&buffer.runs[x / raster::PixelRun::length][y],
                           &buffer.uvs[x / raster::PixelRun::length][y], x % raster::PixelRun::length,
                           tile.left + x, tile.top + y, &buffer.colour[y][x]);
    }

private:
    /// Goes through the block's objects from the last drawn to the first. There is nearly always just one.
    HWY_INLINE void shadeBlock(const raster::PixelRun* runs, const raster::UvRun* uvs, int lane, int x, int y,
                               int* pixels) {
        for (int row = 0; row < blockRows; ++row)
            hn::Store(hn::Set(IntTag(), static_cast<int>(pipeline_.background)), IntTag(),
                      pixels + row * raster::tileWidth);
        for (int last = lastBefore(pipeline_.primitiveCount, runs, lane); last != raster::noPrimitive;
             last = call_->first == 0 ? raster::noPrimitive : lastBefore(call_->first, runs, lane)) {
            if (!call_->draws(last))
                call_ = &pipeline_.callOf(last);
            const auto [r, g, b] = colourOf(runs, uvs, lane, x, y);
            store(r.low.low, g.low.low, b.low.low, &runs[0].primitive[lane], pixels);
            store(r.low.high, g.low.high, b.low.high, &runs[1].primitive[lane], pixels + raster::tileWidth);
            store(r.high.low, g.high.low, b.high.low, &runs[2].primitive[lane],
                  pixels + 2 * raster::tileWidth);
            store(r.high.high, g.high.high, b.high.high, &runs[3].primitive[lane],
                  pixels + 3 * raster::tileWidth);
        }
    }

    /// The block's greatest primitive below `end`, or noPrimitive.
    static HWY_INLINE int lastBefore(int end, const raster::PixelRun* runs, int lane) {
        Ints last = hn::Set(IntTag(), raster::noPrimitive);
        HWY_UNROLL(4)
        for (int row = 0; row < blockRows; ++row) {
            const Ints primitives = hn::Load(IntTag(), &runs[row].primitive[lane]);
            last =
                hn::IfThenElse(hn::Lt(primitives, hn::Set(IntTag(), end)), hn::Max(last, primitives), last);
        }
        return hn::GetLane(hn::MaxOfLanes(IntTag(), last));
    }

    /// Writes those pixels of one row that show the current object.
    HWY_INLINE void store(Floats red, Floats green, Floats blue, const int* primitives, int* pixels) const {
        const Ints opaque = hn::Set(IntTag(), static_cast<int>(packArgb(0, 0, 0)));
        const Ints packed = hn::Or(hn::Or(opaque, hn::ShiftLeft<16>(byteLanes(red))),
                                   hn::Or(hn::ShiftLeft<8>(byteLanes(green)), byteLanes(blue)));
        const Ints shown = hn::Load(IntTag(), primitives);
        const auto own = hn::AndNot(hn::Lt(shown, hn::Set(IntTag(), call_->first)),
                                    hn::Lt(shown, hn::Set(IntTag(), call_->end)));
        hn::Store(hn::IfThenElse(own, packed, hn::Load(IntTag(), pixels)), IntTag(), pixels);
    }

    /// From 0 to 1, for the block whose top left pixel is (x, y) on the screen.
    HWY_INLINE Triple<Block> colourOf(const raster::PixelRun* runs, const raster::UvRun* uvs, int lane, int x,
                                      int y) const {
        const Triple<Block> attribute{attributeBlock(runs, 0, lane), attributeBlock(runs, 1, lane),
                                      attributeBlock(runs, 2, lane)};
        // An exact sphere has no vertices: it is grey among the weights, and always lit here.
        const Triple<Block> thirds{Block(1.0F / 3), Block(1.0F / 3), Block(1.0F / 3)};
        if (pipeline_.attribute == raster::Attribute::Weights)
            return shownColour(call_->mesh ? attribute : thirds, 1, phong::Encoding::Linear);
        if (pipeline_.options.view == raster::View::Normals)
            return shownColour(unit(attribute) + Triple<Block>{Block(1), Block(1), Block(1)}, 2,
                               phong::Encoding::Linear);
        // Where the vertices were lit, the highlight is already mixed in, and the texture multiplies it too.
        const bool alreadyLit = pipeline_.attribute == raster::Attribute::Intensity && call_->mesh;
        const Reflected<Block> light = alreadyLit
                                           ? Reflected<Block>{attribute, {Block(0), Block(0), Block(0)}}
                                           : lit(attribute, distanceBlock(runs, lane), x, y);
        return shownColour(call_->texture ? light.tinted(texels(runs, uvs, lane, x, y)) : light.sum(), white_,
                           pipeline_.options.lighting.encoding);
    }

    HWY_INLINE Floats acrossOf(int x) const {
        return Floats(laneNumbers(FloatTag())) + (firstSample_.x() + static_cast<float>(x));
    }
    HWY_INLINE Floats downOf(int y) const { return firstSample_.y() + static_cast<float>(y); }

    /// A fragment lies on its pixel's sight line, so its distance is enough to find it again.
    HWY_INLINE Reflected<Block> lit(const Triple<Block>& normal, const Block& distance, int x, int y) const {
        const Floats across = acrossOf(x);
        const Floats down = downOf(y);
        const Triple<Block> aside =
            blockOf(across, across, across, across) * tripleOf<Block>(stepX_) +
            blockOf(down, down + 1.0F, down + 2.0F, down + 3.0F) * tripleOf<Block>(stepY_);
        // In perspective the lines fan out from the eye; otherwise they run parallel, and start apart.
        const Block fan(perspective_ ? 1 : 0);
        const Triple<Block> toEye = tripleOf<Block>(backward_) - fan * aside;
        const Triple<Block> fromEye = (Block(1) - fan) * aside - distance * toEye;
        return illuminate(call_->pixelLighting, fromEye, normal, toEye);
    }

    HWY_NOINLINE Triple<Block> texels(const raster::PixelRun* runs, const raster::UvRun* uvs, int lane, int x,
                                      int y) const {
        const auto inRow = [&](int row) HWY_ATTR {
            return texelLanes(*call_->texture, uvs[row], lane, loadLanes(runs[row].distance, lane),
                              acrossOf(x), downOf(y + row));
        };
        const std::array rows{inRow(0), inRow(1), inRow(2), inRow(3)};
        const auto channel = [&](Floats Triple<Floats>::*part) HWY_ATTR {
            return blockOf(rows[0].*part, rows[1].*part, rows[2].*part, rows[3].*part);
        };
        return {channel(&Triple<Floats>::x), channel(&Triple<Floats>::y), channel(&Triple<Floats>::z)};
    }

    const raster::Pipeline& pipeline_;
    bool perspective_;
    Vector3<float> backward_, stepX_, stepY_;
    Vector2<float> firstSample_; ///< pixel (0, 0)'s centre, from the screen's centre
    float white_;
    const raster::DrawCall* call_;
};

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
