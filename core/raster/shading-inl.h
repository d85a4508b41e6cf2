// Colours the fragments that a tile was left with.
#if defined(BARYLAB_RASTER_SHADING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RASTER_SHADING_INL_H
#undef BARYLAB_RASTER_SHADING_INL_H
#else
#define BARYLAB_RASTER_SHADING_INL_H
#endif

#include "core/raster/tile.h"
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
                shadeBlock(&buffer.runs[x / raster::PixelRun::length][y], x % raster::PixelRun::length,
                           tile.left + x, tile.top + y, &buffer.colour[y][x]);
    }

private:
    /// Goes through the block's objects from the last drawn to the first. There is nearly always just one.
    HWY_INLINE void shadeBlock(const raster::PixelRun* runs, int lane, int x, int y, int* pixels) {
        for (int row = 0; row < blockRows; ++row)
            hn::Store(hn::Set(IntTag(), static_cast<int>(pipeline_.background)), IntTag(),
                      pixels + row * raster::tileWidth);
        for (int last = lastBefore(pipeline_.primitiveCount, runs, lane); last != raster::noPrimitive;
             last = call_->first == 0 ? raster::noPrimitive : lastBefore(call_->first, runs, lane)) {
            if (!call_->draws(last))
                call_ = &pipeline_.callOf(last);
            const auto [r, g, b] = colourOf(runs, lane, x, y);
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
    HWY_INLINE Triple<Block> colourOf(const raster::PixelRun* runs, int lane, int x, int y) const {
        const Triple<Block> attribute{attributeBlock(runs, 0, lane), attributeBlock(runs, 1, lane),
                                      attributeBlock(runs, 2, lane)};
        // An exact sphere has no vertices: it is grey among the weights, and always lit here.
        const Triple<Block> thirds{Block(1.0F / 3), Block(1.0F / 3), Block(1.0F / 3)};
        if (pipeline_.attribute == raster::Attribute::Weights)
            return shownColour(call_->mesh ? attribute : thirds, 1, phong::Encoding::Linear);
        if (pipeline_.options.view == raster::View::Normals)
            return shownColour(unit(attribute) + Triple<Block>{Block(1), Block(1), Block(1)}, 2,
                               phong::Encoding::Linear);
        const bool alreadyLit = pipeline_.attribute == raster::Attribute::Intensity && call_->mesh;
        if (!alreadyLit && isTextured(pipeline_.scene.objects[call_->object])) [[unlikely]]
            return shownColour(litWithTexture(attribute, runs, lane, x, y), white_,
                               pipeline_.options.lighting.encoding);
        return shownColour(alreadyLit ? attribute
                                      : lit(call_->pixelLighting, attribute, distanceBlock(runs, lane), x, y),
                           white_, pipeline_.options.lighting.encoding);
    }

    /// A fragment lies on its pixel's sight line, so its distance is enough to find it again.
    HWY_INLINE Triple<Block> lit(const phong::Lighting<float>& lighting, const Triple<Block>& normal,
                                 const Block& distance, int x, int y) const {
        const Floats across = Floats(laneNumbers(FloatTag())) + (firstSample_.x() + static_cast<float>(x));
        const Floats down = firstSample_.y() + static_cast<float>(y);
        const Triple<Block> aside =
            blockOf(across, across, across, across) * tripleOf<Block>(stepX_) +
            blockOf(down, down + 1.0F, down + 2.0F, down + 3.0F) * tripleOf<Block>(stepY_);
        // In perspective the lines fan out from the eye; otherwise they run parallel, and start apart.
        const Block fan(perspective_ ? 1 : 0);
        const Triple<Block> toEye = tripleOf<Block>(backward_) - fan * aside;
        const Triple<Block> fromEye = (Block(1) - fan) * aside - distance * toEye;
        return illuminate(lighting, fromEye, normal, toEye);
    }

    /// The texels multiply all but the highlight. They are looked up one by one.
    HWY_NOINLINE Triple<Block> litWithTexture(const Triple<Block>& normal, const raster::PixelRun* runs,
                                              int lane, int x, int y) const {
        const Object& object = pipeline_.scene.objects[call_->object];
        std::array<raster::PixelRun, blockRows> texels{};
        for (int row = 0; row < blockRows; ++row)
            for (int i = lane; i < lane + laneCount; ++i)
                if (const int primitive = runs[row].primitive[i]; call_->draws(primitive)) {
                    const Vec3 point = pipeline_.sightLine(x + i - lane, y + row).at(runs[row].distance[i]);
                    const Rgb colour = texelAt(object, primitive - call_->first,
                                               transformedPoint(point, call_->worldToLocal))
                                           .colour;
                    for (int channel = 0; channel < 3; ++channel)
                        texels[row].attribute[channel][i] = static_cast<float>(colour[channel]);
                }
        phong::Lighting<float> matte = call_->pixelLighting;
        for (auto& source : matte.sources)
            source.specular.setZero();
        const Triple<Block> whole = lit(call_->pixelLighting, normal, distanceBlock(runs, lane), x, y);
        const Triple<Block> plain = lit(matte, normal, distanceBlock(runs, lane), x, y);
        const auto tinted = [&](const Block& all, const Block& part, int channel) {
            return all - part + part * attributeBlock(texels.data(), channel, lane);
        };
        return {tinted(whole.x, plain.x, 0), tinted(whole.y, plain.y, 1), tinted(whole.z, plain.z, 2)};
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
