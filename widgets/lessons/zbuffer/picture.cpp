#include "core/raster/primitive_trace.h"
#include "widgets/explain/backdrop.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/zbuffer/panes.h"
#include "widgets/lessons/zbuffer/steps.h"

namespace barylab::zbuffer {
namespace {

void edgedOutline(Figure& figure, const QPolygonF& polygon, Stroke::Dash dash, double width) {
    figure.outline(polygon, {Tint(QColor(0x10141C)).faded(0.75), width + 1.6});
    figure.outline(polygon, {QColor(Qt::white), width, dash});
}

/// A round sphere's outline, or else the edges of the cube that the object was made from.
void outlineObject(Figure& figure, const SpaceView& view, const Record& record, int index) {
    const Object& object = record.scene().objects[index];
    const Stroke stroke{objectTint(record.scene(), index), 2};
    const auto centre = view(object.position);
    if (centre && isRoundSphere(object) && view.camera().projection == Projection::Orthographic) {
        const double radius = std::abs(object.scale.x()) / view.unitAt(object.position);
        figure.circle(*centre, radius, {Ink::Paper, 4});
        figure.circle(*centre, radius, stroke);
        figure.marker(*centre, stroke.tint);
        return figure.label(*centre, math("C"), {.direction = {1, -1}, .size = 16, .gap = 5, .plate = true});
    }
    const Eigen::AlignedBox3d cube(-Vec3::Ones(), Vec3::Ones());
    const Vec3 flatten(1, object.shape == Shape::Plane ? 0 : 1, 1);
    const auto corner = [&](int i) {
        return transformedPoint(
            cube.corner(static_cast<Eigen::AlignedBox3d::CornerType>(i)).cwiseProduct(flatten),
            record.begun(index).model);
    };
    for (int i = 0; i < 8; ++i)
        for (const int bit : {1, 2, 4})
            if ((i & bit) == 0)
                view.line(figure, corner(i), corner(i | bit), stroke);
}

/// World x and y along the picture's edges, so that an exercise's numbers can be found in it.
void paintWorldAxes(Figure& figure, const ImagePane& pane, const SpaceView& view, const Record& record) {
    const QRectF& box = pane.rect();
    const Vec3 least = view.rayAt(box.bottomLeft()).origin;
    const Vec3 most = view.rayAt(box.topRight()).origin;
    const double spacing = tickSpacing((most.x() - least.x()) * 55 / box.width());
    for (int axis = 0; axis < 2; ++axis) {
        const double first = std::ceil(least[axis] / spacing);
        for (int i = 0; i < 60 && (first + i) * spacing < most[axis]; ++i) {
            const double value = (first + i) * spacing;
            const double share = (value - least[axis]) / (most[axis] - least[axis]);
            const QPointF at = box.bottomLeft() + (axis == 0 ? QPointF(share * box.width(), 0)
                                                             : QPointF(0, -share * box.height()));
            const QPointF inwards = axis == 0 ? QPointF(0, -1) : QPointF(1, 0);
            figure.line(at, at + (value == 0 ? (axis == 0 ? box.height() : box.width()) : 5) * inwards,
                        {Tint(QColor(120, 128, 144)).faded(value == 0 ? 0.55 : 1)});
            figure.label(at + inwards,
                         value == 0 ? math(axis == 0 ? "x = 0" : "y = 0") : math(Numbers().text(value)),
                         {.direction = inwards,
                          .size = 13,
                          .tint = Ink::Muted,
                          .gap = 5,
                          .plate = true,
                          .priority = -2});
        }
    }
    for (const history::ObjectBegun& drawn : record.objects) {
        const Object& object = record.scene().objects[drawn.object];
        // Towards the side that faces away from the others.
        Vec3 away = Vec3::Zero();
        for (const Object& other : record.scene().objects)
            away += object.position - other.position;
        away.z() = 0;
        view.label(figure, object.position + 0.72 * object.scale.cwiseAbs().cwiseProduct(away.normalized()),
                   words(record.nameOf({drawn.object})),
                   {.direction = {},
                    .size = 13,
                    .tint = objectTint(record.scene(), drawn.object),
                    .plate = true,
                    .priority = -1});
    }
}

void offerPictureNavigation(Figure& figure, const ImagePane& pane, const SpaceView& view,
                            const State& state) {
    Region region = view.navigation<State>([](State& s, const Camera& moved) { s.camera = moved; },
                                           [](State& s) { s.window = {}; });
    region.area = pane.rect();
    // Turning the camera would spoil an exercise that is set down the z axis.
    if (state.window.zoom > 1 || state.looksDownZ())
        region.drag =
            editing<State>([pane](State& s, const Drag& drag) { s.window = pane.panned(drag.shift()); });
    region.orbit = editing<State>([](State& s, double angle) { s.camera = orbited(s.camera, angle, 0); });
    region.zoom =
        editing<State>([pane](State& s, QPointF at, double factor) { s.window = pane.zoomed(at, factor); });
    region.click = clicking<State>([pane](State& s, QPointF at) { choosePixel(s, pane.pixelAt(at)); });
    figure.region(region);
}

} // namespace

void choosePixel(State& state, const Vec2i& pixel) {
    state.pixel = pixel;
    selectObjectAlong(state.world, state.rayOfPixel());
}

void outlinePrimitive(Figure& figure, const ImagePane& pane, const Record& record, const Moment& moment,
                      bool named) {
    const State& state = record.state;
    QPolygonF corners;
    if (moment.stage == Stage::DrawPrimitive) {
        const auto trace = raster::tracePrimitive(record.scene(), state.camera, state.resolution,
                                                  moment.index, record.options);
        for (const Vec3& corner : trace.outline)
            corners << pane(corner.head<2>());
        if (!trace.box.empty() && !trace.culled)
            figure.outline(pane.cells(trace.box), {Ink::Accent, 1, Stroke::Dashed});
        return edgedOutline(figure, corners, trace.culled ? Stroke::Dotted : Stroke::Solid, 1.5);
    }
    const Visit* visit = record.visitAt(moment);
    if (!visit || !visit->id.triangle || (record.onPaper() && moment.stage != Stage::PlaneRoot))
        return;
    for (const Vec2& corner : visit->find<history::TriangleProjected>()->screen)
        corners << pane(corner);
    const bool lighting = moment.stage >= Stage::Phong;
    if (lighting)
        return figure.outline(corners, {Tint(QColor(Qt::white)).faded(0.8)});
    edgedOutline(figure, corners, visit->culled() ? Stroke::Dotted : Stroke::Solid, 1.5);
    const QPointF middle = (corners[0] + corners[1] + corners[2]) / 3;
    for (int i = 0; i < 3 && named; ++i) {
        figure.marker(corners[i], vertexInk(i), Marker::Disc, 3.5);
        figure.label(corners[i], vertexSymbol(i),
                     {.direction = corners[i] - middle, .size = 16, .gap = 8, .plate = true});
    }
}

void paintPicture(Figure& figure, const ImagePane& pane, const raster::Frame& frame, const Record& record,
                  const Moment& moment, bool small) {
    const State& state = record.state;
    const QRectF whole = figure.area();
    pane.paint(figure, frame.colour);
    figure.setArea(pane.rect());
    SpaceView view = pane.space(state.camera);
    view.usePlates();
    offerPictureNavigation(figure, pane, view, state);
    if (moment.stage != Stage::Written)
        outlinePrimitive(figure, pane, record, moment, !small);
    if (!small) {
        if (record.byHeight())
            paintWorldAxes(figure, pane, view, record);
        if (const auto object = record.objectAt(moment);
            object && record.onPaper() && moment.stage != Stage::PlaneRoot)
            outlineObject(figure, view, record, *object);
        if (moment.stage == Stage::Normal || moment.stage == Stage::Phong)
            paintPhongVectors(figure, view, record.lit.front(),
                              moment.stage == Stage::Phong ? moment.index : 0, 0.3 * pane.rect().height());
        if (state.buffer == raster::View::Colour)
            offerLightHandles(figure, view, state.world, sceneIn(&State::world));
        offerObjectHandles(figure, view, state.world, sceneIn(&State::world));
    }
    pane.offerCursor(figure, Text::tr("Pixel"), state.pixel,
                     editing<State>([](State& s, const Vec2i& pixel) { choosePixel(s, pixel); }));
    figure.setArea(whole);
}

} // namespace barylab::zbuffer
