// The side panel: the plane through the ray and the centre, over the parabola, on one t axis.
#include "widgets/explain/ray_figure.h"
#include "widgets/lessons/ray_sphere/solution.h"

#include <numeric>

namespace barylab::ray_sphere_lesson {
namespace {

using namespace ray_sphere;

class SectionPainter {
public:
    SectionPainter(Figure& figure, const QRectF& room, const Record& record)
        : figure_(figure), record_(record), section_(record.section), radius_(record.state.sphere.radius),
          room_(room), upper_(room.adjusted(0, 0, 0, -0.42 * room.height())),
          lower_(upper_.bottomLeft(), room.bottomRight()) {
        const double speed = record.state.ray.direction.norm();
        const double halfHeight = std::max(1.45 * radius_, 1.25 * std::abs(section_.height));
        scale_ =
            std::max(1e-30, std::min(upper_.height() / 2 / halfHeight,
                                     (room.width() - 16) / ((record.span.max - record.span.min) * speed)));
        perT_ = scale_ * speed;
        center_ = {xOf(section_.middle), upper_.center().y()};
        closest_ = center_ - QPointF(0, section_.height * scale_);
        axisY_ = lower_.top() + 0.6 * lower_.height();
    }

    void paint(const Camera& camera) {
        figure_.setArea(lower_);
        paintParabola();
        figure_.setArea(room_);
        paintCircle();
        paintRoots();
        addHandle(camera);
    }

private:
    double midT() const { return std::midpoint(record_.span.min, record_.span.max); }
    double xOf(double t) const { return room_.center().x() + (t - midT()) * perT_; }
    double tAt(double x) const { return midT() + (x - room_.center().x()) / perT_; }
    QPointF onRay(double t) const { return {xOf(t), closest_.y()}; }
    double originX() const { return std::clamp(xOf(0), room_.left(), room_.right()); }

    void paintCircle() {
        QPolygonF disc;
        for (int angle = 0; angle < 360; angle += 5)
            disc << center_ + radius_ * scale_ * QPointF(std::cos(radians(angle)), std::sin(radians(angle)));
        figure_.fill(disc, Tint(Ink::Accent).faded(0.09));
        figure_.outline(disc, {Ink::Accent, 1.5});
        figure_.marker(center_, Ink::Accent, Marker::Disc, 3.5);
        figure_.label(
            center_, math("C"),
            {.direction = {0, section_.height < 0 ? -1.0 : 1.0}, .size = 16, .tint = Ink::Accent, .gap = 4});

        const QPointF start(originX(), closest_.y());
        figure_.line({room_.left(), start.y()}, start, {Ink::Faint, 1, Stroke::Dotted});
        figure_.arrow(start, {std::max(room_.right() - 4, start.x()), start.y()}, {Ink::Ray, 1.5});
        const bool inView = originX() == xOf(0);
        if (inView)
            figure_.marker(start, Ink::Ray);
        figure_.label(
            start, math(inView ? "O" : (xOf(0) < start.x() ? "← O" : "O →")),
            {.direction = {inView ? 0 : room_.center().x() - start.x(), inView ? -1 : room_.width() / 2},
             .size = 16,
             .tint = Ink::Ray,
             .gap = 4,
             .priority = 1});
        if (record_.reached<ClosestPointFound>()) {
            figure_.line(center_, closest_, {Ink::Light, 2});
            figure_.label((center_ + closest_) / 2, math("h"),
                          {.direction = {1, 0}, .size = 16, .tint = Ink::Light, .gap = 3});
        }
    }

    void paintParabola() {
        // A ray through the centre dips to −r², which just fits under the axis.
        const double depth = std::max(radius_ * radius_, std::pow(section_.height, 2) / 2);
        const auto at = [&](double x) {
            return QPointF(x, axisY_ - record_.quadraticAt(tAt(x)) / depth * (lower_.bottom() - axisY_ - 3));
        };
        const auto curve = [&](double from, double to) {
            QPolygonF points;
            for (int i = 0; i <= 64; ++i)
                points << at(std::lerp(from, to, i / 64.0));
            return points;
        };
        figure_.arrow({lower_.left() + 8, axisY_}, {lower_.right() - 4, axisY_}, {Ink::Faint});
        figure_.label({lower_.right() - 8, axisY_}, math("t"),
                      {.direction = {0, -1}, .size = 15, .tint = Ink::Muted, .gap = 4});
        const Range shown{tAt(lower_.left() + 14), tAt(lower_.right() - 24)};
        const double digitsWidth = 8 * figure_.numbers().text(std::round(shown.max)).size();
        forEachRoundT(shown, (26 + digitsWidth) / perT_, [&](double t) {
            figure_.line({xOf(t), axisY_ - 3}, {xOf(t), axisY_ + 3}, {Ink::Faint});
            figure_.label({xOf(t), axisY_}, figure_.numbers().decimal(t),
                          {.direction = {0, 1}, .size = 12, .tint = Ink::Muted, .gap = 4, .priority = -2});
        });
        figure_.polyline(curve(lower_.left(), originX()), {Ink::Faint, 1.3, Stroke::Dashed});
        figure_.polyline(curve(originX(), lower_.right()), {Ink::Ray, 2});
        for (const QPointF point : curve(lower_.right(), lower_.left()))
            if (lower_.adjusted(0, 10, -10, 0).contains(point)) {
                figure_.label(point, math("f(t)"),
                              {.direction = {1, 0.3}, .size = 15, .tint = Ink::Ray, .gap = 5});
                break;
            }
    }

    void paintRoots() {
        const auto* found = record_.reached<RootsFound>();
        if (!found)
            return;
        const auto [first, second] = found->roots;
        if (first != second) {
            figure_.line(center_, onRay(first), {Ink::Accent, 1.5});
            figure_.label((center_ + onRay(first)) / 2, math("r"),
                          {.direction = {-1, 1}, .size = 16, .tint = Ink::Accent, .gap = 3});
        }
        const auto* hit = record_.reached<HitFound>();
        for (int i = 0; i < (first == second ? 1 : 2); ++i) {
            const double t = found->roots.at(i);
            const bool isHit = hit && hit->t == t;
            const Ink ink = isHit ? Ink::Text : (t < 0 ? Ink::Bad : Ink::Ray);
            const QPointF onAxis(xOf(t), axisY_);
            figure_.line(onRay(t), onAxis, {Ink::Faint, 1, Stroke::Dashed});
            for (const QPointF point : {onRay(t), onAxis})
                figure_.marker(point, ink, isHit ? Marker::Disc : (t < 0 ? Marker::Cross : Marker::Ring));
            figure_.label(onAxis, math("t_" + QString::number(i + 1)),
                          {.direction = {i == 0 && first != second ? 1.0 : -1.0, -1},
                           .size = 16,
                           .tint = ink,
                           .gap = 4,
                           .priority = 1});
        }
    }

    /// Slides the ray across the sphere, with a stop at the tangents.
    void addHandle(const Camera& camera) {
        const auto slide = [camera, section = section_, scale = scale_,
                            level = center_.y()](State& state, const Drag& drag) {
            double height = roundToHand((level - drag.to.y()) / scale, 4 / scale);
            if (!drag.free && std::abs(std::abs(height) - state.sphere.radius) * scale < 3)
                height = std::copysign(state.sphere.radius, height);
            state.ray.origin += (height - section.height) * section.up;
            pinCamera(state, camera);
        };
        figure_.handle({.name = "H",
                        .at = closest_,
                        .tint = Ink::Light,
                        .radius = 6,
                        .keyStep = 5,
                        .drag = editing<State>(slide)});
        figure_.label(closest_, math("H"),
                      {.direction = {0.3, section_.height < 0 ? 1.0 : -1.0},
                       .size = 16,
                       .tint = Ink::Light,
                       .gap = 6,
                       .priority = 1});
    }

    Figure& figure_;
    const Record& record_;
    const CrossSection& section_;
    double radius_;
    QRectF room_, upper_, lower_;
    double scale_, perT_; ///< figure units for one of length, and for one of t
    double axisY_;
    QPointF center_, closest_;
};

} // namespace

void paintSection(Figure& figure, const QRectF& panel, const Record& record, const Camera& camera) {
    const QRectF room =
        paintSidePanel(figure, panel, Text::tr("The section through the ray and C"),
                       record.finished ? std::optional(verdictOn(record.result)) : std::nullopt);
    if (room.isValid())
        SectionPainter(figure, room, record).paint(camera);
}

} // namespace barylab::ray_sphere_lesson
