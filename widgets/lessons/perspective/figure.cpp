#include "widgets/explain/vertex_symbols.h"
#include "widgets/figure/grid_view.h"
#include "widgets/lessons/perspective/solution.h"

namespace barylab::perspective {
namespace {

constexpr double titleRoom = 22, readoutRoom = 26;

QPolygonF cornersOf(const GridView& view, const raster::perspective::Face& face) {
    return {view(face.corners[0].screen), view(face.corners[1].screen), view(face.corners[2].screen)};
}

void paintTriangles(Figure& figure, const GridView& view, const Record& record, const Moment& moment) {
    if (record.state.showTriangles)
        for (const auto& face : record.view.faces())
            figure.outline(cornersOf(view, face), {Ink::Faint, 1});
    if (!record.at)
        return;
    const QPolygonF corners = cornersOf(view, record.face());
    const QPointF middle = (corners[0] + corners[1] + corners[2]) / 3;
    const bool inSpace = moment.stage == Stage::Ray || moment.stage == Stage::Intersect;
    for (int i = 0; i < 3; ++i) {
        if (record.state.showTriangles)
            figure.line(corners[edgeStart(i)], corners[edgeEnd(i)], {vertexInk(i), 1.5});
        if (moment.stage == Stage::ScreenWeights)
            figure.fill({view.cell(record.pixel).center(), corners[edgeStart(i)], corners[edgeEnd(i)]},
                        Tint(vertexInk(i)).faded(0.55));
    }
    for (int i = 0; i < 3; ++i) {
        const bool projected = moment.stage == Stage::Project && moment.index == i;
        Formula name = math(inSpace ? QString("V_%1").arg(i) : vertexName(i));
        if (projected || moment.stage == Stage::DivideVertices)
            name = math("w_%1 %2", {name, figure.numbers().equalTo(record.face().corners[i].clip.w())});
        figure.marker(corners[i], vertexInk(i), Marker::Disc, projected ? 7 : 4);
        figure.label(
            corners[i], name,
            {.direction = corners[i] - middle, .size = 15, .tint = vertexInk(i), .gap = 6, .plate = true});
    }
}

void paintPicture(Figure& figure, const QRectF& box, const Record& record, const Moment& moment,
                  bool correct) {
    const Vec2i size = record.state.resolution;
    const double height = std::min(box.height() - titleRoom - readoutRoom, box.width() * size.y() / size.x());
    const GridView view = GridView::fittedIn(
        {box.left(), box.center().y() - (height + readoutRoom - titleRoom) / 2, box.width(), height}, size);
    const QRectF bounds = view.bounds();
    const Ink ink = correct ? correctInk : rivalInk;
    figure.setArea(box.adjusted(-1, -1, 1, 1));
    figure.text({bounds.center().x(), bounds.top() - 6},
                correct ? Text::tr("Perspective-correct") : rivalName(record),
                {{Face::SansBold, 13}, ink, Qt::AlignHCenter | Qt::AlignBottom});
    figure.image(bounds, toQImage(correct ? record.correctPicture : record.rivalPicture),
                 view.cellSize() < 2);
    if (record.at && moment.stage >= (correct || record.mistaken() ? Stage::DivideBack : Stage::Linear)) {
        const Probe& probe = correct ? record.at->correct : record.rival(*record.at);
        figure.formula({bounds.center().x(), bounds.bottom() + 6},
                       named(math("a"), figure.numbers().tuple(probe.fragment.attribute)).tinted(ink), 16,
                       Qt::AlignHCenter | Qt::AlignTop);
    }

    figure.setArea(bounds);
    paintTriangles(figure, view, record, moment);
    const QPointF centre = view.cell(record.pixel).center();
    if (record.state.scan == Scan::Row)
        figure.line({bounds.left(), centre.y()}, {bounds.right(), centre.y()},
                    {Ink::Ray, 1.4, Stroke::Dashed});
    else
        figure.line({centre.x(), bounds.top()}, {centre.x(), bounds.bottom()},
                    {Ink::Ray, 1.4, Stroke::Dashed});

    const Region region =
        pointing<State>(bounds, [view](State& s, QPointF at) { s.pixel = view.pixelAt(at); });
    figure.handle({correct ? "P" : "P′", centre, Ink::Ray, 5, view.cellSize(), region.drag});
    figure.region(region);
}

} // namespace

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    const QRectF area = figure.area().adjusted(12, 10, -12, -8);
    constexpr double gap = 12;
    // The side view stands beside the pictures in a wide figure, and under them in a tall one.
    const bool wide = area.width() > 1.55 * area.height();
    const QSizeF one = wide ? QSizeF(area.width() * 0.285, area.height())
                            : QSizeF((area.width() - gap) / 2, area.height() * 0.54);
    paintPicture(figure, {area.topLeft(), one}, record, moment, false);
    paintPicture(figure, {area.topLeft() + QPointF(one.width() + gap, 0), one}, record, moment, true);
    const double spare = std::max(0.0, (area.height() - one.width() - titleRoom - readoutRoom) / 2);
    paintSideView(figure,
                  wide ? area.adjusted(2 * (one.width() + gap) + 4, spare, 0, -spare / 2)
                       : area.adjusted(0, one.height() + 4, 0, 0),
                  record, moment.stage);
}

} // namespace barylab::perspective
