#pragma once

#include "widgets/formula/formula.h"

#include <QStringList>

namespace barylab {

/// Puts "?" for the values that a student should not see yet, in formulas and in plain text.
///
/// Every value goes that is not known to be harmless, so that a "?" says little about what it hides.
/// Whole numbers among words, as in "Ray 2", are names, and go only if they are secret.
struct Mask {
    std::vector<double> secrets; ///< never shown, at any rounding or with either sign
    std::vector<double> known;   ///< shown, unless they read as a secret
    QStringList secretWords;

    QString operator()(const QString& text) const;
    Formula operator()(const Formula& formula) const;
    /// Whether the text holds a secret number or word.
    bool tells(const QString& text) const;
};

/// Whether a formula is a number, or a vector or matrix of them, with nothing left to work out.
bool isLiteral(const Formula& formula);

/// The live numbers in a formula, in reading order.
std::vector<Formula> numbersOf(const Formula& formula);

/// The value of one unit in the last place of a written number: 0.01 for "2.50", 10⁻⁷ for "7.79×10^−5".
double lastPlaceOf(const QString& number);

} // namespace barylab
