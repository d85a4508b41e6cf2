#include "app/check/student_image.h"

#include "widgets/assets/image_damage.h"
#include "widgets/assets/read_file.h"
#include "widgets/style/text.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QStringDecoder>

#include <cctype>
#include <charconv>

namespace barylab::check {
namespace {

constexpr qint64 maxImageBytes = 256 << 20;

[[noreturn]] void refuseAsDamaged(const QString& cause) {
    throw InputError(Text::tr("the image is damaged: %1").arg(cause));
}

[[noreturn]] void refuseAsCutOff() {
    throw InputError(Text::tr("the image is damaged: the file ends before the picture does"));
}

void checkSize(QSize size, const Vec2i& wanted) {
    if (size != QSize(wanted.x(), wanted.y()))
        throw InputError(Text::tr("the image is %1 × %2 pixels").arg(size.width()).arg(size.height()));
}

/// Qt's reader pads a short PPM and wraps values that are too large, which would hide the student's bug.
class PpmReader {
public:
    explicit PpmReader(QByteArray bytes) : bytes_(std::move(bytes)) {}

    StudentImage read(const Vec2i& wanted) {
        constexpr int most = std::numeric_limits<int>::max();
        const int width = number(1, most);
        checkSize({width, number(1, most)}, wanted);
        const int maxValue = number(1, 65535);
        const bool binary = bytes_[1] == '6';
        const int valueBytes = maxValue > 255 ? 2 : 1;
        if (binary)
            findRaster(qsizetype{3} * valueBytes * wanted.prod());
        const auto channel = [&] {
            int value = binary ? 0 : number(0, maxValue);
            for (int i = 0; binary && i < valueBytes; ++i)
                value = value * 256 + static_cast<uchar>(bytes_[at_++]);
            if (value > maxValue)
                refuseValue(QByteArray::number(value), 0, maxValue);
            return (value * 255 + maxValue / 2) / maxValue;
        };
        QImage image(wanted.x(), wanted.y(), QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) {
                const std::array rgb{channel(), channel(), channel()};
                image.setPixel(x, y, qRgb(rgb[0], rgb[1], rgb[2]));
            }
        if (!word().isEmpty())
            refuseAsDamaged(Text::tr("it holds more pixels than its header says"));
        return {image, 254 / maxValue};
    }

private:
    bool atSpace() const { return std::isspace(static_cast<uchar>(bytes_[at_])) != 0; }

    QByteArrayView word() {
        for (bool comment = false; at_ < bytes_.size(); ++at_) {
            comment = bytes_[at_] == '#' || (comment && bytes_[at_] != '\n' && bytes_[at_] != '\r');
            if (!comment && !atSpace())
                break;
        }
        const qsizetype start = at_;
        while (at_ < bytes_.size() && !atSpace() && bytes_[at_] != '#')
            ++at_;
        return {bytes_.constData() + start, at_ - start};
    }

    [[noreturn]] static void refuseValue(const QByteArray& text, int min, int max) {
        const QString printable = QString::fromLatin1(text.left(12).toPercentEncoding(",+()"));
        refuseAsDamaged(Text::tr("it has “%1” where a whole number from %2 to %3 belongs")
                            .arg(printable, QString::number(min), QString::number(max)));
    }

    int number(int min, int max) {
        const QByteArrayView text = word();
        if (text.isEmpty())
            refuseAsCutOff();
        int value = 0;
        const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
        if (error != std::errc() || end != text.end() || value < min || value > max)
            refuseValue(text.toByteArray(), min, max);
        return value;
    }

    /// One character ends the header. Windows makes it two, and in text mode does the same to every 10
    /// among the pixels.
    void findRaster(qsizetype length) {
        const bool crlf = bytes_.mid(at_, 2) == "\r\n" && bytes_.size() - at_ - 1 > length;
        bytes_ = bytes_.mid(at_ + (crlf ? 2 : 1));
        at_ = 0;
        if (crlf && bytes_.size() > length)
            if (QByteArray undone = QByteArray(bytes_).replace("\r\n", "\n"); undone.size() >= length)
                bytes_ = std::move(undone);
        if (bytes_.size() < length)
            refuseAsCutOff();
    }

    QByteArray bytes_;
    qsizetype at_ = 2;
};

StudentImage decodeImage(QByteArray bytes, const Vec2i& wanted) {
    // PowerShell saves a program's output with a byte order mark, and often as UTF-16.
    if (const auto encoding = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    if (bytes.startsWith("P3") || bytes.startsWith("P6"))
        return PpmReader(bytes).read(wanted);

    const DecoderWarnings quiet;
    const QByteArray format = bytes.startsWith("\x89PNG") ? "png" : "bmp";
    if (format == "bmp" && !bytes.startsWith("BM"))
        throw InputError(bytes.isEmpty() ? Text::tr("the file is empty")
                                         : Text::tr("not a PNG, PPM (P3 or P6) or BMP image"));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    if (isCutOff(bytes, format))
        refuseAsCutOff();
    if ((format == "png" && !pngChecksumsHold(bytes)) || !reader.size().isValid())
        refuseAsDamaged(Text::tr("its pixels cannot be decoded"));
    checkSize(reader.size(), wanted);
    const QImage image = reader.read();
    if (image.isNull())
        refuseAsDamaged(Text::tr("its pixels cannot be decoded"));
    constexpr int fiveBitStep = 8;
    const bool highColour = format == "bmp" && bytes.size() > 28 && bytes[14] >= 40 && bytes[28] == 16;
    return {image.convertToFormat(QImage::Format_ARGB32), highColour ? fiveBitStep : 0};
}

} // namespace

const QStringList& imageExtensions() {
    static const QStringList extensions{"png", "ppm", "bmp"};
    return extensions;
}

StudentImage readStudentImage(const QString& path, const Vec2i& wanted) {
    try {
        const QByteArray bytes = readFile(path, maxImageBytes);
        return within(QDir::toNativeSeparators(path), [&] { return decodeImage(bytes, wanted); });
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1; this scene needs an image of %2 × %3 pixels")
                             .arg(error.message(), QString::number(wanted.x()), QString::number(wanted.y())));
    }
}

} // namespace barylab::check
