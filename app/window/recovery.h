#pragma once

#include "widgets/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace barylab {

/// Keeps a private copy of unsaved work, at most half a second old, in case the program is killed.
class Recovery : public QObject {
public:
    /// The copy that a program which no longer runs left behind. It is ours while `lock` lives.
    struct Orphan {
        QString file;
        QString documentPath; ///< where the work came from, if it had been saved before
        std::shared_ptr<QLockFile> lock;

        void discard() const;
    };

    /// `path` gives the document's own file, if any.
    Recovery(Document& document, std::function<QString()> path);
    /// The program ended in the normal way, so the copy goes.
    ~Recovery() override;

    /// Returns once the copy is on disk, or false if it could not be written.
    bool writeNow();
    /// The newest one.
    static std::optional<Orphan> findOrphan();

private:
    void write();

    Document& document_;
    std::function<QString()> path_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
    QThreadPool writer_;
};

} // namespace barylab
