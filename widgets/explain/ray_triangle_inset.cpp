#include "widgets/explain/ray_triangle_steps.h"

#include "widgets/figure/plane_view.h"

namespace barylab {

QTransform paintUnitTriangle(Figure& figure, const QRectF& box, std::span<const mt::Event> record,
                             int index) {
    const auto* u = reachedEvent<mt::UFound>(record, index);
    const auto* v = reachedEvent<mt::VFound>(record, index);
    const auto* uTest = reachedEvent<mt::UTested>(record, index);
    const auto* vTest = reachedEvent<mt::VTested>(record, index);
    const bool missed = (uTest && !uTest->passed) || (vTest && !(vTest->vPassed && vTest->sumPassed));

    // The window makes room for where the point will be, so that it holds still through the steps.
    const int last = static_cast<int>(record.size()) - 1;
    const auto* finalU = reachedEvent<mt::UFound>(record, last);
    const auto* finalV = reachedEvent<mt::VFound>(record, last);
    const Vec2 point = Vec2(finalU ? finalU->u : 0, finalV ? finalV->v : 0).cwiseMax(-1.5).cwiseMin(2.5);
    const PlaneView view(box, windowAround(std::array{Vec2(0, 0), Vec2(1, 1), point}, 0.27));
    const QRectF whole = figure.area();
    figure.setArea(box);

    const Triangle2 unit{Vec2(0, 0), Vec2(1, 0), Vec2(0, 1)};
    if (std::get<mt::Posed>(record.front()).options.sum == mt::SumTest::Skipped)
        figure.fill(view.polygon(std::array{unit[1], Vec2(1, 1), unit[2]}), Tint(Ink::Bad).faded(0.12));
    figure.fill(view.polygon(unit), Tint(Ink::Accent).faded(0.12));
    const Numbers& n = figure.numbers();
    for (int axis = 0; axis < 2; ++axis) {
        const Vec2 along = Vec2::Unit(axis);
        const Tint tint = vertexInk(axis + 1);
        const QPointF outwards = axis == 0 ? QPointF(0, 1) : QPointF(-1, 0);
        view.drawLine(figure, Vec2::Zero(), along, {Ink::Rule});
        figure.arrow(view(Vec2::Zero()), view(1.2 * along), {tint, 2});
        figure.label(view(1.2 * along), math(axis == 0 ? "u" : "v"),
                     {.direction = {1, -1}, .tint = tint, .gap = 3, .priority = 1});
        for (const double tick : {0.5, 1.0})
            figure.label(view(tick * along), n.decimal(tick),
                         {.direction = outwards, .size = 13, .tint = Ink::Muted, .gap = 6, .priority = -1});
    }
    figure.line(view(unit[1]), view(unit[2]), {Ink::A, 2});
    figure.label(view({0.5, 0.5}), math("u + v = 1"), {.size = 15, .tint = Ink::A, .gap = 4, .priority = -1});
    for (int i = 0; i < 3; ++i) {
        figure.marker(view(unit[i]), vertexInk(i));
        figure.label(view(unit[i]), math("V_" + QString::number(i)),
                     {.direction = i == 0 ? QPointF(-1, 1) : QPointF(1, -1),
                      .size = 15,
                      .tint = vertexInk(i),
                      .gap = 4});
    }

    if (u)
        view.drawLine(figure, {u->u, 0}, {u->u, 1}, {Ink::B, 1.3, Stroke::Dashed});
    if (u && !v)
        figure.label(
            view({u->u, 0.8}), math("u %1", {n.equalTo(u->u)}),
            {.direction = {1, 0}, .size = 16, .tint = Ink::B, .gap = 4, .plate = true, .priority = 2});
    if (v) {
        const Vec2 at(u->u, v->v);
        view.drawLine(figure, {0, v->v}, {1, v->v}, {Ink::C, 1.3, Stroke::Dashed});
        figure.marker(view(at), missed ? Ink::Bad : Ink::Text, missed ? Marker::Cross : Marker::Disc, 5);
        figure.label(view(at), tuple({n.decimal(u->u).tinted(Ink::B), n.decimal(v->v).tinted(Ink::C)}),
                     {.size = 16, .plate = true, .priority = 2});
    }
    figure.setArea(whole);
    const QPointF origin = view(Vec2::Zero());
    return {view.scale(), 0, 0, -view.scale(), origin.x(), origin.y()};
}

} // namespace barylab
