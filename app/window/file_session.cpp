#include "app/window/file_session.h"

#include "app/window/dialogs.h"
#include "widgets/document/files.h"

#include <QFileDialog>

namespace barylab {

FileSession::FileSession(Document& document, Preferences& preferences, QWidget& window)
    : document_(document), preferences_(preferences), window_(window),
      recovery_(document, [this] { return path_; }) {
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &FileSession::updateTitle);
}

QString FileSession::folder() const {
    const QString known = path_.isEmpty() ? preferences_.recentFiles.value(0) : path_;
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).path();
}

void FileSession::updateTitle() {
    QString name = path_.isEmpty() ? Text::tr("Untitled") : QFileInfo(path_).fileName();
    window_.setWindowTitle(name.replace("[*]", "[*][*]") + " [*]– Barylab");
    window_.setWindowModified(!document_.undoStack().isClean());
}

void FileSession::setPath(const QString& path) {
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path.isEmpty())
        preferences_.addRecentFile(path);
    updateTitle();
}

void FileSession::adopt(const QString& path, bool changedSince) {
    if (isPicturePath(path))
        return;
    setPath(path);
    if (changedSince)
        document_.undoStack().resetClean();
}

void FileSession::start(const Deck& deck) {
    if (!mayDiscard())
        return;
    document_.replace(deck);
    setPath({});
}

void FileSession::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        &window_, {}, folder(), Text::tr("Barylab documents and figures") + " (*.barylab *.png *.svg)");
    if (!path.isEmpty())
        open(path);
}

void FileSession::open(const QString& path) {
    reportingErrors(&window_, [&] {
        // Read first, so that nobody is asked to give up their work for a file that will not open.
        const Slide figure = loadDeck(path, document_.catalogue()).current();
        if (isPicturePath(path)) {
            document_.openDraft(Text::tr("Open a figure"), figure);
        } else if (mayDiscard()) {
            document_.replace(
                loadDeck(path, document_.catalogue())); // the answer may have saved to this file
            setPath(path);
        }
    });
}

bool FileSession::save() {
    return path_.isEmpty() ? saveAs() : saveTo(path_);
}

bool FileSession::saveAs() {
    const QString suggestion =
        path_.isEmpty() ? folder() + "/" + document_.setup().lesson->info().id + ".barylab" : path_;
    const QString path = askSavePath(&window_, suggestion, Text::tr("Barylab documents"), "barylab");
    return !path.isEmpty() && saveTo(path);
}

bool FileSession::saveTo(const QString& path) {
    return reportingErrors(&window_, [&] {
        saveDeck(path, document_.deck());
        document_.markSaved();
        setPath(path);
    });
}

bool FileSession::mayDiscard() {
    if (document_.undoStack().isClean())
        return true;
    const auto answer =
        ask(&window_, QMessageBox::Question, Text::tr("Save your changes first?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileSession::offerRecovery() {
    const auto orphan = Recovery::findOrphan();
    if (!orphan)
        return;
    const QString name =
        orphan->documentPath.isEmpty() ? Text::tr("Untitled") : QFileInfo(orphan->documentPath).fileName();
    const auto answer = ask(
        &window_, QMessageBox::Question,
        Text::tr("Barylab stopped with unsaved work in “%1”. Open that work? Cancel keeps it for next time.")
            .arg(name),
        QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
    if (answer == QMessageBox::Discard)
        orphan->discard();
    if (answer != QMessageBox::Open)
        return;
    reportingErrors(&window_, [&] {
        document_.replace(loadDeck(orphan->file, document_.catalogue()));
        setPath(orphan->documentPath);
        document_.undoStack().resetClean();
        recovery_.writeNow();
        orphan->discard();
    });
}

} // namespace barylab
