#include "widgets/assets/texture_file.h"

#include "widgets/style/text.h"

#include <QBuffer>
#include <QImageReader>

namespace barylab {

std::shared_ptr<const Image<Argb>> decodeTexture(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!QByteArrayList{"png", "jpeg", "bmp"}.contains(reader.format()))
        throw InputError(Text::tr("not a PNG, JPEG or BMP image"));
    if (std::max(reader.size().width(), reader.size().height()) > maxTextureSide)
        throw InputError(Text::tr("larger than the limit of %1 pixels a side").arg(maxTextureSide));
    QImageReader::setAllocationLimit(0); // the limit above stands in for Qt's, which is lower
    const QImage read = reader.read().convertToFormat(QImage::Format_RGB32);
    if (read.isNull())
        throw InputError(reader.errorString());
    auto image = std::make_shared<Image<Argb>>(read.width(), read.height());
    std::copy_n(reinterpret_cast<const Argb*>(read.constBits()), read.sizeInBytes() / sizeof(Argb),
                image->row(0));
    return image;
}

} // namespace barylab
