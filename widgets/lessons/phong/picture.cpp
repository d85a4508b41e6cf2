#include "core/raster/renderer.h"
#include "core/scene/pick.h"
#include "widgets/explain/backdrop.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/phong/views.h"

#include <set>

namespace barylab::phong_lesson {
namespace {

constexpr int mostOutlinedTriangles = 2000;

/// Pixels that are large enough to see are the frame's own. Smaller ones would only blur, so the same scene
/// is then drawn for the figure's pixels.
void paintPixels(Figure& figure, const ImagePane& pane, const State& state, const Drawing& drawing) {
    if (pane.scale() >= 3)
        pane.paint(figure,
                   raster::render(drawing.scene, state.camera, state.resolution, drawing.options).colour);
    else
        paintRasterized(figure, pane.rect(), drawing.scene, state.camera, drawing.options);
}

/// The triangles that win the pixel at their centroid.
void paintMesh(Figure& figure, const SpaceView& view, const Scene& scene) {
    const QRectF& area = view.area();
    const Vec2i size = Vec2(area.width(), area.height()).normalized().unaryExpr([](double share) {
        return std::max(1, qRound(400 * share));
    });
    thread_local raster::Renderer renderer;
    const raster::Frame& frame =
        renderer.render(scene, view.camera(), size, {.keepIds = true, .shading = raster::Shading::Flat});
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const auto mesh = meshOf(scene.objects[index]);
        if (!mesh || mesh->triangleCount() > mostOutlinedTriangles)
            continue;
        const Mat4 model = modelMatrix(scene.objects[index]);
        std::set<std::pair<std::uint32_t, std::uint32_t>> drawn;
        for (int i = 0; i < mesh->triangleCount(); ++i) {
            const Triangle3 world = transformed(mesh->triangle(i), model);
            const auto centroid = view((world[0] + world[1] + world[2]) / 3);
            if (!centroid || !area.contains(*centroid))
                continue;
            const QPointF at = (*centroid - area.topLeft()) * size.x() / area.width();
            if (frame.idAt(std::min(qFloor(at.x()), size.x() - 1), std::min(qFloor(at.y()), size.y() - 1)) !=
                PrimitiveId{index, i})
                continue;
            for (int from = 0; from < 3; ++from)
                if (const int to = (from + 1) % 3;
                    drawn.insert(std::minmax(mesh->triangles[i][from], mesh->triangles[i][to])).second)
                    view.line(figure, world[from], world[to], {Tint(QColor(200, 200, 200)).faded(0.26)});
        }
    }
}

/// The triangle under P, while the steps speak of its vertices.
void markTriangle(Figure& figure, const SpaceView& view, const Record& record, const Stage& stage) {
    const auto* triangle = record.pixel->ofWinner<raster::history::TriangleTransformed>();
    const bool enlarged = record.state.layout == Layout::Triangle;
    const bool spokenOf = stage.kind == Stage::NormalTransform || stage.kind == Stage::Face ||
                          stage.kind == Stage::Barycentric ||
                          (record.litAtVertices() && stage.lightsAPoint());
    if (!triangle || !(enlarged || spokenOf))
        return;
    figure.outline(view.polygon(triangle->world), {QColor(Qt::white), 1.6});
    const QPointF middle = view.polygon(triangle->world).boundingRect().center();
    for (int i = 0; i < 3 && !enlarged; ++i)
        if (const auto at = view(triangle->world[i]))
            figure.label(
                *at, math(vertexName(i)),
                {.direction = *at - middle, .size = 14, .tint = vertexInk(i), .gap = 5, .plate = true});
}

void labelExponents(Figure& figure, const SpaceView& view, const Scene& scene) {
    const Vec3 down = -cameraAxes(view.camera()).col(1);
    for (const Object& object : scene.objects)
        if (isShown(object))
            view.label(figure, object.position + object.scale.cwiseAbs().maxCoeff() * down,
                       math("n %1", {figure.numbers().equalTo(object.material.shininess)}),
                       {.direction = {0, 1}, .size = 16, .plate = true});
}

/// Also selects the object there, so that the material's controls are those of the point.
void moveTo(State& s, const Vec2i& pixel) {
    s.pixel = pixel;
    selectObjectAlong(s.scene, rayThroughPixel(s.camera, pixel, s.resolution));
}

/// P stays on its place on the surface, or the diffuse term too would seem to follow the eye.
void moveCamera(State& s, const Camera& moved) {
    const auto hit = picking::pick(s.scene.scene, rayThroughPixel(s.camera, s.pixel, s.resolution));
    s.camera = moved;
    if (!hit)
        return;
    const Vec2 size = s.resolution.cast<double>();
    if (const Vec4 clip = toClipSpace(moved, hit->point, size.x() / size.y());
        clip.w() > 0 && clip.hnormalized().allFinite())
        s.pixel =
            ndcToScreen(clip.hnormalized().head<2>(), size).array().max(0).min(size.array() - 1).cast<int>();
}

void offerClicksAndOrbit(Figure& figure, const ImagePane& pane, const SpaceView& view,
                         const Picture& picture) {
    Region region = view.navigation<State>(moveCamera, [](State&) {});
    region.resetView = {};
    region.click = clicking<State>([pane, choose = picture.choose](State& s, QPointF at) {
        moveTo(s, pane.pixelAt(at));
        if (choose)
            choose(s);
    });
    figure.region(region);
}

} // namespace

void offerPoint(Figure& figure, const ImagePane& pane, const State& state, const QString& name) {
    pane.offerCursor(figure, name, state.pixel, editing<State>(moveTo));
}

void paintPicture(Figure& figure, const ImagePane& pane, const Record& record, const Stage& stage,
                  const Picture& picture) {
    const State& state = record.state;
    const QRectF whole = figure.area();
    figure.setArea(pane.rect());
    SpaceView view(pane.rect(), state.camera);
    view.usePlates();
    paintPixels(figure, pane, state, picture.drawing);
    if (state.showMesh)
        paintMesh(figure, view, picture.drawing.scene);
    offerClicksAndOrbit(figure, pane, view, picture);

    if (picture.live)
        markTriangle(figure, view, record, stage);
    if (picture.vectors && !record.lit.empty() && stage.event >= 0)
        paintPhongVectors(figure, view, record.lit[stage.point()], stage.event,
                          std::min(90.0, 0.3 * pane.rect().width()), state.chosenLight());
    if (picture.live) {
        offerLightHandles(figure, view, state.scene, sceneIn(&State::scene));
        offerObjectHandles(figure, view, state.scene, sceneIn(&State::scene));
        offerPoint(figure, pane, state, "P");
        if (state.showExponents)
            labelExponents(figure, view, picture.drawing.scene);
    } else {
        figure.circle(pane.cell(state.pixel).center(), 5, {QColor(Qt::white)});
        figure.circle(pane.cell(state.pixel).center(), 6, {QColor(Qt::black)});
    }
    figure.setArea(whole);
}

} // namespace barylab::phong_lesson
