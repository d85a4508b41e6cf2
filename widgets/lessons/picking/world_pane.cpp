#include "core/scene/mesh_bounds.h"
#include "widgets/explain/backdrop.h"
#include "widgets/explain/frustum.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/lessons/picking/panes.h"

#include <QPainter>

namespace barylab::picking_lesson {
namespace {

/// The camera, opened up so that an area narrower than the click's screen still shows all of its width.
Camera widenedFor(Camera camera, const QRectF& area, double aspect) {
    const double factor = std::min(aspect * area.height() / area.width(), 2.0);
    if (factor < 1.01)
        return camera;
    camera.height *= factor;
    const double halfAngle = std::atan(factor * std::tan(radians(camera.fieldOfView) / 2));
    camera.fieldOfView = std::min(std::round(2 * degrees(halfAngle)), 170.0);
    return camera;
}

/// The scene, the ray and what it hit.
class SceneView {
public:
    SceneView(Figure& figure, const Record& record, const Moment& moment)
        : figure_(figure), record_(record), state_(record.state), moment_(moment),
          aspect_(record.clicked() ? state_.screen().aspect()
                                   : figure.area().width() / figure.area().height()),
          showsFrustum_(moment.inChain() && record.clicked()),
          view_(figure.area(), chooseCamera(figure.area())),
          screenDistance_(std::max(showsFrustum_ ? record.lens.nearPlane : 0,
                                   0.16 * (state_.camera.target - state_.camera.eye).norm())) {
        view_.usePlates();
    }

    void paint() {
        paintBackdrop(figure_, view_, state_.world);
        offerNavigation();
        if (state_.until == Until::Colour && !moment_.inChain())
            offerLightHandles(figure_, view_, state_.world, sceneIn(&State::world));
        paintVolumes();
        const bool picked = record_.hit && moment_.stage >= Stage::Nearest;
        if (picked && record_.triangle())
            paintTriangle(*record_.triangle());
        if (record_.clicked() && seenFromAside())
            paintCamera();
        if (moment_.stage >= Stage::Ray && seenFromAside())
            paintRay();
        if (picked)
            paintPoint();
        if (record_.clicked())
            offerPixel();
        else
            offerRay();
        offerObjectHandles(figure_, view_, state_.world, sceneIn(&State::world));
        if (record_.clicked() && state_.hasView && !showsFrustum_)
            paintInset();
    }

private:
    bool seenFromAside() const { return state_.hasView || state_.hasRay || showsFrustum_; }

    Camera chooseCamera(const QRectF& area) const {
        if (!showsFrustum_)
            return widenedFor(state_.viewer(), area, aspect_);
        if (state_.hasView)
            return state_.view;
        const double reach =
            std::min(record_.lens.farPlane, 2 * (state_.camera.target - state_.camera.eye).norm());
        if (moment_.stage == Stage::Projection)
            return outsideViewOf(record_.lens, aspect_, reach, area.width() / area.height());
        // From here on, the scene and room round the eye matter more than the frustum's far corners.
        Camera framed = record_.lens;
        framed.fieldOfView = std::min(framed.fieldOfView, 22.0);
        return zoomed(outsideViewOf(framed, aspect_, reach, area.width() / area.height()), 0.82);
    }

    /// What the camera sees, in a corner of the view from outside.
    void paintInset() {
        const QRectF& area = view_.area();
        QRectF inset = fitted({{}, 0.27 * area.size()}, aspect_);
        inset.moveBottomLeft(area.bottomLeft() + QPointF(10, -10));
        figure_.keepLabelsOff(inset);
        paintCameraPicture(figure_, inset, record_, moment_);
    }

    /// The volumes round whole objects, and at the end the boxes of a BVH that were opened.
    void paintVolumes() {
        if (!moment_.atObject() && moment_.stage != Stage::Cost)
            return;
        for (int i = 0; i < record_.visitsBy(moment_); ++i) {
            const Visit& visit = record_.visits[i];
            const Object& object = record_.scene().objects[visit.found.object];
            const Mat4 model = modelMatrix(object);
            if (const Volume* bound = visit.bound())
                paintVolume(figure_, view_, model, bound->shape, strokeFor(*bound));
            for (const Probe& probe : visit.probes)
                if (probe.inside && moment_.stage == Stage::Cost)
                    paintVolume(figure_, view_, model, *probe.inside, {Tint(Ink::Accent).faded(0.45)});
            if (moment_.stage == Stage::Skipped && i == moment_.index) {
                const auto mesh = meshOf(object);
                const Aabb box = mesh ? boundsOf(mesh).box : Aabb{-Vec3::Ones(), Vec3::Ones()};
                paintVolume(figure_, view_, model, box, {Ink::Text, 1.2, Stroke::Dotted});
                view_.label(figure_, transformedPoint((box.min + box.max) / 2, model),
                            words(Text::tr("not shown")), {.direction = {0, -1}, .size = 14});
            }
        }
    }

    void offerNavigation() {
        const Camera usual = showsFrustum_ ? view_.camera() : state_.viewer();
        const double widening = view_.camera().height / usual.height;
        Region region = view_.navigation<State>(
            [usual, widening](State& s, Camera moved) {
                moved.fieldOfView = usual.fieldOfView;
                moved.height /= widening;
                s.lookThrough(moved);
            },
            [toOutside = showsFrustum_](State& s) {
                s.lookThrough(toOutside ? s.camera : homeView(homeCamera(), s.world));
            });
        if (showsFrustum_) // the camera's own picture takes the clicks
            return figure_.region(region);
        region.click = clicking<State>([view = view_](State& s, QPointF at) {
            // All in logical units: the screen's own pixels may be any number of times smaller.
            const QRectF& area = view.area();
            const Vec2 size(area.width(), area.height());
            const Vec2 share = Vec2(at.x() - area.left(), at.y() - area.top()).cwiseQuotient(size);
            s.camera = view.camera();
            s.lookThrough(s.camera);
            s.resolution = size.array().round().max(1).cast<int>();
            s.viewport = {.depthRange = s.viewport.depthRange};
            s.hasRay = false;
            s.ray = State().ray;
            s.clickAt(share.cwiseProduct(s.resolution.cast<double>()));
        });
        figure_.region(region);
    }

    /// Where a point of the click's screen is drawn in the world.
    Vec3 onScreen(const Vec2& ndc) const {
        return rayThrough(state_.camera, ndc, aspect_).at(screenDistance_);
    }

    void paintCamera() {
        const auto corners = frustumSection(state_.camera, aspect_, screenDistance_);
        // From close behind, the screen would cover the whole view.
        const QPolygonF screen = view_.polygon(corners);
        if (screen.size() != 4 || screen.boundingRect().height() > 0.8 * view_.area().height())
            return;
        if (showsFrustum_)
            paintFrustum(figure_, view_, record_.lens, aspect_);
        if (!showsFrustum_ || screenDistance_ > record_.lens.nearPlane) {
            figure_.fill(screen, Tint(Ink::Ray).faded(0.07));
            figure_.outline(screen, {Ink::Muted, 1.2});
        }
        if (moment_.stage == Stage::ViewMatrix)
            paintCameraAxes();
        if (!record_.perspective())
            return;
        for (const Vec3& corner : corners)
            view_.line(figure_, state_.camera.eye, corner, {Ink::Faint});
        view_.handle<State>(figure_, Text::tr("Eye"), state_.camera.eye, Ink::Text,
                            [seen = view_.camera()](State& s, const Vec3& to) {
                                s.camera.eye = to;
                                if (!s.hasView) // or the view would follow the eye
                                    s.lookThrough(seen);
                            });
    }

    /// View space's axes, as the inverse of the view matrix holds them.
    void paintCameraAxes() {
        const Mat4& inverse = record_.link<unproject::ViewUndone>().inverse;
        const Vec3& eye = state_.camera.eye;
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 direction = record_.written(Vec3(inverse.col(axis).head<3>()));
            edgedArrow(figure_, view_, eye, eye + 52 * view_.unitAt(eye) * direction, {Ink::Text, 2},
                       math(QChar('x' + axis) + QString("_v")));
        }
    }

    /// Solid as far as the nearest hit so far, and dashed on to those behind it.
    void paintRay() {
        const Ray& ray = record_.ray;
        std::vector<Vec3> hits;
        std::optional<Vec3> best;
        for (int i = 0; i < record_.visitsBy(moment_); ++i)
            if (const picking::ObjectSearched& found = record_.visits[i].found; found.nearest) {
                const Ray& local = record_.visits[i].local.localRay;
                hits.push_back(
                    picking::describeHit(record_.scene(), found.object, local, *found.nearest).point);
                if (record_.bendsRay())
                    edgedArrow(
                        figure_, view_,
                        transformedPoint(local.origin, modelMatrix(record_.scene().objects[found.object])),
                        hits.back(), {Ink::Bad, 1.6});
                best = found.nearestSoFar ? hits.back() : best;
                view_.label(figure_, hits.back(), math("t %1", {figure_.numbers().equalTo(found.nearest->t)}),
                            {.direction = {0, 1},
                             .size = 15,
                             .tint = best == hits.back() ? Ink::Ray : Ink::Muted,
                             .gap = 14});
            }
        const Vec3 end = best && !record_.bendsRay() ? *best : ray.at(record_.reach());
        const auto distance = [&](const Vec3& point) { return (point - ray.origin).norm(); };
        if (!hits.empty() && !record_.bendsRay())
            edgedLine(figure_, view_, end, std::ranges::max(hits, {}, distance),
                      {Ink::Ray, 1.2, Stroke::Dashed});
        edgedArrow(figure_, view_, ray.origin, end, {Ink::Ray, 2.2});
        for (const Vec3& point : hits)
            if (point != best)
                view_.marker(figure_, point, Ink::Ray, Marker::Ring, 3.5);
        view_.label(figure_, ray.origin, math("O"), {.direction = {0, -1}});
        if (moment_.stage == Stage::Ray && record_.clicked())
            view_.label(figure_, end, math("O + tD"), {.direction = {1, -1}, .size = 16, .tint = Ink::Ray});
    }

    /// The mesh round the hit, fading with distance.
    void paintEdges() {
        constexpr int finestMesh = 50'000; // any finer, and its edges would be a blur
        const Object& object = record_.scene().objects[record_.hit->object];
        const auto mesh = meshOf(object);
        if (mesh->triangleCount() > finestMesh)
            return;
        const Mat4 model = modelMatrix(object);
        const Vec3& point = record_.hit->point;
        const double radius = 0.14 * view_.area().height() * view_.unitAt(point);
        const Vec3 sight = view_.rayAt(view_(point).value_or(QPointF())).direction;
        const double outward = isMirrored(object) == record_.hit->front ? -1 : 1;
        for (int i = 0; i < mesh->triangleCount(); ++i) {
            const Triangle3 triangle = transformed(mesh->triangle(i), model);
            const double nearness =
                1 - ((triangle[0] + triangle[1] + triangle[2]) / 3 - point).norm() / radius;
            if (nearness > 0 && outward * areaNormal(triangle).dot(sight) < 0)
                figure_.outline(view_.polygon(triangle), {Tint(QColor(Qt::black)).faded(0.4 * nearness)});
        }
    }

    bool pointIsHidden() const {
        const auto at = view_(record_.hit->point);
        const auto front = at ? picking::pick(record_.scene(), view_.rayAt(*at)) : std::nullopt;
        return !front || (front->point - record_.hit->point).norm() > view_.unitAt(record_.hit->point);
    }

    /// Nothing is drawn over the picked pixel, since the steps end in its colour.
    void paintTriangle(const picking::TriangleHit& triangle) {
        figure_.painter().save();
        if (const auto at = view_(record_.hit->point); at && !figure_.isVector())
            figure_.painter().setClipRegion(QRegion(view_.area().toAlignedRect()) -
                                                QRect(qFloor(at->x()) - 2, qFloor(at->y()) - 2, 5, 5),
                                            Qt::IntersectClip);
        const bool hidden = pointIsHidden();
        if (state_.showEdges && !hidden)
            paintEdges();
        const QPolygonF corners = view_.polygon(triangle.vertices);
        paintPickedTriangle(figure_, corners, hidden);
        const QRectF bounds = corners.boundingRect();
        const double size = std::hypot(bounds.width(), bounds.height());
        for (int i = 0; i < 3 && size > 24; ++i)
            view_.marker(figure_, triangle.vertices[i], vertexInk(i), Marker::Disc, size > 60 ? 4.5 : 3.2);
        if (size < 40 && !corners.isEmpty()) {
            figure_.circle(bounds.center(), 26, {Tint(Ink::Paper).faded(0.8), 4.4});
            figure_.circle(bounds.center(), 26, {Ink::Accent, 2});
        }
        figure_.painter().restore();
    }

    void paintPoint() {
        const Vec3& point = record_.hit->point;
        const bool lighting = moment_.stage == Stage::Phong && moment_.index + 1 < record_.phong->stepCount();
        if (lighting || moment_.stage == Stage::Normal)
            paintPhongVectors(figure_, view_, *record_.phong, lighting ? moment_.index : 0,
                              0.22 * view_.area().height());
        if (seenFromAside() || record_.strays())
            view_.marker(figure_, point, Ink::Text, Marker::Disc, 3.5);
        view_.label(figure_, point, math("P"), {.direction = {-1, 1}, .gap = 24, .priority = 1});
    }

    /// A hollow sight, through which the pixel itself stays in view.
    void offerPixel() {
        const Camera camera = state_.camera;
        const Vec3 place = onScreen(record_.clickNdc);
        const auto at = view_(place);
        if (!at)
            return;
        figure_.circle(*at, 5.2, {Ink::Ray, 2});
        if (moment_.stage < Stage::Nearest || !record_.hit || record_.strays())
            figure_.label(*at, words(Text::tr("click")), {.size = 13, .tint = Ink::Ray, .plate = true});
        const auto drag = [view = view_, camera, place](State& s, const Drag& moved) {
            const Ray sight = view.rayAt(moved.to);
            const Vec3 facing = cameraAxes(camera).col(2);
            s.clickTowards(sight.at((place - sight.origin).dot(facing) / sight.direction.dot(facing)));
        };
        figure_.handle({.name = Text::tr("Pixel"),
                        .at = *at,
                        .tint = Tint(Ink::Paper).faded(0),
                        .radius = 3.6,
                        .keyStep = seenFromAside() ? 1 : view_.area().height() / state_.screen().size.y(),
                        .drag = editing<State>(drag)});
    }

    void offerRay() {
        const Ray ray = record_.ray;
        const double t = record_.reach() > 0 ? record_.reach() / 2 : 1 / ray.direction.norm();
        view_.handle<State>(figure_, "D", ray.at(t), Ink::Ray, [t](State& s, const Vec3& to) {
            const Vec3 direction = (to - s.ray.origin) / t;
            s.ray.direction =
                direction.unaryExpr([&](double v) { return roundToHand(v, direction.norm() / 200); });
        });
        view_.handle<State>(figure_, "O", ray.origin, Ink::Text,
                            [](State& s, const Vec3& to) { s.ray.origin = to; });
    }

    Figure& figure_;
    const Record& record_;
    const State& state_;
    const Moment& moment_;
    double aspect_;
    bool showsFrustum_;
    SpaceView view_;
    double screenDistance_;
};

} // namespace

void paintWorldSpace(Figure& figure, const Record& record, const Moment& moment) {
    SceneView(figure, record, moment).paint();
}

} // namespace barylab::picking_lesson
