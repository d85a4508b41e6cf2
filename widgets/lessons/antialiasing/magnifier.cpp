#include "widgets/figure/clip.h"
#include "widgets/figure/grid_view.h"
#include "widgets/lessons/antialiasing/solution.h"

namespace barylab::antialiasing {
namespace {

QColor colourOfLight(const Rgb& light) {
    return toQColor(aa::encoded(light));
}

/// One pixel, enlarged: what really lies in it, and what the steps have so far made of that.
class Magnifier {
public:
    Magnifier(Figure& figure, const QRectF& square, const Record& record, int step)
        : figure_(figure), view_(GridView::fittedIn(square, {1, 1})), record_(record), step_(step) {}

    void paint() {
        const QRectF whole = figure_.area();
        figure_.setArea(view_.bounds().adjusted(-1, -1, 1, 1));
        paintContents();
        if (const int triangle = record_.triangleAt(step_); triangle >= 0)
            paintEdges(record_.drawing.facet(triangle));
        figure_.outline(view_.bounds(), {Ink::Accent, 1});
        figure_.setArea(view_.bounds().adjusted(-14, -2, 14, 2));
        if (record_.byArea())
            paintAreas();
        else
            paintSamples();
        figure_.setArea(whole);
    }

private:
    QPointF at(const Vec2& onGrid) const { return view_(Vec2(onGrid - record_.pixel.cast<double>())); }

    QPolygonF polygon(const aa::Polygon& corners) const {
        QPolygonF points;
        for (const Vec2& corner : corners)
            points << view_(corner);
        return points;
    }

    /// Pale behind samples, so that a sample stands out from the colour that it took.
    void paintContents() {
        const auto tint = [&](const Rgb& light) {
            return figure_.theme().wash(colourOfLight(light), record_.byArea() ? 1 : 0.45);
        };
        figure_.fillCell(view_.bounds(), tint(record_.drawing.background()));
        for (const aa::AreaEvent& event : record_.areaEvents)
            if (const auto* found = std::get_if<aa::PatchesColoured>(&event))
                for (const aa::Patch& patch : found->patches) {
                    // The outline closes the seams that smoothing leaves between patches.
                    figure_.fill(polygon(patch.polygon), tint(patch.colour));
                    figure_.outline(polygon(patch.polygon), {tint(patch.colour), 1});
                }
        for (int i = 1; i < 16 && !record_.byArea(); ++i) {
            const Tint faint = Tint(Ink::Faint).faded(i == 8 ? 0.5 : 0.2);
            figure_.fillCell({view_(Vec2(i / 16.0, 0)), QSizeF(1, view_.cellSize())}, faint);
            figure_.fillCell({view_(Vec2(0, i / 16.0)), QSizeF(view_.cellSize(), 1)}, faint);
        }
    }

    void paintEdges(const aa::Facet& facet) {
        for (int i = 0; i < 3; ++i) {
            const QLineF edge(at(facet.corners[edgeStart(i)]), at(facet.corners[edgeEnd(i)]));
            figure_.line(edge.p1(), edge.p2(), {vertexInk(i), 2.5});
            if (const auto visible = clipLine(edge, view_.bounds()); visible && !record_.byArea())
                figure_.label(visible->pointAt(0.12), math(std::array{"BC", "CA", "AB"}[i]),
                              {.size = 14, .tint = vertexInk(i), .gap = 4, .priority = -1});
        }
    }

    void paintAreas() {
        const Numbers& n = figure_.numbers();
        if (const auto* clipped = record_.eventAt<aa::ClippedToPixel>(step_)) {
            figure_.outline(polygon(clipped->polygon), {Ink::Accent, 2, Stroke::Dashed});
            int number = 0;
            for (const QPointF corner : polygon(clipped->polygon)) {
                figure_.marker(corner, Ink::Accent);
                figure_.label(
                    corner, math(QString("Q_{%1}").arg(++number)),
                    {.direction = view_.bounds().center() - corner, .size = 15, .gap = 6, .plate = true});
            }
            return;
        }
        // Areas are named once the steps have reached their triangle.
        const int current = record_.triangleAt(step_);
        for (const aa::AreaEvent& event : record_.areaEvents) {
            const auto* found = std::get_if<aa::PatchesColoured>(&event);
            if (!found || found->patches.empty() || (current >= 0 && found->triangle > current))
                continue;
            const aa::Polygon& corners = found->patches[found->patches.size() / 2].polygon;
            Vec2 middle = Vec2::Zero();
            for (const Vec2& corner : corners)
                middle += corner / static_cast<double>(corners.size());
            figure_.label(view_(middle), math("V %1", {n.equalTo(found->visible)}),
                          {.direction = {}, .size = 15, .plate = true});
        }
    }

    void paintSamples() {
        const auto& placed = std::get<aa::SamplesPlaced>(record_.sampleEvents.front());
        const int triangle = record_.triangleAt(step_);
        const auto held = aa::samplesAfter(std::span(record_.sampleEvents).first(step_ + 1));
        aa::SampleMask current, outside;
        bool centreShaded = false;
        for (int i = 1; i <= step_; ++i) {
            if (const auto* test = record_.eventAt<aa::CoverageTested>(i)) {
                current = aa::SampleMask().set(test->sample);
                outside[test->sample] = test->triangle == triangle && !test->covered;
            } else if (const auto* shaded = record_.eventAt<aa::Shaded>(i)) {
                current = shaded->written;
                centreShaded = shaded->sample < 0 && placed.points.size() > 1;
            }
        }

        const QPointF centre = view_.bounds().center();
        const double radius = std::clamp(view_.cellSize() / 20, 9.0, 18.0);
        const auto* shading = record_.eventAt<aa::Shaded>(step_);
        for (std::size_t i = 0; i < held.size(); ++i) {
            const QPointF point = at(placed.points[i]);
            if (shading && centreShaded && current[i])
                figure_.arrow(centre, QLineF(point, centre).pointAt(radius / QLineF(point, centre).length()),
                              {Ink::Accent, 1.5});
            paintSample(point, radius, static_cast<int>(i), colourOfLight(held[i].colour),
                        triangle >= 0 && current[i]);
            const Formula depth = math("z %1", {figure_.numbers().equalTo(held[i].depth)});
            figure_.label(point, outside[i] ? words(Text::tr("outside")).tinted(Ink::Bad) : depth,
                          {.direction = {0, point.y() < centre.y() ? 1.0 : -1.0},
                           .size = 14,
                           .gap = radius + 4,
                           .plate = true});
        }
        if (centreShaded)
            figure_.marker(centre, Ink::Accent, Marker::Cross);
    }

    void paintSample(QPointF point, double radius, int index, const QColor& colour, bool current) {
        const QRectF disc(point - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        if (current)
            figure_.rounded(disc.adjusted(-3.5, -3.5, 3.5, 3.5), radius + 3.5, Ink::Accent);
        figure_.rounded(disc, radius, colour, Ink::Text);
        figure_.text(point, QString::number(index + 1), {{Face::SansBold, 12}, legibleOn(colour)});
        figure_.keepLabelsOff(disc);
    }

    Figure& figure_;
    GridView view_;
    const Record& record_;
    int step_;
};

void paintSwatch(Figure& figure, const QRectF& box, const QString& name, const Rgb& shown) {
    const QColor colour = toQColor(shown);
    const Type type = figure.legible({Face::Sans, 12});
    figure.rounded(box, 5, colour, Ink::Rule);
    figure.text(box.center() - QPointF(0, 8), elideText(type, name, box.width() - 4),
                {type, legibleOn(colour)});
    figure.text(box.center() + QPointF(0, 8),
                QString("%1, %2, %3").arg(colour.red()).arg(colour.green()).arg(colour.blue()),
                {type, legibleOn(colour)});
}

} // namespace

void paintMagnifier(Figure& figure, const QRectF& area, const Record& record, int step) {
    constexpr double titleHeight = 24, swatchHeight = 38, gap = 8;
    const double side =
        std::max(20.0, std::min(area.width(), area.height() - titleHeight - swatchHeight - gap));
    const QRectF square(area.center().x() - side / 2,
                        area.center().y() - (side + swatchHeight + gap - titleHeight) / 2, side, side);
    figure.text(square.topLeft() - QPointF(0, 6),
                Text::tr("Pixel (%1, %2), enlarged").arg(record.pixel.x()).arg(record.pixel.y()),
                {{Face::SansBold, 13}, Ink::Text, Qt::AlignLeft | Qt::AlignBottom});
    Magnifier(figure, square, record, step).paint();

    const QRectF left(square.left(), square.bottom() + gap, (side - gap) / 2, swatchHeight);
    if (const auto* pixel = record.eventAt<aa::PixelResolved>(step)) {
        paintSwatch(figure, left, Text::tr("Resolved"), pixel->shown);
        paintSwatch(figure, left.translated(left.width() + gap, 0), Text::tr("Exact area"),
                    record.truth().shown);
    } else if (record.eventAt<aa::AreaResolved>(step)) {
        paintSwatch(figure, {left.topLeft(), QSizeF(side, swatchHeight)}, Text::tr("Exact area"),
                    record.truth().shown);
    }
}

} // namespace barylab::antialiasing
