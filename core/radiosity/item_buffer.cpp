#include "core/radiosity/item_buffer.h"

#include "core/raster/clipping.h"
#include "core/raster/depth.h"
#include "core/scene/camera.h"

#include <Eigen/LU>

namespace barylab::radiosity {
namespace {

/// Whether all four corners lie beyond one side of the screen, or behind the eye.
bool isOffScreen(const std::array<Vec4, 4>& corners) {
    for (int axis = 0; axis < 3; ++axis)
        for (const double sign : {-1, 1})
            if (std::ranges::all_of(corners, [=](const Vec4& p) { return sign * p[axis] > p.w(); }))
                return true;
    return false;
}

std::vector<raster::FixedPoint> outlineOf(const std::array<Vec4, 4>& corners, const Vec2i& screenSize) {
    const raster::ClipVolume volume(screenSize, raster::NearClipping::On);
    std::vector<raster::ClipVertex> polygon;
    polygon.reserve(2 * corners.size());
    raster::Outcode outside = 0;
    for (const Vec4& corner : corners) {
        polygon.push_back({corner, Vec3::Zero()});
        outside |= volume.outcode(corner);
    }
    if (outside != 0)
        polygon = volume.clip(std::move(polygon));
    std::vector<raster::FixedPoint> outline;
    outline.reserve(polygon.size());
    for (const raster::ClipVertex& vertex : polygon) {
        const Vec2 point = ndcToScreen(vertex.position.hnormalized().head<2>(), screenSize.cast<double>());
        if (!(point.array().abs() < raster::coordinateLimit).all())
            return {};
        outline.push_back(raster::snap(point));
    }
    return outline;
}

std::int64_t quotientRoundedUp(std::int64_t dividend, std::int64_t positiveDivisor) {
    return dividend / positiveDivisor + (dividend % positiveDivisor > 0 ? 1 : 0);
}

/// The first row whose samples lie at or below a height.
int firstRowFrom(std::int64_t y) {
    return static_cast<int>(quotientRoundedUp(y - raster::samplePoint(0, 0).y(), raster::subpixels));
}

using Floats = Eigen::Array<float, ItemBuffer::batch, 1>;

/// A linear function of the screen, along one row.
struct Ramp {
    Ramp(const Vec3& plane, int y)
        : start(static_cast<float>(plane.dot(Vec3(0.5, y + 0.5, 1)))), step(static_cast<float>(plane.x())) {}
    Floats operator()(const Floats& x) const { return start + step * x; }

    float start, step;
};

/// Written in batches and without branches, so that the compiler does several pixels at once.
void drawSpan(const ProjectedFace& face, int y, int start, int end, int* items, float* depths) {
    constexpr raster::DepthOptions largerIsNearer{raster::DepthConvention::LargerIsNearer};
    const Ramp column(face.columnOverW, y), row(face.rowOverW, y), oneOverW(face.oneOverW, y);
    const Ramp nearness(face.nearness, y);
    const Grid grid = face.front ? face.grid : Grid{1, 1, backSeen};
    const auto cell = [](const Floats& position, int count) -> Floats {
        Floats whole = Floats::Zero().max(position).min(static_cast<float>(count - 1)); // NaN gives 0
        for (float& value : whole)
            value = static_cast<float>(static_cast<int>(value));
        return whole;
    };
    Floats xs = Floats::LinSpaced(0, ItemBuffer::batch - 1) + static_cast<float>(start);
    for (int x = start; x < end; x += ItemBuffer::batch, xs += ItemBuffer::batch) {
        const Floats w = oneOverW(xs).inverse();
        const Floats patch = cell(row(xs) * w, grid.rows) * static_cast<float>(grid.columns) +
                             cell(column(xs) * w, grid.columns) + static_cast<float>(grid.firstPatch);
        const Floats incoming = nearness(xs) * (static_cast<float>(end) - xs).max(0).min(1); // 0 past the end
        const Floats stored = Floats::Map(depths + x);
        for (int k = 0; k < ItemBuffer::batch; ++k) {
            const int wins =
                -static_cast<int>(raster::passesDepthTest(incoming[k], stored[k], largerIsNearer));
            items[x + k] = (static_cast<int>(patch[k]) & wins) | (items[x + k] & ~wins);
        }
        Floats::Map(depths + x) = incoming.max(stored);
    }
}

} // namespace

ProjectedFace project(const Room& room, int face, const Mat4& toClip, const Vec2i& screenSize) {
    const Face& f = room.faces()[face];
    Eigen::Matrix<double, 4, 3> clip; // from (s, t, 1)
    clip << toClip.leftCols<3>() * f.u, toClip.leftCols<3>() * f.v, toClip * f.origin.homogeneous();
    const std::array<Vec4, 4> corners{clip.col(2), clip.col(2) + clip.col(0), clip.rowwise().sum(),
                                      clip.col(2) + clip.col(1)};
    if (isOffScreen(corners))
        return {};

    // (s, t, 1) goes to w·(x, y, 1) on the screen, so the inverse takes (x, y, 1) to (s, t, 1) / w.
    Mat3 toScreen;
    toScreen << (clip.row(3) + clip.row(0)) * screenSize.x() / 2,
        (clip.row(3) - clip.row(1)) * screenSize.y() / 2, clip.row(3);
    const Mat3 fromScreen = toScreen.inverse();
    if (!fromScreen.allFinite())
        return {};
    const Grid& grid = room.grids()[face];
    const bool front = toScreen.determinant() < 0;
    // Of two faces in one plane a front wins over a back, and a later object over an earlier.
    const double favour = 1 + 4e-6 * (front ? f.object : -1);
    return {outlineOf(corners, screenSize),
            front,
            fromScreen.row(0) * grid.columns,
            fromScreen.row(1) * grid.rows,
            fromScreen.row(2),
            favour * (clip.row(3) - clip.row(2)) * fromScreen,
            grid};
}

void ItemBuffer::clear(const raster::PixelBox& region) {
    for (int y = region.top; y < region.bottom && !region.empty(); ++y) {
        std::fill_n(&items_(region.left, y - top_), region.width(), nothingSeen);
        std::fill_n(&nearness_(region.left, y - top_), region.width(), 0.0F);
    }
}

raster::PixelBox ItemBuffer::findSpans(const ProjectedFace& face, const raster::PixelBox& region) {
    Eigen::AlignedBox<std::int64_t, 2> extent;
    for (const raster::FixedPoint& point : face.outline)
        extent.extend(point);
    const raster::PixelBox box =
        intersection(region, raster::boundingBox({extent.min(), extent.max(), extent.max()}));
    if (box.empty())
        return {};
    std::fill_n(starts_.begin() + box.top - top_, box.height(), box.right);
    std::fill_n(ends_.begin() + box.top - top_, box.height(), box.left);

    // An edge is solved for the first pixel to its right, by the fill rule. The face on its other side
    // solves the same integers, and so ends just where this one starts.
    for (std::size_t i = 0; i < face.outline.size(); ++i) {
        const raster::FixedPoint& a = face.outline[i];
        const raster::FixedPoint& b = face.outline[(i + 1) % face.outline.size()];
        const raster::EdgeSetup edge = raster::setUp({a, b, a + raster::FixedPoint::UnitX()}).edges[2];
        std::vector<int>& side = (b.y() > a.y()) == face.front ? starts_ : ends_;
        const int bottom = std::min(box.bottom, firstRowFrom(std::max(a.y(), b.y())));
        for (int y = std::max(box.top, firstRowFrom(std::min(a.y(), b.y()))); y < bottom; ++y)
            side[y - top_] = static_cast<int>(std::clamp<std::int64_t>(
                quotientRoundedUp(edge.minimum - edge.at(0, y), edge.stepX), box.left, box.right));
    }
    return box;
}

raster::PixelBox ItemBuffer::draw(const ProjectedFace& face, const raster::PixelBox& region) {
    if (face.outline.empty())
        return {};
    const raster::PixelBox box = findSpans(face, region);
    for (int y = box.top; y < box.bottom; ++y)
        if (const int row = y - top_; starts_[row] < ends_[row])
            drawSpan(face, y, starts_[row], ends_[row], items_.row(row), nearness_.row(row));
    return box;
}

} // namespace barylab::radiosity
