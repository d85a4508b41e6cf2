#pragma once

#include "widgets/style/progress.h"

#include <QString>

class QWidget;

namespace barylab {

/// Runs `work` off the UI thread in a ProgressScope, with a progress dialog if it is not quick, and passes on
/// what it throws. Returns false if the user cancelled it.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

} // namespace barylab
