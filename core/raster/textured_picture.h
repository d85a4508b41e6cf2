#pragma once

#include "core/raster/uv_view.h"
#include "core/shading/bump.h"
#include "core/shading/phong.h"

/// The picture of one textured surface, and the record of any of its pixels.
namespace barylab::raster::texturing {

/// All that decides a colour, once the point of the surface is known.
struct Finish {
    std::shared_ptr<const Texture> texture;
    Sampler sampler;
    bool coloured = true; ///< whether the texel is ka and kd; if not, the surface is plain
    double bumpDepth = 0; ///< the height of white above black
    Vec3 toLight{-1, 2, 4};
    double ks = 0.2;

    /// One distant light. With the ambient light it adds up to 1, so a surface that faces it shows its texel.
    Scene lights() const;
    Material materialOf(const Rgb& texel) const;
    bool operator==(const Finish&) const = default;
};

struct Bump {
    HeightSlopes heights;
    Vec2 slopes; ///< those, times the depth
    Vec3 smooth; ///< the unit normal before
    BumpedNormal bumped;
};

/// A point that is ready for phong::shade().
struct Dressed {
    TextureLookup lookup;
    std::optional<Bump> bump;
    Material material;
    phong::SurfacePoint point;
};

/// What drawInverse() does at a pixel.
Dressed dress(const UvView& view, const Finish& finish, const Fragment& fragment);
/// What drawForward() does with the texel that a pixel has kept. No filter applies.
Dressed dress(const UvView& view, const Finish& finish, const Landing& texel);

inline Landing landingOf(const UvView& view, const Splat& splat, const Texture& texture) {
    return view.land(splat.triangle, centreOfTexel(splat.texel, texture.size()));
}

Image<Argb> drawInverse(const UvView& view, const Finish& finish, Argb background);
Image<Argb> drawForward(const UvView& view, const Finish& finish, const Image<Splat>& splats,
                        Argb background);

} // namespace barylab::raster::texturing
