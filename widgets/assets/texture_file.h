#pragma once

#include "core/scene/texture.h"

#include <QByteArray>
#include <QStringList>

#include <memory>

namespace barylab {

constexpr qint64 maxTextureBytes = 256 << 20;

/// Decodes a PNG, JPEG or BMP, upright by its EXIF tag. Throws InputError.
std::shared_ptr<const Texture> decodeTexture(const QByteArray& bytes);

const QStringList& textureExtensions();

/// Reads such a file, unless it is in use already. Throws InputError, which names it.
std::shared_ptr<const Texture> loadTexture(const QString& path);

} // namespace barylab
