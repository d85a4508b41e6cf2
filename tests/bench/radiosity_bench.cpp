// The Cornell box, from its parameters to a painted figure, on two threads.
#include "tests/support/driver.h"
#include "widgets/lesson/paint_lesson.h"

#include <QPainter>
#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace barylab::testing {
namespace {

enum class Until { FirstPicture, Solved };

/// Each has its short block in a new place, so that none has been solved before.
Setup unseenRoom(const QStringList& settings) {
    static int rooms = 0;
    return setupOf("radiosity", "cornell-box",
                   settings + QStringList{QString("objects.6.position.x=%1").arg(185.5 + 0.001 * ++rooms)});
}

/// Of the whole process, where the system says.
void reportPeakMemory() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;)
        if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes)
            std::fprintf(stderr, "radiosity: peak memory %.0f MB\n", kibibytes * 1.024e-3);
}

void timeRoom(benchmark::State& state, const QStringList& settings, Until until) {
    [[maybe_unused]] static const int atTheEnd = std::atexit(reportPeakMemory);
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 2);
    QImage image(1440, 760, QImage::Format_RGB32);
    for ([[maybe_unused]] auto iteration : state) {
        const Setup setup = unseenRoom(settings);
        const auto solution = until == Until::Solved ? setup.solve() : setup.startSolving();
        QPainter painter(&image);
        paintLesson(painter, image.rect(), {}, setup, *solution, solution->stepCount() - 1);
        state.PauseTiming();
        if (until == Until::Solved && solution->result()["energy_left"].toDouble() > 0.01)
            state.SkipWithError("more than 1 % of the energy is unshot");
        state.ResumeTiming();
    }
}

[[maybe_unused]] const bool radiosityCasesRegistered = [] {
    const auto add = [](const char* name, const QStringList& settings, Until until) {
        benchmark::RegisterBenchmark(name, timeRoom, settings, until)->UseRealTime()->Iterations(1);
    };
    const QStringList large{"patches=4000", "hemicube=128"};
    add("radiosity/cornell-900", {}, Until::Solved);
    add("radiosity/cornell-4000-first-picture", large, Until::FirstPicture);
    add("radiosity/cornell-4000", large, Until::Solved);
    add("radiosity/cornell-4000-gathering", large + QStringList{"method=gathering"}, Until::Solved);
    return true;
}();

} // namespace
} // namespace barylab::testing
