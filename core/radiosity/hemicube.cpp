#include "core/radiosity/hemicube.h"

#include <cmath>
#include <stdexcept>

namespace barylab::radiosity {
namespace {

/// Where each side lies in the unfolded picture, from the top in the middle: x to the right and y up.
constexpr std::array<std::array<int, 2>, 5> sidePlaces{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

raster::PixelBox sideRegion(int across, int up, int resolution) {
    const int left = resolution / 2 + across * resolution;
    const int top = resolution / 2 - up * resolution;
    return intersection(raster::PixelBox{left, top, left + resolution, top + resolution},
                        raster::PixelBox{0, 0, 2 * resolution, 2 * resolution});
}

/// A camera with a field of view of 90° and no far plane, which draws into its side's part of the picture.
Mat4 sideProjection(int across, int up, const Mat3& axes, const Vec3& eye, double nearPlane) {
    const Vec3 normal = axes.col(2);
    const Vec3 forward = across == 0 && up == 0 ? normal : across * axes.col(0) + up * axes.col(1);
    const Vec3 right = across == 0 ? Vec3(axes.col(0)) : -across * normal;
    const Vec3 above = up == 0 ? Vec3(axes.col(1)) : -up * normal;
    Mat4 toClip;
    toClip.leftCols<3>() << (right / 2 + across * forward).transpose(),
        (above / 2 + up * forward).transpose(), forward.transpose(), forward.transpose();
    toClip.col(3) = -toClip.leftCols<3>() * eye - Vec4(0, 0, 2 * nearPlane, 0);
    return toClip;
}

/// Leaves out faces that are edge-on or below the horizon, and the far sides of boxes.
bool mayBeSeen(const Face& face, const Vec3& eye, const Vec3& normal) {
    const double height = face.heightOf(eye);
    const double highest = (face.origin - eye).dot(normal) + std::max(0.0, face.u.dot(normal)) +
                           std::max(0.0, face.v.dot(normal));
    return (face.solid ? height : std::abs(height)) > face.thickness() && highest > face.thickness();
}

} // namespace

Hemicube::Hemicube(const HemicubeOptions& options)
    : options_(options), resolution_(options.resolution + options.resolution % 2) {
    if (resolution_ < HemicubeOptions::minResolution || resolution_ > HemicubeOptions::maxResolution)
        throw std::invalid_argument("a hemicube's resolution is out of range");
    weights_ = Image<double>(2 * resolution_, 2 * resolution_);
    const auto forEachPixel = [this](const auto& visit) {
        for (const auto [across, up] : sidePlaces) {
            const raster::PixelBox side = sideRegion(across, up, resolution_);
            for (int y = side.top; y < side.bottom; ++y)
                for (int x = side.left; x < side.right; ++x)
                    visit(Vec2i(x, y));
        }
    };
    double sum = 0;
    forEachPixel([&](const Vec2i& pixel) { sum += weigh(pixel).raw; });
    divisor_ = options.weights == PixelWeights::Unnormalised ? 1 : sum;
    forEachPixel([&](const Vec2i& pixel) { weights_(pixel.x(), pixel.y()) = weigh(pixel).weight; });
}

PixelWeight Hemicube::weigh(const Vec2i& pixel) const {
    const double side = 2.0 / resolution_;
    const Vec2 unfolded((pixel.x() + 0.5) * side - 2, 2 - (pixel.y() + 0.5) * side);
    const Vec3 point(std::clamp(unfolded.x(), -1.0, 1.0), std::clamp(unfolded.y(), -1.0, 1.0),
                     std::min(1.0, 2 - unfolded.cwiseAbs().maxCoeff()));
    const double raw = point.z() * side * side / (point.squaredNorm() * point.squaredNorm());
    return {point, side * side, raw, divisor_,
            options_.weights == PixelWeights::Equal ? 1.0 / pixelCount() : raw / divisor_};
}

Mat3 Hemicube::axesAt(const Room& room, int patch) const {
    // The picture's up is whichever edge points most nearly up, or else along z.
    const Face& face = room.faceOf(patch);
    const Vec3 upward(0, 1, 0.01);
    const Vec3 u = face.u.normalized();
    const Vec3 v = face.v.normalized();
    Vec3 up = std::abs(u.dot(upward)) > std::abs(v.dot(upward)) ? u : v;
    up *= up.dot(upward) < 0 ? -1 : 1;
    if (options_.turned) // the golden ratio keeps neighbours' angles apart
        up = Eigen::AngleAxisd(radians(4 + 12 * std::fmod(patch * std::numbers::phi, 1)), face.normal) * up;
    Mat3 axes;
    axes << face.normal.cross(up), up, face.normal;
    return axes;
}

template <class Count>
void Hemicube::survey(const Room& room, int patch, ItemBuffer& buffer, Count count) const {
    const Patch& from = room.patches()[patch];
    if (from.buried)
        return;
    const Mat3 axes = axesAt(room, patch);
    const double nearPlane = 1e-5 * from.size.minCoeff();
    for (const auto [across, up] : sidePlaces) {
        const raster::PixelBox side = sideRegion(across, up, resolution_);
        const Mat4 toClip = sideProjection(across, up, axes, from.probe, nearPlane);
        buffer.clear(side);
        for (int face = 0; face < std::ssize(room.faces()); ++face) {
            if (!mayBeSeen(room.faces()[face], from.probe, axes.col(2)))
                continue;
            const raster::PixelBox drawn =
                buffer.draw(project(room, face, toClip, Vec2i::Constant(2 * resolution_)), side);
            if (options_.occlusion == Occlusion::Ignored) {
                count(drawn);
                buffer.clear(drawn);
            }
        }
        if (options_.occlusion == Occlusion::Tested)
            count(side);
    }
}

Eigen::VectorXd Hemicube::measure(const Room& room, int patch, ItemBuffer& buffer) const {
    // Neighbouring pixels mostly see one patch. With four sums for it, none waits for the one before.
    constexpr int ways = 4;
    Eigen::Matrix<double, ways, Eigen::Dynamic> sums;
    sums.setZero(ways, room.patchCount() - backSeen);
    survey(room, patch, buffer, [&](const raster::PixelBox& box) {
        double* const first = &sums(0, -backSeen);
        for (int y = box.top; y < box.bottom; ++y) {
            const int* items = buffer.items().row(y);
            const double* weights = weights_.row(y);
            for (int x = box.left; x < box.right; ++x)
                first[items[x] * ways + (x & (ways - 1))] += weights[x];
        }
    });
    return sums.rightCols(room.patchCount()).colwise().sum();
}

Sight Hemicube::replay(const Room& room, int patch, int watched) const {
    ItemBuffer buffer = makeBuffer();
    Sight sight{axesAt(room, patch), {2 * resolution_, 2 * resolution_, nothingSeen}};
    std::vector<bool> seen(room.patchCount());
    survey(room, patch, buffer, [&](const raster::PixelBox& box) {
        for (int y = box.top; y < box.bottom; ++y)
            for (int x = box.left; x < box.right; ++x) {
                const int item = buffer.items()(x, y);
                if (item == watched)
                    sight.pixels.emplace_back(x, y);
                if (item >= 0)
                    seen[item] = true;
                if (item != nothingSeen && sight.items(x, y) < 0) {
                    sight.items(x, y) = item;
                    sight.pixelsWithPatches += item >= 0 ? 1 : 0;
                }
            }
    });
    sight.patchesSeen = static_cast<int>(std::count(seen.begin(), seen.end(), true));
    return sight;
}

} // namespace barylab::radiosity
