#pragma once

#include <QByteArray>
#include <QStringList>

/// Qt fills in what is missing from a JPEG or a BMP and reports success, so damage is looked for here.
namespace barylab {

/// Whether a file ends before its picture does. `format` is png, jpeg or bmp.
bool isCutOff(const QByteArray& bytes, const QByteArray& format);

/// To be asked first, since libpng would complain of a bad checksum on standard error.
bool pngChecksumsHold(const QByteArray& bytes);

/// While it lives, it keeps the warnings that Qt's decoders log on this thread.
class DecoderWarnings {
public:
    DecoderWarnings();
    ~DecoderWarnings();
    DecoderWarnings(const DecoderWarnings&) = delete;
    DecoderWarnings& operator=(const DecoderWarnings&) = delete;

    /// The first that means lost pixels, or an empty string.
    QString damage() const;

private:
    QStringList messages_;
};

} // namespace barylab
