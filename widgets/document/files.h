#pragma once

#include "widgets/assets/read_file.h"
#include "widgets/document/deck.h"

class QIODevice;

namespace barylab {

/// The message for a file that could not be written.
QString cannotWrite(const QString& path, const QString& cause);
/// Throws InputError for a path that plainly cannot be written.
void checkWritable(const QString& path);

/// Writes a file whole or not at all: on any failure an existing file stays as it was. Throws
/// InputError for a path that cannot be written, and Error if writing fails.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// Opens a `.barylab` file, or a PNG or SVG that Barylab exported. Throws InputError.
Deck loadDeck(const QString& path, const Catalogue& catalogue);
void saveDeck(const QString& path, const Deck& deck);

/// Whether `loadDeck` takes the file for an exported picture, which must never be saved over.
bool isPicturePath(const QString& path);

} // namespace barylab
