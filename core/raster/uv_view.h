#pragma once

#include "core/raster/coverage.h"
#include "core/scene/camera.h"
#include "core/scene/mapped_surface.h"
#include "core/scene/texture.h"

#include <optional>
#include <vector>

/// Between a surface's texture coordinates and the pixels of a camera, in both directions.
namespace barylab::raster::texturing {

enum class Interpolation { PerspectiveCorrect, ScreenLinear };

/// A point of the screen, carried back through one triangle.
struct Sample {
    Vec3 onScreen; ///< (α, β, γ) of the flat picture
    Vec3 weights;  ///< in space
    Vec2 uv;
};

/// A pixel's centre and those of two neighbours. They stay on the same triangle's plane, as a graphics
/// card's do, so their differences span the pixel's footprint.
struct Fragment {
    int triangle;
    Sample centre, right, below;

    Footprint footprint() const { return {right.uv - centre.uv, below.uv - centre.uv}; }
};

/// A point of texture space, carried forward through one triangle.
struct Landing {
    int triangle;
    Vec2 uv;
    Vec3 weights, position;
    Vec4 clip;
    Vec2 screen;                ///< 0 for a point that is clipped
    std::optional<Vec2i> pixel; ///< nothing if it is off the screen
};

/// One surface as one camera sees it.
class UvView {
public:
    struct Face {
        Triangle2 screen;
        Vec3 w, inverseW;
        bool front;
    };

    /// Throws std::invalid_argument for a camera or a size that cannot be drawn.
    UvView(std::shared_ptr<const MappedSurface> surface, const Camera& camera, const Vec2i& size,
           Interpolation interpolation = Interpolation::PerspectiveCorrect);

    const MappedSurface& surface() const { return *surface_; }
    const std::shared_ptr<const MappedSurface>& sharedSurface() const { return surface_; }
    const Vec2i& size() const { return size_; }
    const Face& face(int triangle) const { return faces_[triangle]; }

    /// Where a ray meets the surface, if it does.
    std::optional<Landing> meet(const Ray& ray) const;

    /// Inverse mapping, through the triangle that wins the depth test.
    std::optional<Fragment> fragmentAt(const Vec2i& pixel) const;
    bool covers(const Vec2i& pixel) const;

    /// Forward mapping. The point must lie in that triangle of texture space.
    Landing land(int triangle, const Vec2& uv) const;
    /// Every place of the surface that has these texture coordinates.
    std::vector<Landing> landAll(const Vec2& uv) const;
    /// Whether it is on the screen, with nothing in front of it.
    bool sees(const Landing& landing) const;
    Vec3 toEye(const Vec3& position) const;

private:
    Sample sampleAt(int triangle, const Vec2& point) const;
    Landing landAt(int triangle, const Vec2& uv, const Vec3& weights) const;

    std::shared_ptr<const MappedSurface> surface_;
    Camera camera_;
    Vec2i size_;
    Interpolation interpolation_;
    Mat4 toClip_;
    std::vector<Face> faces_;
    Image<int> winners_;
};

/// What forward mapping leaves in a pixel.
struct Splat {
    int arrivals = 0; ///< none leaves a hole
    int triangle = 0;
    Vec2i texel = Vec2i::Zero(); ///< the nearest to arrive, counted from (u, v) = (0, 0) with no wrapping
    float depth = 0;
};

inline Vec2 centreOfTexel(const Vec2i& texel, const Vec2i& textureSize) {
    return (texel.cast<double>().array() + 0.5) / textureSize.cast<double>().array();
}

/// About how many texels forward mapping has to send.
double texelsCovered(const MappedSurface& surface, const Vec2i& textureSize);

/// Sends the centre of each texel to the pixel where it lands. A closed surface's back is culled, or it
/// would show through the holes.
Image<Splat> splatTexels(const UvView& view, const Vec2i& textureSize);

/// How many pixels the surface covers, but no texel has reached.
int holeCount(const UvView& view, const Image<Splat>& splats);

} // namespace barylab::raster::texturing
