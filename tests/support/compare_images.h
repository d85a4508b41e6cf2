#pragma once

#include <QImage>

namespace barylab::testing {

/// The share of 12×12 blocks whose mean colours differ plainly. Blocks forgive the renderers their
/// different antialiasing, but not a missing label or a misplaced line.
double shareDiffering(const QImage& first, const QImage& second);

} // namespace barylab::testing
