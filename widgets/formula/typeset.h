#pragma once

#include "widgets/formula/equation.h"
#include "widgets/style/fonts.h"

#include <QPainterPath>
#include <QSizeF>

#include <span>

class QPainter;

namespace barylab {

/// A formula laid out, ready to paint. Its origin is the left end of its baseline.
class Typeset {
public:
    double width = 0;
    double ascent = 0;
    double descent = 0;

    double height() const { return ascent + descent; }
    void paint(QPainter& painter, const Theme& theme, QPointF origin) const;

    /// Each of these grows the box to hold what is added. Paths are taken to lie inside it.
    void add(const Typeset& part, QPointF offset);
    void append(const Typeset& part, double gap = 0) { add(part, {width + gap, 0}); }
    void addText(Type type, const QString& text, const Tint& tint);
    /// A stroke of `thickness`, or a fill if that is 0.
    void addPath(const QPainterPath& path, double thickness, const Tint& tint);

private:
    struct Mark {
        QPointF at;
        Tint tint;
        Type type;
        QString text;
        QPainterPath path;
        double thickness = 0;
    };
    std::vector<Mark> marks_;
};

/// No part, not even a subscript, is set smaller than `smallest`.
Typeset typeset(const Formula& formula, int size, const Tint& tint = {}, int smallest = 1);

/// Equations broken at their relations and scaled to fit a space. The box's top left is its origin.
struct FittedEquations {
    static constexpr int baseSize = 20;
    Typeset box;
    double scale = 1;

    QSizeF size() const { return QSizeF(box.width, box.height()) * scale; }
    void paint(QPainter& painter, const Theme& theme, QPointF topLeft) const;
};

FittedEquations fitEquations(std::span<const Equation> equations, QSizeF space, double largestScale = 1);

/// The least height in which the equations fit a width at that scale.
double leastHeight(std::span<const Equation> equations, double width, double scale);

} // namespace barylab
