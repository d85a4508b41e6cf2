#include "widgets/assets/read_file.h"

#include "widgets/style/text.h"

#include <QDir>
#include <QFile>

namespace barylab {

QByteArray readFile(const QString& path, qint64 maxBytes) {
    return within(QDir::toNativeSeparators(path), [&] {
        const QFileInfo info(path);
        if (!info.isFile())
            throw InputError(info.exists() ? Text::tr("not a regular file") : Text::tr("no such file"));
        if (info.size() > maxBytes)
            throw InputError(Text::tr("larger than the limit of %1 MB").arg(maxBytes >> 20));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(file.errorString());
        return file.read(info.size()); // a system file may claim to be empty, and never end
    });
}

void checkExtension(const QString& path, const QStringList& extensions) {
    if (!extensions.contains(QFileInfo(path).suffix().toLower()))
        within(QDir::toNativeSeparators(path), [&] {
            throw InputError(
                Text::tr("unknown format; the name must end in one of .%1").arg(extensions.join(", .")));
        });
}

} // namespace barylab
