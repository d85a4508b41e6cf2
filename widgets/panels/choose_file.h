#pragma once

#include "widgets/parameters/field.h"

class QWidget;

namespace barylab {

/// Reads a file for a field in the background. False if the user cancels. Throws InputError.
bool preloadFile(QWidget* parent, const field::File& file, const QString& path);

/// Asks for a file of the field's kind, and preloads it. Empty if the user cancels. Throws InputError.
QString chooseFile(QWidget* parent, const field::File& file);

} // namespace barylab
