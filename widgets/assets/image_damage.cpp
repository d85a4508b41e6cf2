#include "widgets/assets/image_damage.h"

#include <QRegularExpression>
#include <QtEndian>

#include <atomic>
#include <mutex>

namespace barylab {
namespace {

bool pngIsCutOff(const QByteArray& bytes) {
    constexpr qint64 signature = 8, chunkFrame = 12; // length, type and checksum
    for (qint64 at = signature; at + chunkFrame <= bytes.size();
         at += chunkFrame + qFromBigEndian<quint32>(bytes.constData() + at))
        if (bytes.mid(at + 4, 4) == "IEND")
            return false;
    return true;
}

/// Segments are skipped by their lengths, since a thumbnail inside one has an end marker of its own.
bool jpegIsCutOff(const QByteArray& bytes) {
    constexpr int endOfImage = 0xD9;
    for (qint64 at = bytes.indexOf('\xFF'); at >= 0 && at + 1 < bytes.size();
         at = bytes.indexOf('\xFF', at + 1)) {
        const int marker = static_cast<uchar>(bytes[at + 1]);
        if (marker == endOfImage)
            return false;
        const bool hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > endOfImage);
        if (hasLength && at + 3 < bytes.size())
            at += 1 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    }
    return true;
}

bool bmpIsCutOff(const QByteArray& bytes) {
    constexpr qint64 fileHeader = 14, oldInfoHeader = 12, infoHeader = 40;
    if (bytes.size() < fileHeader + oldInfoHeader)
        return true;
    const auto word = [&](int at) -> qint64 { return qFromLittleEndian<quint16>(bytes.constData() + at); };
    const auto size = [&](int at) {
        return std::abs(qint64{qFromLittleEndian<qint32>(bytes.constData() + at)});
    };
    const qint64 room = bytes.size() - size(10);
    const auto lacksRows = [&](qint64 width, qint64 height, qint64 bits) {
        return height > 0 && room / height < (width * bits + 31) / 32 * 4;
    };
    if (size(fileHeader) == oldInfoHeader)
        return lacksRows(word(18), word(20), word(24));
    if (bytes.size() < fileHeader + infoHeader)
        return true;
    const bool runLengths = size(30) == 1 || size(30) == 2;
    return runLengths ? room < size(34) : lacksRows(size(18), size(22), word(28));
}

thread_local QStringList* keptMessages = nullptr;
std::atomic<QtMessageHandler> usualHandler = nullptr;
std::mutex handlerMutex;
int handlerUsers = 0;

void keepOrPassOn(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (keptMessages && type != QtFatalMsg)
        keptMessages->append(message);
    else if (const QtMessageHandler usual = usualHandler)
        usual(type, context, message);
}

} // namespace

bool isCutOff(const QByteArray& bytes, const QByteArray& format) {
    return format == "png" ? pngIsCutOff(bytes) : format == "jpeg" ? jpegIsCutOff(bytes) : bmpIsCutOff(bytes);
}

DecoderWarnings::DecoderWarnings() {
    const std::scoped_lock lock(handlerMutex);
    keptMessages = &messages_;
    if (handlerUsers++ == 0)
        usualHandler = qInstallMessageHandler(keepOrPassOn);
}

DecoderWarnings::~DecoderWarnings() {
    const std::scoped_lock lock(handlerMutex);
    keptMessages = nullptr;
    if (--handlerUsers == 0)
        qInstallMessageHandler(usualHandler);
}

QString DecoderWarnings::damage() const {
    // Some cameras leave a few spare bytes between segments, which costs no pixels.
    static const QRegularExpression lost(R"(^Corrupt JPEG data: (?!\d extraneous))");
    return messages_.filter(lost).value(0);
}

bool pngChecksumsHold(const QByteArray& bytes) {
    constexpr qint64 signature = 8, field = 4;
    constexpr quint32 polynomial = 0xEDB88320;
    for (qint64 at = signature; at + 3 * field <= bytes.size();) {
        const qint64 length = field + qFromBigEndian<quint32>(bytes.constData() + at);
        if (at + 2 * field + length > bytes.size())
            return false;
        const QByteArrayView chunk(bytes.constData() + at + field, length);
        quint32 sum = ~0U;
        for (const char byte : chunk) {
            sum ^= static_cast<uchar>(byte);
            for (int bit = 0; bit < 8; ++bit)
                sum = sum >> 1 ^ (sum & 1) * polynomial;
        }
        if (~sum != qFromBigEndian<quint32>(chunk.end()))
            return false;
        if (chunk.startsWith("IEND"))
            break;
        at += 2 * field + length;
    }
    return true;
}

} // namespace barylab
