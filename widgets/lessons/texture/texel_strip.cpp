#include "widgets/explain/texture_steps.h"
#include "widgets/lessons/texture/panes.h"

namespace barylab::texture {
namespace {

constexpr double captionRoom = 18, arrowRoom = 30;

/// One picture of the strip. Those that the steps have not reached keep their place, and are left blank.
struct Exhibit {
    QString caption;
    double aspect;
    bool reached;
    std::function<void(const QRectF&)> paint;
};

void paintMipmap(Figure& figure, const QRectF& box, const Texture& texture, const TextureLookup& lookup) {
    // Five levels round those in use, all at one size, so that their texels can be seen.
    constexpr int mostShown = 5;
    const int shown = std::min(mostShown, texture.levelCount());
    const int first = std::clamp(lookup.fine.level - 2, 0, texture.levelCount() - shown);
    const double pitch = box.width() / mostShown;
    for (int level = first; level < first + shown; ++level) {
        const Vec2i& size = texture.size(level);
        const QRectF place(box.left() + (level - first) * pitch + 2, box.center().y() - pitch / 2 - 6,
                           pitch - 4, pitch - 4);
        const QImage image(reinterpret_cast<const uchar*>(texture.texels(level)), size.x(), size.y(),
                           QImage::Format_RGB32);
        const QSize room = figure.pixelsFor(place);
        figure.image(place, size.x() > room.width() ? image.scaled(room) : image.copy(), false);
        const bool used = level == lookup.fine.level || (lookup.coarse && level == lookup.coarse->level);
        figure.outline(place, used ? Stroke{pointInk, 2.5} : Stroke{Ink::Rule});
        figure.rulerText({place.center().x(), place.bottom() + 3}, QString::number(level),
                         {{used ? Face::SansBold : Face::Sans, 12},
                          used ? pointInk : Ink::Muted,
                          Qt::AlignHCenter | Qt::AlignTop});
    }
}

void paintSwatch(Figure& figure, const QRectF& box, const QColor& colour, const QStringList& lines) {
    figure.fillCell(box, colour);
    figure.outline(box, {Ink::Rule});
    for (int i = 0; i < lines.size(); ++i)
        figure.text(box.center() + QPointF(0, 17 * (i - static_cast<double>(lines.size() - 1) / 2)), lines[i],
                    {{Face::Sans, 13}, legibleOn(colour)});
}

void paintColour(Figure& figure, const QRectF& box, const Rgb& colour) {
    const Numbers n(std::min(figure.numbers().decimals(), 3));
    // Numbers would give a small value more digits than there is room for.
    const double scale = std::pow(10.0, n.decimals());
    const auto text = [&](double value) { return n.text(std::round(value * scale) / scale); };
    paintSwatch(figure, box, toQColor(colour), {text(colour.x()), text(colour.y()), text(colour.z())});
}

void paintFourTexels(Figure& figure, const QRectF& box, const LevelLookup& level, bool withShares) {
    const QSizeF cell = box.size() / 2;
    for (int i = 0; i < 4; ++i) {
        const bool right = i % 2 == 1;
        const bool below = i >= 2;
        const QRectF place(box.topLeft() + QPointF(right ? cell.width() : 0, below ? cell.height() : 0),
                           cell);
        const QColor colour = toQColor(level.colours[i]);
        figure.fillCell(place, colour);
        figure.outline(place, {Tint(QColor(128, 128, 128)).faded(0.6)});
        // In the outer corners, which the place never reaches.
        if (withShares)
            figure.text(
                {right ? place.right() - 3 : place.left() + 3, below ? place.bottom() - 1 : place.top() + 1},
                QString::number(level.shares[i], 'f', 2),
                {{Face::SansBold, 12},
                 legibleOn(colour),
                 (right ? Qt::AlignRight : Qt::AlignLeft) | (below ? Qt::AlignBottom : Qt::AlignTop)});
    }
    const QRectF centres(box.topLeft() + QPointF(cell.width(), cell.height()) / 2, cell);
    const QPointF at =
        centres.topLeft() + QPointF(level.past.x() * cell.width(), level.past.y() * cell.height());
    const Stroke thin{Tint(QColor(Qt::black)).faded(0.7)};
    figure.fill(centres, Tint(QColor(Qt::white)).faded(0.3));
    figure.outline(centres, thin);
    figure.line({at.x(), centres.top()}, {at.x(), centres.bottom()}, thin);
    figure.line({centres.left(), at.y()}, {centres.right(), at.y()}, thin);
    figure.marker(at, pointInk, Marker::Disc, 4);
}

void paintHeights(Figure& figure, const QRectF& box, const HeightSlopes& heights) {
    const QSizeF cell(box.width() / 3, box.height() / 3);
    const auto put = [&](int column, int row, double height) {
        paintSwatch(figure, {box.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell},
                    toQColor(Rgb(Rgb::Constant(height))), {QString::number(height, 'f', 2)});
    };
    put(0, 1, heights.before.x());
    put(2, 1, heights.after.x());
    put(1, 0, heights.after.y());
    put(1, 2, heights.before.y());
    figure.marker(box.center(), pointInk, Marker::Disc, 4);
}

std::vector<Exhibit> lookupExhibits(Figure& figure, const Record& record, const Moment& moment) {
    const TextureLookup& lookup = record.dressed->lookup;
    const auto reached = [moment](LookupStage stage) {
        const Stage part = stage <= LookupStage::Place ? Stage::Locate : Stage::Filter;
        return std::pair(moment.stage, moment.index) >= std::pair(part, static_cast<int>(stage));
    };
    std::vector<Exhibit> exhibits;
    if (lookup.choice)
        exhibits.push_back({Text::tr("Mipmap levels"), 2.9, reached(LookupStage::Level),
                            [&](const QRectF& box) { paintMipmap(figure, box, record.texture(), lookup); }});
    const auto addTexels = [&](const LevelLookup& level, LookupStage place, LookupStage shares) {
        exhibits.push_back(
            {lookup.choice ? Text::tr("In level %1").arg(level.level) : Text::tr("Four texels"), 1,
             reached(place), [&, withShares = reached(shares)](const QRectF& box) {
                 paintFourTexels(figure, box, level, withShares);
             }});
    };
    if (lookup.fine.count > 1)
        addTexels(lookup.fine, LookupStage::Place, LookupStage::Shares);
    if (lookup.coarse)
        addTexels(*lookup.coarse, LookupStage::CoarsePlace, LookupStage::CoarseShares);
    const Vec2i& texel = lookup.fine.texels[0];
    exhibits.push_back({lookup.fine.count > 1 ? Text::tr("Colour T")
                                              : Text::tr("Texel (%1, %2)").arg(texel.x()).arg(texel.y()),
                        1, reached(lookup.coarse ? LookupStage::Blend : LookupStage::Colour),
                        [&](const QRectF& box) { paintColour(figure, box, lookup.colour); }});
    return exhibits;
}

} // namespace

void paintTexels(Figure& figure, const QRectF& box, const Record& record, const Moment& moment) {
    if (!record.dressed)
        return;
    std::vector<Exhibit> exhibits;
    if (record.fragment)
        exhibits.push_back({Text::tr("Footprint"), 1, moment.stage >= Stage::Footprint,
                            [&](const QRectF& place) { paintCloseUp(figure, place, record); }});
    if (record.finish().coloured)
        std::ranges::move(lookupExhibits(figure, record, moment), std::back_inserter(exhibits));
    if (const auto& bump = record.dressed->bump)
        exhibits.push_back({Text::tr("Heights"), 1.4, moment.stage >= Stage::Slopes,
                            [&](const QRectF& place) { paintHeights(figure, place, bump->heights); }});
    const bool lit = moment.stage == Stage::Phong && moment.index == record.phong->stepCount() - 1;
    exhibits.push_back({Text::tr("Lit pixel"), 1, lit, [&](const QRectF& place) {
                            const QColor colour(record.phong->result.pixel);
                            paintSwatch(figure, place, colour,
                                        {QString::number(colour.red()), QString::number(colour.green()),
                                         QString::number(colour.blue())});
                        }});

    double aspects = 0;
    for (const Exhibit& exhibit : exhibits)
        aspects += exhibit.aspect;
    const double gaps = arrowRoom * static_cast<double>(exhibits.size() - 1);
    const double side =
        std::max(8.0, std::min(box.height() - captionRoom, (box.width() - gaps - 16) / aspects));
    double left = box.center().x() - (aspects * side + gaps) / 2;
    for (const Exhibit& exhibit : exhibits) {
        const QRectF place(std::round(left), std::round(box.top()), exhibit.aspect * side, side);
        if (&exhibit != &exhibits.front())
            figure.arrow({left - arrowRoom + 6, place.center().y()}, {left - 6, place.center().y()},
                         {exhibit.reached ? Ink::Muted : Ink::Rule, 1.4});
        if (exhibit.reached) {
            exhibit.paint(place);
            figure.text({place.center().x(), place.bottom() + 3}, exhibit.caption,
                        {{Face::Sans, 12}, Ink::Muted, Qt::AlignHCenter | Qt::AlignTop});
        } else {
            figure.outline(place, {Ink::Rule, 1, Stroke::Dashed});
        }
        left += place.width() + arrowRoom;
    }
}

} // namespace barylab::texture
