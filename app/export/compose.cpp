#include "app/export/compose.h"

#include "widgets/compare/paint_comparison.h"
#include "widgets/lesson/paint_lesson.h"
#include "widgets/lesson/paint_step.h"
#include "widgets/panels/plot/plot_painter.h"

namespace barylab {
namespace {

/// A page is laid out in units that give it at least this much room, then scaled to its size, so
/// that strokes and text keep their proportions.
QSizeF leastRoom(Part part) {
    switch (part) {
    case Part::Figure: return {720, 540};
    case Part::Slide: return {960, 660};
    case Part::Compare: return {1200, 675};
    default: return {400, 300};
    }
}

void paintFormulaPart(Figure& figure, const Step& step) {
    const QRectF area = figure.area().adjusted(16, 12, -16, -12);
    const FittedEquations equations = fitEquations(step.lines, area.size(), 1.2);
    figure.equations(area.center() - QPointF(equations.size().width(), equations.size().height()) / 2,
                     equations);
}

void paintPlotPart(Figure& figure, const std::optional<Plot>& plot) {
    figure.setArea(figure.area().adjusted(12, 10, -6, -4));
    if (plot)
        paintPlot(figure, *plot);
    else
        figure.text(figure.area().center(), Text::tr("This step has no plot."), {{}, Ink::Muted});
}

void paintSlidePart(Figure& figure, const Page& page) {
    const QRectF area = figure.area();
    const Step step = page.solution->step(page.step(), figure.numbers());
    const QStringList code = page.solution->pseudocode();
    const std::optional<Plot> plot = page.solution->plot(page.step(), figure.numbers());

    const QString position = Text::tr("Step %1 of %2").arg(page.step() + 1).arg(page.solution->stepCount());
    const QRectF counter =
        figure.text({area.right() - 20, 26}, position, {{}, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter});
    paintTitle(figure, {20, 0, counter.left() - 40, 50}, page.slide.shownTitle(), 24);

    const double top = 50;
    const double bottom = area.bottom() - 205;
    paintLesson(figure.painter(), {0, top, area.width(), bottom - top}, figure.style(), page.slide.setup,
                *page.solution, page.step());

    const double codeRight = std::min(pseudocodeWidth(code) + 24, area.width() * 0.26);
    const double plotLeft = plot ? area.right() - area.width() * 0.22 : area.right();
    for (const QLineF& rule : {QLineF(0, top, area.right(), top), QLineF(0, bottom, area.right(), bottom),
                               QLineF(codeRight, bottom, codeRight, area.bottom()),
                               QLineF(plotLeft, bottom, plotLeft, area.bottom())})
        figure.line(rule.p1(), rule.p2(), {Ink::Rule});
    const auto column = [&](double left, double right) {
        figure.setArea({QPointF(left, bottom + 10), QPointF(right, area.bottom() - 8)});
    };
    column(12, codeRight - 8);
    paintPseudocode(figure, code, step.codeLine);
    column(codeRight + 16, plotLeft - 12);
    paintExplanation(figure, step, {.largestScale = 1.1});
    column(plotLeft + 12, area.right() - 6);
    if (plot)
        paintPlot(figure, *plot);
}

void paintComparePart(Figure& figure, const Page& page) {
    const Comparison comparison = Comparison::of(page.slide.setup, figure.numbers(), page.solution);
    const QRectF area = figure.area();
    QStringList titles{page.slide.shownTitle()};
    for (const Mistake& mistake : mistakesOn(page.slide.setup))
        titles << mistake.title;
    paintTitle(figure, {14, 4, area.width() - 28, 42}, titles.join(" · "), 24);
    figure.setArea(area.adjusted(0, 42, 0, 0));
    paintComparison(figure, comparison,
                    page.stepChosen ? page.solution->key(page.step()) : comparison.firstToShow());
}

} // namespace

void paintPage(QPainter& painter, const Page& page, const PictureOptions& options) {
    const QSizeF room = leastRoom(options.part);
    const double scale = options.textScale *
                         std::min(options.size.width() / room.width(), options.size.height() / room.height());
    const QRectF area({}, QSizeF(options.size) / scale);
    const FigureStyle style{.theme = options.theme,
                            .numbers = Numbers(options.decimals),
                            .grid = !options.crop || options.part >= Part::Slide};
    painter.save();
    painter.scale(scale, scale);
    if (options.part == Part::Figure) {
        paintLesson(painter, area, style, page.slide.setup, *page.solution, page.step());
    } else if (Figure figure(painter, area, style); options.part == Part::Slide) {
        paintSlidePart(figure, page);
    } else if (options.part == Part::Compare) {
        paintComparePart(figure, page);
    } else {
        markMistakes(figure, page.slide.setup);
        if (options.part == Part::Formula)
            paintFormulaPart(figure, page.solution->step(page.step(), style.numbers));
        else
            paintPlotPart(figure, page.solution->plot(page.step(), style.numbers));
    }
    painter.restore();
}

QRect outputBox(const Page& page, const PictureOptions& options) {
    const QRect whole({}, options.size);
    if (!options.crop)
        return whole;
    constexpr int probeSide = 800;
    constexpr int margin = 6;
    const double shrink = 1.0 * probeSide / std::max(whole.width(), whole.height());
    QImage probe((options.size * shrink).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    probe.fill(0);
    paintOn(probe, [&](QPainter& painter) {
        painter.scale(shrink, shrink);
        paintPage(painter, page, options);
    });
    QRect inked;
    for (int y = 0; y < probe.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(probe.constScanLine(y));
        for (int x = 0; x < probe.width(); ++x)
            if (row[x] != 0)
                inked |= QRect(x, y, 1, 1);
    }
    if (inked.isEmpty())
        return whole;
    const QRectF padded = inked.adjusted(-margin, -margin, margin, margin);
    return QRectF(padded.topLeft() / shrink, padded.size() / shrink).toAlignedRect() & whole;
}

} // namespace barylab
