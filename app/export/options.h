#pragma once

#include "widgets/document/deck.h"

#include <QSize>

namespace barylab {

enum class Format { Png, Svg, Pdf, Gif, Mp4, Text, Markdown, Latex };

/// By the extension, in any letter case. Throws InputError.
Format formatOfPath(const QString& path);
QString extensionOf(Format format);

constexpr bool isVideo(Format format) {
    return format == Format::Gif || format == Format::Mp4;
}

constexpr bool isWorkedSolution(Format format) {
    return format >= Format::Text;
}

enum class Part { Figure, Formula, Plot, Slide, Compare };

/// How one page is drawn.
struct PictureOptions {
    static constexpr int minSide = 16;
    static constexpr int maxSide = 8192;

    Part part = Part::Figure;
    QSize size{1920, 1080};
    bool crop = false; ///< to what is drawn, leaving out the coordinate grid
    const Theme* theme = &themes().front();
    bool transparent = false;
    bool outlines = false; ///< text as paths, in SVG and PDF
    bool buffer = false;   ///< the lesson's rendered image alone
    int decimals = Numbers::defaultDecimals;
    double textScale = 1;
};

struct SavedStep {};
/// The steps that the slide presents: all of them, unless it has chosen some.
struct AllSteps {};
struct Sweep {
    QString key;
    double from = 0, to = 1;
};
struct Orbit {};

/// Which pages there are.
struct SequenceOptions {
    static constexpr int maxPictures = 2000;
    static constexpr int maxWrittenSteps = 100'000;
    static constexpr int maxFrameCount = 1'000'000;

    std::variant<SavedStep, AllSteps, StepRange, Sweep, Orbit> kind;
    bool wholeDeck = false;
    QString stride;      ///< a value of the lesson's `stride` parameter, if not empty
    int frameCount = 60; ///< of a sweep or an orbit
    std::optional<StepRange>
        frames; ///< the part to render; files keep the numbers that they have in the whole
    std::optional<int> framesPerSecond;

    bool isMotion() const {
        return std::holds_alternative<Sweep>(kind) || std::holds_alternative<Orbit>(kind);
    }
};

struct ExportOptions {
    PictureOptions picture;
    SequenceOptions sequence;
};

} // namespace barylab
