#pragma once

#include "core/math/image.h"
#include "core/radiosity/room.h"
#include "core/raster/coverage.h"

namespace barylab::radiosity {

/// What a pixel holds in place of a patch's number.
inline constexpr int nothingSeen = -1;
inline constexpr int backSeen = -2;

/// A face as it lies on a screen.
struct ProjectedFace {
    std::vector<raster::FixedPoint> outline; ///< convex; empty if the face is out of sight
    bool front = false;
    /// Each of these is linear on the screen, and is found as a dot product with (x, y, 1). The patch's
    /// column and row are the first two divided by the third.
    Vec3 columnOverW, rowOverW, oneOverW, nearness;
    Grid grid;
};

ProjectedFace project(const Room& room, int face, const Mat4& toClip, const Vec2i& screenSize);

/// A Z-buffer that keeps, for each pixel, the number of the patch that it sees. Faces are drawn whole and
/// a pixel finds its patch by interpolation, so finer patches cost no more to draw.
class ItemBuffer {
public:
    /// Pixels are drawn so many at a time, and each row has that many to spare at its end.
    static constexpr int batch = 4;

    /// It holds the rows of a screen from `top` on.
    ItemBuffer(int width, int height, int top = 0)
        : items_(width + batch, height, nothingSeen), nearness_(width + batch, height), top_(top),
          starts_(height), ends_(height) {}

    const Image<int>& items() const { return items_; }
    void clear(const raster::PixelBox& region);
    /// Returns the part of the region that it may have changed.
    raster::PixelBox draw(const ProjectedFace& face, const raster::PixelBox& region);

private:
    raster::PixelBox findSpans(const ProjectedFace& face, const raster::PixelBox& region);

    Image<int> items_;
    Image<float> nearness_;
    int top_;
    std::vector<int> starts_, ends_;
};

} // namespace barylab::radiosity
