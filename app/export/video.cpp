#include "app/export/video.h"

#include <QFileInfo>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace barylab {
namespace {

QStringList encoderArguments(const QString& path, QSize size, int framesPerSecond) {
    QStringList arguments{"-loglevel",
                          "error",
                          "-f",
                          "rawvideo",
                          "-pixel_format",
                          "rgba",
                          "-video_size",
                          QString("%1x%2").arg(size.width()).arg(size.height()),
                          "-framerate",
                          QString::number(framesPerSecond),
                          "-i",
                          "pipe:0"};
    // A palette for each frame, since one for all would hold every frame in memory. Players want
    // MP4 in 4:2:0, which needs even sides.
    if (formatOfPath(path) == Format::Gif)
        arguments << "-vf"
                  << "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1";
    else
        arguments << "-vf"
                  << "crop=trunc(iw/2)*2:trunc(ih/2)*2"
                  << "-pix_fmt"
                  << "yuv420p"
                  << "-r" << QString::number(std::max(framesPerSecond, 24));
    return arguments << "file:" + QFileInfo(path).absoluteFilePath(); // never taken for an option or a URL
}

} // namespace

void writeVideo(const QString& path, Pages& pages, const ExportOptions& options, const Progress& progress) {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Error(
            Text::tr("GIF and MP4 need ffmpeg, which is not installed; install it, or export numbered PNGs"));

    QProcess ffmpeg;
    const auto stop = qScopeGuard([&] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    const auto failure = [&] {
        ffmpeg.waitForFinished();
        const QString said =
            QString::fromLocal8Bit(ffmpeg.readAllStandardError()).trimmed().section('\n', -1);
        return Error(Text::tr("ffmpeg failed: %1").arg(said.isEmpty() ? ffmpeg.errorString() : said));
    };
    const StepRange range = pages.range();
    QSize size;
    for (int index = range.first; index <= range.last; ++index) {
        progress(index - range.first, range.count());
        const QImage frame =
            renderImage(pages.at(index), options.picture).convertToFormat(QImage::Format_RGBA8888);
        if (index == range.first) {
            size = frame.size();
            ffmpeg.start(program, encoderArguments(path, size,
                                                   options.sequence.framesPerSecond.value_or(
                                                       options.sequence.isMotion() ? 30 : 1)));
        }
        if (frame.size() != size)
            throw InputError(Text::tr("the frames of an animation must keep one size"));
        ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0)
            if (!ffmpeg.waitForBytesWritten(-1))
                throw failure();
    }
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() != QProcess::NotRunning && !ffmpeg.waitForFinished(100))
        progress(range.count(), range.count());
    if (ffmpeg.error() != QProcess::UnknownError || ffmpeg.exitCode() != 0)
        throw failure();
}

} // namespace barylab
