#pragma once

#include "app/export/pages.h"
#include "widgets/style/progress.h"

#include <QImage>

class QIODevice;

namespace barylab {

QImage renderImage(const Page& page, const PictureOptions& options);

/// PNG and SVG carry the page's slide, so that they can be opened again.
QByteArray renderPng(const Page& page, const PictureOptions& options);
QByteArray renderSvg(const Page& page, const PictureOptions& options);
QByteArray renderPdf(const Page& page, const PictureOptions& options);

void writePdf(QIODevice& output, Pages& pages, const PictureOptions& options, const Progress& progress);

} // namespace barylab
