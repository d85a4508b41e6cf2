#include "core/scene/patterns.h"

#include <tbb/parallel_for.h>

#include <map>
#include <mutex>

namespace barylab {
namespace {

/// A fixed number from 0 to 1 for each point of a grid that repeats after `period` cells.
double gridValue(const Vec2i& point, int period) {
    auto bits = static_cast<std::uint32_t>(point.x() % period + 97 * (point.y() % period) + 9973 * period);
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 15) * 2654435761U;
    return (bits >> 8) / 16777216.0;
}

double smoothNoise(const Vec2& uv, int period) {
    const Vec2 place = period * (uv.array() - uv.array().floor());
    const Vec2i cell = place.cast<int>();
    const Eigen::Array2d past = place - cell.cast<double>();
    const Vec2 eased = past * past * (3 - 2 * past);
    const auto along = [&](int down) {
        return std::lerp(gridValue(cell + Vec2i(0, down), period), gridValue(cell + Vec2i(1, down), period),
                         eased.x());
    };
    return std::lerp(along(0), along(1), eased.y());
}

/// Each layer is twice as fine as the one before, and half as strong.
double layeredNoise(const Vec2& uv) {
    double sum = 0;
    for (int period = 4; period <= 32; period *= 2)
        sum += smoothNoise(uv, period) / period;
    return sum * 32 / 15;
}

PatternSample mixedSample(double noise, double phase, double mix, const Rgb& light, const Rgb& dark) {
    return {noise, phase, mix, light, dark, (1 - mix) * light + mix * dark};
}

} // namespace

PatternSample patternAt(Pattern pattern, const Vec2& uv) {
    const auto frac = [](double x) { return x - std::floor(x); };
    if (pattern == Pattern::Chequer) {
        const double phase = (std::floor(8 * uv.x()) + std::floor(8 * uv.y())) / 2;
        return mixedSample(0, phase, 2 * frac(phase), {1, 1, 1}, {0.2, 0.2, 0.4});
    }
    const double noise = layeredNoise(uv);
    if (pattern == Pattern::Wood) {
        const double phase = 9 * (uv - Vec2(0.5, 0.5)).norm() + noise / 2;
        return mixedSample(noise, phase, frac(phase) * frac(phase), {0.95, 0.75, 0.45}, {0.5, 0.25, 0.1});
    }
    const double phase = 2 * uv.x() + uv.y() + 2 * noise;
    return mixedSample(noise, phase, std::pow(std::sin(std::numbers::pi * phase), 6), {1, 1, 0.95},
                       {0.2, 0.35, 0.35});
}

std::shared_ptr<const Texture> patternTexture(Pattern pattern, int side, int bits) {
    constexpr std::size_t mostKept = 16;
    static std::mutex mutex;
    static std::map<std::tuple<Pattern, int, int>, std::shared_ptr<const Texture>> known;
    const std::tuple key(pattern, side, bits);
    if (const std::lock_guard lock(mutex); known.contains(key))
        return known[key];

    Image<Argb> image(side, side);
    tbb::parallel_for(0, side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            const Rgb colour = patternAt(pattern, Vec2(x + 0.5, side - y - 0.5) / side).colour;
            image(x, y) = packArgb(toByte(colour.x()), toByte(colour.y()), toByte(colour.z()));
        }
    });
    const auto made = std::make_shared<const Texture>(Texture(image).reduced(side, bits));
    const std::lock_guard lock(mutex);
    if (known.size() >= mostKept)
        known.clear();
    return known.try_emplace(key, made).first->second;
}

} // namespace barylab
