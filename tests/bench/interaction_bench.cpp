#include "tests/bench/groups.h"
#include "tests/support/driver.h"
#include "widgets/compare/comparison.h"
#include "widgets/lesson/paint_lesson.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/view3d/opengl_scene.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QTest>
#include <benchmark/benchmark.h>

#include <ctime>

namespace barylab::testing {
namespace {

constexpr QSize fullHd(1920, 1080);

/// The mean time that Qt3D and OpenGL take of painting these states in turn.
double openGlMilliseconds(const std::vector<Setup>& setups, QSize size) {
    qint64 nanoseconds = 0;
    FigureStyle style;
    style.refiner = [](const SlowPicture& picture, QSize) { return picture.render({8, 8}); };
    style.scenePainter = [&](const Scene& scene, const Camera& camera, QSize pixels) {
        QElapsedTimer clock;
        clock.start();
        QImage picture = drawSceneWithOpenGl(scene, camera, pixels);
        nanoseconds += picture.isNull() ? 0 : clock.nsecsElapsed();
        return picture;
    };
    QImage image(size, QImage::Format_RGB32);
    for (const Setup& setup : setups) {
        QPainter painter(&image);
        const auto solution = setup.startSolving();
        paintLesson(painter, image.rect(), style, setup, *solution, solution->stepCount() - 1);
        if (nanoseconds == 0)
            break;
    }
    return static_cast<double>(nanoseconds) / 1e6 / static_cast<double>(setups.size());
}

/// From a mouse move to the finished repaint of the figure, the controls, the formula and the plot.
/// It drags the figure's first handle, or its background if it has none.
void dragToRepaint(benchmark::State& state, const QString& lesson, const QString& preset,
                   const QStringList& settings) {
    Driver driver(setupOf(lesson, preset, settings), fullHd);
    Document& document = driver.document();
    QImage scratch(8, 8, QImage::Format_RGB32);
    QPainter painter(&scratch);
    const auto [handles, regions] = paintLesson(painter, driver.canvas().rect(), {}, document.setup(),
                                                *document.solution(), document.step());
    const auto background =
        std::ranges::find_if(regions, [](const Region& region) { return bool(region.drag); });
    if (handles.empty() && background == regions.end())
        return state.SkipWithError("there is nothing to drag");
    const QPoint start = driver.canvas().mapTo(
        &driver.window, (handles.empty() ? background->area.center() : handles.front().at).toPoint());
    QWindow* window = driver.window.windowHandle();
    std::vector<Setup> edits;
    QObject::connect(&document, &Document::changed, [&] { edits.push_back(document.setup()); });
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    int moves = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double angle = 0.9 * ++moves;
        QTest::mouseMove(window, start + QPointF(60 * std::cos(angle), 60 * std::sin(angle)).toPoint());
        settle();
    }
    if (std::ssize(edits) * 2 < moves)
        state.SkipWithError("the drag changed nothing");
    else if (const double ms = openGlMilliseconds(edits, driver.canvas().size()); ms >= 0.05)
        state.counters["opengl_ms"] = ms;
    QTest::mouseRelease(window, Qt::LeftButton, {}, start);
    document.disconnect();
}

/// From a jump to a distant step to the finished repaint.
void jumpToRepaint(benchmark::State& state, const QString& lesson, const QString& preset,
                   const QStringList& settings) {
    Driver driver(setupOf(lesson, preset, settings), fullHd);
    const int count = driver.document().solution()->stepCount();
    int step = 0;
    for ([[maybe_unused]] auto iteration : state) {
        step = (step + std::max(1, count / 100 * 37)) % count;
        driver.document().goToStep(step);
        settle();
    }
}

/// Both runs, and the search for where they part. No sample is on an edge, so they never do.
void compareRuns(benchmark::State& state, const QString& lesson, const QString& preset,
                 const QStringList& settings) {
    const Setup setup = setupOf(lesson, preset, settings, {"all-edges"});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(Comparison::of(setup, {}));
}

/// The longest that the UI thread is held by loading any one of the lesson's presets, or by switching on
/// any one of its mistakes.
void slowestSwitch(benchmark::State& state, const Lesson* lesson) {
    Driver driver(Setup::of(*lesson), fullHd);
    for ([[maybe_unused]] auto iteration : state) {
        qint64 longest = 0;
        const auto time = [&](const std::function<void(Setup&)>& change) {
            QElapsedTimer clock;
            clock.start();
            driver.document().edit({}, change);
            settle();
            longest = std::max(longest, clock.nsecsElapsed());
        };
        for (const Preset& preset : lesson->presets())
            time([&](Setup& setup) { setup.loadPreset(preset.id); });
        for (const Mistake& mistake : lesson->mistakes()) {
            time([&](Setup& setup) { setup.loadPreset(mistake.shownBy); });
            time([&](Setup& setup) { setup.setMistake(mistake.id, true); });
        }
        state.SetIterationTime(static_cast<double>(longest) / 1e9);
    }
}

/// The most that `rasterize` can be asked for: every triangle covers every pixel, in six million steps.
void registerLargestRasterization() {
    QStringList triangles;
    for (int i = 0; i < 64; ++i)
        triangles << QString("[[-99,-99,%1],[500,-99,0.5],[-99,500,0.3]]").arg(1 - i / 64.0);
    const QStringList settings{"stride=line", "triangles=[" + triangles.join(',') + "]"};
    for (const auto& [name, run] : {std::pair{"interaction/rasterize/largest-drag", &dragToRepaint},
                                    {"interaction/rasterize/largest-jump", &jumpToRepaint},
                                    {"interaction/rasterize/largest-compare", &compareRuns}})
        benchmark::RegisterBenchmark(name, run, "rasterize", "full-size", settings)
            ->UseRealTime()
            ->Iterations(20)
            ->Repetitions(3);
}

/// The processor time of all threads while the window is left alone for a second.
void idleProcessorTime(benchmark::State& state, const QString& lesson) {
    Driver driver(setupOf(lesson), fullHd);
    const auto wait = [](int ms) {
        QEventLoop loop;
        QTimer::singleShot(ms, &loop, &QEventLoop::quit);
        loop.exec();
    };
    wait(400);
    for ([[maybe_unused]] auto iteration : state) {
        const std::clock_t before = std::clock();
        wait(1000);
        state.SetIterationTime(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
}

} // namespace

void registerInteractionBenchmarks() {
    for (const Lesson* lesson : allLessons()) {
        const QString id = lesson->info().id;
        const auto add = [&](const QString& name, auto run, const QString& preset,
                             const QStringList& settings) {
            benchmark::RegisterBenchmark(qPrintable("interaction/" + id + "/" + name), run, id, preset,
                                         settings)
                ->UseRealTime()
                ->Iterations(12)
                ->Repetitions(3);
        };
        for (const Preset& preset : lesson->presets())
            add(preset.id, dragToRepaint, preset.id, {});
        add("jump-to-a-step", jumpToRepaint, {}, {});
        if (!tenTimesLarger(id).isEmpty()) {
            add("ten-times-drag", dragToRepaint, {}, tenTimesLarger(id));
            add("ten-times-jump", jumpToRepaint, {}, tenTimesLarger(id));
        }
        benchmark::RegisterBenchmark(qPrintable("interaction/" + id + "/slowest-switch"), slowestSwitch,
                                     lesson)
            ->UseManualTime()
            ->Iterations(1)
            ->Repetitions(3);
        benchmark::RegisterBenchmark(qPrintable("interaction/" + id + "/idle-cpu-per-second"),
                                     idleProcessorTime, id)
            ->UseManualTime()
            ->Iterations(1)
            ->Repetitions(2);
    }
    registerLargestRasterization();
}

} // namespace barylab::testing
