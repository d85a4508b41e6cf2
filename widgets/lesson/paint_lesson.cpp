#include "widgets/lesson/paint_lesson.h"

#include <QPainter>

namespace barylab {

QString mistakeNotice(const Setup& setup) {
    if (setup.mistakes.isEmpty())
        return {};
    QStringList titles;
    for (const Mistake& mistake : setup.lesson->mistakes())
        if (setup.mistakes.contains(mistake.id))
            titles << mistake.title;
    return Text::tr("Mistake on: %1").arg(titles.join(" · "));
}

void markMistakes(Figure& figure, const Setup& setup) {
    const QString notice = mistakeNotice(setup);
    if (notice.isEmpty())
        return;
    const QRectF area = figure.area();
    const QRectF strip(area.topLeft(), QSizeF(area.width(), 24));
    const Type type{Face::SansBold, 13};
    figure.fillCell(strip, Ink::Bad);
    // Like a ruler, it is no part of any result, and is never masked.
    figure.rulerText(strip.center(), elideText(type, "✗ " + notice, strip.width() - 16), {type, Ink::Paper});
    figure.setArea(area.adjusted(0, strip.height(), 0, 0));
}

Interactions paintLesson(QPainter& painter, const QRectF& area, const FigureStyle& style, const Setup& setup,
                         const Solution& solution, int step) {
    painter.save();
    Figure figure(painter, area, style);
    markMistakes(figure, setup);
    solution.paint(figure, step);
    Interactions interactions = figure.finish();
    painter.restore();
    return interactions;
}

} // namespace barylab
