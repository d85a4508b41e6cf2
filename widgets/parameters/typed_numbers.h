#pragma once

#include <QString>

#include <vector>

namespace barylab {

/// Full-width digits and punctuation as ASCII, and any dash as a minus.
QString toHalfWidth(const QString& typed);

/// Reads `0.375`, `.38`, `3/8`, `1e-6` or `−２．５`. Throws InputError, with the cause.
double readNumber(const QString& typed);

/// Reads numbers between commas, semicolons or spaces, with or without brackets round them all.
std::vector<double> readNumbers(const QString& typed);

/// The number as one would type it, in at most `digits` significant digits.
QString editableText(double value, int digits = 12);

} // namespace barylab
