#pragma once

#include "app/export/pages.h"

class QPainter;

namespace barylab {

/// Paints the chosen part of a page, without its background, over `options.size` from the origin.
/// The painter must come from `paintOn`.
void paintPage(QPainter& painter, const Page& page, const PictureOptions& options);

/// The part of `options.size` that goes into the output: all of it, unless cropping.
QRect outputBox(const Page& page, const PictureOptions& options);

} // namespace barylab
