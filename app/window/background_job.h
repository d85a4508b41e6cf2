#pragma once

#include "app/export/pictures.h"

class QWidget;

namespace barylab {

/// Runs `work` off the UI thread behind a progress dialog, and passes on what it throws. Returns
/// false if the user cancelled it.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

} // namespace barylab
