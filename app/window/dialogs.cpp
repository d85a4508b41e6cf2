#include "app/window/dialogs.h"

#include "widgets/style/text.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace barylab {

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred) {
    QMessageBox box(icon, "Barylab", text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool reportingErrors(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        ask(parent, QMessageBox::Warning, error.message());
        return false;
    }
}

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

bool mayReplace(QWidget* parent, const QString& path) {
    const QString question = Text::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName());
    return ask(parent, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No,
               QMessageBox::No) == QMessageBox::Yes;
}

QString askSavePath(QWidget* parent, const QString& suggestion, const QString& kind,
                    const QString& extension) {
    QFileDialog dialog(parent, {}, suggestion, kind + " (*." + extension + ")");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().front();
    if (path.endsWith("." + extension, Qt::CaseInsensitive))
        return path;
    // The dialog took the end of a name such as "lecture 2.1" for an extension.
    path += "." + extension;
    return !QFileInfo::exists(path) || mayReplace(parent, path) ? path : QString();
}

} // namespace barylab
