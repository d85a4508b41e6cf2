#pragma once

#include "core/scene/texture.h"

namespace barylab::tess {

enum class HeightMap { Hills, Studs, Ridges };

/// A grey texture that joins up with itself at all four edges.
const Texture& textureOf(HeightMap map);

/// A height from 0 to 1, by a bilinear look-up.
double heightAt(HeightMap map, const Vec2& st);

/// The same look-up, with the four texels that it blends.
struct HeightTexels {
    LevelLookup lookup;
    Vec4 heights;
};

HeightTexels heightTexelsAt(HeightMap map, const Vec2& st);

} // namespace barylab::tess
