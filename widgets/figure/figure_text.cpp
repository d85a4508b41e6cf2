#include "widgets/figure/figure.h"

#include "widgets/formula/mask.h"

#include <QPainter>

namespace barylab {
namespace {

QRectF aligned(QPointF at, QSizeF size, Qt::Alignment align) {
    const double across = align & Qt::AlignLeft ? 0 : align & Qt::AlignRight ? 1 : 0.5;
    const double down = align & Qt::AlignTop ? 0 : align & Qt::AlignBottom ? 1 : 0.5;
    return {at - QPointF(size.width() * across, size.height() * down), size};
}

template <class Content>
Content masked(const Content& content, const FigureStyle& style) {
    return style.mask ? (*style.mask)(content) : content;
}

} // namespace

Type Figure::legible(Type type) const {
    return {type.face, std::max(type.size, style_.smallestText)};
}

QRectF Figure::text(QPointF at, const QString& text, const TextStyle& style) {
    return rulerText(at, masked(text, style_), style);
}

QRectF Figure::heading(QPointF at, const QString& title, double width, const Tint& tint,
                       Qt::Alignment align) {
    const Type type = legible({Face::SansBold, 13});
    return text(at, elideText(type, title, width), {type, tint, align});
}

QRectF Figure::rulerText(QPointF at, const QString& text, const TextStyle& style) {
    const Type type = legible(style.type);
    const QRectF box = aligned(at, {textWidth(type, text), type.size * 1.2}, style.align);
    painter_.setPen(theme()(style.tint));
    drawText(painter_, {box.left(), box.top() + type.size * 0.96}, type, text);
    return box;
}

QRectF Figure::paragraph(const QRectF& box, const QString& text, const TextStyle& style) {
    const Type type = legible(style.type);
    const Qt::Alignment across = style.align & Qt::AlignHorizontal_Mask;
    QPointF at(across & Qt::AlignLeft    ? box.left()
               : across & Qt::AlignRight ? box.right()
                                         : box.center().x(),
               box.top());
    QRectF covered;
    for (const QString& line : wrapText(type, text, box.width())) {
        covered |= this->text(at, line, {type, style.tint, across | Qt::AlignTop});
        at.ry() += lineSpacing(type);
    }
    placer_.occupy(covered);
    return covered;
}

QRectF Figure::formula(QPointF at, const Formula& formula, int size, Qt::Alignment align) {
    const Typeset set = typeset(masked(formula, style_), size, {}, style_.smallestText);
    const QRectF box = aligned(at, {set.width, set.height()}, align);
    set.paint(painter_, theme(), {box.left(), box.top() + set.ascent});
    placer_.occupy(box);
    return box;
}

void Figure::label(QPointF anchor, const Formula& formula, const LabelStyle& style) {
    if (area_.contains(anchor))
        labels_.push_back({anchor,
                           typeset(masked(formula, style_), style.size, style.tint, style_.smallestText),
                           style, area_});
}

void Figure::drawLabel(const PendingLabel& label) {
    const QPointF margin = label.style.plate ? QPointF(4, 2) : QPointF(1, 1);
    const QSizeF size(label.box.width + 2 * margin.x(), label.box.height() + 2 * margin.y());
    const auto box =
        placer_.place({label.anchor, size, label.style.direction, label.style.gap, label.bounds});
    if (!box)
        return;
    const QPointF nearest(std::clamp(label.anchor.x(), box->left(), box->right()),
                          std::clamp(label.anchor.y(), box->top(), box->bottom()));
    if (const QLineF leader(label.anchor, nearest); leader.length() > label.style.gap + 14) {
        painter_.setPen(QPen(theme()(Ink::Faint), 1));
        painter_.drawLine(leader.pointAt(6 / leader.length()), nearest);
    }
    if (label.style.plate)
        rounded(*box, 4, Tint(Ink::Paper).faded(0.86));
    label.box.paint(painter_, theme(), box->topLeft() + margin + QPointF(0, label.box.ascent));
}

} // namespace barylab
