#pragma once

#include "app/export/options.h"
#include "app/export/worksheet.h"

#include <QCommandLineParser>

namespace barylab {

enum class Command { Window, List, Solve, Export, Save, Worksheet, Check, Scene, Help, Version };

/// The command line, parsed. Apart from the constructor, everything here throws InputError.
class Arguments {
public:
    explicit Arguments(const QStringList& arguments);

    Command command() const { return command_; }
    /// Refuses unknown options, options of other commands, and a missing or extra SOURCE.
    void check() const;

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    QString source() const { return sources_.value(0); }
    /// Whether SOURCE names a file and not a lesson.
    bool sourceIsFile(const Catalogue& catalogue) const;

    /// SOURCE, with --slide, --preset, --set and --mistake applied in that order.
    Deck deck(const Catalogue& catalogue) const;
    ExportOptions exportOptions(Format format) const;
    Worksheet worksheet(const Exercises& exercises) const;
    /// The step or steps of --step, or nothing for `all`.
    std::optional<StepRange> steps() const;
    int wholeNumber(const QString& option, int fallback, int min, int max) const;
    /// The index of the option's value among `ids`.
    int choice(const QString& option, const QStringList& ids, int fallback = 0) const;

private:
    PictureOptions pictureOptions() const;
    SequenceOptions sequenceOptions(Format format) const;

    QCommandLineParser parser_;
    bool parsed_;
    Command command_ = Command::Window;
    QStringList sources_;
};

/// What --help prints.
QString usage();

} // namespace barylab
