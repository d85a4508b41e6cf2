#pragma once

#include "app/export/options.h"

class QWidget;

namespace barylab {

/// Copies the open slide: one step as PNG, SVG or PDF, or its steps as a worked solution. Throws Error.
/// False if the user cancelled it.
bool copyToClipboard(QWidget* parent, const Deck& deck, Format format, const ExportOptions& options);

} // namespace barylab
