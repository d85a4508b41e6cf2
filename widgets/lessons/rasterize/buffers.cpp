#include "widgets/lessons/rasterize/layers.h"

#include <QPainter>
#include <QRegularExpression>

namespace barylab::rasterize {
namespace {

template <class Read>
auto mapPixels(const grid::Buffers& buffers, Read read) {
    Image<decltype(read(Vec2i()))> mapped(buffers.width(), buffers.height());
    for (int y = 0; y < buffers.height(); ++y)
        for (int x = 0; x < buffers.width(); ++x)
            mapped(x, y) = read(Vec2i(x, y));
    return mapped;
}

/// Quiet on an empty cell, and as legible as can be on any other.
Tint inkOn(const Theme& theme, Argb cell) {
    return cell == theme(Ink::Paper).rgb() ? Tint(Ink::Muted).faded(0.75) : legibleOn(QColor(cell));
}

/// Writes a text in every cell, all in one size, or else none at all. Returns whether they fitted.
bool paintNumbers(Figure& figure, const GridView& view, const Image<QString>& texts,
                  const Image<Argb>& colours) {
    QString longest;
    for (int y = 0; y < texts.height(); ++y)
        for (int x = 0; x < texts.width(); ++x)
            if (texts(x, y).size() > longest.size())
                longest = texts(x, y);
    const auto type = view.typeToFit(figure, longest.replace(QRegularExpression("\\d"), "0"));
    if (!type)
        return false;
    for (int y = 0; y < texts.height(); ++y)
        for (int x = 0; x < texts.width(); ++x)
            figure.keepLabelsOff(figure.text(view.cell({x, y}).center(), texts(x, y),
                                             {*type, inkOn(figure.theme(), colours(x, y))}));
    return true;
}

bool hasRoomForNumbers(const Figure& figure, const GridView& view) {
    return view.typeToFit(figure, "0").has_value();
}

/// At most two decimals, to suit a cell.
QString cellText(double value) {
    // Numbers would give a small value more digits; it keeps its sign, and never reads as zero.
    const bool tiny = value != 0 && std::abs(value) < 0.1;
    return Numbers(2).text(tiny ? std::copysign(std::max(1.0, std::round(std::abs(value) * 100)) / 100, value)
                                : value);
}

/// An edge function or the coverage, as the state asks. Returns whether anything was written.
bool paintChosenNumbers(Figure& figure, const GridView& view, const Moment& moment,
                        const grid::Buffers& buffers, const Image<Argb>& colours) {
    if (!hasRoomForNumbers(figure, view))
        return false;
    const auto paint = [&](auto text) {
        return paintNumbers(figure, view, mapPixels(buffers, text), colours);
    };
    if (moment.run.state.cellNumbers == CellNumbers::Coverage)
        return paint([&](const Vec2i& p) { return QString::number(buffers(p.x(), p.y()).coverage); });
    const std::optional<int> edge = moment.numberedEdge();
    const auto value = [&](const Vec2i& p) {
        return raster::toSquarePixels(moment.shape().setup.edges[*edge].at(p.x(), p.y()));
    };
    const auto inFull = [&](const Vec2i& p) { return cellText(value(p)); };
    // The small values keep their decimals, since their signs decide.
    const auto rounded = [&](const Vec2i& p) {
        return cellText(std::abs(value(p)) < 10 ? value(p) : std::round(value(p)));
    };
    return edge && (paint(inFull) || paint(rounded));
}

void paintSamples(Figure& figure, const GridView& view, const Run& run, const Image<Argb>& colours) {
    const double radius = std::clamp(view.cellSize() / 20, 1.0, 2.5);
    const Theme& theme = figure.theme();
    QPainter& painter = figure.painter();
    painter.setPen(Qt::NoPen);
    for (int y = 0; y < colours.height(); ++y)
        for (int x = 0; x < colours.width(); ++x) {
            if (colours(x, y) == theme(Ink::Bad).rgb())
                continue; // a fault has a number there
            painter.setBrush(theme(inkOn(theme, colours(x, y))));
            painter.drawEllipse(view(run.sampleOf({x, y})), radius, radius);
        }
}

} // namespace

void paintColourBuffer(Figure& figure, const GridView& view, const Moment& moment,
                       const grid::Buffers& buffers) {
    const Run& run = moment.run;
    std::vector<Argb> palette{figure.theme()(Ink::Paper).rgb()}; // for nobody
    for (int i = 0; i < run.state.count(); ++i)
        palette.push_back(run.colourOf(i).rgb());
    Image<Argb> colours =
        mapPixels(buffers, [&](const Vec2i& p) { return palette[buffers(p.x(), p.y()).owner + 1]; });
    std::vector<grid::Place> faults = run.seamFaults;
    std::erase_if(faults, [&](const grid::Place& fault) { return fault > moment.done; });
    for (const grid::Place& fault : faults)
        colours(fault.x, fault.y) = figure.theme()(Ink::Bad).rgb();
    view.paintCells(figure, colours);
    view.paintLines(figure);

    paintTriangles(figure, view, moment);

    if (paintChosenNumbers(figure, view, moment, buffers, colours))
        return;
    if (run.state.showSamples && view.cellSize() >= 16)
        paintSamples(figure, view, run, colours);
    // Colour is not the only sign of a fault: the cell says how often it was covered.
    if (const auto type = view.typeToFit(figure, "0×"))
        for (const grid::Place& fault : faults) {
            const QRectF cell = view.cell({fault.x, fault.y});

            figure.keepLabelsOff(figure.text(cell.center(),
                                             QString::number(buffers(fault.x, fault.y).coverage) + "×",
                                             {*type, Ink::Paper}));
        }
}

void paintDepthBuffer(Figure& figure, const GridView& view, const Moment& moment,
                      const grid::Buffers& buffers) {
    // The nearer, the more ink; the farthest depth is bare paper.
    constexpr int shadeCount = 64;
    std::array<Argb, shadeCount + 1> shades{};
    for (int i = 0; i <= shadeCount; ++i)
        shades[i] = figure.theme().wash(Ink::Text, i == 0 ? 0 : 0.07 + 0.58 * i / shadeCount).rgb();
    const double farthest = raster::clearDepth({moment.run.state.convention});
    const Image<Argb> colours = mapPixels(buffers, [&](const Vec2i& p) {
        return shades[std::min(shadeCount,
                               qCeil(std::abs(buffers(p.x(), p.y()).depth - farthest) * shadeCount))];
    });
    view.paintCells(figure, colours);
    view.paintLines(figure);
    if (!moment.run.state.showDepths || !hasRoomForNumbers(figure, view))
        return;
    const bool leadingZero = view.typeToFit(figure, "0.00").has_value();
    const auto depth = [&](const Vec2i& p) {
        const double value = buffers(p.x(), p.y()).depth;
        const QString text =
            value > 0 && value < 0.005 ? "0.00" : cellText(value); // a depth has no sign to keep
        return leadingZero || !text.startsWith("0.") ? text : text.mid(1);
    };
    paintNumbers(figure, view, mapPixels(buffers, depth), colours);
}

} // namespace barylab::rasterize
