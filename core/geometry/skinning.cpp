#include "core/geometry/skinning.h"

#include <algorithm>
#include <cmath>

namespace barylab::skin {

const RingSurface& bindSurface() {
    static const RingSurface surface = RingSurface::sampled([](int ring, int side) {
        // Each pole lies in the plane of the ring next to it, which closes the tube with a flat end.
        const int inner = std::clamp(ring, 1, RingSurface::rings - 2);
        const double x = ringPlace(inner);
        const double radius = ring == inner ? 1 - 0.4 * shareOf({4, armLength}, x) : 0;
        const Vec2 out = radius * cosineAndSine(360.0 * side / RingSurface::sides);
        return Vec3(x, out.x(), out.y());
    });
    return surface;
}

Mat4 localMatrix(int bone, const Joint& joint) {
    const Vec2 bend = cosineAndSine(joint.bend);
    const Vec2 twist = cosineAndSine(joint.twist);
    const Mat3 aboutZ{{bend.x(), -bend.y(), 0}, {bend.y(), bend.x(), 0}, {0, 0, 1}};
    const Mat3 aboutX{{1, 0, 0}, {0, twist.x(), -twist.y()}, {0, twist.y(), twist.x()}};
    Mat4 local = Mat4::Identity();
    local.topLeftCorner<3, 3>() = aboutZ * aboutX;
    local(0, 3) = bone == 0 ? 0 : jointPlaces[bone] - jointPlaces[bone - 1];
    return local;
}

double shareOf(const Vec2& ramp, double x) {
    if (ramp[0] == ramp[1])
        return x == ramp[0] ? 0.5 : x > ramp[0];
    return std::clamp((x - ramp[0]) / (ramp[1] - ramp[0]), 0.0, 1.0);
}

int boneAt(double x) {
    int bone = 0;
    while (bone + 1 < boneCount && x >= jointPlaces[bone + 1])
        ++bone;
    return bone;
}

RingSurface skinned(const Skeleton& skeleton, const Ramps& ramps, const Options& options) {
    return RingSurface::sampled([&](int ring, int side) {
        const Vec3& vertex = bindSurface().at(ring, side);
        return skinVertex(skeleton, vertex, weightsAt(ramps, vertex.x(), options), options);
    });
}

Measured measureVertex(const Skeleton& skeleton, const Vec3& vertex, const Vec3& weights,
                       const Options& options) {
    const Vec3 position = skinVertex(skeleton, vertex, weights, options);
    const Vec3 centre = skinVertex(skeleton, {vertex.x(), 0, 0}, weights, options);
    const double bindRadius = vertex.tail<2>().norm();
    const double radius = (position - centre).norm();
    return {position, centre, bindRadius, radius, radius / bindRadius};
}

Ellipse crossSection(const Skeleton& skeleton, const Vec3& weights) {
    // The images of the ring's y and z directions. An inverse bind matrix only slides, so it plays no part.
    Vec3 y = Vec3::Zero();
    Vec3 z = Vec3::Zero();
    for (int bone = 0; bone < boneCount; ++bone) {
        y += weights[bone] * skeleton[bone].world.col(1).head<3>();
        z += weights[bone] * skeleton[bone].world.col(2).head<3>();
    }
    const double mean = (y.squaredNorm() + z.squaredNorm()) / 2;
    const double widest = std::sqrt(mean + std::hypot(y.squaredNorm() - mean, y.dot(z)));
    // The product of the half-axes is the area that y and z span.
    return {widest, widest > 0 ? y.cross(z).norm() / widest : 0};
}

} // namespace barylab::skin
