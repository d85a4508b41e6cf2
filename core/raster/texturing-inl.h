// Finds the texture's colour for the fragments that a tile was left with.
#if defined(BARYLAB_RASTER_TEXTURING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RASTER_TEXTURING_INL_H
#undef BARYLAB_RASTER_TEXTURING_INL_H
#else
#define BARYLAB_RASTER_TEXTURING_INL_H
#endif

#include "core/raster/tile.h"
#include "core/scene/texture-inl.h"
#include "core/scene/uv_mapping-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// The colours of one row of lanes, which lie `across` and `down` pixels from the screen's centre.
/// Lanes that show another object get some colour of the texture, which nobody uses.
HWY_INLINE Triple<Floats> texelLanes(const raster::CallTexture& textured, const raster::UvRun& stored,
                                     int lane, Floats distance, Floats across, Floats down) {
    const SurfaceTexture& surface = textured.surface;
    Floats u = loadLanes(stored.u, lane);
    Floats v = loadLanes(stored.v, lane);
    if (surface.mapping) {
        const auto onLine = [&](const std::array<Vector3<float>, 3>& part) HWY_ATTR {
            return tripleOf<Floats>(part[0]) + across * tripleOf<Floats>(part[1]) +
                   down * tripleOf<Floats>(part[2]);
        };
        const Measured<Floats> found =
            measuredBy(*surface.mapping, onLine(textured.origins) + distance * onLine(textured.directions));
        u = found.u();
        v = found.v();
    }
    constexpr Sampler sampler;
    const Floats tiles = static_cast<float>(surface.tiles);
    return filteredColour(*surface.texture, 0, wrappedCoordinate(tiles * u, sampler.wrap),
                          wrappedCoordinate(tiles * v, sampler.wrap), sampler);
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
