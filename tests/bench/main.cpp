#include "tests/bench/groups.h"
#include "tests/support/environment.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <benchmark/benchmark.h>

#include <cstdio>

namespace {

/// Collects the median of each `GROUP/CASE`, and of its peer `GROUP/CASE/peer:NAME`.
class MedianReporter : public benchmark::BenchmarkReporter {
public:
    struct Row {
        QString name;
        double ms = 0;
        QString peer;
        double peerMs = 0;
    };
    std::vector<Row> rows;
    bool failed = false;

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.error_occurred) {
                std::fprintf(stderr, "%s: %s\n", run.benchmark_name().c_str(), run.error_message.c_str());
                failed = true;
            } else if (run.aggregate_name == "median") {
                add(QString::fromStdString(run.run_name.function_name).section('/', 1),
                    run.GetAdjustedRealTime() * 1000 / benchmark::GetTimeUnitMultiplier(run.time_unit));
                if (const auto peak = run.counters.find("peak_mb"); peak != run.counters.end())
                    std::fprintf(stderr, "%s: peak of %.0f MB\n", run.run_name.function_name.c_str(),
                                 peak->second.value);
                if (const auto share = run.counters.find("opengl_ms"); share != run.counters.end())
                    std::fprintf(stderr, "%s: %.1f ms of it in Qt3D and OpenGL\n",
                                 run.run_name.function_name.c_str(), share->second.value);
            }
        }
    }

private:
    void add(const QString& fullName, double ms) {
        const QString name = fullName.section("/peer:", 0, 0);
        const auto known = std::ranges::find(rows, name, &Row::name);
        Row& row = known == rows.end() ? rows.emplace_back(Row{name}) : *known;
        if (name != fullName)
            row.peer = fullName.section("/peer:", 1);
        (name == fullName ? row.ms : row.peerMs) = ms;
    }
};

void printRows(const std::vector<MedianReporter::Row>& rows, bool json) {
    QJsonArray array;
    for (const auto& row : rows) {
        const bool alone = row.peer.isEmpty();
        array.append(QJsonObject{{"case", row.name},
                                 {"ms", row.ms},
                                 {"peer", alone ? QJsonValue() : row.peer},
                                 {"peer_ms", alone ? QJsonValue() : row.peerMs}});
        const QString peer =
            QString::asprintf("   %s %.4g ms, %.2f×", qPrintable(row.peer), row.peerMs, row.peerMs / row.ms);
        if (!json)
            std::printf("%-48s %10.4g ms%s\n", qUtf8Printable(row.name), row.ms,
                        alone ? "" : qUtf8Printable(peer));
    }
    if (json)
        std::fputs(QJsonDocument(array).toJson().constData(), stdout);
}

} // namespace

/// bench GROUP[/CASE] [--json] [MODEL…] [--benchmark_OPTION=VALUE]
int main(int argc, char** argv) {
    const barylab::testing::Environment environment(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    std::array<std::string, 2> defaults{"--benchmark_repetitions=5", "--benchmark_min_time=0.1"};
    std::vector<char*> options{argv[0], defaults[0].data(), defaults[1].data()};
    options.insert(options.end(), argv + 1, argv + argc);
    int count = static_cast<int>(options.size());
    benchmark::Initialize(&count, options.data());

    barylab::testing::registerInteractionBenchmarks();
    barylab::testing::registerStallBenchmarks();
    barylab::testing::registerCommandBenchmarks();
    try {
        for (const QString& argument : arguments.mid(2))
            if (!argument.startsWith("--"))
                barylab::testing::registerModelBenchmarks(argument);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
    MedianReporter reporter;
    if (argc < 2 ||
        benchmark::RunSpecifiedBenchmarks(&reporter, "^" + arguments[1].toStdString() + "(/|$)") == 0) {
        std::fputs("Name a group of benchmarks; docs/performance.md lists them.\n", stderr);
        return 2;
    }
    printRows(reporter.rows, arguments.contains("--json"));
    return reporter.failed ? 1 : 0;
}
