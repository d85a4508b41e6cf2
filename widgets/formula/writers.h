#pragma once

#include "widgets/formula/equation.h"

#include <span>

namespace barylab {

/// One line of Unicode text, such as `α = S(PBC) / S(ABC) = 22.5 / 60 = 0.375`.
QString toPlainText(const Formula& formula);
QString toPlainText(const Equation& equation);
/// A sentence and its equations, each on a line of its own.
QString toPlainText(const QString& sentence, std::span<const Equation> equations);

/// LaTeX for maths mode, needing only amsmath and amssymb. Several lines come as one `aligned`.
QString toLatex(std::span<const Equation> equations);

/// Text for LaTeX's text mode, which comes out as it was typed.
QString escapeLatex(const QString& text);

} // namespace barylab
