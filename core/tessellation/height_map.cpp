#include "core/tessellation/height_map.h"

#include "core/shading/bump.h"

#include <cmath>

namespace barylab::tess {
namespace {

double wave(double turns) {
    return std::cos(2 * std::numbers::pi * turns);
}

double hills(double s, double t) {
    return 0.45 + 0.25 * wave(2 * s - 0.15) * wave(t - 0.35) + 0.2 * wave(s + 2 * t - 0.2);
}

/// Round knobs, in four rows that are staggered.
double studs(double s, double t) {
    const double row = std::floor(4 * t);
    const double across = 4 * s + row / 2 + 0.5;
    const double radius = std::hypot(across - std::floor(across) - 0.5, 4 * t - row - 0.5) / 0.46;
    return radius < 1 ? (1 + wave(radius * radius / 2)) / 2 : 0;
}

double ridges(double s, double t) {
    return (1 - wave(6 * s + 0.3 * wave(t + 0.1875))) / 2;
}

Texture bake(int side, double (*height)(double, double)) {
    Image<Argb> image(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const int grey = toByte(height((x + 0.5) / side, 1 - (y + 0.5) / side));
            image(x, y) = packArgb(grey, grey, grey);
        }
    return Texture(image);
}

} // namespace

const Texture& textureOf(HeightMap map) {
    static const std::array textures{bake(64, hills), bake(128, studs), bake(128, ridges)};
    return textures[static_cast<int>(map)];
}

double heightAt(HeightMap map, const Vec2& st) {
    return heightOf(colourAt(textureOf(map), st));
}

HeightTexels heightTexelsAt(HeightMap map, const Vec2& st) {
    HeightTexels found{lookUp(textureOf(map), st).fine};
    for (int i = 0; i < 4; ++i)
        found.heights[i] = heightOf(found.lookup.colours[i]);
    return found;
}

} // namespace barylab::tess
