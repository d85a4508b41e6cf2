#include "app/window/recovery.h"

#include "widgets/document/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace barylab {
namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void removeCopy(const QString& file) {
    QFile::remove(file);
    QFile::remove(file + ".path");
}

} // namespace

void Recovery::Orphan::discard() const {
    removeCopy(file);
}

Recovery::Recovery(Document& document, std::function<QString()> path)
    : document_(document), path_(std::move(path)),
      file_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".barylab")),
      lock_(file_ + ".lock") {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(500);
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    const auto schedule = [this] {
        if (!timer_.isActive())
            timer_.start();
    };
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, schedule);
}

Recovery::~Recovery() {
    writer_.waitForDone();
    removeCopy(file_);
}

void Recovery::write() {
    // On another thread, since flushing to disk would make a drag stutter.
    writer_.clear();
    writer_.start([this, clean = document_.undoStack().isClean(), deck = document_.deck(), path = path_()] {
        if (clean)
            return removeCopy(file_);
        try {
            if (!lock_.isLocked() && recoveryFolder().mkpath(".")) {
                QFile::setPermissions(recoveryFolder().path(),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
                lock_.tryLock();
            }
            writeFile(file_ + ".path", path.toUtf8());
            saveDeck(file_, deck);
        } catch (const Error& error) {
            QMetaObject::invokeMethod(this, [this, cause = error.message()] {
                emit document_.refused(
                    Text::tr("No recovery copy could be kept, so save your work: %1").arg(cause));
                document_.undoStack().disconnect(this); // once is enough
            });
        }
    });
}

bool Recovery::writeNow() {
    write();
    writer_.waitForDone();
    return QFile::exists(file_);
}

std::optional<Recovery::Orphan> Recovery::findOrphan() {
    for (const QFileInfo& info : recoveryFolder().entryInfoList({"*.barylab"}, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(info.filePath() + ".lock");
        lock->setStaleLockTime(0); // stale only if its program has gone, however old
        if (!lock->tryLock())
            continue;
        QFile path(info.filePath() + ".path");
        return Orphan{info.filePath(),
                      path.open(QIODevice::ReadOnly) ? QString::fromUtf8(path.readAll()) : QString(), lock};
    }
    return {};
}

} // namespace barylab
