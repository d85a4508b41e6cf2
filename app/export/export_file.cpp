#include "app/export/export_file.h"

#include "app/export/video.h"
#include "app/export/worked_solution.h"
#include "widgets/compare/comparison.h"
#include "widgets/document/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace barylab {
namespace {

/// Has `write` make the files in a scratch folder beside their places, then moves them in.
void writeStaged(const QStringList& paths, const std::function<void(const QStringList&)>& write) {
    for (const QString& path : paths)
        checkWritable(path);
    const QTemporaryDir stage(QFileInfo(paths.front()).dir().filePath(".barylab-XXXXXX"));
    if (!stage.isValid())
        throw InputError(cannotWrite(paths.front(), stage.errorString()));
    QStringList staged;
    for (const QString& path : paths)
        staged << stage.filePath(QFileInfo(path).fileName());
    write(staged);
    for (int i = 0; i < paths.size(); ++i) {
        std::error_code error;
        std::filesystem::rename(staged[i].toStdU16String(), paths[i].toStdU16String(), error);
        if (error)
            throw Error(cannotWrite(paths[i], QString::fromStdString(error.message())));
    }
}

} // namespace

QStringList exportedPaths(const QString& path, const Pages& pages) {
    const Format format = formatOfPath(path);
    if (!pages.numbered() || (format != Format::Png && format != Format::Svg))
        return {path};
    const qsizetype dot = path.lastIndexOf('.');
    QStringList paths;
    for (int index = pages.range().first; index <= pages.range().last; ++index)
        paths << path.left(dot) + QString("-%1").arg(index + 1, 4, 10, QChar('0')) + path.mid(dot);
    return paths;
}

void checkExport(Format format, const Pages& pages, const ExportOptions& options) {
    const bool written = isWorkedSolution(format);
    checkPageCount(pages.range().count(),
                   written ? SequenceOptions::maxWrittenSteps : SequenceOptions::maxPictures);
    const PictureOptions& picture = options.picture;
    if (picture.buffer && format != Format::Png && !isVideo(format))
        throw InputError(Text::tr("--buffer writes pixels, so it needs PNG, GIF or MP4"));
    if (!written && picture.crop && (isVideo(format) || options.sequence.isMotion()))
        throw InputError(
            Text::tr("the frames of an animation must keep one size, so they cannot be cropped"));
    if (picture.transparent && isVideo(format))
        throw InputError(Text::tr("a transparent animation needs numbered PNGs, not GIF or MP4"));
}

QStringList exportDeck(const QString& path, const Deck& deck, const ExportOptions& options,
                       const Progress& progress) {
    const Format format = formatOfPath(path);
    Pages pages(deck, options.sequence);
    checkExport(format, pages, options);
    if (options.picture.part == Part::Compare && !isWorkedSolution(format))
        for (const Slide& slide :
             options.sequence.wholeDeck ? deck.withASlide().slides : std::vector{deck.current()})
            within(slide.shownTitle(), [&] { checkComparable(slide.setup); });
    QStringList paths = exportedPaths(path, pages);
    const StepRange range = pages.range();
    const auto finishing = [&] { progress(range.count(), range.count()); }; // the last chance to cancel

    if (isVideo(format)) {
        writeStaged(paths,
                    [&](const QStringList& staged) { writeVideo(staged.front(), pages, options, progress); });
    } else if (format == Format::Png || format == Format::Svg) {
        writeStaged(paths, [&](const QStringList& staged) {
            for (int i = 0; i < range.count(); ++i) {
                progress(i, range.count());
                writeFile(staged[i], (format == Format::Png ? renderPng : renderSvg)(
                                         pages.at(range.first + i), options.picture));
            }
            finishing();
        });
    } else {
        writeFile(path, [&](QIODevice& file) {
            if (format == Format::Pdf)
                writePdf(file, pages, options.picture, progress);
            else
                file.write(workedSolution(pages, format, options.picture.decimals, progress).toUtf8());
            finishing();
        });
    }
    return paths;
}

} // namespace barylab
