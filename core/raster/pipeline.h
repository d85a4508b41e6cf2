#pragma once

#include "core/raster/clipping.h"
#include "core/raster/render_options.h"
#include "core/scene/camera.h"
#include "core/scene/scene.h"
#include "core/shading/lighting.h"

#include <array>
#include <vector>

namespace barylab::raster {

/// An object's texture. A mapping needs the sight lines in its cube: the one through the screen's centre,
/// and what one pixel right and one down add to it.
struct CallTexture {
    SurfaceTexture surface;
    std::array<Vector3<float>, 3> origins, directions;
};

/// One object, made ready to draw. Its primitives have the places first…end − 1 in the drawing order.
struct DrawCall {
    int object;
    std::shared_ptr<const Mesh> mesh; ///< null for an exact sphere
    int first, end;
    std::size_t firstVertex; ///< how many vertices the calls before it have
    Mat4 model, worldToLocal, localToClip;
    Mat3 forNormals;
    bool mirrored;
    phong::Lighting<double> vertexLighting;
    phong::Lighting<float> pixelLighting; ///< measured from the eye
    std::optional<CallTexture> texture;

    bool hasVertexUvs() const { return texture && !texture->surface.mapping; }
    bool draws(int primitive) const { return primitive >= first && primitive < end; }
    Vec4 toClip(const Vec3& local) const { return localToClip * local.homogeneous(); }
};

/// What the three numbers mean that a triangle interpolates for the sake of its colour.
enum class Attribute { Normal, Intensity, Weights };

struct ScreenVertex {
    Vector2<std::int32_t> position; ///< snapped, in 1/256 pixel
    Vector2<float> leftover;        ///< what snapping took away, in pixels
    float depth;                    ///< 0…1, linear on the screen
    float inverseW;
    float distance; ///< in front of the camera
    Vector3<float> attribute;

    Vec2 unsnapped() const { return position.cast<double>() / subpixels + leftover.cast<double>(); }
};

using TriangleUvs = std::array<Vector2<float>, 3>;
using ScreenTriangle = std::array<ScreenVertex, 3>;

inline FixedTriangle fixedCorners(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c) {
    return {a.position.cast<std::int64_t>(), b.position.cast<std::int64_t>(),
            c.position.cast<std::int64_t>()};
}

/// The corners from which weights are measured. Snapping decides only coverage: on a surface seen nearly
/// edge-on, moving a corner by 1/512 pixel would change its depths a great deal. But a sample may lie
/// far outside a sliver thinner than 1/128 pixel, as its weights count, so that keeps its snapped corners.
inline Triangle2 weightCorners(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c) {
    Triangle2 corners{a.unsnapped(), b.unsnapped(), c.unsnapped()};
    const Vec2 ab = corners[1] - corners[0];
    const Vec2 ac = corners[2] - corners[0];
    const double scaledArea = 128 * cross(ab, ac);
    if (scaledArea * scaledArea > std::max(ab.squaredNorm(), ac.squaredNorm())) [[likely]]
        return corners;
    const FixedTriangle fixed = fixedCorners(a, b, c);
    return {toPixels(fixed[0]), toPixels(fixed[1]), toPixels(fixed[2])};
}

/// A clip-space position on its way to the screen.
struct Projected {
    Vec3 ndc;
    Vec2 screen; ///< before snapping
    double depth, inverseW, distance;

    ScreenVertex snapped(const Vec3& attribute) const {
        const FixedPoint fixed = snap(screen);
        return {fixed.cast<std::int32_t>(),   (screen - toPixels(fixed)).cast<float>(),
                static_cast<float>(depth),    static_cast<float>(inverseW),
                static_cast<float>(distance), attribute.cast<float>()};
    }
};

/// Everything that is fixed for one frame. Drawing it and replaying one of its pixels both start here.
struct Pipeline {
    /// Throws std::invalid_argument for what cannot be drawn.
    Pipeline(const Scene& drawn, const Camera& seenBy, const Vec2i& size, const RenderOptions& chosen);

    const Scene& scene;
    Camera camera;
    RenderOptions options;
    Vec2 screenSize;
    PixelBox region;
    ClipVolume volume;
    Mat4 view, projection;
    Attribute attribute;
    Argb background;
    float depthSteps; ///< 2^bits − 1, or 0 for floats
    /// The sight line through the screen's centre, and what one pixel right or down adds to it.
    Ray centreLine, lineStepX, lineStepY;
    std::vector<DrawCall> calls;
    int primitiveCount = 0;
    std::size_t vertexCount = 0;

    const DrawCall& callOf(int primitive) const;

    /// Through the centre of a pixel. Its t is the distance in front of the camera.
    Ray sightLine(int x, int y) const;

    double depthOf(double ndcZ) const {
        return (options.depth.convention == DepthConvention::SmallerIsNearer ? 1 + ndcZ : 1 - ndcZ) / 2;
    }

    /// Needs a position inside the clip volume.
    Projected project(const Vec4& clip) const {
        const double inverseW = 1 / clip.w();
        const Vec3 ndc = clip.head<3>() * inverseW;
        const double distance = (projection(2, 3) - clip.z()) / projection(2, 2);
        return {ndc, ndcToScreen(ndc.head<2>(), screenSize), depthOf(ndc.z()), inverseW, distance};
    }

    bool culls(bool front) const { return options.culling == (front ? Culling::Front : Culling::Back); }
};

/// A front runs counter-clockwise on the screen, unless its object is mirrored.
inline bool showsFront(const DrawCall& call, bool clockwise) {
    return clockwise == call.mirrored;
}

} // namespace barylab::raster
