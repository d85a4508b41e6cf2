#pragma once

#include "widgets/style/theme.h"

#include <QString>

#include <initializer_list>
#include <memory>
#include <vector>

namespace barylab {

struct FormulaNode;

/// A piece of typeset mathematics. Formulas are immutable and cheap to copy.
///
/// One made of numbers also knows its value twice over: from the numbers as rounded for display, and
/// from the numbers in full. An Equation uses these to choose between = and ≈. They are never shown.
class Formula {
public:
    Formula();
    explicit Formula(FormulaNode node);
    const FormulaNode& node() const { return *node_; }

    Formula tinted(const Tint& tint) const;
    Formula bold() const;

private:
    std::shared_ptr<const FormulaNode> node_;
};

/// Builds a formula from markup, which must not hold users' text (see `words`).
///
/// Letters are italic, digits upright, and operators spaced. `_` and `^` take one character or a
/// {group}. 'det' is an upright word. @a{…} tints a group: a, b, c for the vertices, r ray, n normal,
/// l light, p accent, m muted. %1 to %9 stand for the arguments.
Formula math(const QString& markup, std::initializer_list<Formula> arguments = {});

/// Plain text inside a formula, shown exactly as given.
Formula words(const QString& text);

/// A pass or fail mark with a word or two.
Formula badge(bool good, const QString& text);

// Arithmetic, with brackets put in where they are needed. Division stacks as a fraction.
Formula operator+(const Formula& left, const Formula& right);
Formula operator-(const Formula& left, const Formula& right);
Formula operator-(const Formula& operand);
Formula operator*(const Formula& left, const Formula& right);
Formula operator/(const Formula& numerator, const Formula& denominator);
Formula dot(const Formula& left, const Formula& right);
Formula cross(const Formula& left, const Formula& right);
/// The product of two colours, channel by channel.
Formula channelwise(const Formula& left, const Formula& right);
Formula power(const Formula& base, const Formula& exponent);
Formula squareRoot(const Formula& operand);
/// To the nearest whole number, entry by entry.
Formula rounded(const Formula& operand);
Formula absolute(const Formula& operand);
Formula length(const Formula& vector);
Formula maximum(const Formula& left, const Formula& right);
Formula bracketed(const Formula& inner);

Formula column(const std::vector<Formula>& entries);
/// (x, y, z) on one line, for where a column would be too tall.
Formula tuple(const std::vector<Formula>& entries);
/// `entries` are listed row by row.
Formula matrix(int columnCount, const std::vector<Formula>& entries);
Formula determinant(int columnCount, const std::vector<Formula>& entries);

} // namespace barylab
