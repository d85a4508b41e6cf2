// The side panel: each slab's interval, and what they share, on one t axis.
#include "widgets/explain/ray_figure.h"
#include "widgets/lessons/ray_box/solution.h"

namespace barylab::ray_box_lesson {
namespace {

using namespace ray_box;

class IntervalPainter {
public:
    IntervalPainter(Figure& figure, const QRectF& room, const Record& record)
        : figure_(figure), record_(record), room_(room), rows_(room.adjusted(40, 2, -14, -24)),
          rowCount_(record.state.axes() + 1) {}

    void paint() {
        figure_.setArea(room_);
        paintAxis();
        const auto shared = record_.shared();
        if (shared && shared->enter <= shared->exit)
            figure_.fillCell(
                {QPointF(xOf(shared->enter), rows_.top()), QPointF(xOf(shared->exit), rows_.bottom())},
                Tint(Ink::Accent).faded(0.11));
        for (int axis = 0; axis < rowCount_ - 1; ++axis)
            paintSlab(axis);

        const int last = rowCount_ - 1;
        paintRow(last, words(Text::tr("all")), Ink::Accent);
        if (shared)
            paintBar(last, *shared, Ink::Accent);
        if (const HitFound* hit = record_.hit()) {
            figure_.line({xOf(hit->t), yOf(last)}, {xOf(hit->t), rows_.bottom()},
                         {Ink::Text, 1, Stroke::Dashed});
            figure_.marker({xOf(hit->t), yOf(last)}, Ink::Text, Marker::Disc, 6.5);
        }
    }

private:
    /// What is out of range, and infinity, lie at the ends.
    double xOf(double t) const {
        const auto [from, to] = record_.span;
        return rows_.left() + rows_.width() * std::clamp((t - from) / (to - from), 0.0, 1.0);
    }
    double yOf(int row) const { return rows_.top() + rows_.height() * (row + 0.66) / rowCount_; }

    void paintAxis() {
        figure_.fillCell({rows_.topLeft(), QPointF(xOf(0), rows_.bottom())}, Tint(Ink::Faint).faded(0.14));
        figure_.line({xOf(0), rows_.top()}, {xOf(0), rows_.bottom()}, {Ink::Ray});
        figure_.arrow(rows_.bottomLeft(), rows_.bottomRight() + QPointF(8, 0), {Ink::Muted});
        figure_.keepLabelsOff(figure_.formula({room_.left() + 20, rows_.bottom() + 6}, math("@rt"), 18));
        forEachRoundT(
            record_.span, (record_.span.max - record_.span.min) * 34 / rows_.width(), [&](double t) {
                figure_.line({xOf(t), rows_.bottom()}, {xOf(t), rows_.bottom() + 4}, {Ink::Muted});
                figure_.label(
                    {xOf(t), rows_.bottom()}, figure_.numbers().decimal(t),
                    {.direction = {0, 1}, .size = 13, .tint = Ink::Muted, .gap = 5, .priority = -1});
            });
    }

    void paintRow(int row, const Formula& name, Ink ink) {
        figure_.line({rows_.left(), yOf(row)}, {rows_.right(), yOf(row)}, {Ink::Rule});
        figure_.keepLabelsOff(figure_.formula({room_.left() + 20, yOf(row)}, name.tinted(ink), 18));
    }

    void note(int row, const QString& text, Ink ink) {
        figure_.label({rows_.center().x(), yOf(row)}, words(text),
                      {.direction = {0, -1}, .size = 15, .tint = ink, .gap = 7});
    }

    void nameEnd(int row, double t, Ink ink, double side) {
        if (std::isfinite(t))
            figure_.label({xOf(t), yOf(row)}, figure_.numbers().decimal(t),
                          {.direction = {0.3 * side, -1}, .size = 15, .tint = ink, .gap = 7, .priority = 1});
    }

    /// An interval that ends before it begins is an arrow that points back.
    void paintBar(int row, const Interval& interval, Ink ink) {
        if (!interval.defined())
            return note(row, Text::tr("not a number"), Ink::Bad);
        const QPointF from(xOf(interval.enter), yOf(row));
        const QPointF to(xOf(interval.exit), yOf(row));
        if (std::isinf(interval.enter) && std::isinf(interval.exit) && interval.enter >= interval.exit)
            return note(row, Text::tr("for no t"), Ink::Bad);
        if (std::isinf(interval.enter) && std::isinf(interval.exit))
            note(row, Text::tr("for every t"), ink);
        const bool empty = interval.enter > interval.exit && !record_.result.hit();
        if (empty)
            figure_.arrow(from, to, {Ink::Bad, 1.6, Stroke::Dashed});
        else
            figure_.rounded(QRectF(from, to).normalized().adjusted(-1, -5, 1, 5), 3, ink);
        nameEnd(row, interval.enter, empty ? Ink::Bad : ink, empty ? 1 : -1);
        if (interval.exit != interval.enter)
            nameEnd(row, interval.exit, empty ? Ink::Bad : ink, empty ? -1 : 1);
    }

    void paintSlab(int axis) {
        const Ink ink = vertexInk(axis);
        const Slab slab = record_.slab(axis);
        paintRow(axis, math(axisName(axis)), ink);
        if (slab.interval) {
            paintBar(axis, *slab.interval, ink);
        } else if (slab.crossed) {
            for (const double t : {slab.crossed->atMin, slab.crossed->atMax})
                if (std::isfinite(t)) {
                    figure_.marker({xOf(t), yOf(axis)}, ink, Marker::Ring);
                    nameEnd(axis, t, ink, 0);
                } else if (std::isnan(t)) {
                    note(axis, Text::tr("not a number"), Ink::Bad);
                }
        } else if (slab.parallelInside == true) {
            paintBar(axis, {}, ink);
        } else if (slab.parallelInside == false) {
            note(axis, Text::tr("for no t"), Ink::Bad);
        }
    }

    Figure& figure_;
    const Record& record_;
    QRectF room_, rows_;
    int rowCount_;
};

} // namespace

void paintIntervals(Figure& figure, const QRectF& panel, const Record& record) {
    const QRectF room =
        paintSidePanel(figure, panel, Text::tr("When the ray is in each slab"),
                       record.finished ? std::optional(verdictOn(record.result)) : std::nullopt);
    if (room.width() > 60 && room.height() > 30)
        IntervalPainter(figure, room, record).paint();
}

} // namespace barylab::ray_box_lesson
