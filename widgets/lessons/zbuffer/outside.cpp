#include "widgets/explain/backdrop.h"
#include "widgets/explain/frustum.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/lessons/zbuffer/panes.h"

namespace barylab::zbuffer {
namespace {

Camera outsideCamera(const State& state, const QRectF& area) {
    if (state.hasView)
        return state.view;
    const double reach =
        std::min(state.camera.farPlane, 2.2 * (state.camera.target - state.camera.eye).norm());

    return outsideViewOf(state.camera, state.aspect(), reach, area.width() / area.height());
}

/// A handle on the lower edge of the near or the far plane, which slides it along the frustum.
void offerPlane(Figure& figure, const SpaceView& view, const State& state, bool nearPlane) {
    const double distance = nearPlane ? state.camera.nearPlane : state.camera.farPlane;
    const Ray edge = rayThrough(state.camera, {0, -1}, state.aspect());
    const double probe = 20 * view.unitAt(edge.at(distance));
    const auto at = view(edge.at(distance));
    const auto ahead = view(edge.at(distance + probe));
    if (!at || !ahead || QLineF(*at, *ahead).length() < 3)
        return;
    const auto slide = [=, way = *ahead - *at](State& s, const Drag& drag) {
        holdView(s, view.camera());
        const double along = QPointF::dotProduct(drag.shift(), way) / QPointF::dotProduct(way, way);
        const double least = probe / 10;
        const double moved = roundToHand(distance + along * probe, probe / 4);
        if (nearPlane)
            s.camera.nearPlane =
                std::min(std::max(moved, roundToHand(least, least)), 0.99 * s.camera.farPlane);
        else
            s.camera.farPlane = std::max(moved, 1.01 * s.camera.nearPlane);
    };
    figure.handle({.name = nearPlane ? Text::tr("Near plane") : Text::tr("Far plane"),
                   .at = *at,
                   .tint = Ink::Accent,
                   .radius = 6,
                   .drag = editing<State>(slide)});
}

void paintSightLine(Figure& figure, const SpaceView& view, const Record& record, const Moment& moment) {
    const Ray& line = record.posed().sightLine;
    const int drawn = record.drawnBy(moment);
    std::optional<double> leader;
    for (const history::DepthTested& fragment : record.result.fragments)
        if (fragment.passed && fragment.primitive < drawn)
            leader = fragment.distance;
    const Vec3 end = line.at(record.state.camera.farPlane);
    if (leader)
        view.line(figure, line.at(*leader), end, {Ink::Ray, 1, Stroke::Dashed});
    edgedLine(figure, view, line.origin, leader ? line.at(*leader) : end, {Ink::Ray, 2});
    for (const history::DepthTested& fragment : record.result.fragments)
        if (fragment.primitive < drawn)
            view.marker(figure, fragment.point, Ink::Ray,
                        fragment.distance == leader ? Marker::Disc : Marker::Ring, 4);
}

} // namespace

void paintOutside(Figure& figure, const QRectF& area, const Record& record, const Moment& moment) {
    const State& state = record.state;
    figure.setArea(area);
    SpaceView view(area, outsideCamera(state, area));
    view.usePlates();
    paintBackdrop(figure, view, state.scene());
    paintFrustum(figure, view, state.camera, state.aspect());
    paintSightLine(figure, view, record, moment);
    const Visit* visit = record.visitAt(moment);
    if (const auto* triangle = visit ? visit->find<history::TriangleTransformed>() : nullptr)
        figure.outline(view.polygon(triangle->world), {Ink::Text, 1.5});
    if (moment.stage == Stage::Normal || moment.stage == Stage::Phong)
        paintPhongVectors(figure, view, record.lit.front(), moment.stage == Stage::Phong ? moment.index : 0,
                          0.2 * area.height());

    figure.region(outsideRegion<State>(view));
    offerPlane(figure, view, state, true);
    offerPlane(figure, view, state, false);
    view.handle<State>(figure, Text::tr("Eye"), state.camera.eye, Ink::Text,
                       [seen = view.camera()](State& s, const Vec3& to) {
                           holdView(s, seen);
                           s.camera.eye = to;
                       });
    offerLightHandles(figure, view, state.world, sceneIn(&State::world));
    offerObjectHandles(figure, view, state.world, sceneIn(&State::world));
}

} // namespace barylab::zbuffer
