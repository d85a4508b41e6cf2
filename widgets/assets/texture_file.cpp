#include "widgets/assets/texture_file.h"

#include "widgets/assets/file_cache.h"
#include "widgets/assets/image_damage.h"
#include "widgets/assets/read_file.h"
#include "widgets/style/text.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace barylab {

std::shared_ptr<const Texture> decodeTexture(const QByteArray& bytes) {
    const DecoderWarnings warnings;
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"png", "jpeg", "bmp"}.contains(format))
        throw InputError(Text::tr("not a PNG, JPEG or BMP image"));
    if (isCutOff(bytes, format))
        throw InputError(Text::tr("the image is damaged: the file ends before the picture does"));
    if (std::max(reader.size().width(), reader.size().height()) > Texture::maxSide)
        throw InputError(Text::tr("larger than the limit of %1 pixels a side").arg(Texture::maxSide));
    QImageReader::setAllocationLimit(0); // the limit above stands in for Qt's, which is lower
    const QImage read = reader.read().convertToFormat(QImage::Format_RGB32);
    if (const QString damage = warnings.damage(); read.isNull() || !damage.isEmpty())
        throw InputError(Text::tr("the image is damaged: %1")
                             .arg(damage.isEmpty() ? Text::tr("its pixels cannot be decoded") : damage));
    return std::make_shared<const Texture>(Vec2i(read.width(), read.height()),
                                           reinterpret_cast<const Argb*>(read.constBits()));
}

const QStringList& textureExtensions() {
    static const QStringList extensions{"png", "jpg", "jpeg", "bmp"};
    return extensions;
}

std::shared_ptr<const Texture> loadTexture(const QString& path) {
    checkExtension(path, textureExtensions());
    return readOnce<Texture>(QFileInfo(path), [&] {
        const QByteArray bytes = readFile(path, maxTextureBytes);
        return within(QDir::toNativeSeparators(path), [&] { return decodeTexture(bytes); });
    });
}

} // namespace barylab
