#pragma once

#include "app/export/options.h"

namespace barylab {

/// Copies the open slide: one step as PNG, SVG or PDF, or its steps as a worked solution. Throws Error.
void copyToClipboard(const Deck& deck, Format format, const ExportOptions& options);

} // namespace barylab
