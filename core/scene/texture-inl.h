// Texture filtering, written once. T is double for a worked solution, and lanes of floats for a frame.
#if defined(BARYLAB_SCENE_TEXTURE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_SCENE_TEXTURE_INL_H
#undef BARYLAB_SCENE_TEXTURE_INL_H
#else
#define BARYLAB_SCENE_TEXTURE_INL_H
#endif

#include "core/math/lanes-inl.h"
#include "core/scene/texture.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// The bytes of the texel at whole numbers (x, y).
HWY_INLINE Triple<double> texelBytes(const Argb* texels, int width, double x, double y) {
    const Argb stored = texels[static_cast<int>(y) * width + static_cast<int>(x)];
    return {double(stored >> 16 & 255), double(stored >> 8 & 255), double(stored & 255)};
}

HWY_INLINE Triple<Floats> texelBytes(const Argb* texels, int width, Floats x, Floats y) {
    const IntTag tag;
    const Ints index =
        hn::Add(hn::Mul(hn::NearestInt(y.lanes), hn::Set(tag, width)), hn::NearestInt(x.lanes));
    const Ints stored = hn::GatherIndex(tag, reinterpret_cast<const std::int32_t*>(texels), index);
    const Ints lowest = hn::Set(tag, 255);
    return {hn::ConvertTo(FloatTag(), hn::And(hn::ShiftRight<16>(stored), lowest)),
            hn::ConvertTo(FloatTag(), hn::And(hn::ShiftRight<8>(stored), lowest)),
            hn::ConvertTo(FloatTag(), hn::And(stored, lowest))};
}

/// Brings a coordinate into 0…1, even if it is not a number.
template <class T>
HWY_INLINE T wrappedCoordinate(T u, TextureWrap wrap) {
    if (wrap == TextureWrap::Repeat) {
        u = u - roundedDown(u);
    } else if (wrap == TextureWrap::Mirror) {
        const T inPair = u - T(2) * roundedDown(T(0.5F) * u);
        u = atMost(inPair, T(2) - inPair);
    }
    return atMost(atLeast(u, T(0)), T(1));
}

/// A texel just off the image is the one on the far side if the image repeats, and else the edge's.
template <class T>
HWY_INLINE T wrappedTexel(T index, T count, TextureWrap wrap) {
    const T last = count - T(1);
    if (wrap != TextureWrap::Repeat)
        return atMost(atLeast(index, T(0)), last);
    return choose(index < T(0), last, choose(index > last, T(0), index));
}

/// One level's colour at (u, v), which must lie within 0…1. A `record` is filled in only for double.
template <class T>
HWY_INLINE Triple<T> filteredColour(const Texture& texture, int level, T u, T v, const Sampler& sampler,
                                    [[maybe_unused]] LevelLookup* record = nullptr) {
    const Vec2i& size = texture.size(level);
    const T width(static_cast<float>(size.x()));
    const T height(static_cast<float>(size.y()));
    const T half(sampler.centres == TexelCentres::AtHalves ? 0.5F : 0.0F);
    const T x = u * width - half;
    const T y = (sampler.rows == RowOrder::Flipped ? T(1) - v : v) * height - half;

    const bool nearest = sampler.filter == TextureFilter::Nearest;
    const T left = roundedDown(nearest ? x + T(0.5F) : x);
    const T top = roundedDown(nearest ? y + T(0.5F) : y);
    const T across = x - left;
    const T down = y - top;

    Triple<T> sum{T(0), T(0), T(0)};
    HWY_UNROLL(4)
    for (int i = 0; i < 4; ++i) {
        if (nearest && i > 0)
            break;
        const bool right = i % 2 == 1;
        const bool below = i >= 2;
        const T column = wrappedTexel(right ? left + T(1) : left, width, sampler.wrap);
        const T row = wrappedTexel(below ? top + T(1) : top, height, sampler.wrap);
        // Each texel's share is the area of the rectangle between the point and the opposite texel.
        const T share = nearest ? T(1) : (right ? across : T(1) - across) * (below ? down : T(1) - down);
        const Triple<T> bytes = texelBytes(texture.texels(level), size.x(), column, row);
        sum = sum + share * bytes;
        if constexpr (std::is_same_v<T, double>)
            if (record) {
                record->texels[i] = Vec2(column, row).cast<int>();
                record->colours[i] = toVec3(bytes) / 255;
                record->shares[i] = share;
            }
    }
    const Triple<T> colour = T(1) / T(255) * sum;
    if constexpr (std::is_same_v<T, double>)
        if (record) {
            record->level = level;
            record->size = size;
            record->place = {x, y};
            record->past = {across, down};
            record->count = nearest ? 1 : 4;
            record->colour = toVec3(colour);
        }
    return colour;
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
