#include "tests/support/printing.h"
#include "widgets/panels/picture_refiner.h"
#include "widgets/style/progress.h"
#include "widgets/style/recent.h"

#include <QTest>
#include <QThread>

namespace barylab::testing {

TEST(BackgroundTask, StartingAgainCancelsTheRunAndDropsItsResult) {
    BackgroundTask task;
    std::atomic<bool> running = false;
    std::vector<int> delivered;
    task.start([&]() -> BackgroundTask::Delivery {
        for (running = true; running; QThread::msleep(1))
            ProgressScope::report(0, 1);
        return [&] { delivered.push_back(1); };
    });
    ASSERT_TRUE(QTest::qWaitFor([&] { return running.load(); }));
    task.start([&] { return [&] { delivered.push_back(2); }; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return !delivered.empty(); }));
    running = false;
    EXPECT_THAT(delivered, ::testing::ElementsAre(2));
}

TEST(BackgroundTask, AFailureIsReportedAndTheTaskLivesOn) {
    BackgroundTask task;
    QString reported;
    task.start([]() -> BackgroundTask::Delivery { throw std::runtime_error("no room"); },
               [&](const QString& message) { reported = message; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return reported == "no room"; }));
    task.start([&] { return [&] { reported.clear(); }; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return reported.isEmpty(); }));
}

TEST(PictureRefiner, GivesACoarsePictureAtOnceAndThenTheFullOneOnlyOnce) {
    const QSize full(1600, 900);
    std::atomic<int> fullRenders = 0;
    const SlowPicture source{Values::of(7), [&](QSize size) {
                                 fullRenders += size == full ? 1 : 0;
                                 return QImage(size, QImage::Format_RGB32);
                             }};
    QSize shown;
    std::function<void()> paint;
    PictureRefiner refiner([&] { paint(); });
    paint = [&] {
        shown = refiner.picture(source, full).size();
        refiner.finishPaint();
    };
    paint();
    EXPECT_LT(shown.width(), 400);
    EXPECT_TRUE(QTest::qWaitFor([&] { return shown == full; }));
    paint();
    EXPECT_FALSE(refiner.isBusy());
    EXPECT_EQ(fullRenders, 1);
}

TEST(Recent, MakesAValueAgainOnlyOnceItHasBeenPushedOut) {
    Recent<int, int, 2> recent;
    std::vector<int> made;
    for (const int key : {1, 2, 1, 3, 2, 1})
        EXPECT_EQ(recent.get(key, [&] { return 10 * made.emplace_back(key); }), 10 * key);
    EXPECT_EQ(made, (std::vector{1, 2, 3, 1}));
}

} // namespace barylab::testing
