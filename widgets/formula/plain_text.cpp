#include "widgets/formula/node.h"
#include "widgets/formula/writers.h"

#include <QStringList>

namespace barylab {
namespace {

QString plain(const Formula& formula);

QString plainOperand(const Formula& formula) {
    return formula.node().binding == node::Binding::Atom ? plain(formula) : "(" + plain(formula) + ")";
}

QString plain(const node::Glyphs& glyphs) {
    using node::Role;
    if (glyphs.role == Role::Binary || glyphs.role == Role::Relation || glyphs.role == Role::Prose)
        return " " + glyphs.text + " ";
    return glyphs.role == Role::Punctuation ? glyphs.text + " " : glyphs.text;
}

QString plain(const node::Fenced& fenced) {
    static const std::array<QString, 5> patterns{"(%1)", "[%1]", "|%1|", "‖%1‖", "√(%1)"};
    return patterns.at(static_cast<int>(fenced.fence)).arg(plain(fenced.inner));
}

QString plain(const node::Grid& grid) {
    QString text;
    for (std::size_t i = 0; i < grid.entries.size(); ++i) {
        if (i > 0)
            text += grid.columnCount > 1 && i % grid.columnCount == 0 ? "; " : ", ";
        text += plain(grid.entries[i]);
    }
    return text;
}

QString plain(const node::Row& row) {
    QString text;
    for (const Formula& item : row.items)
        text += plain(item);
    return text;
}

QString plain(const node::Fraction& fraction) {
    return plainOperand(fraction.numerator) + (fraction.small ? "/" : " / ") +
           plainOperand(fraction.denominator);
}

QString plain(const node::Scripts& scripts) {
    return plain(scripts.base) + (scripts.below ? "_" + plainOperand(*scripts.below) : "") +
           (scripts.above ? "^" + plainOperand(*scripts.above) : "");
}

QString plain(const node::Styled& styled) {
    return plain(styled.inner);
}

QString plain(const node::Badge& badge) {
    return (badge.good ? "✓ " : "✗ ") + badge.text;
}

QString plain(const Formula& formula) {
    return std::visit([](const auto& shape) { return plain(shape); }, formula.node().shape);
}

} // namespace

QString toPlainText(const Formula& formula) {
    return plain(formula).simplified();
}

QString toPlainText(const Equation& equation) {
    QStringList parts;
    for (const Equation::Link& link : equation.links())
        parts << link.relation << plain(link.formula);
    return parts.join(' ').simplified();
}

QString toPlainText(const QString& sentence, std::span<const Equation> equations) {
    QStringList lines{sentence};
    for (const Equation& equation : equations)
        lines << toPlainText(equation);
    return lines.join('\n');
}

} // namespace barylab
