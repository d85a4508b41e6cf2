#pragma once

class QString;
class QWidget;

namespace barylab::testing {

/// Drags a file onto a window, and lets what follows happen.
void dropFile(QWidget& window, const QString& path);

} // namespace barylab::testing
