#pragma once

#include "widgets/figure/space_view.h"
#include "widgets/parameters/field.h"

/// What the figures of a ray and one shape have in common.
namespace barylab {

/// A camera with z up that holds the points. It stands `azimuth` degrees round from the x axis, unless
/// it would see `direction` end on from there.
Camera cameraBeside(std::span<const Vec3> points, const Vec3& direction, double azimuth, double aspect);

/// The same from the unit direction `back`, with a view `margins` times as wide and high as the points need.
Camera cameraAlong(std::span<const Vec3> points, const Vec3& back, double fieldOfView, const Vec2& margins,
                   double aspect);

/// The values of t for which the ray's line may be in view.
Range spanInView(const SpaceView& view, const Ray& ray);

/// The ray with O and D. It is dashed past a hit, and dotted behind its origin.
void paintRayThrough(Figure& figure, const SpaceView& view, const Ray& ray, std::optional<double> hit);

/// The hit P with its t, and the normal there.
void paintRayHit(Figure& figure, const SpaceView& view, double t, const Vec3& point, const Vec3& normal);

/// The part of a figure that a side panel on its right leaves.
QRectF besideSidePanel(const QRectF& whole);

/// Rules off a side panel and gives it a title and, if any, a verdict. Returns the room between them.
QRectF paintSidePanel(Figure& figure, const QRectF& panel, const QString& title,
                      const std::optional<Formula>& verdict);

/// Calls `visit(t)` for round values of t, at least `least` apart.
void forEachRoundT(Range span, double least, const std::function<void(double)>& visit);

/// For a state whose view fits itself until `cameraFixed` is set.
template <class State>
void pinCamera(State& state, const Camera& camera) {
    state.camera = camera;
    state.cameraFixed = true;
}

template <class State>
Region orbiting(const SpaceView& view) {
    return view.navigation<State>(&pinCamera<State>, [](State& state) {
        state.camera = {};
        state.cameraFixed = false;
    });
}

/// Handles on O and on the tip of D, which move the first `axes` coordinates of the state's `ray`.
/// `pin(state)` holds the view still.
template <class State, class Pin>
void addRayHandles(Figure& figure, const SpaceView& view, const Ray& ray, int axes, Pin pin) {
    view.handle<State>(figure, "O", ray.origin, Ink::Ray, [=](State& state, const Vec3& to) {
        state.ray.origin.head(axes) = to.head(axes);
        pin(state);
    });
    view.handle<State>(figure, "D", ray.at(1), Ink::Ray,
                       [=, resolution = 5 * view.unitAt(ray.at(1))](State& state, const Vec3& to) {
                           for (int axis = 0; axis < axes; ++axis)
                               state.ray.direction[axis] =
                                   roundToHand(to[axis] - ray.origin[axis], resolution);
                           pin(state);
                       });
}

namespace declare {

/// The keys `origin` and `direction`.
Section raySection(Ray& ray);

/// The key `camera`, which is null while the view fits itself.
Field figureCamera(Camera& value, bool& fixed);

} // namespace declare
} // namespace barylab
