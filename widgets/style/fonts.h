#pragma once

#include <QFont>
#include <QPointF>
#include <QStringList>

class QPainter;

namespace barylab {

enum class Face { Sans, SansBold, Mono, MonoBold, Math, MathItalic, MathBold, MathBoldItalic };

struct Type {
    Face face = Face::Sans;
    int size = 13; ///< in pixels before any scaling
};

/// Unhinted, so that text has the same proportions at every scale. Chinese follows the default QLocale.
QFont fontFor(Type type);

double textWidth(Type type, const QString& text);

/// Draws plain text in the painter's pen, with its baseline starting at `origin`.
void drawText(QPainter& painter, QPointF origin, Type type, const QString& text);

/// Breaks plain text into lines of at most `width`, between words or Chinese characters.
QStringList wrapText(Type type, const QString& text, double width);

/// From one line of a paragraph to the next.
constexpr double lineSpacing(Type type) {
    return type.size * 1.35;
}

double paragraphHeight(Type type, const QString& text, double width);

/// The text, cut short with an ellipsis if it is wider than `width`.
QString elideText(Type type, const QString& text, double width);

} // namespace barylab
