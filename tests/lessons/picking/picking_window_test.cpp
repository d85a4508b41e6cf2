#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/view3d/opengl_scene.h"

#include "core/scene/camera.h"
#include "core/scene/scene.h"

#include <QEventLoop>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QTimer>

namespace barylab::testing {
namespace {

// Places on the canvas of a 1280×720 window.
constexpr QPoint onTheBox(140, 230);
constexpr QPoint onTheTorus(520, 210);
constexpr QPoint inTheSky(40, 40);

std::vector<double> colourOnCanvas(Driver& driver, QPoint at) {
    const QColor colour = driver.canvas().grab().toImage().pixelColor(at);
    return {1.0 * colour.red(), 1.0 * colour.green(), 1.0 * colour.blue()};
}

/// Runs tests of this very program in a process with one more environment variable.
void expectPassWith(const QString& variable, const QString& tests) {
    const Ran ran = runProgram("env", {"-u", "GTEST_TOTAL_SHARDS", "-u", "GTEST_SHARD_INDEX", variable,
                                       "xvfb-run", "-a", "-s", "-screen 0 2048x1200x24",
                                       QCoreApplication::applicationFilePath(), "--gtest_filter=" + tests});
    EXPECT_EQ(ran.status, 0) << ran.output.toStdString() << ran.errors;
    EXPECT_TRUE(ran.output.contains("[       OK ]"));
}

} // namespace

TEST(PickingWindow, TheStepsEndInTheColourOnScreen) {
    const bool withoutOpenGl = qEnvironmentVariable("QT_XCB_GL_INTEGRATION") == "none";
    ASSERT_EQ(drawSceneWithOpenGl({{{}}}, {}, {8, 8}).isNull(), withoutOpenGl);
    ASSERT_TRUE(withoutOpenGl || QTest::qWaitFor(
                                     [] {
                                         return !drawSceneOnceOpenGlIsUp({{{}}}, {}, {8, 8}).isNull();
                                     },
                                     30'000));
    Driver driver(setupOf("picking"));
    QTest::qWait(300); // for OpenGL to take over at this size
    for (const auto& [at, object] : {std::pair(onTheBox, 1), {onTheTorus, 2}}) {
        clickMouse(driver.canvas(), at);
        EXPECT_EQ(driver.result()["object"], object);
        EXPECT_THAT(colourOnCanvas(driver, at), closeTo(numbersIn(driver.result()["screen_color"]), 2));
    }
    clickMouse(driver.canvas(), inTheSky);
    EXPECT_EQ(driver.result()["hit"], false);
}

TEST(PickingWindow, WorksWithoutOpenGl) {
    expectPassWith("QT_XCB_GL_INTEGRATION=none", "PickingWindow.TheStepsEndInTheColourOnScreen");
}

TEST(PickingWindow, TheCentreOfTheViewIsNdcZero) {
    Driver driver(setupOf("picking"));
    ASSERT_EQ(driver.window.devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    const auto clickedSize = [&] {
        clickMouse(driver.canvas(), inTheSky);
        return QSize(driver.value("resolution")[0].toInt(), driver.value("resolution")[1].toInt());
    };
    // Only an odd number of pixels has one in the middle.
    QSize size = clickedSize();
    for (int tries = 0; tries < 20 && (size.width() % 2 == 0 || size.height() % 2 == 0); ++tries) {
        driver.window.resize(driver.window.size() + QSize(1 - size.width() % 2, 1 - size.height() % 2));
        settle();
        size = clickedSize();
    }
    EXPECT_EQ(size.height(), driver.canvas().height());
    clickMouse(driver.canvas(), {size.width() / 2, size.height() / 2});
    EXPECT_THAT(numbersIn(driver.result()["ndc"]), closeTo({0, 0}, 0));
}

TEST(PickingWindow, TheCentreIsTheSameAt150Percent) {
    expectPassWith("QT_SCALE_FACTOR=1.5", "PickingWindow.TheCentreOfTheViewIsNdcZero");
}

TEST(PickingWindow, OrbitingKeepsTheRayUntilTheNextClick) {
    Driver driver(setupOf("picking"));
    clickMouse(driver.canvas(), onTheBox);
    const QJsonObject before = driver.result();
    dragMouse(driver.canvas(), inTheSky, inTheSky + QPoint(90, 20));
    dragMouse(driver.canvas(), inTheSky, inTheSky + QPoint(10, 20), Qt::RightButton);
    driver.canvas().zoom(1.2);
    settle();
    EXPECT_EQ(driver.result(), before);
    const QJsonValue eye = driver.value("view.eye");
    EXPECT_NE(eye, driver.value("camera.eye"));

    clickMouse(driver.canvas(), {290, 200});
    EXPECT_EQ(driver.result()["ray"].toObject()["origin"], eye);
    EXPECT_TRUE(driver.value("view").isNull());
    driver.canvas().resetView();
    EXPECT_THAT(numbersIn(driver.value("view.eye")), closeTo({0, 3.2, 8.5}));
}

TEST(PickingWindow, TheRingCanBeDraggedFromTheSide) {
    Driver driver(setupOf("picking"));
    driver.click(driver.part<QPushButton>("turn_view"));
    ASSERT_FALSE(driver.value("view").isNull());
    const QPointF from = *driver.canvas().handlePosition("Pixel");
    const int row = driver.value("pixel")[1].toInt();
    driver.dragHandle("Pixel", {0, -8});
    EXPECT_LT(driver.value("pixel")[1].toInt(), row);
    EXPECT_LT(QLineF(*driver.canvas().handlePosition("Pixel"), from - QPointF(0, 8)).length(), 1);
}

TEST(PickingWindow, ASliderAndTheLightRecolourThePickedObject) {
    Driver driver(setupOf("picking"));
    clickMouse(driver.canvas(), onTheBox);
    const std::vector<double> before = colourOnCanvas(driver, onTheBox);
    auto& slider = driver.part<QSlider>("material.kd");
    dragMouse(slider, {slider.width() * 68 / 100, slider.height() / 2},
              {slider.width() / 4, slider.height() / 2});
    EXPECT_LT(driver.value("scene.objects.1.material.kd")[2].toDouble(), 0.4);
    const std::vector<double> dimmed = colourOnCanvas(driver, onTheBox);
    EXPECT_LT(dimmed[2], before[2] - 40);
    driver.dragHandle("Light 1", {-380, 60});
    EXPECT_NE(colourOnCanvas(driver, onTheBox), dimmed);
    EXPECT_THAT(colourOnCanvas(driver, onTheBox), closeTo(numbersIn(driver.result()["screen_color"]), 2));
    for (int edit = 0; edit < 2; ++edit)
        driver.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(colourOnCanvas(driver, onTheBox), before);
}

TEST(PickingWindow, EachAxisHandleChangesItsOwnNumber) {
    for (const auto& [tool, key] :
         {std::pair("move", "position"), {"rotate", "rotation"}, {"scale", "scale"}}) {
        Driver driver(setupOf("picking", "move-objects", {QString("tool=") + tool}));
        const std::vector<double> before = numbersIn(driver.value(QString("objects.2.") + key));
        driver.dragHandle("Torus x", {25, -25});
        const std::vector<double> after = numbersIn(driver.value(QString("objects.2.") + key));
        EXPECT_NE(after[0], before[0]) << tool;
        EXPECT_TRUE(after[1] == before[1] && after[2] == before[2]) << tool;
    }
}

TEST(PickingWindow, ADirectionalLightFollowsItsHandle) {
    Driver driver(setupOf("picking", "two-lights"));
    const QPointF from = *driver.canvas().handlePosition("Light 2");
    driver.dragHandle("Light 2", {120, 10});
    EXPECT_LT(QLineF(*driver.canvas().handlePosition("Light 2"), from + QPointF(120, 10)).length(), 3);
}

TEST(PickingWindow, OneClickOpensTheTriangle) {
    Driver driver(setupOf("picking"));
    const std::vector<double> weights = numbersIn(driver.result()["weights"]);
    driver.click(driver.find<QPushButton>("link0"));
    EXPECT_EQ(driver.document().setup().lesson->info().id, "triangle");
    EXPECT_THAT(numbersIn(driver.result()["weights"]), closeTo(weights));
}

TEST(PickingWindow, NothingWakesItWhileIdle) {
    struct Counter : QObject {
        int events = 0;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            events += QList{QEvent::Timer, QEvent::MetaCall, QEvent::Paint}.contains(event->type()) ? 1 : 0;
            return false;
        }
    } counter;
    Driver driver(setupOf("picking"));
    for (int wait = 0; wait < 2; ++wait) { // the first lets the window come to rest
        counter.events = 0;
        QEventLoop loop;
        QTimer::singleShot(400, &loop, &QEventLoop::quit);
        qApp->installEventFilter(&counter);
        loop.exec();
    }
    EXPECT_LE(counter.events, 3) << "beyond the test's own timer";
}

} // namespace barylab::testing
