#include "widgets/explain/image_pane.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/texture/panes.h"

#include <set>

namespace barylab::texture {
namespace {

constexpr double titleRoom = 22, paneGap = 12;

void paintScreen(Figure& figure, const QRectF& box, const Record& record, const Moment& moment,
                 bool forward) {
    const ImagePane pane(box, record.state.resolution);
    pane.paint(figure, forward ? record.pictures->forward : record.pictures->inverse);
    figure.setArea(pane.rect());
    const bool stepped = forward == record.forward();
    const bool landed = !record.state.hasPoint || moment.stage >= Stage::LandPixel;
    if (const auto triangle = triangleAt(record, moment); triangle && stepped && landed) {
        const Triangle3 corners = record.surface().mesh->triangle(*triangle);
        paintTriangle(figure, pane.space(record.state.camera).polygon(corners), moment);
    }
    if (record.pixel && landed)
        pane.offerCursor(figure, stepped ? Text::tr("Pixel") : Text::tr("Pixel") + "′", *record.pixel,
                         editing<State>([](State& s, const Vec2i& pixel) { s.choosePixel(pixel); }));
    if (record.landing && record.landing->pixel && landed && (!record.pixel || pane.scale() > 9))
        figure.marker(pane(record.landing->screen), pointInk, record.pixel ? Marker::Disc : Marker::Ring, 4);

    Region region = pane.space(record.state.camera)
                        .navigation<State>([](State& s, const Camera& camera) { s.camera = camera; },
                                           [](State& s) { s.camera = State().camera; });
    region.click = clicking<State>([pane](State& s, QPointF at) { s.choosePixel(pane.pixelAt(at)); });
    figure.region(region);
}

QString sizeText(const Vec2i& size) {
    return QString("%1×%2").arg(size.x()).arg(size.y());
}

} // namespace

std::optional<int> triangleAt(const Record& record, const Moment& moment) {
    if (record.followsLanding(moment))
        return record.landing->triangle;
    return record.fragment ? std::optional(record.fragment->triangle) : std::nullopt;
}

void paintTriangle(Figure& figure, const QPolygonF& corners, const Moment& moment) {
    if (moment.stage > Stage::Uv || corners.size() != 3) {
        figure.outline(corners, {Tint(QColor(Qt::black)).faded(0.6)});
        return;
    }
    figure.outline(corners, {QColor(Qt::white), 3.6});
    const QPointF middle = (corners[0] + corners[1] + corners[2]) / 3;
    for (int i = 0; i < 3; ++i)
        figure.line(corners[edgeStart(i)], corners[edgeEnd(i)], {vertexInk(i), 1.8});
    for (int i = 0; i < 3; ++i) {
        const bool mapped = moment.stage == Stage::MapVertex && moment.index == i;
        figure.marker(corners[i], vertexInk(i), Marker::Disc, mapped ? 6 : 3.5);
        figure.label(
            corners[i], math(vertexName(i)),
            {.direction = corners[i] - middle, .size = 15, .tint = vertexInk(i), .gap = 8, .plate = true});
    }
}

void paintMesh(Figure& figure, const std::vector<QPolygonF>& triangles) {
    // An edge that two triangles share is drawn once.
    std::set<std::array<double, 4>> drawn;
    for (const QPolygonF& corners : triangles)
        for (qsizetype i = 0; i < corners.size(); ++i) {
            const QPointF from = corners[i];
            const QPointF to = corners[(i + 1) % corners.size()];
            if (drawn.contains({to.x(), to.y(), from.x(), from.y()}))
                continue;
            drawn.insert({from.x(), from.y(), to.x(), to.y()});
            figure.line(from, to, {Tint(QColor(Qt::black)).faded(0.35)});
        }
}

void paintFootprint(Figure& figure, const QPolygonF& corners) {
    figure.fill(corners, Tint(pointInk).faded(0.3));
    figure.outline(corners, {Ink::Paper, 3.4});
    figure.outline(corners, {pointInk, 1.6});
}

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    const QRectF whole = figure.area();
    const QRectF area = whole.adjusted(12, 8, -12, -8);
    const int count = record.forward() ? 4 : 3;
    // Four panes stand two by two where that makes them larger.
    constexpr double leastStrip = 92;
    const auto sideWith = [&](int across) {
        const int rows = count / across;
        return std::max(24.0, std::min((area.width() + paneGap) / across - paneGap,
                                       (area.height() - leastStrip) / rows - titleRoom - 8));
    };
    const int columns = count == 4 && sideWith(2) > sideWith(4) ? 2 : count;
    const int rows = count / columns;
    const double side = sideWith(columns);
    const double rowHeight = titleRoom + side + 8;
    const double strip =
        std::clamp(area.height() - rows * rowHeight, leastStrip, std::max(leastStrip, 0.6 * side));
    const double top = area.center().y() - (rows * rowHeight + strip) / 2;
    const double pitch = std::min((area.width() + paneGap) / columns, 1.3 * side);

    const auto pane = [&](int index, const QString& title) {
        const int row = index / columns;
        const double middle = area.center().x() + (index % columns - (columns - 1) / 2.0) * pitch;
        const QRectF box(std::round(middle - side / 2), std::round(top + row * rowHeight + titleRoom),
                         std::floor(side), std::floor(side));
        figure.setArea(whole);
        figure.heading({middle, box.top() - 5}, title, pitch - 4, {}, Qt::AlignHCenter | Qt::AlignBottom);
        return box;
    };
    paintTextureSpace(figure, pane(0, Text::tr("Texture, %1").arg(sizeText(record.texture().size()))), record,
                      moment);
    paintObject(figure, pane(1, Text::tr("The object")), record, moment);
    if (record.forward()) {
        paintScreen(figure, pane(2, Text::tr("Forward: %1 holes").arg(record.pictures->holes)), record,
                    moment, true);
        paintScreen(figure, pane(3, Text::tr("Inverse: no holes")), record, moment, false);
    } else {
        paintScreen(figure, pane(2, Text::tr("Screen, %1").arg(sizeText(record.state.resolution))), record,
                    moment, false);
    }
    figure.setArea(whole);
    paintTexels(figure, {area.left(), top + rows * rowHeight, area.width(), strip}, record, moment);
}

} // namespace barylab::texture
