#pragma once

#include "core/math/image.h"

#include <QByteArray>

#include <memory>

namespace barylab {

constexpr int maxTextureSide = 16384;
constexpr qint64 maxTextureBytes = 256 << 20;

/// Decodes a PNG, JPEG or BMP, upright by its EXIF tag. Throws InputError.
std::shared_ptr<const Image<Argb>> decodeTexture(const QByteArray& bytes);

} // namespace barylab
