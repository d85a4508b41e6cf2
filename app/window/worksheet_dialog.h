#pragma once

#include <QString>

class QWidget;

namespace barylab {

/// Asks for topics, variants and a file, and writes the sheets and their key. Returns what was done, for
/// the window to report, or nothing if the user cancelled.
QString askForWorksheet(QWidget* parent, const QString& folder);

} // namespace barylab
