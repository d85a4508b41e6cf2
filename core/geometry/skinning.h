#pragma once

#include "core/geometry/morph_surface.h"
#include "core/geometry/triangle.h"
#include "core/trace/observer.h"

/// Linear blend skinning, v′ = Σ wᵢ Mᵢ Bᵢ⁻¹ v, on an arm of three bones. In the bind pose the arm lies
/// along the x axis, with the shoulder at the origin.
namespace barylab::skin {

inline constexpr int boneCount = 3;
/// Where the shoulder, the elbow, the wrist and the fingertips are in the bind pose.
inline constexpr std::array<double, boneCount + 1> jointPlaces{0, 3, 6, 8};
inline constexpr double armLength = jointPlaces.back();

/// A bone is twisted about its own x axis, then bent about z. Both are in degrees.
struct Joint {
    double bend = 0;
    double twist = 0;

    bool operator==(const Joint&) const = default;
};
using Pose = std::array<Joint, boneCount>;

/// The stretches of x over which the upper arm's influence fades, the forearm's rises, the forearm's
/// fades and the hand's rises. None may end before it starts.
using Ramps = std::array<Vec2, 4>;

enum class Weights { Normalised, AsPainted };
/// Skipped, the vertex is taken to be in the bone's space already. AppliedLast is the product Bᵢ⁻¹ Mᵢ.
enum class InverseBind { AppliedFirst, Skipped, AppliedLast };

struct Options {
    Weights weights = Weights::Normalised;
    InverseBind inverseBind = InverseBind::AppliedFirst;
};

struct Bone {
    Mat4 inverseBind; ///< from the bind pose into the bone's own space
    Mat4 world;       ///< from there into the pose
};
using Skeleton = std::array<Bone, boneCount>;

struct Painted {
    double x;
    Ramps ramps;
    Vec4 shares; ///< how much of each ramp lies before x
    Vec3 influences;
};
struct Weighted {
    Vec3 influences;
    double sum;
    Vec3 weights;
};
struct BonePosed {
    int bone;
    Mat4 parent, local, world;
};
/// One matrix applied to the vertex, on its way to its position under a bone.
struct Carried {
    int bone;
    bool byInverseBind; ///< or else by the bone's world matrix
    bool first, last;
    Mat4 matrix;
    Vec3 from, to;
};
/// A bone without weight is not consulted, and its position is zero.
struct Blended {
    Vec3 weights;
    Triangle3 positions;
    Vec3 position;
};
/// A vertex's distance from the middle of its ring, before and after.
struct Measured {
    Vec3 position, centre;
    double bindRadius, radius, ratio;
};
using Event = std::variant<Painted, Weighted, BonePosed, Carried, Blended, Measured>;

/// The skin in the bind pose: a tube of radius 1, which tapers beyond x = 4.
const RingSurface& bindSurface();

constexpr double ringPlace(int ring) {
    return armLength * ring / (RingSurface::rings - 1);
}

/// From a bone's space into its parent's.
Mat4 localMatrix(int bone, const Joint& joint);

/// 0 before the ramp and 1 after it. One of no length is a step, with ½ on the step itself.
double shareOf(const Vec2& ramp, double x);

/// The bone that lies at x in the bind pose.
int boneAt(double x);

template <class Observer = NoObserver>
Skeleton posed(const Pose& pose, Observer&& observe = {}) {
    Skeleton skeleton;
    Mat4 parent = Mat4::Identity();
    for (int bone = 0; bone < boneCount; ++bone) {
        const Mat4 local = localMatrix(bone, pose[bone]);
        const Mat4 world = parent * local;
        observe(BonePosed{bone, parent, local, world});
        skeleton[bone] = {Eigen::Affine3d(Eigen::Translation3d(-jointPlaces[bone], 0, 0)).matrix(), world};
        parent = world;
    }
    return skeleton;
}

template <class Observer = NoObserver>
Vec3 influencesAt(const Ramps& ramps, double x, Observer&& observe = {}) {
    const Vec4 shares(shareOf(ramps[0], x), shareOf(ramps[1], x), shareOf(ramps[2], x), shareOf(ramps[3], x));
    Vec3 influences(1 - shares[0], shares[1] * (1 - shares[2]), shares[3]);
    observe(Painted{x, ramps, shares, influences});
    return influences;
}

/// Normalising gives a vertex that no bone influences to the bone beneath it.
template <class Observer = NoObserver>
Vec3 weightsAt(const Ramps& ramps, double x, const Options& options = {}, Observer&& observe = {}) {
    const Vec3 influences = influencesAt(ramps, x, observe);
    const double sum = influences.sum();
    Vec3 weights = influences;
    if (options.weights == Weights::Normalised)
        weights = sum > 0 ? Vec3(influences / sum) : Vec3(Vec3::Unit(boneAt(x)));
    observe(Weighted{influences, sum, weights});
    return weights;
}

/// Where the vertex would go if it were fixed to one bone.
template <class Observer = NoObserver>
Vec3 underBone(const Skeleton& skeleton, int bone, Vec3 vertex, const Options& options = {},
               Observer&& observe = {}) {
    const auto apply = [&](bool inverseBind, bool first, bool last) {
        const Mat4& matrix = inverseBind ? skeleton[bone].inverseBind : skeleton[bone].world;
        const Vec3 to = (matrix * vertex.homogeneous()).head<3>();
        observe(Carried{bone, inverseBind, first, last, matrix, vertex, to});
        vertex = to;
    };
    const bool before = options.inverseBind == InverseBind::AppliedFirst;
    const bool after = options.inverseBind == InverseBind::AppliedLast;
    if (before)
        apply(true, true, false);
    apply(false, !before, !after);
    if (after)
        apply(true, false, true);
    return vertex;
}

template <class Observer = NoObserver>
Vec3 skinVertex(const Skeleton& skeleton, const Vec3& vertex, const Vec3& weights,
                const Options& options = {}, Observer&& observe = {}) {
    Triangle3 positions{Vec3::Zero(), Vec3::Zero(), Vec3::Zero()};
    for (int bone = 0; bone < boneCount; ++bone)
        if (weights[bone] != 0)
            positions[bone] = underBone(skeleton, bone, vertex, options, observe);
    Vec3 position = interpolate(weights, positions);
    observe(Blended{weights, positions, position});
    return position;
}

/// The whole skin in a pose.
RingSurface skinned(const Skeleton& skeleton, const Ramps& ramps, const Options& options = {});

/// How thick the limb is at a vertex of the bind surface, other than its two poles.
Measured measureVertex(const Skeleton& skeleton, const Vec3& vertex, const Vec3& weights,
                       const Options& options = {});

/// A ring's vertices share their weights, so skinning makes an ellipse of it. These are its half-axes,
/// as multiples of the ring's radius.
struct Ellipse {
    double widest, narrowest;
};
Ellipse crossSection(const Skeleton& skeleton, const Vec3& weights);

} // namespace barylab::skin
