#pragma once

#include "core/scene/texture.h"

#include <memory>

/// Textures that are worked out, not painted. Each joins up with itself at all four edges.
namespace barylab {

enum class Pattern {
    Chequer, ///< phase = (⌊8u⌋ + ⌊8v⌋) / 2, and mix = 2·frac(phase)
    Wood,    ///< phase = 9·|(u, v) − (½, ½)| + noise / 2, and mix = frac(phase)²
    Marble   ///< phase = 2u + v + 2·noise, and mix = |sin(π·phase)|⁶
};

/// colour = (1 − mix)·light + mix·dark.
struct PatternSample {
    double noise; ///< from 0 to 1
    double phase, mix;
    Rgb light, dark, colour;
};

PatternSample patternAt(Pattern pattern, const Vec2& uv);

/// The pattern at the centres of side × side texels, with `bits` a channel. Recent ones are cached, so
/// equal arguments give the same pointer; any thread may ask.
std::shared_ptr<const Texture> patternTexture(Pattern pattern, int side = 256, int bits = 8);

} // namespace barylab
