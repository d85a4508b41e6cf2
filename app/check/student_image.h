#pragma once

#include "core/math/vector.h"

#include <QImage>

namespace barylab::check {

struct StudentImage {
    QImage pixels;
    int coarseness = 0; ///< how far, of 255, a file with few levels may lie from the colour that was meant
};

const QStringList& imageExtensions();

/// Reads a PNG, PPM or BMP of the wanted size. Throws InputError, which names the file and that size.
StudentImage readStudentImage(const QString& path, const Vec2i& wanted);

} // namespace barylab::check
