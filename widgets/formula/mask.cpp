#include "widgets/formula/mask.h"

#include "widgets/formula/node.h"
#include "widgets/formula/writers.h"

#include <QRegularExpression>

#include <cmath>
#include <functional>

namespace barylab {
namespace {

using Rewrite = std::function<Formula(const Formula&)>;

/// A copy of a formula, with each of its direct parts rewritten.
Formula withParts(const Formula& formula, const Rewrite& rewrite) {
    FormulaNode copy = formula.node();
    const auto change = [&](Formula& part) { part = rewrite(part); };
    if (auto* row = std::get_if<node::Row>(&copy.shape)) {
        std::ranges::for_each(row->items, change);
    } else if (auto* grid = std::get_if<node::Grid>(&copy.shape)) {
        std::ranges::for_each(grid->entries, change);
    } else if (auto* fraction = std::get_if<node::Fraction>(&copy.shape)) {
        change(fraction->numerator);
        change(fraction->denominator);
    } else if (auto* scripts = std::get_if<node::Scripts>(&copy.shape)) {
        change(scripts->base);
        if (scripts->above)
            change(*scripts->above);
    } else if (auto* fenced = std::get_if<node::Fenced>(&copy.shape)) {
        change(fenced->inner);
    } else if (auto* styled = std::get_if<node::Styled>(&copy.shape)) {
        change(styled->inner);
    }
    return Formula(copy);
}

bool isOneNumber(const Formula& formula) {
    const FormulaNode& top = formula.node();
    return top.amount && top.amount->exact.size() == 1 && !std::holds_alternative<node::Styled>(top.shape) &&
           !std::holds_alternative<node::Fenced>(top.shape) && isLiteral(formula);
}

/// A number as Numbers writes it. Digits that belong to a symbol, as in 2S or 1/w, are not one.
const QRegularExpression& writtenNumber() {
    static const QRegularExpression pattern(
        R"((?<![A-Za-z_\d.])[−-]?(\d+(?:\.\d+)?)(?:×10(?:\^\(?(−?\d+)\)?|([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)))?(?!/?[A-Za-z]|\.?\d))");
    return pattern;
}

struct Reading {
    double size; ///< without its sign
    double lastPlace;

    bool couldBe(double value) const { return std::abs(std::abs(value) - size) <= 0.5001 * lastPlace; }
};

Reading readingOf(const QRegularExpressionMatch& number) {
    QString exponent = number.captured(2).replace(u'−', '-');
    for (const QChar raised : number.captured(3))
        exponent += raised == u'⁻' ? QString("-") : QString::number(raised.digitValue());
    const double scale = std::pow(10.0, exponent.toInt());
    const auto places = static_cast<double>(number.captured(1).section('.', 1).size());
    return {number.captured(1).toDouble() * scale, std::pow(10.0, -places) * scale};
}

bool isAmong(const Reading& reading, const std::vector<double>& values) {
    return std::ranges::any_of(values, [&](double value) {
        if (reading.lastPlace != 1)
            return reading.couldBe(value);
        // "Pixel 228" tells much of 228.7, but "Ray 1" nothing of 0.7.
        const double size = std::abs(value);
        return size >= 10 ? std::abs(size - reading.size) < 1 : std::abs(size - reading.size) < 1e-6;
    });
}

QRegularExpression wholeWord(const QString& word) {
    return QRegularExpression("(?<![A-Za-z])" + QRegularExpression::escape(word) + "(?![A-Za-z])",
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool isLiteral(const Formula& formula) {
    // Operators come with spaces round them, which a sign and a small fraction lack.
    static const QRegularExpression literal(R"(^(?:[\d.()\[\]−/]|[,;] |×10\^)+$)");
    return formula.node().amount && literal.match(toPlainText(formula)).hasMatch();
}

std::vector<Formula> numbersOf(const Formula& formula) {
    std::vector<Formula> found;
    const Rewrite collect = [&](const Formula& part) {
        return isOneNumber(part) ? found.emplace_back(part) : withParts(part, collect);
    };
    collect(formula);
    return found;
}

double lastPlaceOf(const QString& number) {
    return readingOf(writtenNumber().match(number)).lastPlace;
}

QString Mask::operator()(const QString& text) const {
    const bool hasWords = std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); });
    QString masked;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& number : writtenNumber().globalMatch(text)) {
        const Reading reading = readingOf(number);
        const bool isName =
            hasWords && reading.lastPlace == 1 && !text.mid(number.capturedEnd()).trimmed().startsWith('%');
        if (isAmong(reading, secrets) || !(isName || isAmong(reading, known))) {
            masked += text.mid(copied, number.capturedStart() - copied) + "?";
            copied = number.capturedEnd();
        }
    }
    masked += text.mid(copied);
    for (const QString& word : secretWords)
        if (masked.contains(word, Qt::CaseInsensitive))
            masked.replace(wholeWord(word), "?");
    return masked;
}

Formula Mask::operator()(const Formula& formula) const {
    const FormulaNode& top = formula.node();
    if (std::holds_alternative<node::Badge>(top.shape))
        return glyphs("?");
    if (isOneNumber(formula)) {
        const auto same = [exact = top.amount->exact(0)](double value) {
            return std::abs(value - exact) <= 1e-6 * std::abs(exact);
        };
        const bool harmless = std::ranges::any_of(known, same) && std::ranges::none_of(secrets, same) &&
                              !tells(toPlainText(formula));
        return harmless ? formula : glyphs("?");
    }
    if (const auto* run = std::get_if<node::Glyphs>(&top.shape); run && run->role == node::Role::Prose)
        return words((*this)(run->text));
    return withParts(formula, std::cref(*this));
}

bool Mask::tells(const QString& text) const {
    for (const QRegularExpressionMatch& number : writtenNumber().globalMatch(text))
        if (isAmong(readingOf(number), secrets))
            return true;
    return std::ranges::any_of(secretWords, [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) && text.contains(wholeWord(word));
    });
}

} // namespace barylab
