#include "widgets/explain/ray_figure.h"
#include "widgets/lessons/ray_box/solution.h"

namespace barylab::ray_box_lesson {
namespace {

using namespace ray_box;
/// Holds the view still while something is dragged.
using Pin = std::function<void(State&)>;

/// The rectangle of `box` that lies across `axis`, moved to `level` on it.
std::array<Vec3, 4> faceOf(const Aabb& box, int axis, double level) {
    std::array<Vec3, 4> corners{box.min, box.min, box.max, box.max};
    const int across = (axis + 1) % 3;
    std::swap(corners[1][across], corners[3][across]);
    for (Vec3& corner : corners)
        corner[axis] = level;
    return corners;
}

/// Paints in 3D, and in 2D through a camera that looks straight down.
class BoxPainter {
public:
    BoxPainter(Figure& figure, const Record& record, const SpaceView& view)
        : figure_(figure), record_(record), view_(view), ray_(record.ray), box_(record.box),
          current_(slabOf(record.events.back())), visible_(spanInView(view, record.ray)) {}

    void paintRectangle() {
        const double reach = 4 * viewHeight(view_.camera());
        const Vec3& middle = view_.camera().target;
        for (int axis = 0; axis < 2; ++axis) {
            Aabb band{middle.array() - reach, middle.array() + reach};
            band.min[axis] = box_.min[axis];
            band.max[axis] = box_.max[axis];
            const auto corners = faceOf(band, 2, 0);
            const Tint tint = vertexInk(axis);
            figure_.fillCell(view_.polygon(corners).boundingRect(),
                             tint.faded(current_ == axis ? 0.17 : 0.08));
            figure_.outline(view_.polygon(corners), {tint.faded(current_ == axis ? 1 : 0.55)});
        }
        figure_.outline(view_.polygon(faceOf(box_, 2, 0)), {Ink::Text, 2});
    }

    void paintBox() {
        // Each face has the ink of its slab.
        for (const bool front : {false, true})
            for (int axis = 0; axis < 3; ++axis)
                for (const bool upper : {false, true}) {
                    const double level = (upper ? box_.max : box_.min)[axis];
                    if (front != (upper == (view_.camera().eye[axis] > level)))
                        continue;
                    const QPolygonF face = view_.polygon(faceOf(box_, axis, level));
                    if (front)
                        figure_.fill(
                            face, Tint(vertexInk(axis)).faded(!current_ || current_ == axis ? 0.15 : 0.04));
                    figure_.outline(face,
                                    front ? Stroke{Ink::Text, 1.4} : Stroke{Tint(Ink::Faint).faded(0.6)});
                }
        if (current_)
            paintPlanes(*current_);
    }

    void paintRay(const Pin& pin) {
        const HitFound* hit = record_.hit();
        if (const auto interval = current_ ? record_.slab(*current_).interval : std::nullopt)
            paintInterval(*interval, Tint(vertexInk(*current_)).faded(0.35), 11);
        if (const auto shared = record_.shared())
            paintInterval(*shared, Tint(Ink::Accent).faded(0.5), 6);
        paintRayThrough(figure_, view_, ray_, hit ? std::optional(hit->t) : std::nullopt);
        for (int axis = 0; axis < record_.state.axes(); ++axis)
            paintCrossings(axis);
        if (hit)
            paintRayHit(figure_, view_, hit->t, hit->point, hit->normal);
        addHandles(pin);
    }

private:
    /// A slab's two planes, as far as is needed to show where the ray crosses them.
    void paintPlanes(int axis) {
        const double margin = 0.12 * (box_.max - box_.min).norm();
        Eigen::AlignedBox3d extent(box_.min, box_.max);
        if (const auto crossed = record_.slab(axis).crossed)
            for (const double t : {crossed->atMin, crossed->atMax})
                if (extent.exteriorDistance(ray_.at(t)) < 10 * margin && std::isfinite(t))
                    extent.extend(ray_.at(t));
        for (const double level : {box_.min[axis], box_.max[axis]}) {
            const QPolygonF plane = view_.polygon(
                faceOf({extent.min().array() - margin, extent.max().array() + margin}, axis, level));
            figure_.fill(plane, Tint(vertexInk(axis)).faded(0.09));
            figure_.outline(plane, {vertexInk(axis)});
        }
    }

    void paintInterval(const Interval& interval, const Tint& tint, double width) {
        const auto at = [&](double t) { return ray_.at(std::clamp(t, visible_.min, visible_.max)); };
        if (interval.enter < interval.exit)
            view_.line(figure_, at(interval.enter), at(interval.exit), {tint, width});
    }

    void paintCrossings(int axis) {
        const auto crossed = record_.slab(axis).crossed;
        if (!crossed)
            return;
        constexpr std::array shapes{Marker::Ring, Marker::Square, Marker::Diamond};
        for (const auto& [name, t] : {std::pair("t_1 %1", crossed->atMin), {"t_2 %1", crossed->atMax}}) {
            if (!(t >= visible_.min && t <= visible_.max))
                continue;
            view_.marker(figure_, ray_.at(t), vertexInk(axis), shapes.at(axis));
            if (current_ == axis)
                view_.label(figure_, ray_.at(t), math(name, {figure_.numbers().equalTo(t)}),
                            {.tint = vertexInk(axis), .plate = true, .priority = 3});
        }
    }

    void addHandles(const Pin& pin) {
        const int axes = record_.state.axes();
        addRayHandles<State>(figure_, view_, ray_, axes, pin);
        view_.handle<State>(figure_, "min", box_.min, Ink::Muted, [=](State& state, const Vec3& to) {
            state.box.min.head(axes) = to.cwiseMin(state.box.max).head(axes);
            pin(state);
        });
        view_.handle<State>(figure_, "max", box_.max, Ink::Muted, [=](State& state, const Vec3& to) {
            state.box.max.head(axes) = to.cwiseMax(state.box.min).head(axes);
            pin(state);
        });
        view_.label(figure_, box_.min, math("'min'"),
                    {.direction = {-1, 1}, .size = 16, .tint = Ink::Muted, .gap = 7});
        view_.label(figure_, box_.max, math("'max'"), {.size = 16, .tint = Ink::Muted, .gap = 7});
    }

    Figure& figure_;
    const Record& record_;
    const SpaceView& view_;
    const Ray& ray_;
    const Aabb& box_;
    std::optional<int> current_; ///< the slab that this step is about
    Range visible_;
};

void paintInPlane(Figure& figure, const Record& record) {
    const QRectF area = figure.area();
    std::vector<Vec2> points;
    std::ranges::transform(record.landmarks, std::back_inserter(points),
                           [](const Vec3& p) -> Vec2 { return p.head<2>(); });
    const PlaneView plane(area, record.state.view.fixed ? record.state.view : windowAround(points));
    const Vec2 middle = plane.toWorld(area.center());
    const double height = area.height() / plane.scale();
    const SpaceView view(area, {.eye = {middle.x(), middle.y(), height},
                                .target = {middle.x(), middle.y(), 0},
                                .projection = Projection::Orthographic,
                                .height = height});
    BoxPainter painter(figure, record, view);
    plane.drawGrid(figure);
    painter.paintRectangle();
    plane.drawTicks(figure);
    figure.region(plane.navigation<State>(area));
    painter.paintRay([window = plane.pinned()](State& state) { state.view = window; });
}

void paintInSpace(Figure& figure, const Record& record) {
    const QRectF area = figure.area();
    // From here neither min nor max hides behind the box.
    constexpr double azimuth = -58;
    const SpaceView view(area, record.state.cameraFixed
                                   ? record.state.camera
                                   : cameraBeside(record.landmarks, record.ray.direction, azimuth,
                                                  area.width() / area.height()));
    BoxPainter painter(figure, record, view);
    view.drawAxes(figure);
    painter.paintBox();
    figure.region(orbiting<State>(view));
    painter.paintRay([camera = view.camera()](State& state) { pinCamera(state, camera); });
}

} // namespace

void paintFigure(Figure& figure, const Record& record) {
    const QRectF whole = figure.area();
    const QRectF area = record.state.showIntervals ? besideSidePanel(whole) : whole;
    figure.setArea(area);
    if (record.state.dimensions == Dimensions::Two)
        paintInPlane(figure, record);
    else
        paintInSpace(figure, record);
    if (record.state.showIntervals)
        paintIntervals(figure, {area.topRight(), whole.bottomRight()}, record);
    figure.setArea(whole);
}

} // namespace barylab::ray_box_lesson
