#include "widgets/explain/backdrop.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/lessons/picking/record.h"

#include <QPainter>

namespace barylab::picking_lesson {
namespace {

double aspectOf(const Vec2i& resolution) {
    return static_cast<double>(resolution.x()) / resolution.y();
}

/// The camera, opened up so that an area narrower than the click's screen still shows all of its width.
Camera widenedFor(Camera camera, const QRectF& area, const Vec2i& resolution) {
    const double factor = std::min(aspectOf(resolution) * area.height() / area.width(), 2.0);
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
    SceneView(Figure& figure, const QRectF& area, const Record& record, const Moment& moment)
        : figure_(figure), record_(record), state_(record.state), moment_(moment),
          view_(area, widenedFor(state_.viewer(), area, state_.resolution)),
          screenDistance_(0.16 * (state_.camera.target - state_.camera.eye).norm()) {
        view_.usePlates();
    }

    void paint() {
        paintBackdrop(figure_, view_, state_.world);
        offerNavigation();
        offerLightHandles(figure_, view_, state_.world, sceneIn(&State::world));
        const bool picked = record_.hit && moment_.stage >= Stage::Nearest;
        if (picked && record_.triangle())
            paintTriangle(*record_.triangle());
        if (record_.cast && state_.hasView)
            paintCamera();
        if (moment_.stage >= Stage::Ray && seenFromAside())
            paintRay();
        if (picked)
            paintPoint();
        if (record_.cast)
            offerPixel();
        else
            offerRay();
        offerObjectHandles(figure_, view_, state_.world, sceneIn(&State::world));
    }

private:
    bool seenFromAside() const { return state_.hasView || state_.hasRay; }

    void offerNavigation() {
        const double widening = view_.camera().height / state_.viewer().height;
        Region region = view_.navigation<State>(
            [widening](State& s, Camera moved) {
                moved.fieldOfView = s.viewer().fieldOfView;
                moved.height /= widening;
                s.lookThrough(moved);
            },
            [](State& s) { s.lookThrough(homeView(homeCamera(), s.world)); });
        region.click = editing<State>([view = view_](State& s, QPointF at) {
            // All in logical units: the screen's own pixels may be any number of times smaller.
            const QRectF& area = view.area();
            const Vec2 size(area.width(), area.height());
            const Vec2 share = Vec2(at.x() - area.left(), at.y() - area.top()).cwiseQuotient(size);
            s.camera = view.camera();
            s.lookThrough(s.camera);
            s.resolution = size.array().round().max(1).cast<int>();
            s.pixel = pixelAt(share, s.resolution);
            s.hasRay = false;
            s.ray = State().ray;
            selectPicked(s);
            return std::optional<StepKey>();
        });
        figure_.region(region);
    }

    static Vec2i pixelAt(const Vec2& share, const Vec2i& resolution) {
        const Eigen::Array2d size = resolution.cast<double>();
        return (share.array() * size + 1e-6).floor().min(size - 1).max(0).cast<int>();
    }

    static void selectPicked(State& s) {
        selectObjectAlong(s.world, picking::castRay(s.camera, s.pixel, s.resolution).inWorld);
    }

    /// Where a point of the click's screen is drawn in the world.
    Vec3 onScreen(const Vec2& ndc) const {
        return rayThrough(state_.camera, ndc, aspectOf(state_.resolution)).at(screenDistance_);
    }

    void paintCamera() {
        std::vector<Vec3> corners;
        for (const Vec2& ndc : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
            corners.push_back(onScreen(ndc));
        // From close behind, the screen would cover the whole view.
        const QPolygonF screen = view_.polygon(corners);
        if (screen.size() != 4 || screen.boundingRect().height() > 0.8 * view_.area().height())
            return;
        figure_.fill(screen, Tint(Ink::Ray).faded(0.07));
        figure_.outline(screen, {Ink::Muted, 1.2});
        if (state_.camera.projection == Projection::Orthographic)
            return;
        for (const Vec3& corner : corners)
            view_.line(figure_, state_.camera.eye, corner, {Ink::Faint});
        view_.handle<State>(figure_, Text::tr("Eye"), state_.camera.eye, Ink::Text,
                            [](State& s, const Vec3& to) { s.camera.eye = to; });
    }

    /// Solid as far as the nearest hit so far, and dashed on to those behind it.
    void paintRay() {
        const Ray& ray = record_.ray;
        std::vector<Vec3> hits;
        std::optional<Vec3> best;
        for (int i = 0; i < record_.visitsBy(moment_); ++i)
            if (const auto& [local, found] = record_.visits[i]; found.nearest) {
                hits.push_back(
                    picking::describeHit(record_.scene(), found.object, local, *found.nearest).point);
                best = found.nearestSoFar ? hits.back() : best;
                view_.label(figure_, hits.back(), math("t %1", {figure_.numbers().equalTo(found.nearest->t)}),
                            {.direction = {0, 1},
                             .size = 15,
                             .tint = best == hits.back() ? Ink::Ray : Ink::Muted,
                             .gap = 14});
            }
        const Vec3 end = best.value_or(ray.at(record_.reach()));
        const auto distance = [&](const Vec3& point) { return (point - ray.origin).norm(); };
        if (!hits.empty())
            edgedLine(figure_, view_, end, std::ranges::max(hits, {}, distance),
                      {Ink::Ray, 1.2, Stroke::Dashed});
        edgedArrow(figure_, view_, ray.origin, end, {Ink::Ray, 2.2});
        for (const Vec3& point : hits)
            if (point != best)
                view_.marker(figure_, point, Ink::Ray, Marker::Ring, 3.5);
        view_.label(figure_, ray.origin, math("O"), {.direction = {0, -1}});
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
        figure_.outline(corners, {QColor(0x10141C), 3.8});
        figure_.outline(corners, {QColor(Qt::white), 1.8, hidden ? Stroke::Dotted : Stroke::Solid});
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
        if (seenFromAside() || record_.options.screenY == picking::ScreenY::Kept)
            view_.marker(figure_, point, Ink::Text, Marker::Disc, 3.5);
        view_.label(figure_, point, math("P"), {.direction = {-1, 1}, .gap = 24, .priority = 1});
    }

    /// A hollow sight, through which the pixel itself stays in view.
    void offerPixel() {
        const Camera camera = state_.camera;
        const Vec3 place = onScreen(picking::castRay(camera, state_.pixel, state_.resolution).ndc);
        const auto at = view_(place);
        if (!at)
            return;
        figure_.circle(*at, 5.2, {Ink::Ray, 2});
        if (moment_.stage < Stage::Nearest || !record_.hit ||
            record_.options.screenY == picking::ScreenY::Kept)
            figure_.label(*at, words(Text::tr("click")), {.size = 13, .tint = Ink::Ray, .plate = true});
        const auto drag = [view = view_, camera, place](State& s, const Drag& moved) {
            const Ray sight = view.rayAt(moved.to);
            const Vec3 facing = cameraAxes(camera).col(2);
            const Vec3 point = sight.at((place - sight.origin).dot(facing) / sight.direction.dot(facing));
            const Vec4 clip =
                projectionMatrix(camera, aspectOf(s.resolution)) * viewMatrix(camera) * point.homogeneous();
            if (!clip.hnormalized().allFinite())
                return; // the screen is seen edge-on
            s.pixel = pixelAt(ndcToScreen(clip.hnormalized().head<2>(), {1, 1}), s.resolution);
            selectPicked(s);
        };
        figure_.handle({.name = Text::tr("Pixel"),
                        .at = *at,
                        .tint = Tint(Ink::Paper).faded(0),
                        .radius = 3.6,
                        .keyStep = state_.hasView ? 1 : view_.area().height() / state_.resolution.y(),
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
    SpaceView view_;
    double screenDistance_;
};

} // namespace

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    const QRectF area = figure.area();
    const double side = std::round(std::min(std::clamp(0.22 * area.width(), 244.0, 330.0), area.width() / 2));
    const QRectF scene = area.adjusted(0, 0, -side, 0);
    figure.setArea(scene);
    SceneView(figure, scene, record, moment).paint();
    figure.setArea(area);
    const double height = std::min(area.height() - 20, side + 130);
    paintCard(figure, {scene.right() + 6, area.center().y() - height / 2, side - 16, height}, record, moment);
}

} // namespace barylab::picking_lesson
