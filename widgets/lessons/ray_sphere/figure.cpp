#include "widgets/explain/ray_figure.h"
#include "widgets/lessons/ray_sphere/solution.h"

namespace barylab::ray_sphere_lesson {
namespace {

using namespace ray_sphere;

Camera fittedCamera(const Record& record, double aspect) {
    const auto& [center, radius] = record.state.sphere;
    const Ray& ray = record.state.ray;
    std::vector<Vec3> points{ray.at(record.span.min), ray.at(record.span.max)};
    if (record.span.min < 0 && ray.direction.norm() < 4 * radius && record.span.max > 0)
        points.push_back(ray.at(1));
    for (int axis = 0; axis < 3; ++axis)
        for (const double side : {-1.2, 1.2})
            points.emplace_back(center + side * radius * Vec3::Unit(axis));
    return cameraBeside(points, ray.direction, 28, aspect);
}

/// The circle with these two perpendicular radii.
std::vector<Vec3> circleOf(const Vec3& center, const Vec3& first, const Vec3& second) {
    constexpr int segments = 72;
    std::vector<Vec3> points(segments + 1);
    for (int i = 0; i <= segments; ++i)
        points[i] = center + first * std::cos(radians(360.0 * i / segments)) +
                    second * std::sin(radians(360.0 * i / segments));
    return points;
}

class SpacePainter {
public:
    SpacePainter(Figure& figure, const Record& record, const SpaceView& view)
        : figure_(figure), record_(record), view_(view), ray_(record.state.ray),
          center_(record.state.sphere.center), radius_(record.state.sphere.radius) {}

    void paint() {
        view_.drawAxes(figure_);
        paintSphere();
        const auto* hit = record_.reached<HitFound>();
        paintRayThrough(figure_, view_, ray_, hit ? std::optional(hit->t) : std::nullopt);
        paintVectors();
        paintRoots();
        if (hit)
            paintRayHit(figure_, view_, hit->t, hit->point, hit->normal);
        addHandles();
    }

private:
    /// Where the lines of sight touch the sphere; none from inside it.
    std::vector<Vec3> outline() const {
        const Camera& camera = view_.camera();
        const bool perspective = camera.projection == Projection::Perspective;
        const Vec3 toEye = camera.eye - (perspective ? center_ : camera.target);
        const double sine = perspective ? radius_ / toEye.norm() : 0;
        if (!(sine < 1))
            return {};
        const Vec3 back = toEye.normalized();
        const Vec3 across = back.unitOrthogonal() * radius_ * std::sqrt(1 - sine * sine);
        return circleOf(center_ + back * radius_ * sine, across, back.cross(across));
    }

    /// A circle on the sphere, fainter where it runs round the back.
    void paintRing(const std::vector<Vec3>& ring, double strength) {
        const auto faces = [&](const Vec3& point) {
            return (point - center_).dot(view_.camera().eye - point) > 0;
        };
        for (auto from = ring.begin(); from + 1 < ring.end();) {
            const auto to =
                std::find_if(from, ring.end() - 1, [&](const Vec3& p) { return faces(p) != faces(*from); });
            figure_.polyline(view_.polygon({from, to + 1}),
                             {Tint(Ink::Accent).faded(faces(*from) ? strength : strength / 3)});
            from = to;
        }
    }

    void paintSphere() {
        const QPolygonF rim = view_.polygon(outline());
        figure_.fill(rim, Tint(Ink::Accent).faded(0.09));
        for (const double latitude : {-60, -30, 0, 30, 60}) {
            const double across = radius_ * std::cos(radians(latitude));
            paintRing(circleOf(center_ + Vec3(0, 0, radius_ * std::sin(radians(latitude))), {across, 0, 0},
                               {0, across, 0}),
                      0.3);
        }
        for (const Vec3& across : {Vec3(radius_, 0, 0), Vec3(0, radius_, 0)})
            paintRing(circleOf(center_, across, {0, 0, radius_}), 0.3);
        figure_.polyline(rim, {Ink::Accent, 1.8});
        view_.label(figure_, center_, math("C"),
                    {.direction = {-1, 1}, .size = 21, .tint = Ink::Accent, .priority = 2});
        view_.line(figure_, center_, radiusTip(), {Ink::Accent, 1.5});
        view_.label(figure_, (center_ + radiusTip()) / 2, math("r"),
                    {.direction = {1, -1}, .tint = Ink::Accent, .gap = 4});
    }

    /// On the lower right of the outline, where a ray is seldom in the way.
    Vec3 radiusTip() const { return center_ + cameraAxes(view_.camera()) * Vec3(0.8, -0.6, 0) * radius_; }

    void paintVectors() {
        if (record_.reached<OffsetFound>())
            view_.arrow(figure_, center_, ray_.origin,
                        {Ink::Muted, record_.isAt<OffsetFound, CoefficientsFound>() ? 3 : 1.0}, math("m"),
                        0.6);
        if (const auto* closest = record_.reached<ClosestPointFound>())
            view_.arrow(figure_, center_, center_ + closest->h,
                        {Ink::Light, record_.isAt<ClosestPointFound, DiscriminantTested>() ? 3 : 1.5},
                        math("h"), 0.5);
    }

    void paintRoots() {
        const auto* found = record_.reached<RootsFound>();
        if (!found)
            return;
        const auto [first, second] = found->roots;
        view_.line(figure_, ray_.at(first), ray_.at(second), {Tint(Ink::Ray).faded(0.25), 7});
        const auto* hit = record_.reached<HitFound>();
        for (int i = 0; i < (first == second ? 1 : 2); ++i) {
            const double t = found->roots.at(i);
            if (hit && hit->t == t)
                continue;
            const Ink ink = t < 0 ? Ink::Bad : Ink::Ray;
            view_.marker(figure_, ray_.at(t), ink, t < 0 ? Marker::Cross : Marker::Ring);
            view_.label(figure_, ray_.at(t),
                        math("t_" + QString::number(i + 1) + " %1", {figure_.numbers().equalTo(t)}),
                        {.direction = {i == 0 ? -1.0 : 1.0, -1},
                         .size = 16,
                         .tint = ink,
                         .plate = true,
                         .priority = 1});
        }
    }

    void addHandles() {
        const auto pin = [camera = view_.camera()](State& state) { pinCamera(state, camera); };
        figure_.region(orbiting<State>(view_));
        addRayHandles<State>(figure_, view_, ray_, 3, pin);
        view_.handle<State>(figure_, "C", center_, Ink::Accent, [pin](State& state, const Vec3& to) {
            state.sphere.center = to;
            pin(state);
        });
        view_.handle<State>(figure_, "r", radiusTip(), Ink::Accent,
                            [pin, resolution = 5 * view_.unitAt(center_)](State& state, const Vec3& to) {
                                state.sphere.radius = roundToHand(
                                    std::max((to - state.sphere.center).norm(), resolution), resolution);
                                pin(state);
                            });
    }

    Figure& figure_;
    const Record& record_;
    const SpaceView& view_;
    const Ray& ray_;
    Vec3 center_;
    double radius_;
};

} // namespace

void paintFigure(Figure& figure, const Record& record) {
    const State& state = record.state;
    const QRectF whole = figure.area();
    const QRectF area = state.showSection ? besideSidePanel(whole) : whole;
    const SpaceView view(area, state.cameraFixed ? state.camera
                                                 : fittedCamera(record, area.width() / area.height()));
    figure.setArea(area);
    SpacePainter(figure, record, view).paint();
    if (state.showSection)
        paintSection(figure, {area.topRight(), whole.bottomRight()}, record, view.camera());
    figure.setArea(whole);
}

} // namespace barylab::ray_sphere_lesson
