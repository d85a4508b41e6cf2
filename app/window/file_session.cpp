#include "app/window/file_session.h"

#include "app/window/dialogs.h"
#include "widgets/assets/model.h"
#include "widgets/document/files.h"
#include "widgets/document/picture_state.h"
#include "widgets/panels/background_job.h"
#include "widgets/panels/choose_file.h"
#include "widgets/parameters/json.h"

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
    const QString path = QFileDialog::getOpenFileName(&window_, {}, folder(),
                                                      Text::tr("Barylab documents and figures") +
                                                          " (*.barylab *.png *.svg);;" + Text::tr("Models") +
                                                          " (*." + modelExtensions().join(" *.") + ")");
    if (!path.isEmpty())
        open(path);
}

std::optional<Deck> FileSession::read(const QString& path) {
    std::optional<Deck> deck;
    // In the background, for the sake of the models that it may name.
    runWithProgress(&window_, Text::tr("Reading %1…").arg(QFileInfo(path).fileName()),
                    [&](const Progress&) { deck = loadDeck(path, document_.catalogue()); });
    return deck;
}

void FileSession::open(const QString& path) {
    reportingErrors(&window_, [&] {
        if (offerToLessons(path))
            return;
        // Read first, so that nobody is asked to give up their work for a file that will not open.
        std::optional<Deck> deck = read(path);
        if (!deck)
            return;
        if (isPicturePath(path)) {
            document_.openDraft(Text::tr("Open a figure"), deck->current());
        } else {
            deck = mayDiscard() ? read(path)
                                : std::nullopt; // again, since the answer may have saved to this file
            if (!deck)
                return;
            document_.replace(*deck);
            setPath(path);
        }
        offerToLocateFiles();
    });
}

void FileSession::offerToLocateFiles() {
    const auto forEachFileOf = [](Deck& deck, const std::function<void(const field::File&)>& visit) {
        for (Slide& slide : deck.slides)
            forEachFile(slide.setup.fields(), visit);
        for (auto& [id, draft] : deck.drafts)
            forEachFile(draft.setup.fields(), visit);
    };
    Deck copy = document_.deck();
    std::map<QString, field::File> gone;
    forEachFileOf(copy, [&](const field::File& file) {
        if (!file.problem.isEmpty())
            gone.emplace(file.path, file);
    });
    for (const auto& entry : gone) {
        const field::File& lost = entry.second;
        if (ask(&window_, QMessageBox::Question,
                Text::tr("%1\n\nLocate this file? If not, the document keeps its name for later.")
                    .arg(lost.problem),
                QMessageBox::Yes | QMessageBox::No, QMessageBox::Yes) != QMessageBox::Yes)
            continue;
        reportingErrors(&window_, [&] {
            const QString found = chooseFile(&window_, lost);
            if (!found.isEmpty())
                document_.editDeck(Text::tr("Locate a file"), [&](Deck& deck) {
                    forEachFileOf(deck, [&](const field::File& file) {
                        if (file.path == lost.path)
                            file.relocate(found);
                    });
                });
        });
    }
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
        if (recovery_.writeNow())
            orphan->discard();
    });
}

} // namespace barylab
