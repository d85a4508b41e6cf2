#include "widgets/explain/backdrop.h"
#include "widgets/lessons/whitted/record.h"

#include <ranges>

namespace barylab::whitted_lesson {
namespace {

constexpr int mostNumbered = 12;

/// The rays that are known by a step, in the scene.
class RayPainter {
public:
    RayPainter(Figure& figure, const SpaceView& view, const Record& record, int step)
        : figure_(figure), view_(view), record_(record), step_(step), focus_(record.moments[step].node),
          unit_(viewHeight(record.state.view)) {}

    void paint() {
        for (int step = 0; step <= step_; ++step)
            if (const auto* tested = record_.eventAt<whitted::LightTested>(step); tested && tested->shadowRay)
                if (step == step_ || record_.nodes[record_.moments[step].node].number <= mostNumbered)
                    paintShadowRay(*tested, step == step_);
        // The heaviest come first in the record, and go on top.
        for (const Node& node : std::views::reverse(record_.nodes))
            if (node.bornAt <= step_)
                paintRay(node);
        for (const Node& node : record_.nodes)
            if (node.hit && node.castAt <= step_)
                paintPoint(node);
        paintDirections();
    }

private:
    bool inFocus(const Node& node) const { return focus_ >= 0 && &node == &record_.nodes[focus_]; }

    void paintShadowRay(const whitted::LightTested& tested, bool current) {
        const Ray& ray = *tested.shadowRay;
        const bool point = record_.world->lights[tested.light].kind == LightKind::Point;
        const Vec3 light = ray.at(point ? 1 : 0.6 * unit_ / ray.direction.norm());
        const bool dark = tested.blocker && tested.visibility.maxCoeff() == 0;
        const Vec3 end = dark ? tested.blocker->point : light;
        if (current || record_.rayCount() == 1)
            edgedLine(figure_, view_, ray.origin, end, {Ink::Light, 2.2, Stroke::Dashed});
        else
            view_.line(figure_, ray.origin, end, {Ink::Light, 1, Stroke::Dashed});
        if (!dark)
            return;
        view_.line(figure_, end, light, {Ink::Muted, 1, Stroke::Dotted});
        view_.marker(figure_, end, Ink::Bad, Marker::Cross, 4);
    }

    void paintRay(const Node& node) {
        const Stroke stroke{inkOf(node.path.branch), rayWidth(node)};
        if (node.stoppedBy) {
            if (inFocus(node)) {
                edgedLine(figure_, view_, node.ray.origin, node.ray.at(0.15 * unit_),
                          {stroke.tint, 1.5, Stroke::Dotted});
                view_.marker(figure_, node.ray.at(0.15 * unit_), Ink::Bad, Marker::Cross, 4);
            }
            return;
        }
        const bool cast = node.castAt <= step_;
        const Vec3 end = cast && node.hit ? node.hit->point : node.ray.at((cast ? 0.42 : 0.2) * unit_);
        if (cast && node.hit && node.hit->t < 0.04 * unit_)
            return edgedLine(figure_, view_, node.ray.origin, end, stroke);
        edgedArrow(figure_, view_, node.ray.origin, end, stroke);
        if (cast && !node.hit)
            number(node, end);
    }

    void number(const Node& node, const Vec3& at) {
        if (node.number <= mostNumbered || inFocus(node))
            view_.label(figure_, at, words(QString::number(node.number)),
                        {.direction = {0, -1},
                         .size = 13,
                         .tint = inkOf(node.path.branch),
                         .gap = 8,
                         .priority = inFocus(node) ? 1 : 0});
    }

    void paintPoint(const Node& node) {
        if (const auto at = view_(node.hit->point); at && inFocus(node))
            figure_.circle(*at, 9, {Ink::Accent, 2});
        view_.marker(figure_, node.hit->point, Ink::Text, markerOf(node.kind), 3);
        number(node, node.hit->point);
    }

    /// The normal, and the direction that this step finds.
    void paintDirections() {
        const auto* bend = record_.eventAt<whitted::Refracted>(step_);
        const auto* mirrored = record_.eventAt<whitted::Mirrored>(step_);
        if (!bend && !mirrored && !record_.eventAt<whitted::LightTested>(step_))
            return;
        const raytrace::Hit& hit = *record_.nodes[focus_].hit;
        const auto arrow = [&](const Vec3& direction, Ink ink, const char* name) {
            edgedArrow(figure_, view_, hit.point, hit.point + 0.2 * unit_ * direction, {ink, 2}, math(name));
        };
        if (bend)
            view_.line(figure_, hit.point, hit.point - 0.2 * unit_ * bend->normal,
                       {Ink::Normal, 1.2, Stroke::Dashed});
        arrow(bend ? bend->normal : mirrored ? mirrored->normal : hit.normal, Ink::Normal, "N");
        if (bend && bend->cosOut)
            arrow(bend->direction, transmittedInk, "T");
        if (mirrored)
            arrow(mirrored->direction, reflectedInk, "R");
    }

    Figure& figure_;
    const SpaceView& view_;
    const Record& record_;
    int step_, focus_;
    double unit_;
};

} // namespace

double rayWidth(const Node& node) {
    return 1 + 2.6 * std::min(node.path.weight.maxCoeff(), 1.0);
}

Marker markerOf(NodeKind kind) {
    return std::array{Marker::Disc, Marker::Diamond, Marker::Ring, Marker::Square, Marker::Cross}.at(
        static_cast<int>(kind));
}

void paintRays(Figure& figure, const SpaceView& view, const Record& record, int step) {
    RayPainter(figure, view, record, step).paint();
}

} // namespace barylab::whitted_lesson
