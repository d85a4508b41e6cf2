#pragma once

#include "core/raster/clipping.h"
#include "core/raster/render_options.h"
#include "core/scene/camera.h"
#include "core/scene/exact_sphere.h"
#include "core/scene/scene.h"
#include "core/shading/phong.h"
#include "core/trace/observer.h"

#include <functional>
#include <optional>
#include <vector>

/// Replays one pixel of a frame. Coverage and depth are the frame's own, bit for bit; the winner's light
/// is worked out in double, and lands within 1/255 of the frame's.
namespace barylab::raster::history {

// Events, in the order in which they happen.

struct PixelPosed {
    Vec2i pixel;
    Vec2 sample;
    Ray sightLine; ///< its t is the distance in front of the camera
    Mat4 view, projection;
    double clearedDepth;
};

// For each object that is drawn: ObjectBegun, its fragments, ObjectFinished.
struct ObjectBegun {
    int object;
    Mat4 model;
    int first, end; ///< its primitives' places in the drawing order
};

// An exact sphere has this, and then DepthTested if clipping and culling leave a root.
struct SphereSolved {
    int object;
    Ray localRay;
    SphereEquation equation;
    std::optional<std::array<Vec3, 2>> points; ///< at the roots, in world space
};

// Each triangle that lies over the sample has these. One that is culled stops after FacingTested.
struct TriangleTransformed {
    PrimitiveId id;
    Triangle3 local, world, view;
    std::array<Vec4, 3> clip;
    Vec3 faceNormal; ///< of unit length, in world space
};
struct TriangleClipped {
    PrimitiveId id;
    std::array<Outcode, 3> outcodes; ///< of the vertices
    Outcode planesCrossed;           ///< 0 if the triangle is left whole
    std::vector<ClipVertex> polygon; ///< what is left
    int piece;                       ///< the sample lies in the polygon's corners 0, piece + 1 and piece + 2
};
struct TriangleProjected {
    PrimitiveId id;
    Triangle3 ndc;
    Triangle2 screen, snapped;
    Vec3 depths, inverseW;
};
struct FacingTested {
    PrimitiveId id;
    double signedDoubleArea; ///< E_AB(C) of the snapped corners
    bool clockwise, mirrored, front, culled;
};
struct CoverageTested {
    PrimitiveId id;
    Vec3 edgeValues; ///< BC, CA and AB of the snapped corners in square pixels, signed to be positive inside
};
struct WeightsFound {
    PrimitiveId id;
    Triangle2 corners; ///< as they were before snapping, except in a sliver
    Vec3 edgeValues;   ///< signed as the area is
    double signedDoubleArea;
    Vec3 weights;  ///< on the screen
    Vec3 inFloats; ///< the same, as the frame rounds them for its depth
};
struct DepthTested {
    PrimitiveId id;
    int primitive; ///< its place in the drawing order
    Vec3 point;    ///< in world space
    double distance;
    double exact;    ///< before it is rounded to the buffer's format
    double incoming; ///< after
    double stored;   ///< what the buffer held
    bool passed;
};

struct ObjectFinished {
    int object;
    int fragments; ///< 0 if the sight line misses it
};

// Only the winner is shaded. Phong shading has WeightsCorrected, NormalInterpolated and PointLit; Gouraud
// has WeightsCorrected, PointLit for each vertex and IntensityInterpolated; flat shading and exact spheres
// have one PointLit.
struct WeightsCorrected {
    Vec3 onScreen;
    Vec3 corrected;  ///< in the piece
    Vec3 inTriangle; ///< the same, unless the triangle was clipped
};
struct NormalInterpolated {
    Mat3 normalMatrix;
    std::array<Vec3, 3> normals; ///< reversed on a back face
    Vec3 normal;
};
struct PointLit {
    std::optional<int> vertex;
    phong::SurfacePoint point;
    std::vector<phong::Event> terms;
    phong::Result result;
};
struct IntensityInterpolated {
    std::array<Rgb, 3> intensities;
    phong::Encoded encoded;
};
/// Ends flat and Gouraud shading where there is a texture. It multiplies the highlight too.
struct TexelMultiplied {
    Texel texel;
    Rgb untextured;
    phong::Encoded encoded;
};
struct PixelWritten {
    std::optional<PrimitiveId> winner;
    double depth;
    Argb colour;
};

using Event = std::variant<PixelPosed, ObjectBegun, SphereSolved, TriangleTransformed, TriangleClipped,
                           TriangleProjected, FacingTested, CoverageTested, WeightsFound, DepthTested,
                           ObjectFinished, WeightsCorrected, NormalInterpolated, PointLit,
                           IntensityInterpolated, TexelMultiplied, PixelWritten>;

struct Result {
    std::vector<DepthTested> fragments; ///< in drawing order
    std::optional<PrimitiveId> winner;
    double depth;
    std::optional<Rgb> intensity; ///< the winner's, unclamped
    Argb colour;                  ///< as View::Colour shows it, whatever the view
};

Result replayAndTell(const Scene& scene, const Camera& camera, const Vec2i& screenSize, const Vec2i& pixel,
                     const RenderOptions& options, const std::function<void(const Event&)>& listener);

/// Throws std::invalid_argument where render() would, and for a pixel that is not on the screen.
template <class Observer = NoObserver>
Result replay(const Scene& scene, const Camera& camera, const Vec2i& screenSize, const Vec2i& pixel,
              const RenderOptions& options = {}, Observer&& observe = {}) {
    return replayAndTell(scene, camera, screenSize, pixel, options,
                         [&](const Event& event) { std::visit(observe, event); });
}

} // namespace barylab::raster::history
