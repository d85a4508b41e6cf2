#pragma once

#include "app/export/pages.h"

#include <QImage>

class QIODevice;

namespace barylab {

/// Called before each page with the number done and the total. It cancels by throwing.
using Progress = std::function<void(int done, int total)>;

QImage renderImage(const Page& page, const PictureOptions& options);

/// PNG and SVG carry the page's slide, so that they can be opened again.
QByteArray renderPng(const Page& page, const PictureOptions& options);
QByteArray renderSvg(const Page& page, const PictureOptions& options);
QByteArray renderPdf(const Page& page, const PictureOptions& options);

void writePdf(QIODevice& output, Pages& pages, const PictureOptions& options, const Progress& progress);

} // namespace barylab
