#include "tests/bench/groups.h"
#include "tests/support/driver.h"
#include "widgets/lessons/catalogue.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace barylab::testing {
namespace {

/// The whole process, from its start to its exit. `output` is a file name for -o, if any.
void wholeCommand(benchmark::State& state, QStringList arguments, const QString& output) {
    const QTemporaryDir folder;
    if (!output.isEmpty())
        arguments << "-o" << folder.filePath(output);
    if (arguments.front() == "worksheet")
        arguments << "--answers" << folder.filePath("key.pdf");
    for ([[maybe_unused]] auto iteration : state)
        if (const Ran ran = runBarylab(arguments); ran.status != 0)
            state.SkipWithError(qPrintable(ran.errors));
}

} // namespace

void registerCommandBenchmarks() {
    const auto add = [](const QString& name, const QStringList& arguments, const QString& output = {}) {
        benchmark::RegisterBenchmark(qPrintable("commands/" + name), wholeCommand, arguments, output)
            ->UseRealTime()
            ->Iterations(1);
    };
    for (const Lesson* lesson : allLessons()) {
        const QString id = lesson->info().id;
        add(id + "/solve", {"solve", id, "--json"});
        for (const QString format : {"png", "svg", "pdf"})
            add(id + "/" + format + "-1920x1080", {"export", id}, "figure." + format);
        QStringList larger;
        for (const QString& setting : tenTimesLarger(id))
            larger << "--set" << setting;
        if (!larger.isEmpty()) {
            add(id + "/ten-times-solve", QStringList{"solve", id, "--json"} + larger);
            add(id + "/ten-times-png", QStringList{"export", id} + larger, "figure.png");
        }
    }
    add("triangle/png-in-chinese", {"export", "triangle", "--lang", "zh_CN", "--what", "slide"},
        "figure.png");
    add("triangle/png-8192x8192", {"export", "triangle", "--size", "8192x8192"}, "figure.png");
    for (const auto& [level, language] :
         {std::pair("easy", "en"), std::pair("hard", "en"), std::pair("hard", "zh_CN")})
        add(QString("worksheet/100-variants-%1-%2").arg(level, language),
            {"worksheet", "--seed", "1", "--variants", "100", "--level", level, "--lang", language},
            "sheet.pdf");
    add("rasterize/100-pdf-pages", {"export", "rasterize", "--step", "101:200"}, "steps.pdf");
    add("rasterize/100-pdf-slides", {"export", "rasterize", "--step", "101:200", "--what", "slide"},
        "steps.pdf");
}

} // namespace barylab::testing
