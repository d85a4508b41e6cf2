#include "widgets/lessons/zbuffer/panes.h"

namespace barylab::zbuffer {
namespace {

struct HistoryRow {
    QString name, value, fate;
    Tint tint, fateTint;
    std::optional<StepKey> key; ///< of its first step
    bool reached = true, current = false, winner = false;
};

HistoryRow rowOf(const Record& record, const Visit& visit, const Numbers& numbers) {
    const QString object = record.nameOf({visit.id.object});
    HistoryRow row{.name = visit.id.triangle && !record.onPaper()
                               ? QString("%1 #%2").arg(object, QString::number(*visit.id.triangle))
                               : object,
                   .fate = visit.culled() ? Text::tr("culled") : Text::tr("miss"),
                   .tint = objectTint(record.scene(), visit.id.object),
                   .fateTint = Ink::Muted,
                   .key = Record::keyOf(visit.id),
                   .winner = &visit == record.winner()};
    if (const history::DepthTested* tested = visit.tested()) {
        row.value = record.byHeight() ? numbers.text(record.state.tidy(tested->point.z()))
                                      : record.depthNumbers(numbers).text(tested->incoming);
        row.fate = tested->passed ? "✓" : "✗";
        row.fateTint = tested->passed ? Ink::Good : Ink::Bad;
    }
    return row;
}

std::vector<HistoryRow> rowsOf(const Record& record, const Moment& moment, const Numbers& numbers) {
    std::vector<HistoryRow> rows;
    if (!record.byHeight())
        rows.push_back({.name = Text::tr("cleared"),
                        .value = numbers.text(record.posed().clearedDepth),
                        .tint = Ink::Rule});
    const bool drawing = moment.stage < Stage::Surface;
    const Visit* current = moment.stage < Stage::Nearest ? record.visitAt(moment) : nullptr;
    for (const history::ObjectBegun& drawn : record.objects) {
        const std::size_t before = rows.size();
        const bool wholeObject =
            !current && !drawing && moment.stage != Stage::Surface && record.objectAt(moment) == drawn.object;
        for (const Visit& visit : record.visits)
            if (visit.id.object == drawn.object && (visit.tested() || !record.onPaper())) {
                HistoryRow& row = rows.emplace_back(rowOf(record, visit, numbers));
                row.reached = drawing ? visit.primitive < record.drawnBy(moment) : *row.key <= moment.key;
                row.current = &visit == current || wholeObject;
                // The pipeline finds the depth and the verdict only in a visit's last steps.
                if (row.current && !record.onPaper() &&
                    moment.stage < (visit.tested() ? Stage::Test : Stage::Facing))
                    row.reached = false;
                row.winner = row.winner && moment.stage >= Stage::Nearest;
            }
        if (rows.size() == before && record.onPaper()) {
            const StepKey key = Record::keyOf({drawn.object});
            rows.push_back({record.nameOf({drawn.object}),
                            {},
                            Text::tr("miss"),
                            objectTint(record.scene(), drawn.object),
                            Ink::Muted,
                            key,
                            key <= moment.key,
                            wholeObject || (current && current->id.object == drawn.object)});
        }
    }
    return rows;
}

void paintRow(Figure& figure, const QRectF& box, const HistoryRow& row, int size) {
    if (row.current || row.winner)
        figure.rounded(box.adjusted(-4, 1, 4, -1), 5,
                       figure.theme().wash(row.current ? Ink::Accent : Ink::Good, 0.14));
    const double y = box.center().y();
    const Type type = figure.legible({row.winner ? Face::SansBold : Face::Sans, size});
    const Ink ink = row.reached || row.current ? Ink::Text : Ink::Faint;
    figure.rounded({box.left(), y - 5, 10, 10}, 3, row.tint);
    constexpr Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    double edge = box.right();
    if (row.reached && !row.fate.isEmpty())
        edge = figure.text({edge, y}, row.fate, {type, row.fateTint, right}).left();
    if (row.reached && !row.value.isEmpty())
        edge = figure.text({box.right() - 20, y}, row.value, {type, ink, right}).left();
    figure.text({box.left() + 16, y}, elideText(type, row.name, edge - box.left() - 22),
                {type, ink, Qt::AlignLeft | Qt::AlignVCenter});
    if (row.key)
        figure.region({.area = box, .click = [key = row.key](Values&, QPointF) { return key; }});
}

} // namespace

void paintHistory(Figure& figure, const QRectF& area, const Record& record, const Moment& moment) {
    constexpr double heading = 22;
    constexpr double ending = 30;
    constexpr double leastPitch = 16;
    const int size = area.width() > 280 ? 14 : 12;
    figure.text({area.left(), area.top() + heading / 2}, Text::tr("History"),
                {{Face::SansBold, 13}, Ink::Text, Qt::AlignLeft | Qt::AlignVCenter});
    figure.text({area.right() - 20, area.top() + heading / 2}, record.byHeight() ? "z" : Text::tr("depth"),
                {{Face::Sans, 12}, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter});

    const std::vector<HistoryRow> rows = rowsOf(record, moment, figure.numbers());
    const int count = static_cast<int>(rows.size());
    const double room = area.height() - heading - ending;
    const double pitch = std::clamp(room / std::max(count, 1), leastPitch, 2.0 * size + 2);
    const int slotCount = std::max(1, qFloor(room / pitch + 1e-6));
    // A list that is too long shows the rows round the one that matters now, and counts the rest.
    const int shown = count <= slotCount ? count : slotCount - 1;
    const auto focus =
        std::ranges::find_if(rows, [](const HistoryRow& row) { return row.current || row.winner; });
    const int first = std::clamp(focus == rows.end() ? 0 : static_cast<int>(focus - rows.begin()) - shown / 2,
                                 0, count - shown);
    QRectF box(area.left(), area.top() + heading, area.width(), pitch);
    for (int i = first; i < first + shown; ++i, box.translate(0, pitch))
        paintRow(figure, box, rows[i], size);
    if (shown < count) {
        figure.text(box.center(), Text::tr("and %1 more").arg(count - shown), {{Face::Sans, 12}, Ink::Muted});
        box.translate(0, pitch);
    }

    if (moment.stage != Stage::Written || !record.result.intensity)
        return;
    const QRectF swatch(area.left(), box.top() + 7, 22, 22);
    figure.line(box.topLeft() + QPointF(0, 2), box.topRight() + QPointF(0, 2), {Ink::Rule});
    figure.rounded(swatch, 5, QColor(record.result.colour), Ink::Rule);
    const Formula intensity =
        math("I = %1", {Numbers(std::min(figure.numbers().decimals(), 3)).tuple(*record.result.intensity)});
    if (typeset(intensity, size + 3, {}, figure.style().smallestText).width <= area.width() - 30)
        figure.formula({swatch.right() + 8, swatch.center().y()}, intensity, size + 3,
                       Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace barylab::zbuffer
