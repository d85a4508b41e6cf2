#include "widgets/formula/typeset.h"

#include "widgets/formula/node.h"

#include <QPainter>

namespace barylab {
namespace {

/// All lengths below are in ems of `size`.
struct Setting {
    int size;
    Tint tint;
    int smallest;
    bool bold = false;
    bool script = false;

    Setting scaled(double factor) const {
        return {std::max(qRound(size * factor), smallest), tint, smallest, bold, true};
    }
    double rule() const { return std::max(1.0, size * 0.052); }
    /// The height of a minus sign, on which fractions and matrices are centred.
    double axis() const { return size * 0.26; }
};

Typeset layOut(const Formula& formula, const Setting& setting);

Typeset layOut(const node::Glyphs& glyphs, const Setting& setting) {
    using node::Role;
    const Role role = glyphs.role;
    Type type{setting.bold ? Face::MathBold : Face::Math, setting.size};
    if (role == Role::Variable)
        type.face = setting.bold ? Face::MathBoldItalic : Face::MathItalic;
    if (role == Role::Prose)
        type = {setting.bold ? Face::SansBold : Face::Sans,
                setting.script ? setting.size
                               : std::max(qRound(setting.size * 0.78), std::min(setting.size, 12))};
    Typeset text;
    text.addText(type, glyphs.text, setting.tint);

    double before = role == Role::Relation ? 0.28
                    : role == Role::Binary ? 0.2
                    : role == Role::Prose  ? 0.2
                                           : 0;
    double after = role == Role::Punctuation ? 0.25 : role == Role::Word ? 0.06 : before;
    if (setting.script)
        before = after = 0;
    if (role == Role::Variable)
        after = glyphs.text.back().isUpper() ? 0.04 : 0.02; // room for the italic's lean
    Typeset box;
    box.append(text, before * setting.size);
    box.width += after * setting.size;
    return box;
}

Typeset layOut(const node::Row& row, const Setting& setting) {
    Typeset box;
    for (const Formula& item : row.items)
        box.append(layOut(item, setting));
    return box;
}

Typeset layOut(const node::Fraction& fraction, const Setting& setting) {
    const Setting inner = fraction.small ? setting.scaled(0.78) : setting;
    const Typeset top = layOut(fraction.numerator, inner);
    const Typeset bottom = layOut(fraction.denominator, inner);
    const double gap = setting.size * (fraction.small ? 0.04 : 0.14);
    const double width = std::max(top.width, bottom.width) + setting.size * 0.36;
    Typeset box;
    box.add(top, {(width - top.width) / 2, -setting.axis() - gap - top.descent});
    box.add(bottom,
            {(width - bottom.width) / 2, -setting.axis() + gap + bottom.ascent + setting.size * 0.06});
    QPainterPath bar;
    bar.addRect(setting.size * 0.08, -setting.axis() - setting.rule() / 2, width - setting.size * 0.16,
                setting.rule());
    box.addPath(bar, 0, setting.tint);
    box.width = width;
    return box;
}

Typeset layOut(const node::Scripts& scripts, const Setting& setting) {
    Typeset box = layOut(scripts.base, setting);
    const double left = box.width;
    const double rise = box.ascent - setting.size * 0.36;
    if (scripts.below)
        box.add(layOut(*scripts.below, setting.scaled(0.7)),
                {left - setting.size * 0.03, setting.size * 0.22});
    if (scripts.above)
        box.add(layOut(*scripts.above, setting.scaled(0.7)), {left + setting.size * 0.03, -rise});
    box.width += setting.size * 0.04;
    return box;
}

Typeset layOutRoot(const Typeset& inner, const Setting& setting) {
    const double em = setting.size;
    const double top = -inner.ascent - 0.1 * em;
    Typeset box;
    box.add(inner, {0.62 * em, 0});
    QPainterPath sign({0.05 * em, inner.descent - 0.4 * em});
    sign.lineTo(0.16 * em, inner.descent - 0.47 * em);
    sign.lineTo(0.32 * em, inner.descent);
    sign.lineTo(0.55 * em, top);
    sign.lineTo(box.width + 0.05 * em, top);
    box.addPath(sign, setting.rule(), setting.tint);
    box.ascent = -top + 0.08 * em;
    box.width += 0.12 * em;
    return box;
}

Typeset layOut(const node::Fenced& fenced, const Setting& setting) {
    using node::Fence;
    const Typeset inner = layOut(fenced.inner, setting);
    const double em = setting.size;
    if (fenced.fence == Fence::Root)
        return layOutRoot(inner, setting);
    Typeset box;
    if (fenced.fence == Fence::Round && inner.height() < 1.35 * em) {
        box.append(layOut(node::Glyphs{"("}, setting));
        box.append(inner);
        box.append(layOut(node::Glyphs{")"}, setting));
        return box;
    }

    const double side = (fenced.fence == Fence::DoubleBars ? 0.5 : 0.38) * em;
    const double top = -inner.ascent - 0.04 * em;
    const double bottom = inner.descent + 0.02 * em;
    const double edge = 0.14 * em;
    QPainterPath left({edge, top});
    if (fenced.fence == Fence::Round) {
        left.moveTo(side - 0.05 * em, top);
        left.quadTo(-0.1 * em, (top + bottom) / 2, side - 0.05 * em, bottom);
    } else {
        left.lineTo(edge, bottom);
    }
    if (fenced.fence == Fence::Square)
        for (const double y : {top, bottom}) {
            left.moveTo(edge, y);
            left.lineTo(side, y);
        }
    if (fenced.fence == Fence::DoubleBars)
        left.addPath(left.translated(0.16 * em, 0));

    box.add(inner, {side, 0});
    box.width += side;
    box.addPath(left, setting.rule(), setting.tint);
    box.addPath(QTransform(-1, 0, 0, 1, box.width, 0).map(left), setting.rule(), setting.tint);
    box.ascent = -top + 0.03 * em;
    box.descent = bottom + 0.03 * em;
    return box;
}

Typeset layOut(const node::Grid& grid, const Setting& setting) {
    const int columns = grid.columnCount;
    const double em = setting.size;
    std::vector<Typeset> cells;
    std::vector<double> widths(columns);
    double ascent = 0;
    double descent = 0;
    for (const Formula& entry : grid.entries) {
        const Typeset cell = layOut(entry, setting);
        double& width = widths[cells.size() % columns];
        width = std::max(width, cell.width);
        ascent = std::max(ascent, cell.ascent);
        descent = std::max(descent, cell.descent);
        cells.push_back(cell);
    }
    const int rows = static_cast<int>(cells.size()) / columns;
    const double pitch = ascent + descent + 0.1 * em;
    const double first = -setting.axis() - (rows * pitch - 0.1 * em) / 2 + ascent;
    Typeset box;
    for (int row = 0; row < rows; ++row) {
        double x = 0;
        for (int i = 0; i < columns; ++i) {
            const Typeset& cell = cells[row * columns + i];
            box.add(cell, {x + (widths[i] - cell.width) / 2, first + row * pitch});
            x += widths[i] + 0.7 * em;
        }
    }
    return box;
}

Typeset layOut(const node::Styled& styled, Setting setting) {
    setting.tint = styled.tint.value_or(setting.tint);
    setting.bold = setting.bold || styled.bold;
    return layOut(styled.inner, setting);
}

Typeset layOut(const node::Badge& badge, const Setting& setting) {
    const double em = setting.size;
    const Tint tint = badge.good ? Ink::Good : Ink::Bad;
    Typeset text;
    text.addText({Face::SansBold, setting.scaled(0.7).size}, (badge.good ? "✓ " : "✗ ") + badge.text, tint);
    QPainterPath pill;
    pill.addRoundedRect(0, -setting.axis() - 0.62 * em, text.width + 1.1 * em, 1.24 * em, 0.62 * em,
                        0.62 * em);
    Typeset box;
    box.addPath(pill, 0, tint.faded(0.13));
    box.add(text, {0.55 * em, 0});
    box.width += 0.55 * em;
    box.ascent = setting.axis() + 0.62 * em;
    box.descent = 0.62 * em - setting.axis();
    return box;
}

Typeset layOut(const Formula& formula, const Setting& setting) {
    return std::visit([&](const auto& shape) { return layOut(shape, setting); }, formula.node().shape);
}

} // namespace

void Typeset::add(const Typeset& part, QPointF offset) {
    for (const Mark& mark : part.marks_)
        marks_.emplace_back(mark).at += offset;
    width = std::max(width, offset.x() + part.width);
    ascent = std::max(ascent, part.ascent - offset.y());
    descent = std::max(descent, part.descent + offset.y());
}

void Typeset::addText(Type type, const QString& text, const Tint& tint) {
    marks_.push_back({{width, 0}, tint, type, text});
    width += textWidth(type, text);
    ascent = std::max(ascent, type.size * 0.76);
    descent = std::max(descent, type.size * 0.22);
}

void Typeset::addPath(const QPainterPath& path, double thickness, const Tint& tint) {
    marks_.push_back({.tint = tint, .path = path, .thickness = thickness});
}

void Typeset::paint(QPainter& painter, const Theme& theme, QPointF origin) const {
    for (const Mark& mark : marks_) {
        const QColor colour = theme(mark.tint);
        if (mark.path.isEmpty()) {
            painter.setPen(colour);
            drawText(painter, origin + mark.at, mark.type, mark.text);
        } else if (mark.thickness > 0) {
            painter.strokePath(mark.path.translated(origin + mark.at), QPen(colour, mark.thickness));
        } else {
            painter.fillPath(mark.path.translated(origin + mark.at), colour);
        }
    }
}

Typeset typeset(const Formula& formula, int size, const Tint& tint, int smallest) {
    return layOut(formula, {std::max(size, smallest), tint, smallest});
}

} // namespace barylab
