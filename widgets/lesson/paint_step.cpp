#include "widgets/lesson/paint_step.h"

namespace barylab {
namespace {

constexpr Type sentenceType{Face::Sans, 13};
constexpr int codeSize = 12;
constexpr double titleHeight = 23;

double wordsHeight(const Step& step, double width) {
    return titleHeight + paragraphHeight(sentenceType, step.text, width) + 8;
}

} // namespace

void paintExplanation(Figure& figure, const Step& step, const ExplanationStyle& style) {
    const QRectF area = figure.area();
    const Qt::Alignment topLeft = Qt::AlignLeft | Qt::AlignTop;
    paintTitle(figure, {area.topLeft(), QSizeF(area.width() - style.titleMargin, 18)}, step.title, 15);
    figure.paragraph(area.adjusted(0, titleHeight, 0, 0), step.text, {sentenceType, Ink::Muted, topLeft});

    const QRectF space = area.adjusted(0, wordsHeight(step, area.width()), 0, 0);
    const FittedEquations equations = fitEquations(step.lines, space.size(), style.largestScale);
    const double spare = std::clamp((space.height() - equations.size().height()) / 2, 0.0, 14.0);
    figure.equations(space.topLeft() + QPointF(0, spare), equations);
}

double explanationHeight(const Step& step, double width, double scale) {
    return wordsHeight(step, width) + leastHeight(step.lines, width, scale) + 1;
}

void paintTitle(Figure& figure, const QRectF& box, const QString& title, int size) {
    Type type{Face::SansBold, size};
    while (type.size > 12 && textWidth(type, title) > box.width())
        --type.size;
    figure.text({box.left(), box.center().y()}, elideText(type, title, box.width()),
                {type, Ink::Text, Qt::AlignLeft | Qt::AlignVCenter});
}

void paintPseudocode(Figure& figure, const QStringList& lines, int current) {
    const QRectF area = figure.area();
    const int count = static_cast<int>(lines.size());
    const double pitch = std::clamp(area.height() / count, 16.5, 24.0);
    const int visible = std::min(count, qFloor(area.height() / pitch + 1e-6));
    const int first = std::clamp(current - visible / 2, 0, count - visible);
    int size = codeSize;
    while (size > std::max(10, figure.style().smallestText) &&
           pseudocodeWidth(lines) * size / codeSize > area.width())
        --size;
    for (int i = first; i < first + visible; ++i) {
        const QRectF row(area.left(), area.top() + (i - first) * pitch, area.width(), pitch);
        if (i == current)
            figure.rounded(row, 5, figure.theme().wash(Ink::Accent, 0.14));
        const Type type{i == current ? Face::MonoBold : Face::Mono, size};
        // Indented by position, since SVG collapses leading spaces.
        const QString code = lines[i].trimmed();
        const double indent = 8 + (lines[i].size() - code.size()) * textWidth(type, " ");
        figure.text({row.left() + indent, row.center().y()}, elideText(type, code, row.width() - indent),
                    {type, i > current ? Ink::Muted : Ink::Text, Qt::AlignLeft | Qt::AlignVCenter});
    }
}

double pseudocodeWidth(const QStringList& lines) {
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, textWidth({Face::MonoBold, codeSize}, line));
    return width + 16;
}

} // namespace barylab
