#include "widgets/formula/numbers.h"

#include "widgets/formula/node.h"
#include "widgets/style/text.h"

#include <cmath>

namespace barylab {
namespace {

constexpr int largestDenominator = 24;

struct Rounded {
    QString digits; ///< with a true minus sign
    int exponent = 0;
    double value = 0;
    bool exact = false;
};

bool sameButForRounding(double a, double b) {
    return std::abs(a - b) <= 1e-13 * std::abs(b);
}

Rounded roundForDisplay(double value, int decimals) {
    if (value == 0)
        return {"0", 0, 0, true};
    const double size = std::abs(value);
    Rounded rounded;
    rounded.digits = QString::number(value, 'f', decimals);
    rounded.value = rounded.digits.toDouble();
    const bool tooSmall = size < std::min(0.1, std::pow(10.0, 1 - decimals)) || rounded.value == 0;
    if (size >= 1e9 || (tooSmall && !sameButForRounding(rounded.value, value))) {
        const QString scientific = QString::number(value, 'e', std::max(decimals - 1, 1));
        rounded = {scientific.section('e', 0, 0), scientific.section('e', 1).toInt(), scientific.toDouble()};
        // 0.00421 reads more easily than a power of ten.
        if (rounded.exponent < 0 && rounded.exponent >= -3) {
            rounded.digits =
                QString::number(rounded.value, 'f', std::max(decimals - 1, 1) - rounded.exponent);
            rounded.exponent = 0;
        }
    }
    rounded.exact = sameButForRounding(rounded.value, value);
    if (rounded.exact && rounded.digits.contains('.')) {
        while (rounded.digits.endsWith('0'))
            rounded.digits.chop(1);
        if (rounded.digits.endsWith('.'))
            rounded.digits.chop(1);
    }
    rounded.digits.replace('-', u'−');
    return rounded;
}

node::Amount amountOf(double shown, double exact) {
    return {Eigen::MatrixXd::Constant(1, 1, shown), Eigen::MatrixXd::Constant(1, 1, exact), std::abs(exact)};
}

} // namespace

Formula Numbers::decimal(double value) const {
    if (!std::isfinite(value))
        return words(text(value));
    const Rounded rounded = roundForDisplay(value, decimals_);
    FormulaNode number{node::Glyphs{rounded.digits}, node::Binding::Atom, amountOf(rounded.value, value)};
    if (rounded.exponent != 0) {
        const Formula exponent = glyphs(QString::number(rounded.exponent).replace('-', u'−'));
        number.shape =
            node::Row{{glyphs(rounded.digits + "×"), Formula({node::Scripts{glyphs("10"), {}, exponent}})}};
        number.binding = node::Binding::Negative; // bracketed inside a product, where × would mislead
    }
    if (value < 0)
        number.binding = node::Binding::Negative;
    return Formula(number);
}

Formula Numbers::operator()(double value) const {
    if (!std::isfinite(value) || roundForDisplay(value, decimals_).exact)
        return decimal(value);
    for (int denominator = 2; denominator <= largestDenominator; ++denominator) {
        const double numerator = std::round(std::abs(value) * denominator);
        if (numerator < 100 && sameButForRounding(numerator / denominator, std::abs(value))) {
            const Formula size = fraction(static_cast<int>(numerator), denominator);
            return value < 0 ? -size : size;
        }
    }
    return decimal(value);
}

Formula Numbers::fraction(int numerator, int denominator) {
    const double value = static_cast<double>(numerator) / denominator;
    const node::Fraction shape{glyphs(QString::number(numerator)), glyphs(QString::number(denominator)),
                               true};
    return Formula({shape, node::Binding::Product, amountOf(value, value)});
}

Formula Numbers::equalTo(double value) const {
    const bool exact = !std::isfinite(value) || roundForDisplay(value, decimals_).exact;
    return math(exact ? "= %1" : "≈ %1", {decimal(value)});
}

QString Numbers::text(double value) const {
    if (!std::isfinite(value))
        return Text::tr("undefined");
    const Rounded rounded = roundForDisplay(value, decimals_);
    if (rounded.exponent == 0)
        return rounded.digits;
    QString exponent;
    for (const QChar digit : QString::number(rounded.exponent))
        exponent += digit == '-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return rounded.digits + "×10" + exponent;
}

std::vector<Formula> Numbers::entries(std::span<const double> values) const {
    double largest = 0;
    for (const double value : values)
        largest = std::max(largest, std::abs(value));
    std::vector<Formula> result;
    // Beside the other components, anything this small is the residue of rounding.
    for (const double value : values)
        result.push_back(decimal(std::abs(value) < 1e-14 * largest ? 0 : value));
    return result;
}

} // namespace barylab
