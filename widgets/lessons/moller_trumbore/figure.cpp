#include "widgets/explain/ray_figure.h"
#include "widgets/lessons/moller_trumbore/solution.h"

namespace barylab::moller_trumbore {
namespace {

/// A camera with z up that holds the triangle and the ray, and sees neither of them edge on.
Camera fittedCamera(const Record& record, double aspect) {
    const State& state = record.state;
    const auto& [v0, v1, v2] = state.vertices;
    std::vector<Vec3> points{v0, v1, v2, state.hasNeighbour ? state.v3 : v0};
    const double triangleSize = std::max({(v1 - v0).norm(), (v2 - v0).norm(), (v2 - v1).norm()});
    // A far origin is left out of view, or the triangle would be a speck.
    for (const double t : {0.0, 1.0})
        if ((state.ray.at(t) - v0).norm() <= 4 * triangleSize || triangleSize == 0)
            points.push_back(state.ray.at(t));

    if (record.main.result.exit == mt::Exit::Parallel || state.showVolume) // the box whose volume is det
        for (const double t : {0.0, std::min(1.0, triangleSize / state.ray.direction.norm())})
            points.emplace_back(v1 + v2 - v0 - t * state.ray.direction);

    const Vec3 normal = (v1 - v0).cross(v2 - v0).stableNormalized();
    Vec3 back;
    double best = -1;
    for (const double azimuth : {20, 65, -25, 110, -70}) {
        const Vec3 candidate =
            Vec3(std::cos(radians(azimuth)), std::sin(radians(azimuth)), 0.62).normalized();
        const double clearness = std::min({0.45, std::abs(candidate.dot(normal)),
                                           candidate.cross(state.ray.direction.stableNormalized()).norm()});
        if (clearness > best) {
            best = clearness;
            back = candidate;
        }
    }
    return cameraAlong(points, back, 26, {1.42, 1.42}, aspect);
}

QRectF sceneArea(const QRectF& whole, const State& state) {
    return whole.adjusted(
        0, 0, state.showUnitTriangle ? -std::min(whole.width() * 0.36, whole.height() * 0.8) : 0, 0);
}

class Painter {
public:
    Painter(Figure& figure, const Record& record, int step)
        : figure_(figure), record_(record), state_(record.state), step_(step), whole_(figure.area()),
          area_(sceneArea(whole_, state_)),
          view_(area_,
                state_.cameraFixed ? state_.camera : fittedCamera(record, area_.width() / area_.height())),
          name_(state_.notation), v0_(state_.vertices[0]) {}

    void paint() {
        figure_.setArea(area_);
        view_.drawAxes(figure_);
        paintTriangles();
        paintVolume();
        paintRay();
        paintVectors();
        paintPoint();
        addHandles();
        figure_.setArea(whole_);
        if (state_.showUnitTriangle)
            paintInset();
    }

private:
    template <class Kind>
    const Kind* reached() const {
        return reachedEvent<Kind>(record_.main.events, step_);
    }
    template <class... Kinds>
    bool isAt() const {
        return (std::holds_alternative<Kinds>(record_.main.events[record_.eventAt(step_)]) || ...);
    }
    Vec3 edge(int index) const { return std::get<mt::EdgeFound>(record_.main.events[index]).edge; }
    /// A length that looks the same whatever the scale of the problem.
    double span() const { return viewHeight(view_.camera()); }

    void paintTriangles() {
        const auto& [v0, v1, v2] = state_.vertices;
        if (record_.options.sum == mt::SumTest::Skipped) {
            const QPolygonF rest = view_.polygon(std::array{v1, Vec3(v1 + v2 - v0), v2});
            figure_.fill(rest, Tint(Ink::Bad).faded(0.1));
            figure_.outline(rest, {Ink::Bad, 1, Stroke::Dashed});
        }
        if (record_.neighbour) {
            const QPolygonF other = view_.polygon(record_.neighbour->triangle());
            figure_.fill(other, Tint(Ink::Muted).faded(0.14));
            figure_.outline(other, {Ink::Muted});
        }
        figure_.fill(view_.polygon(state_.vertices), Tint(Ink::Accent).faded(0.15));
        view_.line(figure_, v1, v2, {Ink::A, 2});
        for (int i = 1; i <= 2; ++i)
            if (step_ < i)
                view_.line(figure_, v0, state_.vertices[i], {vertexInk(i), 1.5});

        const Vec3 middle = (v0 + v1 + v2) / 3;
        const auto nameVertex = [&](int i, const Vec3& at, const Tint& tint) {
            const QPointF outwards = view_(at).value_or(QPointF()) - view_(middle).value_or(QPointF());
            view_.label(figure_, at, math("V_" + QString::number(i)),
                        {.direction = outwards, .size = 21, .tint = tint, .priority = 2});
        };
        for (int i = 0; i < 3; ++i)
            nameVertex(i, state_.vertices[i], vertexInk(i));
        if (record_.neighbour)
            nameVertex(3, state_.v3, Ink::Muted);
        if (isAt<mt::FacingTested>())
            view_.arrow(figure_, middle, middle + edge(1).cross(edge(2)).stableNormalized() * span() / 5,
                        {Ink::Good, 2}, words(Text::tr("front")));
    }

    /// The box on −D, e1 and e2, whose signed volume is det.
    void paintVolume() {
        if (!isAt<mt::DeterminantFound, mt::ParallelTested>() && !state_.showVolume)
            return;
        const std::array<Vec3, 3> sides{edge(1), edge(2), -state_.ray.direction};
        for (int i = 0; i < 3; ++i) {
            const Vec3& a = sides[(i + 1) % 3];
            const Vec3& b = sides[(i + 2) % 3];
            for (const Vec3& corner : {v0_, Vec3(v0_ + sides[i])}) {
                const QPolygonF face =
                    view_.polygon(std::array<Vec3, 4>{corner, corner + a, corner + a + b, corner + b});
                figure_.fill(face, Tint(Ink::Normal).faded(0.04));
                figure_.outline(face, {Tint(Ink::Normal).faded(0.5)});
            }
        }
        view_.arrow(figure_, v0_, v0_ + sides[2], {Ink::Ray, 1.5}, math("−D"));
    }

    void paintRay() {
        const Ray& ray = state_.ray;
        const mt::Result& result = record_.main.result;
        const double nearest =
            ray.direction.dot(view_.camera().target - ray.origin) / ray.direction.squaredNorm();
        const double reach = 8 * span() / ray.direction.norm();
        const double end = std::max(nearest, 0.0) + reach;
        // Past a hit the ray is dashed, as is the part of its line behind the origin.
        const double stop = result.hit() && reached<mt::HitFound>() && *result.t >= 0 ? *result.t : end;
        view_.line(figure_, ray.origin, ray.at(stop), {Ink::Ray, 1.5});
        view_.line(figure_, ray.at(stop), ray.at(std::max(stop, end)), {Ink::Ray, 1, Stroke::Dashed});
        if (const auto* found = reached<mt::TFound>(); found && found->t < 0)
            view_.line(figure_, ray.origin, ray.at(1.3 * found->t), {Ink::Faint, 1.3, Stroke::Dashed});
        arrowToHandle(ray.origin, ray.at(1), Ink::Ray, math("D"), 3);
        view_.label(figure_, ray.origin, math("O"),
                    {.direction = {-0.3, -1}, .size = 21, .tint = Ink::Ray, .priority = 2});
        // Its foot on the ground shows where the origin is in depth.
        view_.line(figure_, ray.origin, {ray.origin.x(), ray.origin.y(), 0}, {Ink::Faint, 1, Stroke::Dotted});
    }

    /// An arrow that stops at the rim of the handle on its tip.
    void arrowToHandle(const Vec3& from, const Vec3& to, const Tint& tint, const Formula& name,
                       double width) {
        const QLineF drawn(view_(from).value_or(QPointF()), view_(to).value_or(QPointF()));
        view_.arrow(figure_, from, to + (from - to) * (6 / std::max(drawn.length(), 12.0)), {tint, width},
                    name, 0.55);
    }

    void paintVectors() {
        for (int i = 1; i <= 2; ++i)
            if (step_ >= i)
                arrowToHandle(v0_, state_.vertices[i], vertexInk(i), i == 1 ? name_.e1 : name_.e2,
                              step_ == i ? 3.5 : 2.2);
        if (reached<mt::SFound>())
            arrowToHandle(v0_, state_.ray.origin, Ink::Muted, name_.s,
                          isAt<mt::SFound, mt::UFound, mt::QFound>() ? 3 : 1.5);
        // A cross product is an area, so only its direction can be drawn among lengths.
        const auto paintProduct = [&](const Vec3& product, const Formula& name, Ink ink, bool inUse) {
            view_.arrow(figure_, v0_, v0_ + product.stableNormalized() * span() * 0.24,
                        {ink, inUse ? 3.5 : 1.5}, name);
        };
        if (const auto* found = reached<mt::PFound>())
            paintProduct(found->p, name_.p, Ink::Normal,
                         isAt<mt::PFound, mt::DeterminantFound, mt::UFound>());
        if (const auto* found = reached<mt::QFound>())
            paintProduct(found->q, name_.q, Ink::Light, isAt<mt::QFound, mt::VFound, mt::TFound>());
    }

    void paintPoint() {
        const auto* u = reached<mt::UFound>();
        const auto* v = reached<mt::VFound>();
        if (!u)
            return;
        const Vec3 alongFirst = v0_ + u->u * edge(1);
        view_.line(figure_, alongFirst - 0.15 * edge(2), alongFirst + 1.1 * edge(2),
                   {Ink::B, 1.3, Stroke::Dashed});
        if (!v)
            return;
        const Vec3 alongSecond = v0_ + v->v * edge(2);
        view_.line(figure_, alongSecond - 0.15 * edge(1), alongSecond + 1.1 * edge(1),
                   {Ink::C, 1.3, Stroke::Dashed});
        const bool missed = step_ >= std::ssize(record_.main.events) - 1 && !record_.main.result.hit();
        const Vec3 point = alongFirst + v->v * edge(2);
        view_.marker(figure_, point, missed ? Ink::Bad : Ink::Text, missed ? Marker::Cross : Marker::Disc,
                     5.5);
        if (const auto* t = reached<mt::TFound>())
            view_.label(figure_, point,
                        math(missed ? "@r{t %1}" : "P, @r{t %1}", {figure_.numbers().equalTo(t->t)}),
                        {.direction = view_(point).value_or(QPointF()) - view_(v0_).value_or(QPointF()),
                         .gap = 14,
                         .plate = true,
                         .priority = 3});
    }

    void addHandles() {
        const auto pin = [camera = view_.camera()](State& state) { pinCamera(state, camera); };
        figure_.region(orbiting<State>(view_));
        addRayHandles<State>(figure_, view_, state_.ray, 3, pin);
        const auto add = [&](const QString& name, const Vec3& at, const Tint& tint, auto move) {
            view_.handle<State>(figure_, name, at, tint, [=](State& state, const Vec3& to) {
                move(state, to);
                pin(state);
            });
        };
        for (int i = 0; i < 3; ++i)
            add("V" + QString::number(i), state_.vertices[i], vertexInk(i),
                [i](State& state, const Vec3& to) { state.vertices[i] = to; });
        if (state_.hasNeighbour)
            add("V3", state_.v3, Ink::Muted, [](State& state, const Vec3& to) { state.v3 = to; });
    }

    void paintInset() {
        const QRectF inset(QPointF(area_.right(), whole_.top()), whole_.bottomRight());
        const mt::Result& result = record_.main.result;
        const bool ended = step_ >= std::ssize(record_.main.events) - 1;
        const QRectF plane =
            paintSidePanel(figure_, inset, Text::tr("The same triangle in (u, v)"),
                           ended ? std::optional(badge(result.hit(), outcomeOf(result.exit))) : std::nullopt);
        const QTransform toFigure =
            paintUnitTriangle(figure_, plane, record_.main.events, record_.eventAt(step_));

        // Dragging in the (u, v) plane aims the ray at that point of the triangle.
        const auto aim = [toPlane = toFigure.inverted(), camera = view_.camera()](State& state,
                                                                                  const Drag& drag) {
            const QPointF uv = toPlane.map(drag.to);
            const double u = roundToHand(uv.x(), 0.01);
            const double v = roundToHand(uv.y(), 0.01);
            const Vec3 towards = interpolate(Vec3(1 - u - v, u, v), state.vertices) - state.ray.origin;
            state.ray.direction = towards * roundToHand(state.ray.direction.norm() / towards.norm(),
                                                        state.ray.direction.norm() / towards.norm());
            pinCamera(state, camera);
        };
        figure_.region({.area = plane, .drag = editing<State>(aim)});
        if (result.hit() && reached<mt::VFound>())
            figure_.handle({.name = "(u, v)",
                            .at = toFigure.map(QPointF(*result.u, *result.v)),
                            .keyStep = toFigure.m11() / 20,
                            .drag = editing<State>(aim)});
    }

    Figure& figure_;
    const Record& record_;
    const State& state_;
    int step_;
    QRectF whole_, area_;
    SpaceView view_;
    RayTriangleSymbols name_;
    Vec3 v0_;
};

} // namespace

void paintFigure(Figure& figure, const Record& record, int step) {
    Painter(figure, record, step).paint();
}

} // namespace barylab::moller_trumbore
