#include "core/raster/textured_picture.h"

#include "core/shading/lighting.h"

#include <tbb/parallel_for.h>

namespace barylab::raster::texturing {
namespace {

struct Spot {
    int triangle;
    Vec3 weights;
    Vec2 uv;
    Sampler sampler;
    Footprint footprint;
};

Spot spotOf(const Finish& finish, const Fragment& fragment) {
    return {fragment.triangle, fragment.centre.weights, fragment.centre.uv, finish.sampler,
            fragment.footprint()};
}

Spot spotOf(const Finish& finish, const Landing& texel) {
    Sampler sampler = finish.sampler;
    sampler.filter = TextureFilter::Nearest;
    return {texel.triangle, texel.weights, texel.uv, sampler};
}

Bump bumpAt(const MappedSurface& surface, const Finish& finish, const Spot& spot, const Vec3& normal) {
    // The two edges in space are the same mixtures of ∂P/∂u and ∂P/∂v as they are in texture space.
    const auto [a, b, c] = surface.mesh->triangle(spot.triangle);
    const Triangle2& uvs = surface.faces[spot.triangle].uvs;
    const Vec2 ab = uvs[1] - uvs[0];
    const Vec2 ac = uvs[2] - uvs[0];
    const Vec3 alongU = (ac.y() * (b - a) - ab.y() * (c - a)) / cross(ab, ac);
    const Vec3 alongV = (ab.x() * (c - a) - ac.x() * (b - a)) / cross(ab, ac);
    const HeightSlopes heights = heightSlopes(*finish.texture, spot.uv, spot.sampler, spot.footprint);
    const Vec2 slopes = finish.bumpDepth * heights.slopes;
    return {heights, slopes, normal, bumpedNormal(normal, alongU, alongV, slopes)};
}

/// A frame and a record share all of this, and differ only in whether the look-up is kept.
void dressSpot(const UvView& view, const Finish& finish, const Spot& spot, const Rgb& texel,
               Dressed& dressed) {
    const Mesh& mesh = *view.surface().mesh;
    phong::SurfacePoint& point = dressed.point;
    point.position = interpolate(spot.weights, mesh.triangle(spot.triangle));
    point.normal = interpolate(spot.weights, mesh.triangleNormals(spot.triangle));
    if (!view.face(spot.triangle).front)
        point.normal = -point.normal;
    point.toEye = view.toEye(point.position);
    if (finish.bumpDepth != 0) {
        dressed.bump = bumpAt(view.surface(), finish, spot, point.normal.normalized());
        point.normal = dressed.bump->bumped.tilted;
    }
    dressed.material = finish.materialOf(texel);
}

Dressed recordOf(const UvView& view, const Finish& finish, const Spot& spot) {
    Dressed dressed{lookUp(*finish.texture, spot.uv, spot.sampler, spot.footprint)};
    dressSpot(view, finish, spot, dressed.lookup.colour, dressed);
    return dressed;
}

template <class SpotAt>
Image<Argb> drawSpots(const UvView& view, const Finish& finish, Argb background, const SpotAt& spotAt) {
    Image<Argb> picture(view.size().x(), view.size().y(), background);
    const Scene lights = finish.lights();
    tbb::parallel_for(0, picture.height(), [&](int y) {
        Dressed dressed{};
        for (int x = 0; x < picture.width(); ++x) {
            const std::optional<Spot> spot = spotAt(Vec2i(x, y));
            if (!spot)
                continue;
            dressSpot(view, finish, *spot,
                      colourAt(*finish.texture, spot->uv, spot->sampler, spot->footprint), dressed);
            const auto lighting = phong::lightingOf<double>(lights, dressed.material, {});
            picture(x, y) = phong::encode(phong::intensityAt(lighting, dressed.point), lights.white).pixel();
        }
    });
    return picture;
}

} // namespace

Material Finish::materialOf(const Rgb& texel) const {
    const Rgb kd = coloured ? texel : Rgb(0.9, 0.7, 0.5);
    return {.ka = kd, .kd = kd, .ks = Rgb::Constant(ks)};
}

Scene Finish::lights() const {
    return {.lights = {{LightKind::Directional, toLight, Rgb::Constant(0.7)}},
            .ambientLight = Rgb::Constant(0.3)};
}

Dressed dress(const UvView& view, const Finish& finish, const Fragment& fragment) {
    return recordOf(view, finish, spotOf(finish, fragment));
}

Dressed dress(const UvView& view, const Finish& finish, const Landing& texel) {
    return recordOf(view, finish, spotOf(finish, texel));
}

Image<Argb> drawInverse(const UvView& view, const Finish& finish, Argb background) {
    return drawSpots(view, finish, background, [&](const Vec2i& pixel) {
        const auto fragment = view.fragmentAt(pixel);
        return fragment ? std::optional(spotOf(finish, *fragment)) : std::nullopt;
    });
}

Image<Argb> drawForward(const UvView& view, const Finish& finish, const Image<Splat>& splats,
                        Argb background) {
    return drawSpots(view, finish, background, [&](const Vec2i& pixel) {
        const Splat& splat = splats(pixel.x(), pixel.y());
        return splat.arrivals > 0 ? std::optional(spotOf(finish, landingOf(view, splat, *finish.texture)))
                                  : std::nullopt;
    });
}

} // namespace barylab::raster::texturing
