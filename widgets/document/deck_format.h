#pragma once

#include "widgets/document/deck.h"

/// The `.barylab` format, which docs/file-format.md describes.
namespace barylab {

constexpr int deckFormatVersion = 1;
constexpr qint64 maxDeckBytes = 32 << 20;

/// Whether a later version saved it, with things that this one would lose.
bool isNewerDocument(const QByteArray& bytes);

QByteArray writeDeck(const Deck& deck, const FilePaths& paths = {});

/// Reads JSON in any Unicode encoding, and checks every value. Throws InputError.
Deck readDeck(const QByteArray& bytes, const Catalogue& catalogue, const FilePaths& paths = {});

} // namespace barylab
