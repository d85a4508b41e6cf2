#include "widgets/document/files.h"

#include "widgets/document/deck_format.h"
#include "widgets/document/picture_state.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace barylab {

QString cannotWrite(const QString& path, const QString& cause) {
    return Text::tr("cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause);
}

void checkWritable(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        throw InputError(cannotWrite(path, Text::tr("not a regular file")));
    if (info.exists() && !info.isWritable())
        throw InputError(cannotWrite(path, Text::tr("the file is read-only")));
    if (!info.dir().exists())
        throw InputError(cannotWrite(path, Text::tr("its folder does not exist")));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    checkWritable(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw InputError(cannotWrite(path, file.errorString()));
    write(file);
    // QSaveFile 6.4 overlooks a failure of its own last flush, as on a full disk.
    if (!file.flush() || !file.commit())
        throw Error(cannotWrite(path, file.errorString()));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

bool isPicturePath(const QString& path) {
    return path.endsWith(".png", Qt::CaseInsensitive) || path.endsWith(".svg", Qt::CaseInsensitive);
}

Deck loadDeck(const QString& path, const Catalogue& catalogue) {
    const bool picture = isPicturePath(path);
    const QByteArray bytes = readFile(path, picture ? maxPictureBytes : maxDeckBytes);
    return within(QDir::toNativeSeparators(path), [&] {
        return readDeck(picture ? stateInPicture(bytes) : bytes, catalogue, {QFileInfo(path).absolutePath()});
    });
}

void saveDeck(const QString& path, const Deck& deck) {
    const QByteArray bytes = writeDeck(deck.withASlide(), {QFileInfo(path).absolutePath()});
    if (bytes.size() > maxDeckBytes) // it would not open again
        within(QDir::toNativeSeparators(path),
               [] { throw InputError(Text::tr("larger than the limit of %1 MB").arg(maxDeckBytes >> 20)); });
    if (const QFileInfo old(path); old.isFile() && old.isReadable() && old.size() <= maxDeckBytes &&
                                   isNewerDocument(readFile(path, maxDeckBytes)))
        throw InputError(cannotWrite(path, Text::tr("a newer Barylab saved it; choose another name")));
    writeFile(path, bytes);
}

} // namespace barylab
