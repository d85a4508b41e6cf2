#include "core/scene/texture.h"

#include "core/scene/texture-inl.h"

#include <tbb/parallel_for.h>

#include <stdexcept>
#include <string>

namespace barylab {
namespace {

/// Each texel of `to` is the mean of the block of `from` that it covers, rounded to `bits` a channel.
void boxReduce(const Argb* from, const Vec2i& fromSize, Argb* to, const Vec2i& toSize, int bits) {
    const double steps = (1 << bits) - 1;
    tbb::parallel_for(0, toSize.y(), [&](int y) {
        const int top = y * fromSize.y() / toSize.y();
        const int bottom = (y + 1) * fromSize.y() / toSize.y();
        for (int x = 0; x < toSize.x(); ++x) {
            const int left = x * fromSize.x() / toSize.x();
            const int right = (x + 1) * fromSize.x() / toSize.x();
            std::array<std::int64_t, 3> sum{};
            for (int j = top; j < bottom; ++j)
                for (int i = left; i < right; ++i)
                    for (int channel = 0; channel < 3; ++channel)
                        sum[channel] += from[j * fromSize.x() + i] >> (16 - 8 * channel) & 255;
            const double toSteps = steps / (255.0 * (right - left) * (bottom - top));
            const auto byte = [&](int channel) {
                return toByte(std::floor(static_cast<double>(sum[channel]) * toSteps + 0.5) / steps);
            };
            to[y * toSize.x() + x] = packArgb(byte(0), byte(1), byte(2));
        }
    });
}

/// The level at which one texel is as large as the pixel.
LevelChoice chooseLevel(const Texture& texture, const Footprint& footprint) {
    const Vec2 right = footprint.right.cwiseProduct(texture.size().cast<double>());
    const Vec2 down = footprint.down.cwiseProduct(texture.size().cast<double>());
    const double texelsPerPixel = std::sqrt(std::max(right.squaredNorm(), down.squaredNorm()));
    const double coarsest = texture.levelCount() - 1;
    const double level = texelsPerPixel > 1 ? std::min(std::log2(texelsPerPixel), coarsest) : 0;
    return {right, down, texelsPerPixel, level, level - std::floor(level)};
}

Rgb sampleTexture(const Texture& texture, const Vec2& uv, const Sampler& sampler, const Footprint& footprint,
                  TextureLookup* record) {
    using namespace HWY_NAMESPACE;
    const Vec2 wrapped(wrappedCoordinate(uv.x(), sampler.wrap), wrappedCoordinate(uv.y(), sampler.wrap));
    const auto inLevel = [&](int level, LevelLookup* found) {
        return toVec3(filteredColour(texture, level, wrapped.x(), wrapped.y(), sampler, found));
    };
    if (record)
        record->wrapped = wrapped;
    if (sampler.filter != TextureFilter::Mipmap)
        return inLevel(0, record ? &record->fine : nullptr);

    const LevelChoice choice = chooseLevel(texture, footprint);
    if (record)
        record->choice = choice;
    const int level = static_cast<int>(choice.level);
    Rgb fine = inLevel(level, record ? &record->fine : nullptr);
    if (choice.blend == 0)
        return fine;
    const Rgb coarse = inLevel(level + 1, record ? &record->coarse.emplace(LevelLookup{}) : nullptr);
    return (1 - choice.blend) * fine + choice.blend * coarse;
}

} // namespace

Texture::Texture(const Vec2i& size, const Argb* pixels) {
    if (size.minCoeff() < 1 || size.maxCoeff() > maxSide)
        throw std::invalid_argument("a texture has from 1 to " + std::to_string(maxSide) + " texels a side");
    levels_.push_back({size, 0});
    while (levels_.back().size.maxCoeff() > 1) {
        const Level last = levels_.back();
        levels_.push_back({(last.size / 2).cwiseMax(1), last.first + last.size.prod()});
    }
    texels_.reserve(levels_.back().first + 1);
    texels_.assign(pixels, pixels + size.prod());
    texels_.resize(levels_.back().first + 1);
    for (int level = 1; level < levelCount(); ++level)
        boxReduce(texels(level - 1), levels_[level - 1].size, &texels_[levels_[level].first],
                  levels_[level].size, 8);
}

Texture Texture::reduced(int side, int bits) const {
    const int longer = size().maxCoeff();
    const Vec2i smaller = (size() * std::clamp(side, 1, longer) / longer).cwiseMax(1);
    // Starting from a level a few times the size keeps this quick for a huge image.
    int level = 0;
    while (level + 1 < levelCount() && (size(level + 1).array() >= 4 * smaller.array()).all())
        ++level;
    Image<Argb> image(smaller.x(), smaller.y());
    boxReduce(texels(level), size(level), image.row(0), smaller, std::clamp(bits, 1, 8));
    return Texture(image);
}

TextureLookup lookUp(const Texture& texture, const Vec2& uv, const Sampler& sampler,
                     const Footprint& footprint) {
    TextureLookup record{sampler, uv};
    record.colour = sampleTexture(texture, uv, sampler, footprint, &record);
    return record;
}

std::vector<LookupStage> stagesOf(const TextureLookup& lookup) {
    using enum LookupStage;
    std::vector<LookupStage> stages;
    if (lookup.wrapped != lookup.uv)
        stages.push_back(Wrap);
    if (lookup.choice)
        stages.push_back(Level);
    stages.push_back(Place);
    if (lookup.fine.count > 1)
        stages.push_back(Shares);
    stages.push_back(Colour);
    if (lookup.coarse)
        stages.insert(stages.end(), {CoarsePlace, CoarseShares, CoarseColour, Blend});
    return stages;
}

Rgb colourAt(const Texture& texture, const Vec2& uv, const Sampler& sampler, const Footprint& footprint) {
    return sampleTexture(texture, uv, sampler, footprint, nullptr);
}

} // namespace barylab
