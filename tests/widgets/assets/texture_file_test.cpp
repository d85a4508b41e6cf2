#include "tests/support/printing.h"
#include "widgets/assets/texture_file.h"
#include "widgets/style/text.h"

#include <QBuffer>
#include <QImage>

namespace barylab::testing {
namespace {

QByteArray encodedAs(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 95);
    return buffer.data();
}

QImage busyImage() {
    QImage image(37, 23, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgb(x * 67 % 256, y * 41 % 256, x * y % 256));
    return image;
}

QString refusalOfImage(const QByteArray& bytes) {
    try {
        decodeTexture(bytes);
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

/// Puts an APP1 segment straight after the JPEG's start marker.
QByteArray withExif(QByteArray jpeg, int orientation, const QByteArray& thumbnail = {}) {
    const QByteArray body = QByteArray::fromHex("457869660000 4d4d002a00000008 0001 0112 0003 00000001 00") +
                            static_cast<char>(orientation) + QByteArray(6, 0) + thumbnail;
    const auto length = body.size() + 2;
    return jpeg.insert(2, QByteArray("\xFF\xE1") + static_cast<char>(length >> 8) +
                              static_cast<char>(length) + body);
}

} // namespace

TEST(TextureFile, OneCutOffAnywhereIsRefused) {
    for (const char* format : {"png", "jpeg", "bmp"}) {
        const QByteArray whole = encodedAs(busyImage(), format);
        EXPECT_EQ(decodeTexture(whole)->size().x(), 37);
        EXPECT_EQ(decodeTexture(whole + "trailing bytes")->size().y(), 23);
        for (qsizetype size = whole.size() - 1; size > 32; size -= 7)
            ASSERT_TRUE(refusalOfImage(whole.left(size)).contains("ends before")) << format << " " << size;
    }
}

TEST(TextureFile, AThumbnailsEndIsNotThePicturesEnd) {
    const QByteArray jpeg = encodedAs(busyImage(), "jpeg");
    EXPECT_TRUE(refusalOfImage(withExif(jpeg, 1, jpeg)).isEmpty());
    EXPECT_TRUE(refusalOfImage(withExif(jpeg, 1, jpeg).chopped(100)).contains("ends before"));
}

TEST(TextureFile, DamageInTheMiddleIsRefused) {
    QByteArray jpeg = encodedAs(busyImage(), "jpeg");
    EXPECT_TRUE(refusalOfImage(jpeg.remove(jpeg.size() - 400, 300)).contains("damaged"));
    QByteArray png = encodedAs(busyImage(), "png");
    EXPECT_TRUE(refusalOfImage(png.replace(png.size() / 2, 4, "oops")).contains("damaged"));
}

TEST(TextureFile, TheLimitOfASideIsExact) {
    for (const char* format : {"png", "jpeg", "bmp"}) {
        QImage image(1, Texture::maxSide + 1, QImage::Format_RGB32);
        image.fill(Qt::red);
        EXPECT_TRUE(refusalOfImage(encodedAs(image, format)).contains("16384")) << format;
        EXPECT_EQ(decodeTexture(encodedAs(image.copy(0, 0, 1, Texture::maxSide), format))->size().y(), 16384);
    }
}

TEST(TextureFile, EveryExifOrientationComesOutUpright) {
    // Where the stored top left belongs, by the EXIF standard's table: 0 or 1 across, then down.
    constexpr std::array<std::array<int, 2>, 8> corners{
        {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    QImage stored(32, 16, QImage::Format_RGB32);
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 32; ++x)
            stored.setPixelColor(x, y, x < 8 && y < 8 ? Qt::white : Qt::black);
    for (int tag = 1; tag <= 8; ++tag) {
        const auto image = decodeTexture(withExif(encodedAs(stored, "jpeg"), tag));
        EXPECT_EQ(image->size().x(), tag <= 4 ? 32 : 16) << tag;
        const auto [right, down] = corners[tag - 1];
        const Sampler nearest{TextureFilter::Nearest, TextureWrap::Clamp};
        EXPECT_GT(colourAt(*image, {right, 1 - down}, nearest).mean(), 0.8) << tag;
    }
}

} // namespace barylab::testing
