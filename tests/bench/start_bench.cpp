// From starting a process to seeing its window painted, beside an empty Qt window.
#include "tests/support/driver.h"

#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QThread>
#include <benchmark/benchmark.h>

#include <chrono>

namespace barylab::testing {
namespace {

/// The virtual display is black where no window has painted.
bool windowIsPainted() {
    return QGuiApplication::primaryScreen()->grabWindow(0, 700, 450, 1, 1).toImage().pixel(0, 0) !=
           qRgb(0, 0, 0);
}

void firstPaint(benchmark::State& state, const QString& program, const QStringList& arguments) {
    using Clock = std::chrono::steady_clock;
    for ([[maybe_unused]] auto iteration : state) {
        while (windowIsPainted())
            settle();
        QProcess process;
        const auto start = Clock::now();
        process.start(QCoreApplication::applicationDirPath() + "/" + program, arguments);
        while (!windowIsPainted() && Clock::now() - start < std::chrono::seconds(20))
            QThread::usleep(500);
        state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count());
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        if (status.open(QIODevice::ReadOnly))
            state.counters["peak_mb"] =
                QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1024;
        process.kill();
        process.waitForFinished();
    }
}

[[maybe_unused]] const bool startCasesRegistered = [] {
    const auto add = [](const char* name, const QString& program, const QStringList& arguments) {
        benchmark::RegisterBenchmark(name, firstPaint, program, arguments)
            ->UseManualTime()
            ->Iterations(1)
            ->Repetitions(11);
    };
    add("interaction/first-paint/english", "../barylab", {});
    add("interaction/first-paint/english/peer:empty-window", "empty_window", {});
    add("interaction/first-paint/chinese", "../barylab", {"--lang", "zh_CN"});
    return true;
}();

} // namespace
} // namespace barylab::testing
