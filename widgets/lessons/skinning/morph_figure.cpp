#include "widgets/explain/backdrop.h"
#include "widgets/explain/ray_figure.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/skinning/morph.h"
#include "widgets/lessons/skinning/skin_view.h"

namespace barylab::skinning {
namespace {

constexpr double morphAzimuth = 24;

Skin plainSkin(const RingSurface& surface, const Vec3& weights) {
    return {surface, [weights](int) { return weights; }};
}

class MorphPainter {
public:
    MorphPainter(Figure& figure, const MorphRecord& record, int step)
        : figure_(figure), record_(record), state_(record.state), step_(step), count_(state_.shapeCount()) {
        for (int i = 0; i < count_; ++i)
            shapePoints_.insert(shapePoints_.end(), record.shapes[i].positions.begin(),
                                record.shapes[i].positions.end());
    }

    void paint() {
        const QRectF whole = figure_.area();
        const QRectF scene = whole.adjusted(0, 0, -std::min(0.46 * whole.width(), whole.height()), 0);
        figure_.setArea(scene);
        paintBlend();
        const QRectF panel(scene.topRight(), whole.bottomRight());
        QRectF room = paintSidePanel(
            figure_, panel, count_ == 2 ? Text::tr("From A to B") : Text::tr("The triangle of weights"), {});
        room.setBottom(panel.bottom());
        if (count_ == 2)
            paintSlider(room);
        else
            paintTriangle(room);
        figure_.setArea(whole);
    }

private:
    /// Shape A stands in until the sum is made.
    void paintBlend() {
        std::vector<Vec3> points = shapePoints_;
        points.insert(points.end(), record_.surface.positions.begin(), record_.surface.positions.end());
        const SpaceView view(figure_.area(), cameraFor(state_, points, morphAzimuth, figure_.area()));
        const auto& [weights, positions, position] = record_.blended;
        const bool done = step_ >= record_.sumStep();
        const Skin skin =
            done ? plainSkin(record_.surface, weights) : plainSkin(record_.shapes[0], {1, 0, 0});
        paintSkin(figure_, view, skin);
        figure_.region(choosingRegion(view, skin));
        for (int i = 0; i < count_ && state_.showRings; ++i)
            paintRing(figure_, view, record_.shapes[i], state_.ring, {vertexInk(i), 1, Stroke::Dashed});
        if (done && state_.showRings)
            paintRing(figure_, view, record_.surface, state_.ring, {Ink::Text});
        if (done)
            paintSpan(figure_, view, {1, 1, count_ - 2.0}, positions);
        if (step_ == record_.offsetsStep())
            paintOffsets(view);
        const Vec3 middle = count_ == 2 ? Vec3((positions[0] + positions[1]) / 2)
                                        : interpolate(Vec3::Constant(1.0 / 3), positions);
        for (int i = 0; i < count_; ++i)
            paintPlace(figure_, view, positions[i], atVertex("v", i), vertexInk(i), middle);
        if (done)
            paintPlace(figure_, view, position, math("v′"), Ink::Text, position);
    }

    /// From A by B's share, and from there by C's.
    void paintOffsets(const SpaceView& view) {
        const auto& [weights, positions, position] = record_.blended;
        const Vec3 corner = interpolate(morph::weightsAlong(weights[1], record_.adding), positions);
        view.arrow(figure_, positions[0], corner, {Ink::B, 2.5});
        if (count_ == 3)
            view.arrow(figure_, corner, position, {Ink::C, 2.5});
    }

    void paintThumbnail(int shape, QPointF centre, double size) {
        const QRectF box(centre - QPointF(size, size) / 2, QSizeF(size, size));
        const SpaceView view(box, cameraFor({}, shapePoints_, morphAzimuth, box));
        paintSkin(figure_, view, plainSkin(record_.shapes[shape], Vec3::Unit(shape)));
        view.marker(figure_, record_.blended.positions[shape], vertexInk(shape), Marker::Diamond, 4);
        figure_.keepLabelsOff(box.adjusted(size / 8, size / 8, -size / 8, -size / 8));
    }

    void nameCorner(int shape, QPointF at, QPointF direction) {
        figure_.marker(at, vertexInk(shape));
        figure_.label(at, math(vertexName(shape)),
                      {.direction = direction, .size = 20, .tint = vertexInk(shape), .priority = 2});
    }

    void paintSlider(const QRectF& room) {
        const double y = room.top() + 0.68 * room.height();
        const double unit = (room.width() - 32) / (tRange.max - tRange.min);
        const double zero = room.left() + 16 - tRange.min * unit;
        const auto at = [=](double t) { return QPointF(zero + t * unit, y); };
        figure_.line(at(tRange.min), at(tRange.max), {Ink::Faint, 1, Stroke::Dashed});
        // Each weight is the length of the part across from its shape.
        figure_.line(at(0), at(state_.t), {Ink::B, 4});
        const QPointF apart(0, state_.t < 0 || state_.t > 1 ? 6 : 0); // where they would overlap
        figure_.line(at(state_.t) + apart, at(1) + apart, {Ink::A, 4});
        const double size = std::min(0.92 * unit, 0.55 * room.height());
        for (const int shape : {0, 1}) {
            paintThumbnail(shape, at(shape) - QPointF(0, size / 2 + 20), size);
            nameCorner(shape, at(shape), {0, 1});
        }
        figure_.formula({room.center().x(), y + 60}, math("t %1", {figure_.numbers().equalTo(state_.t)}), 20);
        const auto slide = [=](State& state, const Drag& drag) {
            state.t = std::clamp(std::round(100 * (drag.to.x() - zero) / unit) / 100, tRange.min, tRange.max);
        };
        figure_.handle(
            {.name = "t", .at = at(state_.t), .keyStep = unit / 20, .drag = editing<State>(slide)});
    }

    void paintTriangle(const QRectF& room) {
        const Triangle2 corners = morph::weightTriangle();
        const PlaneView plane(room, {true, {5, 2.7}, {16.5, 17}});
        for (int i = 0; i < 3; ++i) {
            const Triangle2 part{state_.point, corners[edgeStart(i)], corners[edgeEnd(i)]};
            if (step_ > i)
                figure_.fill(plane.polygon(part), Tint(vertexInk(i)).faded(step_ == i + 1 ? 0.45 : 0.2));
            figure_.line(plane(state_.point), plane(corners[i]), {Ink::Faint});
            figure_.line(plane(part[1]), plane(part[2]), {vertexInk(i), 1.5});
            paintThumbnail(i, plane(corners[i] + (i == 2 ? Vec2(4.4, 0.2) : Vec2(0, -2.9))),
                           5.2 * plane.scale());
            if (step_ > i && std::abs(record_.ratios[i].weight) > 0.1)
                figure_.label(plane(interpolate(Vec3::Constant(1.0 / 3), part)), weightSymbol(i),
                              {.direction = {0, 0}});
        }
        for (int i = 0; i < 3; ++i)
            nameCorner(i, plane(corners[i]), {i == 1 ? 1.0 : -1.0, 0});
        figure_.label(plane(state_.point), math("P"), {.size = 20, .priority = 3});
        const auto move = [plane, room](State& state, const Drag& drag) {
            const QPointF inView(std::clamp(drag.to.x(), room.left() + 8, room.right() - 8),
                                 std::clamp(drag.to.y(), room.top() + 8, room.bottom() - 8));
            const Vec2 tenths = (10 * plane.toWorld(inView)).array().round();
            state.point = (tenths / 10).cwiseMax(pointRange.min).cwiseMin(pointRange.max);
        };
        figure_.region({.area = room, .drag = editing<State>(move)});
        figure_.handle({.name = "P",
                        .at = plane(state_.point),
                        .keyStep = plane.scale() / 2,
                        .drag = editing<State>(move)});
    }

    Figure& figure_;
    const MorphRecord& record_;
    const State& state_;
    int step_;
    int count_;
    std::vector<Vec3> shapePoints_;
};

} // namespace

void paintMorph(Figure& figure, const MorphRecord& record, int step) {
    MorphPainter(figure, record, step).paint();
}

} // namespace barylab::skinning
