#include "core/scene/mesh_bounds.h"
#include "widgets/explain/backdrop.h"
#include "widgets/lessons/picking/panes.h"

namespace barylab::picking_lesson {
namespace {

/// One object as its mesh is stored, with the local ray and what the search is doing.
class LocalView {
public:
    LocalView(Figure& figure, const Record& record, const Moment& moment)
        : figure_(figure), record_(record), moment_(moment), visit_(record.visits[moment.index]),
          probe_(moment.stage == Stage::Probe ? &visit_.probes[moment.probe] : nullptr),
          ray_(visit_.local.localRay), object_(unplaced(record.scene().objects[visit_.found.object])),
          mesh_(meshOf(object_)), whole_(mesh_ ? boundsOf(mesh_).sphere : Sphere()), shown_(framed()),
          view_(figure.area(), camera()) {
        view_.usePlates();
    }

    void paint() {
        const Vec3 towardsLight = cameraAxes(view_.camera()) * Vec3(0.3, 0.6, 1);
        paintBackdrop(figure_, view_, Scene{{object_}, {{LightKind::Directional, towardsLight}}});
        if (probe_ && probe_->inside) // veiled, so that thin boxes read over any colour
            figure_.fillCell(figure_.area(), Tint(Ink::Paper).faded(0.5));
        figure_.label(
            figure_.area().topLeft() + QPointF(8, 8),
            words(Text::tr("Local space: %1").arg(objectTitle(record_.scene(), visit_.found.object))),
            {.direction = {1, 1}, .size = 15, .gap = 2, .plate = true, .priority = 2});
        offerTurning();
        if (probe_ && probe_->inside)
            paintVolume(figure_, view_, Mat4::Identity(), *probe_->inside, {Ink::Text});
        if (moment_.stage == Stage::Local)
            paintAxes();
        if (probe_)
            std::visit([this](const auto& what) { paintProbe(what); }, probe_->what);
        paintRay();
        if (probe_ && probe_->nearest)
            paintHit(probe_->nearest->t, probe_->nearest->triangle, Ink::Ray);
    }

private:
    static Object unplaced(const Object& object) {
        return {.shape = object.shape,
                .detail = object.detail,
                .model = object.model,
                .material = object.material};
    }

    double closestT(const Vec3& point) const {
        const double t = (point - ray_.origin).dot(ray_.direction) / ray_.direction.squaredNorm();
        return std::isfinite(t) ? std::max(t, 0.0) : 0;
    }

    /// The object with some of the ray; or, deep in the BVH, the neighbourhood of the open box.
    Sphere framed() const {
        const double least = std::max(1e-6 * whole_.center.norm(), 1e-30);
        if (probe_ && probe_->inside) {
            const double size = (probe_->inside->max - probe_->inside->min).norm();
            if (size < 1.2 * whole_.radius)
                return {(probe_->inside->min + probe_->inside->max) / 2,
                        std::max({0.8 * size, 1e-4 * whole_.radius, least})};
        }
        const Vec3 toRay = ray_.at(closestT(whole_.center)) - whole_.center;
        const double beyond = std::clamp(toRay.norm() - whole_.radius, 0.0, 4 * whole_.radius) / 2;
        return {whole_.center + beyond * toRay.normalized(), std::max(1.25 * whole_.radius + beyond, least)};
    }

    Camera camera() const {
        const Vec3 along =
            ray_.direction.isZero(0) ? Vec3(-Vec3::UnitZ()) : ray_.direction.stableNormalized();
        const Vec3 aside = cameraAxes({.eye = Vec3::Zero(), .target = along}) * Vec3(0.6, 0.2, 0.77);
        const Vec2& turn = record_.state.localTurn;
        return orbited(
            {.eye = shown_.center + 4.4 * shown_.radius * aside, .target = shown_.center, .fieldOfView = 30},
            turn.x(), turn.y());
    }

    void offerTurning() {
        const auto turn = [](State& s, double yaw, double pitch) {
            s.localTurn = {std::remainder(s.localTurn.x() + yaw, 360),
                           std::clamp(s.localTurn.y() + pitch, -180.0, 180.0)};
        };
        figure_.region({.area = figure_.area(),
                        .drag = editing<State>([turn](State& s, const Drag& drag) {
                            turn(s, -0.4 * drag.shift().x(), 0.4 * drag.shift().y());
                        }),
                        .resetView = editing<State>([](State& s) { s.localTurn.setZero(); }),
                        .orbit = editing<State>([turn](State& s, double angle) { turn(s, angle, 0); })});
    }

    void paintAxes() {
        for (int axis = 0; axis < 3; ++axis)
            edgedArrow(figure_, view_, Vec3::Zero(),
                       record_.written(Vec3(1.3 * whole_.radius * Vec3::Unit(axis))), {Ink::Muted, 1.2},
                       math(QString(QChar('x' + axis))));
    }

    void paintRay() {
        if (ray_.direction.isZero(0))
            return;
        const double middle = closestT(shown_.center);
        const double half = 1.3 * shown_.radius / ray_.direction.stableNorm();
        const Vec3 start = ray_.at(std::max(0.0, middle - half));
        edgedArrow(figure_, view_, start, ray_.at(middle + half), {Ink::Ray, 2.2});
        view_.label(figure_, ray_.at(std::max(0.0, middle - 0.6 * half)), math("O′ + tD′"),
                    {.direction = {0, -1}, .size = 16, .tint = Ink::Ray, .gap = 6});
    }

    void paintHit(double t, int triangle, Ink ink) {
        paintPickedTriangle(figure_, view_.polygon(mesh_->triangle(triangle)), ink != Ink::Ray);
        view_.marker(figure_, ray_.at(t), ink, Marker::Disc, 3.5);
        view_.label(figure_, ray_.at(t), math("t %1", {figure_.numbers().equalTo(t)}),
                    {.direction = {-1, 1}, .size = 15, .tint = ink, .gap = 18, .priority = 1});
    }

    void paintTested(const Volume& volume) {
        paintVolume(figure_, view_, Mat4::Identity(), volume.shape, strokeFor(volume));
        if (volume.entry)
            view_.marker(figure_, ray_.at(*volume.entry), Ink::Accent, Marker::Ring, 5);
    }

    void paintProbe(const Probe::Bound& bound) { paintTested(bound.volume); }
    void paintProbe(const Probe::Node& node) {
        for (const bool entered : {false, true})
            for (const Volume& box : node.boxes)
                if (box.entry.has_value() == entered)
                    paintTested(box);
    }
    void paintProbe(const Probe::Passed& passed) {
        for (const Volume& box : passed.boxes)
            paintVolume(figure_, view_, Mat4::Identity(), box.shape, strokeFor({}));
    }
    void paintProbe(const Probe::Triangles& triangles) {
        constexpr int mostOutlined = 2500;
        for (const int index : triangles.leaf) {
            const QPolygonF corners = view_.polygon(mesh_->triangle(index));
            figure_.fill(corners, Tint(Ink::Paper).faded(0.45));
            figure_.outline(corners, {Ink::Accent, 1.4});
        }
        for (int i = 0; triangles.leaf.empty() && triangles.count <= mostOutlined && i < triangles.count; ++i)
            if (const Triangle3 triangle = mesh_->triangle(i);
                areaNormal(triangle).dot(view_.camera().eye - triangle[0]) > 0)
                figure_.outline(view_.polygon(triangle), {Tint(QColor(Qt::black)).faded(0.25)});
    }
    void paintProbe(const search::CandidateFound& found) {
        if (!found.nearestSoFar)
            paintHit(found.candidate.t, found.candidate.triangle, Ink::Muted);
    }
    void paintProbe(const Probe::Rest& /*rest*/) {}

    Figure& figure_;
    const Record& record_;
    const Moment& moment_;
    const Visit& visit_;
    const Probe* probe_;
    Ray ray_;
    Object object_;
    std::shared_ptr<const Mesh> mesh_;
    Sphere whole_, shown_;
    SpaceView view_;
};

} // namespace

void paintLocalSpace(Figure& figure, const Record& record, const Moment& moment) {
    LocalView(figure, record, moment).paint();
}

} // namespace barylab::picking_lesson
