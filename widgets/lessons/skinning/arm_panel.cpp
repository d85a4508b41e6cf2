#include "widgets/explain/ray_figure.h"
#include "widgets/lessons/skinning/arm.h"
#include "widgets/lessons/skinning/skin_view.h"

namespace barylab::skinning {
namespace {

/// x along the limb to the right, and influence from 0 to 1 upwards.
struct InfluenceChart {
    QRectF box;

    QPointF operator()(double x, double influence) const {
        return {box.left() + box.width() * x / skin::armLength, box.bottom() - box.height() * influence};
    }
    double placeOf(QPointF point) const { return skin::armLength * (point.x() - box.left()) / box.width(); }
};

void addRampHandles(Figure& figure, const InfluenceChart& chart, const State& state) {
    for (int ramp = 0; ramp < std::ssize(state.ramps); ++ramp)
        for (const int end : {0, 1}) {
            const int bone = (ramp + 1) / 2;
            const bool rises = ramp % 2 == 1;
            const auto move = [chart, ramp, end](State& s, const Drag& drag) {
                const double x = std::round(10 * chart.placeOf(drag.to)) / 10;
                Vec2& ends = s.ramps[ramp];
                ends[end] = end == 0 ? std::clamp(x, 0.0, ends[1]) : std::clamp(x, ends[0], skin::armLength);
            };
            const std::array names{Text::tr("%1: start of fade"), Text::tr("%1: end of fade"),
                                   Text::tr("%1: start of rise"), Text::tr("%1: end of rise")};
            figure.handle({.name = names[(rises ? 2 : 0) + end].arg(boneName(bone)),
                           .at = chart(state.ramps[ramp][end], rises ? end : 1 - end),
                           .tint = vertexInk(bone),
                           .radius = 5.5,
                           .keyStep = chart.box.width() / skin::armLength / 10,
                           .drag = editing<State>(move)});
        }
}

void paintInfluences(Figure& figure, const QRectF& room, const State& state) {
    const InfluenceChart chart{room.adjusted(30, 12, -16, -28)};
    const TextStyle tick{{Face::Sans, 12}, Ink::Muted};
    for (const double x : skin::jointPlaces) {
        figure.line(chart(x, 0), chart(x, 1), {Ink::Rule});
        figure.text(chart(x, 0) + QPointF(0, 16), QString::number(x), tick);
    }
    for (const int level : {0, 1}) {
        figure.line(chart(0, level), chart(skin::armLength, level), {Ink::Rule});
        figure.text(chart(0, level) - QPointF(15, 0), QString::number(level), tick);
    }
    constexpr int samples = 160;
    for (int bone = 0; bone < skin::boneCount; ++bone) {
        QPolygonF curve;
        for (int i = 0; i <= samples; ++i) {
            const double x = skin::armLength * i / samples;
            curve << chart(x, skin::influencesAt(state.ramps, x)[bone]);
        }
        figure.fill(QPolygonF(curve) << chart(skin::armLength, 0) << chart(0, 0),
                    Tint(vertexInk(bone)).faded(0.13));
        figure.polyline(curve, {vertexInk(bone), 1.4});
        figure.label(chart(std::array{0.9, 4.7, 7.3}[bone], 0.7), atVertex("f", bone),
                     {.direction = {0, 0}, .size = 18});
    }
    addRampHandles(figure, chart, state);

    const double x = skin::ringPlace(state.ring);
    figure.line(chart(x, 0), chart(x, 1), {Ink::Text, 1, Stroke::Dashed});
    const auto choose = [chart](State& s, const Drag& drag) {
        const double ring = std::round(chart.placeOf(drag.to) / skin::ringPlace(1));
        s.ring = static_cast<int>(std::clamp(ring, 1.0, RingSurface::rings - 2.0));
    };
    figure.handle({.name = Text::tr("Ring"),
                   .at = chart(x, 0.5),
                   .radius = 5.5,
                   .keyStep = chart.box.width() / (RingSurface::rings - 1),
                   .drag = editing<State>(choose)});
}

void paintCrossSection(Figure& figure, const QRectF& room, const std::optional<skin::Ellipse>& section) {
    const double size = std::min(room.height() / 2 - 8, room.width() / 4 - 8);
    const double radius = size / std::max(1.0, section ? section->widest : 1);
    const QPointF centre(room.left() + 16 + size, room.center().y());
    figure.circle(centre, radius, {Ink::Muted, 1, Stroke::Dashed});
    if (!section)
        return;
    QPolygonF ellipse;
    for (int angle = 0; angle < 360; angle += 6) {
        const Vec2 out = radius * cosineAndSine(angle);
        ellipse << centre + QPointF(section->widest * out.x(), section->narrowest * out.y());
    }
    figure.fill(ellipse, Tint(Ink::Accent).faded(0.18));
    figure.outline(ellipse, {Ink::Accent, 1.6});
    figure.marker(centre, Ink::Accent, Marker::Disc, 3);
    const auto readOut = [&](double y, const QString& name, double ratio) {
        const QPointF at = centre + QPointF(size + 14, y);
        figure.text(at, name, {{Face::Sans, 12}, Ink::Muted, Qt::AlignLeft | Qt::AlignBottom});
        figure.formula(at + QPointF(0, 2), math("%1 · r", {figure.numbers().decimal(ratio)}), 18,
                       Qt::AlignLeft | Qt::AlignTop);
    };
    readOut(-24, Text::tr("widest"), section->widest);
    readOut(22, Text::tr("narrowest"), section->narrowest);
}

} // namespace

void paintArmPanel(Figure& figure, const QRectF& panel, const ArmRecord& record, int step) {
    const double split = panel.top() + 0.54 * panel.height();
    const auto roomIn = [&](const QRectF& part, const QString& title) {
        QRectF room = paintSidePanel(figure, part, title, {});
        room.setBottom(part.bottom());
        return room;
    };
    paintInfluences(
        figure,
        roomIn({panel.topLeft(), QPointF(panel.right(), split)}, Text::tr("Influence along the limb")),
        record.state);
    const QRectF lower(QPointF(panel.left(), split), panel.bottomRight());
    const QRectF room = roomIn(lower, Text::tr("The ring's cross-section"));
    paintCrossSection(figure, room,
                      record.isBlendedBy(step) ? std::optional(record.sectionAt(record.state.ring))
                                               : std::nullopt);
}

} // namespace barylab::skinning
