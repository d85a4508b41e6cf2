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
    const Argb paper = figure.theme()(Ink::Paper).rgb();
    for (int y = 0; y < texts.height(); ++y)
        for (int x = 0; x < texts.width(); ++x) {
            const Tint tint = colours(x, y) == paper ? Tint(Ink::Faint) : legibleOn(QColor(colours(x, y)));
            figure.keepLabelsOff(figure.text(view.cell({x, y}).center(), texts(x, y), {*type, tint}));
        }
    return true;
}

bool hasRoomForNumbers(const Figure& figure, const GridView& view) {
    return view.typeToFit(figure, "0").has_value();
}

/// At most two decimals, to suit a cell.
QString cellText(double value) {
    const QString text = Numbers(2).text(value);
    return text.size() > 4 && std::abs(value) < 0.1 ? QString::number(std::abs(value), 'f', 2) : text;
}

void paintSamples(Figure& figure, const GridView& view, const Moment& moment, const grid::Buffers& buffers) {
    const double radius = std::clamp(view.cellSize() / 20, 1.0, 2.5);
    QPainter& painter = figure.painter();
    painter.setPen(Qt::NoPen);
    for (int y = 0; y < buffers.height(); ++y)
        for (int x = 0; x < buffers.width(); ++x) {
            const int owner = buffers(x, y).owner;
            painter.setBrush(owner == grid::Cell::nobody ? figure.theme()(Ink::Faint)
                                                         : legibleOn(moment.run.colourOf(owner)));
            painter.drawEllipse(
                view(raster::toPixels(raster::samplePoint(x, y, moment.run.problem().coverage.sample))),
                radius, radius);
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

    const std::optional<int> edge = moment.numberedEdge();
    const auto number = [&](const Vec2i& p) {
        if (edge)
            return cellText(raster::toSquarePixels(moment.shape().setup.edges[*edge].at(p.x(), p.y())));
        return QString::number(buffers(p.x(), p.y()).coverage);
    };
    const bool wanted = edge || run.state.cellNumbers == CellNumbers::Coverage;
    if (wanted && hasRoomForNumbers(figure, view) &&
        paintNumbers(figure, view, mapPixels(buffers, number), colours))
        return;
    if (run.state.showSamples && view.cellSize() >= 16)
        paintSamples(figure, view, moment, buffers);
    // Colour is not the only sign of a fault: the cell says how often it was covered.
    if (const auto type = view.typeToFit(figure, "0×"))
        for (const grid::Place& fault : faults) {
            const QRectF cell = view.cell({fault.x, fault.y});
            figure.fillCell(cell.adjusted(1, 1, 0, 0), Ink::Bad);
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
        shades[i] = figure.theme().wash(Ink::Text, i == 0 ? 0 : 0.08 + 0.8 * i / shadeCount).rgb();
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
        const QString text = cellText(buffers(p.x(), p.y()).depth);
        return leadingZero || !text.startsWith("0.") ? text : text.mid(1);
    };
    paintNumbers(figure, view, mapPixels(buffers, depth), colours);
}

} // namespace barylab::rasterize
