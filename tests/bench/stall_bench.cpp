// How long any one command holds the UI thread, the work that it leaves for later included.
#include "tests/bench/groups.h"
#include "tests/support/driver.h"
#include "widgets/lessons/catalogue.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QMenuBar>
#include <QTest>
#include <benchmark/benchmark.h>

namespace barylab::testing {
namespace {

/// Times the gaps between the ticks of a timer, which can tick only while the UI thread is free.
class StallWatch {
public:
    explicit StallWatch(QWidget& window) : window_(window) {}

    /// Runs an action, lets it play out for a moment, and closes what it opened.
    void watch(const QString& name, const std::function<void()>& action) {
        constexpr int ticksAfter = 150;
        QEventLoop loop;
        QElapsedTimer clock;
        QTimer ticker;
        int ticks = 0;
        ticker.callOnTimeout([&] {
            if (const qint64 gap = clock.nsecsElapsed(); gap > longest) {
                longest = gap;
                slowest = name;
            }
            clock.start();
            if (++ticks > ticksAfter && !closeOne())
                loop.quit();
        });
        clock.start();
        ticker.start(1);
        QMetaObject::invokeMethod(&loop, action, Qt::QueuedConnection);
        loop.exec();
        activate(window_);
    }

    qint64 longest = 0; ///< in nanoseconds
    QString slowest;

private:
    bool closeOne() const {
        for (QWidget* other : QApplication::topLevelWidgets())
            if (other != &window_ && other->isVisible()) {
                QMetaObject::invokeMethod(other, &QWidget::close, Qt::QueuedConnection);
                return true;
            }
        return false;
    }

    QWidget& window_;
};

void watchLessonCommands(StallWatch& watch, Driver& driver, const QString& lesson) {
    watch.watch("opening it", [&] { driver.document().openLesson(findLesson(allLessons(), lesson)); });
    watch.watch("a mistake", [&] {
        driver.document().edit(
            {}, [](Setup& setup) { setup.setMistake(setup.lesson->mistakes().front().id, true); });
    });
    for (const char* command : {"Compare…", "Undo", "Export…", "Copy the figure", "Copy the worked solution",
                                "Present", "Add as a slide…", "This lesson's page in the manual",
                                "Check my renderer…", "Dark theme", "Light theme", "Predict next"})
        watch.watch(command, [&] { driver.choose(command); });
    for (int step = 0; step < 6; ++step) {
        if (auto& box = driver.find<QLineEdit>("prediction"); box.isVisible())
            watch.watch("a wrong prediction", [&] {
                box.setText("123.456");
                QTest::keyClick(&box, Qt::Key_Return);
            });
        driver.document().goForward();
    }
}

void watchOtherCommands(StallWatch& watch, Driver& driver) {
    for (const char* command : {"Mistakes by symptom…", "Practice…", "Worksheets…", "200 %", "100 %"})
        watch.watch(command, [&] { driver.choose(command); });
    for (const QAction* action : driver.window.menuBar()->actions().back()->menu()->actions())
        if (const QString text = action->text(); text.startsWith("Example"))
            watch.watch(text, [&] { driver.choose(text); });
    watch.watch("Chinese", [&] { driver.choose("简体中文"); });
    watch.watch("English", [&] { driver.choose("English"); });
}

void longestStall(benchmark::State& state, const QString& lesson) {
    for ([[maybe_unused]] auto iteration : state) {
        Driver driver(setupOf(lesson == "triangle" ? "ray-box" : "triangle"), {1920, 1080});
        StallWatch watch(driver.window);
        if (lesson.isEmpty())
            watchOtherCommands(watch, driver);
        else
            watchLessonCommands(watch, driver, lesson);
        state.SetIterationTime(static_cast<double>(watch.longest) / 1e9);
        std::fprintf(stderr, "%s: %.0f ms for %s\n", lesson.isEmpty() ? "others" : qPrintable(lesson),
                     static_cast<double>(watch.longest) / 1e6, qUtf8Printable(watch.slowest));
    }
}

} // namespace

void registerStallBenchmarks() {
    const auto add = [](const QString& name, const QString& lesson) {
        benchmark::RegisterBenchmark(qPrintable("stalls/" + name), longestStall, lesson)
            ->UseManualTime()
            ->Iterations(1)
            ->Repetitions(2);
    };
    for (const Lesson* lesson : allLessons())
        add(lesson->info().id, lesson->info().id);
    add("others", {});
}

} // namespace barylab::testing
