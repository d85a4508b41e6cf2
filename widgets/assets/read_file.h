#pragma once

#include <QByteArray>
#include <QString>

namespace barylab {

/// Reads a regular file of at most `maxBytes`. Throws InputError, which names the file.
QByteArray readFile(const QString& path, qint64 maxBytes);

} // namespace barylab
