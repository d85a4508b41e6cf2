#pragma once

#include "app/export/pictures.h"

namespace barylab {

/// The pages' steps as plain text, Markdown, or a whole LaTeX document. Throws InputError if there
/// are more than SequenceOptions::maxWrittenSteps.
QString workedSolution(
    Pages& pages, Format format, int decimals, const Progress& progress = [](int, int) {});

/// Throws InputError, which says how to ask for fewer.
void checkPageCount(int count, int limit);

} // namespace barylab
