#include "widgets/document/picture_state.h"

#include "widgets/document/deck_format.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QXmlStreamReader>

namespace barylab {
namespace {

constexpr auto pngKey = "Barylab";
constexpr auto pngPartKey = "BarylabPart";
constexpr auto svgNamespace = "urn:barylab:document";

/// Base64, since both formats are free to change the white space of text.
QByteArray encodedState(Slide slide) {
    slide.notes.clear();
    return writeDeck(Deck::ofSlide(slide), {.namesOnly = true}).toBase64();
}

QString encodedStateIn(const QByteArray& picture) {
    if (picture.startsWith("\x89PNG")) {
        if (picture.lastIndexOf("IEND") < 0)
            return {}; // cut short, which libpng would complain of on standard error
        QBuffer buffer;
        buffer.setData(picture);
        return QImageReader(&buffer, "png").text(pngKey);
    }
    QXmlStreamReader xml(picture);
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            xml.namespaceUri() == QLatin1String(svgNamespace))
            return xml.readElementText();
    return {};
}

} // namespace

void embedInPng(QImage& image, const Slide& slide) {
    image.setText(pngKey, QString::fromLatin1(encodedState(slide)));
}

void embedInSvg(QByteArray& svg, const Slide& slide) {
    svg.insert(svg.indexOf("<defs>"), QByteArray("<metadata><document xmlns=\"") + svgNamespace + "\">" +
                                          encodedState(slide) + "</document></metadata>\n");
}

void markAsBuffer(QImage& image) {
    image.setText(pngPartKey, "buffer");
}

bool holdsBuffer(const QByteArray& picture) {
    QBuffer buffer;
    buffer.setData(picture);
    return QImageReader(&buffer, "png").text(pngPartKey) == "buffer";
}

QByteArray stateInPicture(const QByteArray& picture) {
    const QString encoded = encodedStateIn(picture);
    if (encoded.isEmpty())
        throw InputError(Text::tr(
            "this picture holds no Barylab state; it is damaged, or another program made or resaved it"));
    return QByteArray::fromBase64(encoded.toLatin1());
}

} // namespace barylab
