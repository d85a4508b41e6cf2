#pragma once

#include "app/settings/preferences.h"
#include "app/window/recovery.h"

namespace barylab {

/// Ties the document to its file: opening, saving, the window's title, and never losing changes
/// without asking. Failures are shown to the user, and leave the open work as it was.
class FileSession : public QObject {
public:
    FileSession(Document& document, Preferences& preferences, QWidget& window);

    const QString& path() const { return path_; }
    /// Where a file dialog should start.
    QString folder() const;
    /// Says that the document was read from this file before the window opened.
    void adopt(const QString& path, bool changedSince);

    /// Replaces the document with one that has no file.
    void start(const Deck& deck);
    void chooseAndOpen();
    /// A document replaces the open one. An exported picture joins it, as its lesson's draft, and a model
    /// goes into the open lesson, or else into one that takes models.
    void open(const QString& path);
    /// As `open`, but calls `check` for an image that is, or that the user says is, a renderer's.
    void drop(const QString& path, const std::function<void()>& check);
    bool save();
    bool saveAs();
    /// Offers to save any changes. False if the user would rather stay.
    bool mayDiscard();
    void offerRecovery();
    /// Asks for each model or image that the document names and that is gone.
    void offerToLocateFiles();
    void updateTitle();

private:
    enum class ImageUse { Check, Open, Neither };

    ImageUse useOfImage(const QString& path);
    bool offerToLessons(const QString& path);
    std::optional<Deck> read(const QString& path);
    bool saveTo(const QString& path);
    void setPath(const QString& path);

    Document& document_;
    Preferences& preferences_;
    QWidget& window_;
    QString path_;
    Recovery recovery_;
};

} // namespace barylab
