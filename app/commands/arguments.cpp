#include "app/commands/arguments.h"

#include "app/export/pages.h"
#include "widgets/document/files.h"
#include "widgets/lesson/find_by_id.h"
#include "widgets/parameters/declare.h"
#include "widgets/practice/posed_problem.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace barylab {
namespace {

struct OptionSpec {
    QString name;
    QString valueName; ///< empty for a switch
    /// That take it, by a letter each: Window, List, Solve, Export, saVe, worKsheet, Check, sceNe.
    QString commands;
    QString help;
};

std::vector<OptionSpec> optionSpecs() {
    return {
        {"slide", "N", "WSEVCN", Text::tr("the slide of a document, from 1")},
        {"preset", "ID", "WSEVCN", Text::tr("start from a preset")},
        {"set", "KEY=VALUE", "WSEVCN", Text::tr("set a parameter; may be repeated")},
        {"mistake", "ID", "WSEVC", Text::tr("switch a mistake on; may be repeated")},
        {"lang", "en|zh_CN|zh_TW", "WLSEVKCN", Text::tr("the language")},
        {"step", "N|FROM:TO|all", "WSEV", Text::tr("the step or steps, from 1")},
        {"stride", "ID", "SE", Text::tr("step by line, pixel, row or triangle")},
        {"decimals", "N", "SE", Text::tr("the decimals shown, from 0 to 9")},
        {"json", {}, "LSCN", Text::tr("print JSON")},
        {"steps", {}, "S", Text::tr("add the steps to the JSON")},
        {"format", "text|markdown|latex", "S", Text::tr("the form of the worked solution")},
        {"output", "OUT", "EVKCN", Text::tr("the file to write; also -o")},
        {"title", "TEXT", "EVK", Text::tr("the slide's or worksheet's title")},
        {"notes", "TEXT", "V", Text::tr("the speaker's notes")},
        {"what", "figure|formula|plot|slide|compare", "E", Text::tr("the part to draw")},
        {"deck", {}, "SE", Text::tr("every slide of the document")},
        {"size", "WxH|16:9|4:3|tight", "E", Text::tr("the size in pixels, up to 8192 a side")},
        {"crop", {}, "E", Text::tr("crop to what is drawn")},
        {"theme", "light|dark|high-contrast", "E", Text::tr("the colours")},
        {"transparent", {}, "E", Text::tr("leave out the background")},
        {"text-size", "PERCENT", "E", Text::tr("the size of text and strokes, from 50 to 200")},
        {"outlines", {}, "E", Text::tr("draw text as outlines in SVG and PDF")},
        {"buffer", {}, "E", Text::tr("write the rendered image alone")},
        {"sweep", "KEY=FROM:TO", "E", Text::tr("animate a numeric parameter")},
        {"orbit", {}, "E", Text::tr("animate one turn of the camera")},
        {"count", "N", "E", Text::tr("the frames in a sweep or an orbit")},
        {"frames", "FROM:TO", "E", Text::tr("render only these frames, from 1")},
        {"fps", "N", "E", Text::tr("frames per second of a GIF or MP4")},
        {"seed", "N", "K", Text::tr("the number that chooses a worksheet's problems")},
        {"variants", "K", "K", Text::tr("how many different sheets, one for each student")},
        {"topics", "ID,ID,…", "K", Text::tr("the topics, as barylab list names them; all by default")},
        {"level", "easy|hard", "K", Text::tr("the difficulty")},
        {"paper", "a4|letter", "K", Text::tr("the size of the pages")},
        {"answers", "KEY.pdf", "K", Text::tr("also write the answers and worked steps")},
        {"image", "FILE", "C", Text::tr("your renderer's image: PNG, PPM or BMP")},
        {"help", {}, "WLSEVKCN", Text::tr("show this help")},
        {"version", {}, "WLSEVKCN", Text::tr("show the version")},
    };
}

std::pair<QString, QString> splitAssignment(const QString& text) {
    const qsizetype equals = text.indexOf(QRegularExpression("[=＝]"));
    if (equals <= 0)
        throw InputError(Text::tr("“%1” needs the form KEY=VALUE").arg(text.left(40)));
    return {toHalfWidth(text.left(equals)), text.mid(equals + 1)};
}

int readWhole(const QString& text, int min, int max) {
    int value = 0;
    assignNumbers(declare::integer({}, value, {1.0 * min, 1.0 * max}), {readNumber(text)});
    return value;
}

/// N or FROM:TO, counted from 1.
StepRange readRange(const QString& text) {
    const QStringList ends = toHalfWidth(text).split(':');
    const auto index = [](const QString& end) {
        return readWhole(end, 1, std::numeric_limits<int>::max()) - 1;
    };
    if (ends.size() > 2 || index(ends.front()) > index(ends.back()))
        throw InputError(Text::tr("“%1” is not a range such as 3:7").arg(text.left(40)));
    return {index(ends.front()), index(ends.back())};
}

void readSize(const QString& typed, PictureOptions& options) {
    const QString text = toHalfWidth(typed).toLower().replace(u'×', 'x');
    const QStringList sides = text.split('x');
    const auto side = [](const QString& number) {
        return readWhole(number, PictureOptions::minSide, PictureOptions::maxSide);
    };
    if (sides.size() == 2)
        options.size = {side(sides[0]), side(sides[1])};
    else if (text == "4:3")
        options.size = {1440, 1080};
    else if (text == "tight")
        options.crop = true;
    else if (text != "16:9")
        throw InputError(
            Text::tr("“%1” is not a size such as 1920x1080, 16:9, 4:3 or tight").arg(typed.left(40)));
}

Sweep readSweep(const QString& text) {
    const auto [key, range] = splitAssignment(text);
    const QStringList ends = toHalfWidth(range).split(':');
    if (ends.size() != 2)
        throw InputError(Text::tr("“%1” is not a range such as 3:7").arg(range.left(40)));
    return {key, readNumber(ends[0]), readNumber(ends[1])};
}

QString limitedText(const QString& text, int maxLength) {
    if (text.size() > maxLength)
        throw InputError(Text::tr("needs text of at most %1 characters").arg(maxLength));
    return text;
}

} // namespace

Arguments::Arguments(const QStringList& arguments) {
    for (const OptionSpec& spec : optionSpecs()) {
        QStringList names{spec.name};
        if (spec.name == "output" || spec.name == "help")
            names << spec.name.left(1);
        parser_.addOption({names, {}, spec.valueName});
    }
    parsed_ = parser_.parse(arguments);
    sources_ = parser_.positionalArguments();
    if (const qsizetype index =
            QStringList{"list", "solve", "export", "save", "worksheet", "check", "scene", "help"}.indexOf(
                source().toLower());
        index >= 0) {
        command_ = static_cast<Command>(index + 1);
        sources_.removeFirst();
    }
    if (has("help") || has("version"))
        command_ = has("help") ? Command::Help : Command::Version;
}

void Arguments::check() const {
    if (!parsed_)
        throw InputError(parser_.errorText());
    if (command_ >= Command::Help)
        return;
    const QChar letter = QStringView(u"WLSEVKCN")[static_cast<int>(command_)];
    for (const OptionSpec& spec : optionSpecs())
        if (has(spec.name) && !spec.commands.contains(letter))
            throw InputError(
                Text::tr("--%1 does not go with this command; see barylab --help").arg(spec.name));
    const int allowed = command_ == Command::List || command_ == Command::Worksheet ? 0 : 1;
    if (sources_.size() > allowed)
        throw InputError(
            command_ == Command::Window
                ? Text::tr("unknown command “%1”; see barylab --help").arg(source())
                : Text::tr("unexpected argument “%1”; see barylab --help").arg(sources_[allowed]));
    if (command_ != Command::Window && sources_.size() < allowed)
        throw InputError(Text::tr("name a lesson or a file; barylab list shows the lessons"));
    if (command_ == Command::Check && value("image").isEmpty())
        throw InputError(Text::tr("name the image to check with --image"));
    if (command_ >= Command::Export && command_ <= Command::Worksheet && value("output").isEmpty())
        throw InputError(Text::tr("name the file to write with -o"));
}

bool Arguments::sourceIsFile(const Catalogue& catalogue) const {
    const auto isSource = [this](const Lesson* lesson) { return lesson->info().id == source(); };
    return std::ranges::none_of(catalogue, isSource) &&
           (source().contains(QRegularExpression(R"([./\\])")) || QFileInfo(source()).isFile());
}

Deck Arguments::deck(const Catalogue& catalogue) const {
    Deck deck = sourceIsFile(catalogue)
                    ? loadDeck(source(), catalogue)
                    : Deck::ofDraft(Setup::of(sources_.isEmpty() ? *catalogue.front()
                                                                 : findLesson(catalogue, source())));
    // The window reopens where the author was; a script gets the first slide unless it says otherwise.
    const int slide = wholeNumber("slide", 1, 1, std::max(1, static_cast<int>(deck.slides.size()))) - 1;
    if (!deck.slides.empty() && (has("slide") || command_ != Command::Window))
        deck.open = {slide};

    Slide& current = deck.current();
    if (has("preset")) {
        current.setup.loadPreset(value("preset"));
        current.steps.reset();
    }
    if (has("set") || has("mistake"))
        changeKeepingSteps(current, [this](Setup& setup) {
            for (const QString& assignment : parser_.values("set")) {
                const auto [key, text] = within("--set", [&] { return splitAssignment(assignment); });
                setup.set(key, text);
            }
            for (const QString& id : parser_.values("mistake"))
                setup.setMistake(id, true);
        });
    current.setup.lesson->check(current.setup.values);
    if (has("title"))
        current.title = within(
            "--title", [&] { return limitedText(value("title"), Slide::maxTitleLength).simplified(); });
    if (has("notes"))
        current.notes = within("--notes", [&] { return limitedText(value("notes"), Slide::maxNotesLength); });
    return deck;
}

int Arguments::wholeNumber(const QString& option, int fallback, int min, int max) const {
    return has(option) ? within("--" + option, [&] { return readWhole(value(option), min, max); }) : fallback;
}

int Arguments::choice(const QString& option, const QStringList& ids, int fallback) const {
    if (!has(option))
        return fallback;
    const QString id = within("--" + option, [&] {
        return findById(ids, std::identity(), value(option), Text::tr("“%1” is not one of %2"));
    });
    return static_cast<int>(ids.indexOf(id));
}

std::optional<StepRange> Arguments::steps() const {
    if (toHalfWidth(value("step")).toLower() == "all")
        return {};
    return within("--step", [&] { return readRange(value("step")); });
}

PictureOptions Arguments::pictureOptions() const {
    QStringList themeIds;
    for (const Theme& theme : themes())
        themeIds << theme.id;
    PictureOptions options{
        .part = static_cast<Part>(choice("what", {"figure", "formula", "plot", "slide", "compare"})),
        .crop = has("crop"),
        .theme = &themes()[choice("theme", themeIds)],
        .transparent = has("transparent"),
        .outlines = has("outlines"),
        .buffer = has("buffer"),
        .decimals = wholeNumber("decimals", Numbers::defaultDecimals, 0, Numbers::maxDecimals),
        .textScale = wholeNumber("text-size", 100, 50, 200) / 100.0};
    if (has("size"))
        within("--size", [&] { readSize(value("size"), options); });
    return options;
}

SequenceOptions Arguments::sequenceOptions(Format format) const {
    SequenceOptions options{.wholeDeck = has("deck"), .stride = toHalfWidth(value("stride")).toLower()};
    options.frameCount = wholeNumber("count", options.frameCount, 1, SequenceOptions::maxFrameCount);
    if (has("fps"))
        options.framesPerSecond = wholeNumber("fps", 0, 1, 60);
    if (has("frames"))
        options.frames = within("--frames", [&] { return readRange(value("frames")); });
    if (has("sweep") + has("orbit") + (has("step") && (!steps() || steps()->count() > 1)) > 1)
        throw InputError(Text::tr("choose one of --sweep, --orbit and a run of steps"));

    if (has("sweep"))
        options.kind = within("--sweep", [&] { return readSweep(value("sweep")); });
    else if (has("orbit"))
        options.kind = Orbit{};
    else if (has("step") && steps())
        options.kind = *steps();
    else if (has("step") || has("frames") || isVideo(format) || isWorkedSolution(format))
        options.kind = AllSteps{};
    return options;
}

ExportOptions Arguments::exportOptions(Format format) const {
    return {pictureOptions(), sequenceOptions(format)};
}

Worksheet Arguments::worksheet(const Exercises& exercises) const {
    if (!has("seed"))
        throw InputError(Text::tr("choose the problems with --seed and any whole number"));
    Worksheet sheet{has("topics") ? Exercises() : exercises,
                    static_cast<std::uint32_t>(wholeNumber("seed", 0, 0, std::numeric_limits<int>::max())),
                    wholeNumber("variants", 1, 1, Worksheet::maxVariants),
                    static_cast<Level>(choice("level", {"easy", "hard"})),
                    within("--title", [&] { return limitedText(value("title"), Worksheet::maxTitleLength); }),
                    choice("paper", {"a4", "letter"}) == 1};
    for (const QString& list : parser_.values("topics"))
        for (const QString& id : toHalfWidth(list).split(',')) {
            const Exercise topic = within("--topics", [&] { return findExercise(exercises, id); });
            if (std::ranges::count(sheet.topics, topic.id, &Exercise::id) == 0)
                sheet.topics.push_back(topic);
        }
    return sheet;
}

QString usage() {
    const auto line = [](const QString& form, const QString& help) {
        return "  " + form.leftJustified(38) + " " + help + "\n";
    };
    QString text =
        line("barylab [SOURCE] [OPTIONS]", Text::tr("open the window")) +
        line("barylab list", Text::tr("list the lessons, presets, mistakes and parameters")) +
        line("barylab solve SOURCE", Text::tr("print the worked solution")) +
        line("barylab export SOURCE -o OUT",
             Text::tr("write .png, .svg, .pdf, .gif, .mp4, .txt, .md or .tex")) +
        line("barylab save SOURCE -o OUT.barylab", Text::tr("write a document")) +
        line("barylab worksheet --seed N -o OUT.pdf", Text::tr("write exercises for a class")) +
        line("barylab scene SOURCE [-o OUT.json]",
             Text::tr("give the numbers to write your own renderer from")) +
        line("barylab check SOURCE --image FILE",
             Text::tr("compare your renderer's image with the lesson's")) +
        "\n" + Text::tr("SOURCE is a lesson's id, a .barylab file, or a PNG or SVG that Barylab exported.") +
        "\n\n";
    for (const OptionSpec& spec : optionSpecs())
        text += line("--" + spec.name + " " + spec.valueName, spec.help);
    return text;
}

} // namespace barylab
