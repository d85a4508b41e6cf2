#include "core/raytrace/shadow_map.h"

#include "core/raster/renderer.h"

#include <tbb/task_arena.h>

#include <stdexcept>
#include <string>

namespace barylab::shadow {
namespace {

constexpr auto mapConvention = raster::DepthConvention::LargerIsNearer;
constexpr double mapMargin = 1.02;
/// Of half the field of view. Any wider, and a cube spends its texels better.
constexpr double widestTangent = 2.5;
/// A surface seen edge-on would otherwise get an endless bias.
constexpr double steepestSlope = 100;

std::vector<Vec3> boxCorners(const Scene& scene, const raytrace::PreparedScene& geometry) {
    std::vector<Vec3> corners;
    for (const raytrace::Body& body : geometry.bodies()) {
        const Eigen::AlignedBox3d box(body.bounds.box.min, body.bounds.box.max);
        const Mat4 model = modelMatrix(scene.objects[body.object]);
        for (int i = 0; i < 8 && !box.isEmpty(); ++i)
            corners.push_back(
                transformedPoint(box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(i)), model));
    }
    return corners.empty() ? std::vector<Vec3>{-Vec3::Ones(), Vec3::Ones()} : corners;
}

/// Looking straight down, the map lies as the floor does before a camera on the z axis.
Vec3 upFor(const Vec3& way) {
    return std::abs(way.normalized().y()) > 0.999 ? Vec3(0, 0, -1) : Vec3(0, 1, 0);
}

Camera sunCamera(const std::vector<Vec3>& corners, const Vec3& toLight) {
    const Mat3 axes = cameraAxes({.eye = toLight, .up = upFor(toLight)});
    Eigen::AlignedBox3d box;
    for (const Vec3& corner : corners)
        box.extend(axes.transpose() * corner);
    const Vec3 centre = axes * box.center();
    const double reach = std::max({box.diagonal().norm(), 1e-9 * centre.norm(), 1e-12});
    return {.eye = centre + reach * axes.col(2),
            .target = centre,
            .up = upFor(toLight),
            .projection = Projection::Orthographic,
            .height = mapMargin * std::max(box.sizes().head<2>().maxCoeff(), 1e-6 * reach),
            .nearPlane = 0.4 * reach,
            .farPlane = 1.6 * reach};
}

std::vector<Camera> lampCameras(const std::vector<Vec3>& corners, const Vec3& lamp) {
    double reach = std::max(1e-9 * lamp.norm(), 1e-12);
    Vec3 forward = Vec3::Zero();
    for (const Vec3& corner : corners) {
        reach = std::max(reach, (corner - lamp).norm());
        forward += (corner - lamp).normalized();
    }
    const auto looking = [&](const Vec3& way, double tangent, double nearest) {
        return Camera{.eye = lamp,
                      .target = lamp + reach * way.normalized(),
                      .up = upFor(way),
                      .fieldOfView = 2 * degrees(std::atan(tangent)),
                      .nearPlane = nearest,
                      .farPlane = 1.1 * reach};
    };
    // Each round turns the camera towards the middle of what it sees.
    constexpr int rounds = 4;
    for (int round = 1; round <= rounds && forward.norm() > 0; ++round) {
        const Mat3 axes = cameraAxes({.eye = -forward, .up = upFor(forward)});
        Eigen::AlignedBox2d seen;
        double nearest = reach;
        for (const Vec3& corner : corners) {
            const Vec3 inView = axes.transpose() * (corner - lamp);
            nearest = std::min(nearest, -inView.z());
            seen.extend(inView.head<2>() / -inView.z());
        }
        if (!(nearest > 0))
            break;
        const double tangent = mapMargin * std::max({-seen.min().minCoeff(), seen.max().maxCoeff(), 1e-12});
        if (round == rounds && tangent <= widestTangent)
            return {looking(forward, tangent, 0.9 * nearest)};
        const Vec2 turn = (seen.min().array().atan() + seen.max().array().atan()) / 2;
        forward = axes * Vec3(std::tan(turn.x()), std::tan(turn.y()), -1);
    }
    std::vector<Camera> cube;
    for (int axis = 0; axis < 3; ++axis)
        for (const double side : {1.0, -1.0})
            cube.push_back(looking(side * Vec3::Unit(axis), 1, 1e-4 * reach));
    return cube;
}

} // namespace

Map::Map(const Scene& scene, const raytrace::PreparedScene& geometry, const Light& light, int size)
    : scene_(scene), size_(size) {
    if (size < 1 || size > largestMap)
        throw std::invalid_argument("a shadow map has from 1 to " + std::to_string(largestMap) +
                                    " texels a side");
    const std::vector<Vec3> corners = boxCorners(scene, geometry);
    for (const Camera& camera : light.kind == LightKind::Point
                                    ? lampCameras(corners, light.position)
                                    : std::vector{sunCamera(corners, light.position)})
        faces_.push_back({camera, viewMatrix(camera), projectionMatrix(camera, 1)(0, 0),
                          raster::depthCurveOf(camera, mapConvention)});
    if (faces_.size() == 1)
        face(0);
}

const MapFace& Map::face(int index) const {
    MapFace& wanted = faces_[index];
    const auto draw = [&] {
        thread_local raster::Renderer renderer; // keeps its buffers while the light is dragged
        const raster::Frame& frame = renderer.render(scene_, wanted.camera, {size_, size_},
                                                     {.depth = {mapConvention}, .view = raster::View::Depth});
        wanted.depth = frame.depth;
        wanted.picture = frame.colour;
    };
    // Isolated, or this thread might meanwhile take up a pixel that waits for this very face.
    std::call_once(drawn_[index], [&] { tbb::this_task_arena::isolate(draw); });
    return wanted;
}

LookUp Map::lookUp(const Vec3& point, const Vec3& faceNormal, double biasInTexels) const {
    // A cube's face is the one that looks most nearly at the point.
    const auto best = std::ranges::min_element(
        faces_, {}, [&](const MapFace& each) { return each.view.row(2).dot(point.homogeneous()); });
    const int index = static_cast<int>(best - faces_.begin());
    const MapFace& seen = face(index);
    const bool perspective = seen.camera.projection == Projection::Perspective;
    LookUp found{};
    found.face = index;
    found.inView = transformedPoint(point, seen.view);
    found.distance = -found.inView.z();
    found.storedPoint = point;
    found.lit = true;

    const double w = perspective ? found.distance : 1;
    found.place = ndcToScreen(seen.focal * found.inView.head<2>() / w, Vec2::Constant(size_));
    found.texel.setZero();
    if (!(w > 0 && (found.place.array() > -1).all() && (found.place.array() < size_ + 1).all()))
        return found;
    found.texel = found.place.array().floor().max(0).min(size_ - 1).cast<int>();

    // The texel holds the distance at its centre, and a slanting surface is farther or nearer beside that.
    const Vec3 n = seen.view.topLeftCorner<3, 3>() * faceNormal;
    const double sideways = n.head<2>().lpNorm<1>();
    const double facing = std::abs(perspective ? n.dot(found.inView) / w : n.z());
    found.slope = sideways < steepestSlope * facing ? sideways / facing : steepestSlope;
    found.texelWidth = 2 * w / (seen.focal * size_);
    found.bias = biasInTexels * found.texelWidth * (1 + found.slope);

    if (const float depth = seen.depth(found.texel.x(), found.texel.y()); depth > 0) {
        found.stored = seen.curve.distanceAt(depth);
        const Vec3 back =
            perspective ? Vec3((seen.camera.eye - point) / w) : Vec3(seen.view.row(2).head<3>());
        found.storedPoint = point + (found.distance - *found.stored) * back;
        found.lit = found.distance - found.bias <= *found.stored;
    }
    return found;
}

} // namespace barylab::shadow
