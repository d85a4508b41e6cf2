#pragma once

#include <QMessageBox>

namespace barylab {

/// A message box whose text is never taken for HTML.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                QMessageBox::StandardButton preferred = QMessageBox::NoButton);

/// Runs `work`, and shows the message of any Error. Returns whether it went well.
bool reportingErrors(QWidget* parent, const std::function<void()>& work);

/// Empty unless exactly one local file is dropped.
QString droppedFile(const QDropEvent& event);

bool mayReplace(QWidget* parent, const QString& path);

/// Asks where to save, and adds the extension if the name lacks it. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& suggestion, const QString& kind,
                    const QString& extension);

} // namespace barylab
