#include "widgets/compare/paint_comparison.h"

#include "widgets/compare/parting.h"
#include "widgets/lesson/paint_step.h"

#include <QPainter>

namespace barylab {
namespace {

constexpr Type adviceType{Face::Sans, 14};
constexpr Type captionType{Face::SansBold, 14};
constexpr Type remarkType{Face::Sans, 12};
constexpr double adviceGap = 3;
constexpr double captionHeight = 26;
constexpr double panelGap = 10;
constexpr Qt::Alignment fromLeft = Qt::AlignLeft | Qt::AlignVCenter;

struct Advice {
    QString heading, sentences;
    Ink ink;
};

std::array<Advice, 2> adviceFor(const Setup& setup) {
    QStringList causes, cures;
    for (const Mistake& mistake : mistakesOn(setup)) {
        causes << mistake.cause;
        cures << mistake.cure;
    }
    return {
        {{Text::tr("Cause"), causes.join(' '), Ink::Bad}, {Text::tr("Cure"), cures.join(' '), Ink::Good}}};
}

double adviceIndent() {
    return std::max(textWidth(captionType, Text::tr("Cause")), textWidth(captionType, Text::tr("Cure"))) + 12;
}

double adviceHeight(const Advice& advice, double width) {
    return paragraphHeight(adviceType, advice.sentences, width - adviceIndent()) + adviceGap;
}

/// A heading in bold, and after it a remark in what room is left.
void paintCaption(Figure& figure, const QRectF& box, const QString& heading, Ink ink, const QString& remark,
                  Ink remarkInk = Ink::Muted) {
    const double y = box.center().y();
    const double left = figure.text({box.left(), y}, heading, {captionType, ink, fromLeft}).right() + 10;
    figure.text({left, y}, elideText(remarkType, remark, box.right() - left),
                {remarkType, remarkInk, fromLeft});
}

QString rightHeading() {
    return "✓ " + Text::tr("Correct");
}

QString wrongHeading() {
    return "✗ " + Text::tr("With the mistake");
}

QString differenceRemark(const Triptych& triptych) {
    if (triptych.differingPixels == 0)
        return Text::tr("none");
    if (triptych.source == Triptych::Source::Figures)
        return Text::tr("blue is lost, red is new");
    return Text::tr("%1 of %2 pixels, by up to %3 of 255")
        .arg(triptych.differingPixels)
        .arg(triptych.right.width() * triptych.right.height())
        .arg(triptych.largestDifference);
}

QString placeOfRun(const Solution& run, const StepKey& key) {
    const int step = run.stepAt(key);
    QString position = Text::tr("Step %1 of %2").arg(step + 1).arg(run.stepCount());
    if (run.key(step) == key)
        return position;
    return (run.key(step) < key ? Text::tr("Already over. %1") : Text::tr("Skips ahead. %1")).arg(position);
}

} // namespace

ComparisonLayout::ComparisonLayout(const QRectF& area, const Setup& setup, std::optional<Panel> enlarged) {
    const QRectF inner = area.adjusted(14, 8, -14, -6);
    words = {inner.topLeft(), QSizeF(inner.width(), 0)};
    for (const Advice& advice : adviceFor(setup))
        words.setHeight(words.height() + adviceHeight(advice, inner.width()));

    const double stepsHeight = enlarged ? 0 : std::clamp(inner.height() * 0.36, 130.0, 280.0);
    const double top = words.bottom() + 2;
    const double height = std::max(40.0, inner.bottom() - stepsHeight - top - captionHeight - panelGap);
    const double width = enlarged ? inner.width() : (inner.width() - 2 * panelGap) / 3;
    for (const Panel panel : {Right, Wrong, Difference}) {
        if (enlarged && panel != *enlarged)
            continue;
        const double left = inner.left() + (enlarged ? 0 : static_cast<int>(panel)) * (width + panelGap);
        captions[panel] = {left, top, width, captionHeight};
        pictures[panel] = {left, top + captionHeight, width, height};
    }
    const double half = inner.width() / 2 - panelGap;
    const double stepsTop = top + captionHeight + height + panelGap;
    steps = {QRectF(inner.left(), stepsTop, half, stepsHeight),
             QRectF(inner.right() - half, stepsTop, half, stepsHeight)};
}

QSizeF ComparisonLayout::pictureSize() const {
    return std::ranges::max(pictures, {}, &QRectF::width).size();
}

void paintCauseAndCure(Figure& figure, const ComparisonLayout& layout, const Setup& setup) {
    const Qt::Alignment topLeft = Qt::AlignLeft | Qt::AlignTop;
    QRectF box = layout.words;
    for (const Advice& advice : adviceFor(setup)) {
        figure.paragraph(box, advice.heading, {captionType, advice.ink, topLeft});
        figure.paragraph(box.adjusted(adviceIndent(), 0, 0, 0), advice.sentences,
                         {adviceType, Ink::Text, topLeft});
        box.setTop(box.top() + adviceHeight(advice, box.width()));
    }
}

void paintTriptych(Figure& figure, const ComparisonLayout& layout, const Comparison& comparison,
                   const Triptych& triptych) {
    const std::array headings{rightHeading(), wrongHeading(), Text::tr("Difference")};
    const std::array inks{Ink::Good, Ink::Bad, Ink::Text};
    const std::array remarks{QString(), comparison.shows ? QString() : Text::tr("It changes no result here."),
                             differenceRemark(triptych)};
    const std::array images{&triptych.right, &triptych.wrong, &triptych.difference};
    const std::array<const Solution*, 3> runs{comparison.right.get(), comparison.wrong.get(), nullptr};
    const bool drawn = triptych.source == Triptych::Source::Figures;
    for (int i = 0; i < 3; ++i) {
        if (layout.pictures[i].isEmpty())
            continue;
        const QRectF box = fittedInto(layout.pictures[i], *images[i]);
        QRectF caption = layout.captions[i];
        caption.setLeft(std::max(caption.left(), std::min(box.left(), caption.right() - 350)));
        paintCaption(figure, caption, headings[i], inks[i], remarks[i]);
        if (drawn && runs[i] && figure.isVector())
            paintLastFigure(figure.painter(), box, figure.style(), *runs[i]);
        else // a buffer's pixels stay square, unless there is no room for them
            figure.image(box, *images[i], drawn || figure.pixelsFor(box).width() < 2 * images[i]->width());
        figure.outline(box, {Ink::Rule});
    }
}

QString standingAt(const Comparison& comparison, const StepKey& key, const Numbers& numbers) {
    if (!comparison.parting)
        return Text::tr("The runs agree in every step");
    if (key == *comparison.parting)
        return Text::tr("The runs part here");
    return agreeAt(*comparison.right, *comparison.wrong, key, numbers) ? Text::tr("The runs agree here")
                                                                       : Text::tr("The runs differ here");
}

void paintBothSteps(Figure& figure, const ComparisonLayout& layout, const Comparison& comparison,
                    const StepKey& key) {
    const QRectF area = figure.area();
    const auto& [left, right] = layout.steps;
    if (left.isEmpty())
        return;
    const double middle = (left.right() + right.left()) / 2;
    figure.line(left.topLeft(), right.topRight(), {Ink::Rule});
    figure.line({middle, left.top()}, {middle, left.bottom()}, {Ink::Rule});

    const bool agree = agreeAt(*comparison.right, *comparison.wrong, key, figure.numbers());
    const QRectF standing = figure.text(
        {right.right(), right.top() + captionHeight / 2}, standingAt(comparison, key, figure.numbers()),
        {{Face::SansBold, 13}, agree ? Ink::Muted : Ink::Bad, Qt::AlignRight | Qt::AlignVCenter});
    const auto paintRun = [&](const QRectF& box, const Solution& run, const QString& heading, Ink ink) {
        const double end = std::min(box.right(), standing.left() - 8);
        figure.setArea(area);
        paintCaption(figure, {box.topLeft(), QPointF(end, box.top() + captionHeight)}, heading, ink,
                     placeOfRun(run, key), stepWithKey(run, key) ? Ink::Muted : Ink::Bad);
        figure.setArea(box.adjusted(0, captionHeight + 2, 0, 0));
        paintExplanation(figure, run.step(run.stepAt(key), figure.numbers()));
    };
    paintRun(left, *comparison.right, rightHeading(), Ink::Good);
    paintRun(right, *comparison.wrong, wrongHeading(), Ink::Bad);
    figure.setArea(area);
}

void paintComparison(Figure& figure, const Comparison& comparison, const StepKey& key) {
    const ComparisonLayout layout(figure.area(), comparison.setup);
    const QSizeF box = layout.pictureSize();
    const Triptych::Options options{box, figure.pixelsFor({{}, box}).width() / box.width(), figure.style()};
    paintCauseAndCure(figure, layout, comparison.setup);
    paintTriptych(figure, layout, comparison, Triptych::of(*comparison.right, *comparison.wrong, options));
    paintBothSteps(figure, layout, comparison, key);
}

} // namespace barylab
