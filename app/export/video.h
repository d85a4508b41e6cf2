#pragma once

#include "app/export/pictures.h"

namespace barylab {

/// Encodes the pages as GIF or MP4, by the path's extension, with the ffmpeg on the PATH.
void writeVideo(const QString& path, Pages& pages, const ExportOptions& options, const Progress& progress);

} // namespace barylab
