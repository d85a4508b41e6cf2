#pragma once

#include <QByteArray>
#include <QStringList>

namespace barylab {

/// Reads a regular file of at most `maxBytes`. Throws InputError, which names the file.
QByteArray readFile(const QString& path, qint64 maxBytes);

/// Throws InputError, which names the file, unless its name ends in one of the extensions.
void checkExtension(const QString& path, const QStringList& extensions);

} // namespace barylab
