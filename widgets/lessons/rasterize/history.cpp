#include "widgets/lessons/rasterize/layers.h"

namespace barylab::rasterize {
namespace {

constexpr double swatchWidth = 15;
constexpr double arrowWidth = 26;

struct HistoryEntry {
    QString text;
    std::optional<grid::PixelDone> visit;
};

QString fateText(const grid::PixelDone& visit, const Numbers& numbers, bool brief) {
    const int triangle = visit.place.triangle + 1;
    if (visit.fate == grid::Fate::Outside)
        return (brief ? Text::tr("%1: outside") : Text::tr("outside triangle %1")).arg(triangle);
    const QString pattern = visit.fate == grid::Fate::Written
                                ? (brief ? Text::tr("%1: writes %2") : Text::tr("triangle %1 writes %2"))
                                : (brief ? Text::tr("%1: fails at %2") : Text::tr("triangle %1 fails at %2"));
    return pattern.arg(triangle).arg(numbers.text(visit.depth));
}

double widthOf(const std::vector<HistoryEntry>& entries, Type type) {
    double width = -arrowWidth;
    for (const HistoryEntry& entry : entries)
        width += arrowWidth + (entry.visit ? swatchWidth : 0) + textWidth(type, entry.text);
    return width;
}

/// As much of the history as fits: first the words go, then the misses, then the entries farthest from now.
std::vector<HistoryEntry> entriesToFit(const Figure& figure, const Moment& moment, const Vec2i& pixel,
                                       Type type, double room) {
    std::vector<grid::PixelDone> visits = moment.run.visitsOf(pixel);
    const auto listed = [&](bool brief) {
        std::vector<HistoryEntry> entries{
            {Text::tr("cleared to %1").arg(raster::clearDepth(moment.run.problem().depth))}};
        for (const grid::PixelDone& visit : visits)
            entries.push_back({fateText(visit, figure.numbers(), brief), visit});
        return entries;
    };
    for (const bool brief : {false, true})
        if (auto entries = listed(brief); widthOf(entries, type) <= room)
            return entries;
    const auto isMiss = [&](const grid::PixelDone& visit) {
        return visit.fate == grid::Fate::Outside && visit.place != moment.place;
    };
    if (!std::ranges::all_of(visits, isMiss))
        std::erase_if(visits, isMiss);
    const std::vector<HistoryEntry> all = listed(true);
    const auto now = std::ranges::count_if(
        visits, [&](const grid::PixelDone& visit) { return visit.place <= moment.place; });
    for (std::ptrdiff_t first = 0, end = std::ssize(all);;) {
        std::vector<HistoryEntry> entries(all.begin() + first, all.begin() + end);
        if (first > 0)
            entries.insert(entries.begin(), {"…"});
        if (end < std::ssize(all))
            entries.push_back({"…"});
        if (end - first <= 1 || widthOf(entries, type) <= room)
            return entries;
        if (now - first >= end - now)
            ++first;
        else
            --end;
    }
}

} // namespace

StepKey keyOfVisit(const grid::PixelDone& visit) {
    return visit.fate == grid::Fate::Outside ? grid::keyOf(visit)
                                             : grid::keyOf(grid::DepthCompared{visit.place});
}

void paintHistory(Figure& figure, const QRectF& line, const Moment& moment, const Vec2i& pixel) {
    const Type type = figure.legible({Face::Sans, 12});
    const Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter;
    const double y = line.center().y();
    const QString name = Text::tr("Pixel (%1, %2):").arg(pixel.x()).arg(pixel.y());
    double x =
        figure
            .text({line.left(), y}, name,
                  {{Face::SansBold, type.size}, pixel == moment.pixel ? Ink::Accent : Ink::Muted, align})
            .right() +
        10;
    bool first = true;
    for (const auto& [text, visit] : entriesToFit(figure, moment, pixel, type, line.right() - x)) {
        if (!std::exchange(first, false)) {
            figure.text({x + arrowWidth / 2, y}, "→", {type, Ink::Faint});
            x += arrowWidth;
        }
        const bool toCome = visit && visit->place > moment.done;
        const bool underWay = toCome && visit->place == moment.place;
        const double left = x;
        if (visit) {
            const QColor colour = moment.run.colourOf(visit->place.triangle);
            figure.rounded({x, y - 5, 10, 10}, 2,
                           visit->fate == grid::Fate::Written && !toCome ? Tint(colour) : Ink::Paper,
                           moment.run.lineColourOf(visit->place.triangle));
            x += swatchWidth;
        }
        x = figure.text({x, y}, text,
                        {type,
                         underWay ? Ink::Accent
                         : toCome ? Ink::Faint
                                  : Ink::Text,
                         align})
                .right();
        if (visit)
            figure.region(
                {.area = {left, line.top(), x - left, line.height()},
                 .click = editing<State>([place = visit->place, key = keyOfVisit(*visit)](State& s, QPointF) {
                     s.selected = place.triangle;
                     s.pixel = {place.x, place.y};
                     return key;
                 })});
    }
    figure.keepLabelsOff(line);
}

} // namespace barylab::rasterize
