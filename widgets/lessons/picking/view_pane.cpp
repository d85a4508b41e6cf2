#include "widgets/figure/plane_view.h"
#include "widgets/lessons/picking/panes.h"

namespace barylab::picking_lesson {
namespace {

/// View space from above (axis 0) or from the side (axis 1). A point is so far across and so far ahead.
class ViewSection {
public:
    ViewSection(Figure& figure, const Record& record, int axis, QPointF eye, double scale, const Vec2& window)
        : figure_(figure), record_(record), n(figure.numbers()), axis_(axis), eye_(eye),
          across_(scale * (axis == 0 ? QPointF(1, 0) : QPointF(0, -1))),
          ahead_(scale * (axis == 0 ? QPointF(0, -1) : QPointF(1, 0))), half_(window.x()),
          distance_(window.y()), ray_(record.link<unproject::ProjectionUndone>().ray),
          name_(QChar('x' + axis)) {}

    void paint(Stage stage, double depth) {
        const bool perspective = record_.perspective();
        const double endHalf = perspective ? half_ * std::min(depth / distance_, 1.1) : half_;
        const double end = perspective ? std::min(depth, 1.1 * distance_) : depth;
        const double startHalf = perspective ? 0 : half_;
        figure_.fill(QPolygonF({at(-startHalf, 0), at(-endHalf, end), at(endHalf, end), at(startHalf, 0)}),
                     Tint(Ink::Accent).faded(0.06));
        for (const double side : {-1, 1})
            figure_.line(at(side * startHalf, 0), at(side * endHalf, end), {Ink::Faint});
        figure_.arrow(eye_, at(0, depth), {Ink::Muted});
        label(at(0, depth), math(record_.openGl() ? "−z" : "z"), ahead_, Ink::Muted, 1);
        figure_.line(at(-half_, distance_), at(half_, distance_), {Ink::Accent, 3});

        if (perspective && stage == Stage::Window)
            paintMeasures();
        else if (perspective)
            paintTriangles();
        else
            label(at(ray_.origin[axis_], 0), named("@r{%1_v %2}", ray_.origin[axis_]), -ahead_, Ink::Ray, 3);
        paintEnds();
        if (!perspective || stage == Stage::ViewRay)
            figure_.arrow(onRay(0), onRay(depth), {Ink::Ray, 2});
        figure_.marker(eye_, Ink::Text);
        label(eye_, words(Text::tr("eye")), -ahead_, Ink::Text, 0);
        offerPoint();
    }

private:
    QPointF at(double across, double ahead) const { return eye_ + across * across_ + ahead * ahead_; }
    QPointF onRay(double t) const { return at(ray_.at(t)[axis_], t); }
    /// Towards the side of the axis that the ray is on.
    QPointF raySide() const { return ray_.at(1)[axis_] < 0 ? -across_ : across_; }
    Formula named(const QString& markup, double value) const {
        return math(markup, {math(name_), n.equalTo(value)});
    }
    bool widened() const {
        return axis_ == 0 ? record_.casting.aspect != unproject::Aspect::LeftOut
                          : record_.casting.aspect == unproject::Aspect::OnYToo;
    }
    void label(QPointF anchor, const Formula& formula, QPointF direction, Ink ink, int priority) const {
        figure_.label(
            anchor, formula,
            {.direction = direction, .size = 16, .tint = ink, .gap = 6, .plate = true, .priority = priority});
    }

    void paintEnds() const {
        const QString extent =
            record_.perspective() ? (axis_ == 0 ? "r" : "1") : (axis_ == 0 ? "rb/2" : "b/2");
        for (const double side : {-1, 1})
            label(at(side * half_, distance_), math(side < 0 ? "−" + extent : extent), side * across_,
                  Ink::Accent, 1);
    }

    void paintOffset() const {
        const double offset = record_.link<unproject::WindowMet>().point[axis_];
        figure_.line(at(0, distance_), onRay(distance_), {Ink::Ray, 3.5});
        label(onRay(distance_), named(widened() ? "Q_%1 = r%1 %2" : "Q_%1 = %1 %2", offset), ahead_, Ink::Ray,
              3);
    }

    void paintMeasures() const {
        paintOffset();
        figure_.line(eye_, onRay(distance_), {Ink::Ray, 1, Stroke::Dashed});
        label(at(0, 0.65 * distance_), math("d %1", {n.equalTo(distance_)}), -raySide(), Ink::Accent, 2);
        if (axis_ == 0)
            return;
        const double side = raySide() == across_ ? -1 : 1;
        const double angle = radians(record_.lens.fieldOfView) / 2;
        const double radius = 0.3 * std::min(std::hypot(1, distance_), 3.0);
        QPolygonF arc;
        for (int i = 0; i <= 12; ++i)
            arc << at(side * radius * std::sin(angle * i / 12), radius * std::cos(angle * i / 12));
        figure_.polyline(arc, {Ink::Text, 1.2});
        label(arc.back(), math("'fov'/2 = %1°", {n.decimal(degrees(angle))}), side * across_, Ink::Text, 2);
    }

    void paintTriangles() const {
        for (const double depth : {distance_, 1.0})
            figure_.fill(QPolygonF({eye_, at(0, depth), onRay(depth)}), Tint(Ink::Ray).faded(0.14));
        paintOffset();
        figure_.line(at(0, 1), onRay(1), {Ink::Ray, 3.5});
        figure_.marker(onRay(1), Ink::Ray, Marker::Disc, 3.5);
        label(onRay(1), named("%1_v %2", ray_.direction[axis_]), raySide() - ahead_ / 2, Ink::Ray, 3);
        label(at(0, 1), n(1), -raySide(), Ink::Text, 2);
        label(at(0, distance_), math("d"), -raySide() - ahead_, Ink::Accent, 2);
    }

    /// The handle is where the click really is, which a mistake's ray may not pass through.
    void offerPoint() const {
        const auto drag = [axis = axis_, ndc = record_.clickNdc, middle = at(0, distance_),
                           unit = half_ * across_](State& s, const Drag& moved) {
            Vec2 next = ndc;
            next[axis] = QPointF::dotProduct(moved.to - middle, unit) / QPointF::dotProduct(unit, unit);
            s.clickAtNdc(next);
        };
        figure_.handle({.name = Text::tr("Click %1").arg(name_),
                        .at = at(half_ * record_.clickNdc[axis_], distance_),
                        .tint = Ink::Ray,
                        .radius = 6,
                        .keyStep = 2,
                        .drag = editing<State>(drag)});
    }

    Figure& figure_;
    const Record& record_;
    const Numbers& n;
    int axis_;
    QPointF eye_, across_, ahead_;
    double half_, distance_; ///< of the window
    Ray ray_;
    QString name_;
};

} // namespace

void paintViewSpace(Figure& figure, const Record& record, const Moment& moment) {
    const auto& projection = record.link<unproject::ProjectionFound>();
    const bool perspective = record.perspective();
    const double distance = perspective ? record.link<unproject::WindowMet>().distance : 0;
    const double halfHeight = perspective ? 1 : record.lens.height / 2;
    const double halfWidth = projection.aspect * halfHeight;
    const double depth = perspective ? 1.22 * std::max(distance, 1.0) : 1.6 * halfHeight;

    // The two sections share one scale, and each has a margin for its labels.
    constexpr double margin = 44;
    const QRectF area = figure.area();
    const double scale =
        std::max(1e-30, std::min((area.width() - 4 * margin) / (2 * halfWidth + depth),
                                 (area.height() - 2.6 * margin) / std::max(depth, 2.2 * halfHeight)));
    const double spare = (area.width() - scale * (2 * halfWidth + depth)) / 2;
    const double split = area.left() + spare + 2 * scale * halfWidth;
    const std::array panes{QRectF(area.topLeft(), QPointF(split, area.bottom())),
                           QRectF(QPointF(split, area.top()), area.bottomRight())};
    figure.line({split, area.top() + 14}, {split, area.bottom() - 14}, {Ink::Rule});
    for (int axis = 0; axis < 2; ++axis) {
        const QRectF& pane = panes[axis];
        figure.setArea(pane);
        figure.paragraph(pane.adjusted(4, 12, -4, 0),
                         axis == 0 ? Text::tr("From above: x") : Text::tr("From the side: y"),
                         {{Face::SansBold, 13}, Ink::Muted});
        const QPointF eye =
            pane.center() + QPointF(0, 14) + scale * depth / 2 * (axis == 0 ? QPointF(0, 1) : QPointF(-1, 0));
        ViewSection(figure, record, axis, eye, scale, {axis == 0 ? halfWidth : halfHeight, distance})
            .paint(moment.stage, depth);
    }
    figure.setArea(area);
}

} // namespace barylab::picking_lesson
