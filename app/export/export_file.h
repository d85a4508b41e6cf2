#pragma once

#include "app/export/pictures.h"

namespace barylab {

/// Exports in the format of the path's extension, and returns the files written. A sequence of PNGs
/// or SVGs becomes `NAME-0001.png` and so on. Nothing on disk changes until all of it is ready, so a
/// failed or cancelled export leaves existing files as they were. Throws Error.
QStringList exportDeck(
    const QString& path, const Deck& deck, const ExportOptions& options,
    const Progress& progress = [](int, int) {});

/// The files that `exportDeck` would write.
QStringList exportedPaths(const QString& path, const Pages& pages);

/// Throws InputError for options that do not go together.
void checkExport(Format format, const Pages& pages, const ExportOptions& options);

} // namespace barylab
