#pragma once

#include "core/raster/depth_curve.h"
#include "core/scene/camera.h"

#include <limits>
#include <optional>
#include <vector>

/// Image warping: a picture and its depth buffer are seen from another camera, with no scene.
namespace barylab::warp {

/// A stored depth follows 1/d, where d is measured along the camera's axis. Linear spreads it evenly from
/// the near plane to the far one, and AlongRay measures d along the pixel's own ray.
enum class DepthReading { Right, Linear, AlongRay };

/// One pixel's way from a source picture to the new one. Points are homogeneous: the background has no
/// distance, so it travels as a direction, with w = 0.
struct Path {
    double depth;    ///< as stored
    double distance; ///< in front of the source camera; infinite for the background
    Vec2 centre, ndc;
    Vec3 direction; ///< in the source's view space, with z = −1
    Vec4 inSource, inWorld, inNewView, clip;
    double newDistance;
    std::optional<Vec2> landing; ///< on the new screen, or beside it; nothing if behind the new camera

    bool isBackground() const { return inSource.w() == 0; }
    /// The disparity, in pixels. Needs a landing.
    Vec2 shift() const { return *landing - centre; }
};

/// Carries pixels between two perspective cameras whose screens have one size.
class Reprojection {
public:
    /// Throws std::invalid_argument for an orthographic camera or an empty screen.
    Reprojection(const Camera& from, const Camera& to, const Vec2i& size,
                 DepthReading reading = DepthReading::Right);

    double distanceOf(double depth) const {
        if (depth >= raster::clearDepth())
            return std::numeric_limits<double>::infinity();
        return reading_ == DepthReading::Linear ? planes_[0] + depth * (planes_[1] - planes_[0])
                                                : curve_.distanceAt(depth);
    }

    /// The frame and the steps both call this, so a Path is its own record.
    /// Flattened, so that Eigen's products cost no call for each pixel.
    [[gnu::flatten]] Path follow(const Vec2i& pixel, double depth) const {
        Path path;
        path.depth = depth;
        path.distance = distanceOf(depth);
        path.centre = pixel.cast<double>() + Vec2(0.5, 0.5);

        // Unproject: go that distance along the pixel's ray, and leave the source's view space.
        const Axis& column = columns_[pixel.x()];
        const Axis& row = rows_[pixel.y()];
        path.ndc = {column.ndc, row.ndc};
        path.direction = {column.slope, row.slope, -1};
        const bool background = depth >= raster::clearDepth();
        double reach = background ? 1 : path.distance;
        if (reading_ == DepthReading::AlongRay && !background)
            reach /= path.direction.norm();
        path.inSource = {reach * column.slope, reach * row.slope, -reach, background ? 0.0 : 1.0};
        path.inWorld = sourceToWorld * path.inSource;

        // Project, as the new camera would any vertex.
        path.inNewView = newView * path.inWorld;
        path.clip = newProjection * path.inNewView;
        path.newDistance = background ? path.distance : path.clip.w();
        if (path.clip.w() > 0)
            path.landing = ndcToScreen(path.clip.head<2>() / path.clip.w(), size_);
        return path;
    }

    Vec2 divisors; ///< the source's P00 and P11
    Mat4 sourceToWorld, newView, newProjection;

private:
    /// A ray's x depends only on its column and its y only on its row, so each is cast once.
    struct Axis {
        double ndc, slope;
    };
    std::vector<Axis> columns_, rows_;
    Vec2 size_, planes_;
    raster::DepthCurve curve_;
    DepthReading reading_;
};

} // namespace barylab::warp
