#pragma once

#include "core/scene/camera.h"
#include "widgets/figure/figure.h"

#include <span>

namespace barylab {

/// Vector drawing in 3D, through a camera, on a rectangle of a figure. Whatever lies behind the
/// camera is cut away.
class SpaceView {
public:
    SpaceView(const QRectF& area, const Camera& camera);

    const QRectF& area() const { return area_; }
    const Camera& camera() const { return camera_; }

    std::optional<QPointF> operator()(const Vec3& world) const;
    QPolygonF polygon(std::span<const Vec3> world) const;
    Ray rayAt(QPointF point) const;
    /// How many world units one figure unit spans at that point's distance.
    double unitAt(const Vec3& world) const;
    /// Where a dragged point goes: across the view, keeping its distance, to a round number.
    Vec3 dragged(const Vec3& world, const Drag& drag) const;

    void line(Figure& figure, const Vec3& from, const Vec3& to, const Stroke& stroke) const;
    /// An arrow, named beside its shaft (`along` = ½) or past its tip (1) in the stroke's tint.
    void arrow(Figure& figure, const Vec3& from, const Vec3& to, const Stroke& stroke,
               const std::optional<Formula>& name = {}, double along = 1) const;
    void marker(Figure& figure, const Vec3& at, const Tint& tint, Marker shape = Marker::Disc,
                double radius = 4.5) const;
    void label(Figure& figure, const Vec3& at, const Formula& formula, const LabelStyle& style = {}) const;
    /// Labels get a patch of paper, for views with a shaded backdrop.
    void usePlates() { plates_ = true; }

    /// A grid on the plane through the origin that faces the camera's up, with numbered axes.
    void drawAxes(Figure& figure) const;

    /// A handle for a point of the state. `move(state, point)` stores where it was dragged.
    template <class State, class Move>
    void handle(Figure& figure, const QString& name, const Vec3& at, const Tint& tint, Move move) const {
        if (const auto point = (*this)(at))
            figure.handle({.name = name,
                           .at = *point,
                           .tint = tint,
                           .drag = editing<State>([*this, at, move](State& s, const Drag& drag) {
                               move(s, dragged(at, drag));
                           })});
    }

    /// Orbit, pan and zoom. `store(state, camera)` keeps the moved camera, and `reset(state)` forgets it.
    template <class State, class Store, class Reset>
    Region navigation(Store store, Reset reset) const {
        return {.area = area_,
                .drag =
                    editing<State>([*this, store](State& s, const Drag& drag) { store(s, navigated(drag)); }),
                .zoom = editing<State>(
                    [*this, store](State& s, QPointF, double factor) { store(s, zoomed(camera_, factor)); }),
                .resetView = editing<State>(reset),
                .orbit = editing<State>(
                    [*this, store](State& s, double angle) { store(s, orbited(camera_, angle, 0)); })};
    }

private:
    Camera navigated(const Drag& drag) const;
    double inFrontBy(const Vec3& world) const;
    QPointF project(const Vec3& world) const;

    QRectF area_;
    Camera camera_;
    Mat4 toClip_;
    Vec3 forward_;
    bool plates_ = false;
};

} // namespace barylab
