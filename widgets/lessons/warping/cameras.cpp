// The scene from outside, with the cameras to drag and the chosen pixel's two rays.
#include "widgets/explain/backdrop.h"
#include "widgets/explain/frustum.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/lessons/warping/record.h"

namespace barylab::warping {
namespace {

/// From high above the first source, showing every camera and a little beyond what they look at.
Camera overview(const State& s, double aspect) {
    if (s.hasView)
        return s.view;
    const Vec3 arm = s.camera.eye - s.camera.target;
    const double elevation =
        degrees(std::asin(std::clamp(arm.normalized().dot(s.camera.up.normalized()), -1.0, 1.0)));
    Camera view = orbited(s.camera, 0, 64 - elevation);
    const Mat3 axes = cameraAxes(view);
    Eigen::AlignedBox3d box;
    for (const Vec3& point : {s.camera.eye, s.newCamera.eye, s.sourceCamera(s.sourceCount() - 1).eye,
                              Vec3(s.camera.target - 0.65 * arm)})
        box.extend(axes.transpose() * point);
    view.projection = Projection::Orthographic;
    view.target = axes * box.center();
    view.eye = view.target + 4 * (box.diagonal().norm() + arm.norm()) * axes.col(2);
    view.height = 1.36 * std::max(box.sizes().y(), box.sizes().x() / aspect);
    view.target -= 0.04 * view.height * axes.col(1);
    view.eye -= 0.04 * view.height * axes.col(1);
    return view;
}

/// Where a dragged eye goes: it keeps its height, unless the view is too flat to tell where that is.
Vec3 draggedEye(const SpaceView& view, const Camera& camera, const Drag& drag) {
    const Vec3 up = camera.up.normalized();
    const Ray ray = view.rayAt(drag.to);
    if (std::abs(ray.direction.normalized().dot(up)) < 0.3)
        return view.dragged(camera.eye, drag);
    const Vec3 move = ray.at((camera.eye - ray.origin).dot(up) / ray.direction.dot(up)) - camera.eye;
    const double resolution = 3 * view.unitAt(camera.eye);
    return camera.eye + move.unaryExpr([resolution](double value) { return roundToHand(value, resolution); });
}

void paintCamera(Figure& figure, const SpaceView& view, const State& state, Camera State::*member, Ink ink,
                 const QString& name, const QString& label) {
    const Camera& camera = state.*member;
    const double reach =
        26 * view.unitAt(camera.eye) / std::max(1.0, 2 * std::tan(radians(camera.fieldOfView) / 2));
    const auto corners = frustumSection(camera, state.aspect(), reach);
    figure.fill(view.polygon(corners), Tint(ink).faded(0.3));
    figure.outline(view.polygon(corners), {ink});
    for (const Vec3& corner : corners)
        view.line(figure, camera.eye, corner, {ink});
    const auto at = view(camera.eye);
    if (!at)
        return;
    const bool isNew = member == &State::newCamera;
    figure.label(*at, words(label),
                 {.direction = {isNew ? 0.3 : -0.3, 1}, .size = 13, .tint = ink, .gap = 8});
    // Where two cameras meet, a drag should take the new one away.
    if (const auto other = view(state.newCamera.eye); !isNew && other && QLineF(*at, *other).length() < 4)
        return;
    const auto move = [view, member, isNew](State& s, const Drag& drag) {
        holdView(s, view.camera());
        Camera& moved = s.*member;
        const double baseline = s.baseline();
        const Vec3 eye = draggedEye(view, moved, drag);
        if (s.motion == Motion::Sideways || drag.secondary)
            moved.target += eye - moved.eye;
        moved.eye = eye;
        if (s.motion == Motion::Sideways)
            s.setBaseline(isNew ? s.baseline() : baseline);
    };
    figure.handle(
        {.name = name, .at = *at, .tint = ink, .radius = isNew ? 7.0 : 5.5, .drag = editing<State>(move)});
}

void paintRays(Figure& figure, const SpaceView& view, const Record& record, const Moment& moment) {
    if (moment.stage < Stage::Unproject)
        return;
    const warp::Path& path = record.path;
    const Camera& from = record.source().camera;
    const auto endFrom = [&](const Vec3& eye) -> Vec3 {
        return path.isBackground() ? Vec3(eye + from.farPlane * path.inWorld.head<3>())
                                   : path.inWorld.head<3>();
    };
    edgedLine(figure, view, from.eye, endFrom(from.eye), {sourceInk(record.state.followed()), 1.5});
    if (const Vec3& eye = record.state.newCamera.eye; moment.stage >= Stage::NewView)
        edgedLine(figure, view, eye, endFrom(eye), {newInk, 1.5});
    if (path.isBackground())
        return;
    view.marker(figure, path.inWorld.head<3>(), Ink::Accent);
    if (moment.stage >= Stage::World)
        view.label(figure, path.inWorld.head<3>(), math("X"),
                   {.direction = {1, 0.3}, .size = 15, .tint = Ink::Accent, .gap = 7, .plate = true});
}

} // namespace

void paintCameras(Figure& figure, const QRectF& area, const Record& record, const Moment& moment) {
    const State& state = record.state;
    const Scene& scene = state.world.scene;
    const SpaceView view(area, overview(state, area.width() / area.height()));
    // Core draws so small a backdrop sooner than OpenGL's picture could be read back.
    paintRasterized(figure, area, scene, enclosing(view.camera(), scene), {.transparentBackground = true});
    figure.outline(area, {Ink::Rule});
    paintRays(figure, view, record, moment);

    figure.region(outsideRegion<State>(view));
    paintCamera(figure, view, state, &State::newCamera, newInk, Text::tr("New camera"), Text::tr("new"));
    paintCamera(figure, view, state, &State::camera, sourceInk(0), Text::tr("Source %1").arg(1),
                state.useSecond ? "1" : Text::tr("source"));
    if (state.useSecond)
        paintCamera(figure, view, state, &State::secondCamera, sourceInk(1), Text::tr("Source %1").arg(2),
                    "2");
    offerObjectHandles(figure, view, state.world, sceneIn(&State::world));
}

} // namespace barylab::warping
