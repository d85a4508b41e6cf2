#include "widgets/formula/node.h"
#include "widgets/formula/writers.h"

#include <QHash>
#include <QStringList>

namespace barylab {
namespace {

/// The maths-mode command for a character that pdfLaTeX does not read, or an empty string.
QString commandFor(QChar character) {
    static const QHash<QChar, QString> commands = [] {
        const QString table =
            R"(α\alpha β\beta γ\gamma δ\delta ε\varepsilon η\eta θ\theta λ\lambda μ\mu π\pi )"
            R"(ρ\rho σ\sigma τ\tau φ\varphi ω\omega Δ\Delta Σ\Sigma −- ·\cdot ×\times ∘\circ )"
            R"(±\pm ≈\approx ≠\neq ≤\leq ≥\geq ←\leftarrow →\rightarrow ⇒\Rightarrow ∈\in )"
            R"(∞\infty ∇\nabla ‖\| …\ldots ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil ′{}' °{}^\circ √\surd )"
            R"(½\tfrac12 ⁻{}^- ⁰{}^0 ¹{}^1 ²{}^2 ³{}^3 ⁴{}^4 ⁵{}^5 ⁶{}^6 ⁷{}^7 ⁸{}^8 ⁹{}^9 )"
            R"(ⁿ{}^n ₀{}_0 ₁{}_1 ₂{}_2 ✓\checkmark ✗\times)";
        QHash<QChar, QString> all;
        for (const QString& entry : table.split(' '))
            all.insert(entry.front(), entry.mid(1));
        return all;
    }();
    return commands.value(character);
}

QString latex(const Formula& formula);

QString latex(const node::Glyphs& glyphs) {
    if (glyphs.role == node::Role::Prose)
        return R"(\,\text{)" + escapeLatex(glyphs.text) + R"(}\,)";
    QString text;
    for (const QChar character : glyphs.text) {
        const QString command = commandFor(character);
        text += command.isEmpty() ? QString(character) : command.back().isLetter() ? command + " " : command;
    }
    if (glyphs.role == node::Role::Word)
        return R"(\mathrm{)" + text + "}";
    const bool spaced = glyphs.role == node::Role::Binary || glyphs.role == node::Role::Relation;
    return spaced ? " " + text + " " : text;
}

QString latex(const node::Row& row) {
    QString text;
    for (const Formula& item : row.items)
        text += latex(item);
    return text;
}

QString latex(const node::Fraction& fraction) {
    return QString(fraction.small ? R"(\tfrac{%1}{%2})" : R"(\frac{%1}{%2})")
        .arg(latex(fraction.numerator), latex(fraction.denominator));
}

QString latex(const node::Scripts& scripts) {
    const QString base = latex(scripts.base);
    return (base.size() == 1 ? base : "{" + base + "}") +
           (scripts.below ? "_{" + latex(*scripts.below) + "}" : "") +
           (scripts.above ? "^{" + latex(*scripts.above) + "}" : "");
}

QString latex(const node::Fenced& fenced) {
    static const std::array<QString, 5> patterns{R"(\left(%1\right))", R"(\left[%1\right])",
                                                 R"(\left|%1\right|)", R"(\left\|%1\right\|)",
                                                 R"(\sqrt{%1})"};
    return patterns.at(static_cast<int>(fenced.fence)).arg(latex(fenced.inner));
}

QString latex(const node::Grid& grid) {
    QString text;
    for (std::size_t i = 0; i < grid.entries.size(); ++i) {
        if (i > 0)
            text += i % grid.columnCount == 0 ? R"( \\ )" : " & ";
        text += latex(grid.entries[i]);
    }
    return R"(\begin{matrix})" + text + R"(\end{matrix})";
}

QString latex(const node::Styled& styled) {
    return styled.bold ? R"(\boldsymbol{)" + latex(styled.inner) + "}" : latex(styled.inner);
}

QString latex(const node::Badge& badge) {
    return QString(R"(\quad %1\ \text{%2})")
        .arg(badge.good ? R"(\checkmark)" : R"(\times)", escapeLatex(badge.text));
}

QString latex(const Formula& formula) {
    return std::visit([](const auto& shape) { return latex(shape); }, formula.node().shape);
}

} // namespace

QString toLatex(std::span<const Equation> equations) {
    constexpr int charactersOnALine = 64; // of plain text, which is about what an A4 page holds
    QStringList lines;
    for (const Equation& equation : equations) {
        QString line;
        qsizetype used = 0;
        for (const Equation::Link& link : equation.links()) {
            const qsizetype size = toPlainText(link.formula).size() + 3;
            if (&link == &equation.links().front()) {
                line = latex(link.formula) + " &";
            } else {
                if (used > 0 && used + size > charactersOnALine) {
                    line += " \\\\\n&";
                    used = 0;
                }
                line += latex(node::Glyphs{link.relation, node::Role::Relation}) + latex(link.formula);
                used += size;
            }
        }
        // With nothing to align on, a line starts where the others' relations do.
        lines << (equation.links().size() == 1 ? "&" + line.chopped(2) : line);
    }
    return lines.isEmpty() ? QString() : "\\begin{aligned}\n" + lines.join(" \\\\\n") + "\n\\end{aligned}";
}

QString escapeLatex(const QString& text) {
    static const QHash<QChar, QString> named{{'\\', "backslash"}, {'~', "asciitilde"}, {'^', "asciicircum"},
                                             {'<', "less"},       {'>', "greater"},    {'|', "bar"},
                                             {'"', "quotedbl"},   {'`', "asciigrave"}};
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"#$%&_{}").contains(character))
            escaped += QString('\\') + character;
        else if (named.contains(character))
            escaped += "\\text" + named[character] + "{}";
        else if (const QString command = commandFor(character); !command.isEmpty())
            escaped += "\\ensuremath{" + command + "}";
        else if (character == '-' && escaped.endsWith('-'))
            escaped += "{}-"; // or two hyphens would become a dash
        else
            escaped += character;
    }
    return escaped;
}

} // namespace barylab
