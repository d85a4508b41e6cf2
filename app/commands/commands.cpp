#include "app/commands/commands.h"

#include "app/check/report.h"
#include "app/check/scene_sheet.h"
#include "app/commands/listing.h"
#include "app/export/export_file.h"
#include "app/export/worked_solution.h"
#include "widgets/document/files.h"
#include "widgets/formula/writers.h"
#include "widgets/lessons/catalogue.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace barylab {
namespace {

QString printed(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)) + "\n";
}

QJsonArray stepsAsJson(Pages& pages, int decimals) {
    checkPageCount(pages.range().count(), SequenceOptions::maxWrittenSteps);
    QJsonArray steps;
    for (int index = pages.range().first; index <= pages.range().last; ++index) {
        const Page page = pages.at(index);
        const Step step = page.solution->step(page.step(), Numbers(decimals));
        steps.append(QJsonObject{{"title", step.title}, {"text", step.text}, {"latex", toLatex(step.lines)}});
    }
    return steps;
}

QString solveCommand(const Arguments& arguments, const Deck& deck) {
    const auto format = static_cast<Format>(static_cast<int>(Format::Text) +
                                            arguments.choice("format", {"text", "markdown", "latex"}));
    const ExportOptions options = arguments.exportOptions(format);
    Pages pages(deck, options.sequence);
    if (!arguments.has("json"))
        return workedSolution(pages, format, options.picture.decimals);
    if (options.sequence.wholeDeck)
        throw InputError(Text::tr("--json solves one slide; choose it with --slide"));

    const Page page = pages.at(0);
    QJsonObject json{{"lesson", page.slide.setup.lesson->info().id},
                     {"result", page.solution->result()},
                     {"step_count", page.solution->stepCount()}};
    if (arguments.has("steps"))
        json["steps"] = stepsAsJson(pages, options.picture.decimals);
    return printed(json);
}

void exportCommand(const Arguments& arguments, const Deck& deck, const Progress& progress) {
    const QString path = arguments.value("output");
    const ExportOptions options = arguments.exportOptions(formatOfPath(path));
    // A sweep or an orbit holds one step still.
    exportDeck(path, options.sequence.isMotion() ? deckAtStep(deck, arguments) : deck, options, progress);
}

/// Empty if there is no -o.
QString outputEndingIn(const Arguments& arguments, const QString& extension) {
    QString path = arguments.value("output");
    if (!arguments.has("output"))
        return path;
    if (!path.endsWith(extension, Qt::CaseInsensitive))
        within(path, [&] { throw InputError(Text::tr("the name must end in %1").arg(extension)); });
    checkWritable(path);
    return path;
}

QString checkCommand(const Arguments& arguments, Setup setup, const Catalogue& catalogue) {
    const QString output = outputEndingIn(arguments, ".png");
    const QString image = arguments.value("image");
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(image))
        within(output, [] { throw InputError(Text::tr("the difference would replace the image to check")); });
    // A mistake that was saved with the source is not what a student aims at.
    setup.mistakes.clear();
    for (const QString& id : arguments.values("mistake"))
        setup.setMistake(id, true);
    const check::Verdict verdict = check::checkImage(setup, image, catalogue);
    if (!output.isEmpty())
        writeFile(output, [&](QIODevice& file) {
            if (!check::differenceOf(verdict).save(&file, "png"))
                throw Error(cannotWrite(output, file.errorString()));
        });
    return arguments.has("json")
               ? printed(check::verdictAsJson(verdict))
               : (QStringList{check::headline(verdict)} + check::details(verdict)).join('\n') + "\n";
}

QString sceneCommand(const Arguments& arguments, const Setup& setup, const Catalogue& catalogue) {
    const QString output = outputEndingIn(arguments, ".json");
    QString text = check::readableJson(check::sceneAsJson(setup, catalogue));
    if (output.isEmpty())
        return text;
    writeFile(output, text.toUtf8());
    return {};
}

void saveCommand(const Arguments& arguments, const Deck& deck) {
    const QString path = arguments.value("output");
    if (!path.endsWith(".barylab", Qt::CaseInsensitive))
        within(path, [] { throw InputError(Text::tr("a document's name must end in .barylab")); });
    saveDeck(path, deckAtStep(deck, arguments));
}

} // namespace

Deck deckAtStep(Deck deck, const Arguments& arguments) {
    if (!arguments.has("step"))
        return deck;
    Slide& slide = deck.current();
    const std::optional<StepRange> steps = arguments.steps();
    if (steps) {
        checkStepExists(steps->last, *slide.setup.solve());
        slide.setup.step = steps->last;
    }
    if (!steps || steps->count() > 1)
        slide.steps = steps;
    return deck;
}

Printout runCommand(const Arguments& arguments, const Catalogue& catalogue, const Progress& progress) {
    const Command command = arguments.command();
    if (command == Command::List)
        return {arguments.has("json") ? printed(listAsJson(catalogue)) : listAsText(catalogue)};
    if (command >= Command::Help)
        return {command == Command::Help ? usage()
                                         : "Barylab " + QCoreApplication::applicationVersion() + "\n"};
    if (command == Command::Worksheet) {
        writeWorksheet(arguments.worksheet(allExercises()), arguments.value("output"),
                       arguments.value("answers"), progress);
        return {};
    }

    Deck deck = arguments.deck(catalogue);
    if (command == Command::Solve && !arguments.has("deck"))
        deck.current().steps.reset(); // a solution is whole, whichever steps its slide presents
    Printout printout;
    for (const Slide& slide : arguments.has("deck") ? deck.withASlide().slides : std::vector{deck.current()})
        printout.warnings << slide.setup.warnings();
    printout.warnings.removeDuplicates();
    if (command == Command::Solve)
        printout.output = solveCommand(arguments, deck);
    else if (command == Command::Check)
        printout.output = checkCommand(arguments, deck.current().setup, catalogue);
    else if (command == Command::Scene)
        printout.output = sceneCommand(arguments, deck.current().setup, catalogue);
    else if (command == Command::Export)
        exportCommand(arguments, deck, progress);
    else
        saveCommand(arguments, deck);
    return printout;
}

} // namespace barylab
