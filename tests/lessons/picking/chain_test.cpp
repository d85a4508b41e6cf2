#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"

#include <QPainter>

namespace barylab::testing {
namespace {

/// Goes to the first step whose title starts so.
void goToStep(Driver& driver, const QString& title) {
    driver.key(Qt::Key_Home);
    const auto solution = driver.document().solution();
    for (int i = 0; !solution->step(i, Numbers()).title.startsWith(title); ++i) {
        ASSERT_LT(i + 1, solution->stepCount()) << title;
        driver.key(Qt::Key_Right);
    }
}

} // namespace

TEST(PickingChain, GivesTheNumbersOfAHandCalculation) {
    // An 800×600 window with a 90° lens: d = 1 and r = 4/3.
    const QStringList settings{"resolution=800,600", "pixel=599,149", "planes=1,5",
                               R"(camera={"eye": [0, 0, 5], "target": [0, 0, 0], "fov": 90})"};
    const double x = 599.5 / 400 - 1;
    const double y = 1 - 149.5 / 300;
    const QJsonObject gl = resultOf(setupOf("picking", {}, settings));
    const QJsonObject d3d = resultOf(setupOf("picking", {}, settings + QStringList{"convention=direct3d"}));
    EXPECT_THAT(numbersIn(gl["chain"]["screen"]), closeTo({599.5, 450.5, 0}));
    EXPECT_THAT(numbersIn(d3d["chain"]["screen"]), closeTo({599.5, 149.5, 0}));
    EXPECT_THAT(numbersIn(gl["chain"]["projection_matrix"][2]), closeTo({0, 0, -1.5, -2.5}));
    EXPECT_THAT(numbersIn(d3d["chain"]["projection_matrix"][2]), closeTo({0, 0, 1.25, 1}));
    EXPECT_THAT(numbersIn(d3d["chain"]["viewport_matrix"][3]), closeTo({400, 300, 0, 1}));
    EXPECT_THAT(numbersIn(d3d["chain"]["view_ray"]["direction"]), closeTo({x * 4 / 3, y, 1}));
    for (const QJsonObject& result : {gl, d3d}) {
        EXPECT_THAT(numbersIn(result["ndc"]), closeTo({x, y}));
        EXPECT_THAT(numbersIn(result["ray"]["direction"]), closeTo({x * 4 / 3, y, -1}));
    }
}

TEST(PickingChain, EveryStepAddsUpAndPaintsInEachConventionProjectionAndMistake) {
    QImage image(415, 200, QImage::Format_RGB32);
    std::vector<Mistakes> cases{{}};
    for (const Mistake& mistake : setupOf("picking").lesson->mistakes())
        cases.push_back({mistake.id});
    for (const char* convention : {"convention=opengl", "convention=direct3d"})
        for (const char* projection : {"camera.projection=perspective", "camera.projection=orthographic"})
            for (const Mistakes& mistakes : cases) {
                const auto setup =
                    setupOf("picking", "viewport", {convention, projection, "until=hit"}, mistakes);
                const auto solution = setup.solve();
                for (int i = 0; i < solution->stepCount(); ++i) {
                    for (const Equation& line : solution->step(i, Numbers()).lines)
                        EXPECT_TRUE(line.addsUp()) << convention << mistakes.join(' ') << toPlainText(line);
                    if (!mistakes.isEmpty() && i > 8)
                        continue;
                    QPainter painter(&image);
                    painter.scale(0.1, 0.1);
                    paintLesson(painter, {0, 0, 830, 400}, {}, setup, *solution, i);
                }
            }
}

TEST(PickingChain, MovingTheViewportWithTheClickChangesNothing) {
    const QJsonObject whole = resultOf(setupOf("picking"));
    for (const char* convention : {"convention=opengl", "convention=direct3d"}) {
        const QJsonObject moved = resultOf(
            setupOf("picking", {},
                    {convention, "resolution=900,700", "pixel=435,278",
                     R"(viewport={"corner": [100, 50], "size": [600, 400], "depth_range": [0.9, 0.1]})"}));
        EXPECT_EQ(moved["triangle"], whole["triangle"]);
        EXPECT_THAT(numbersIn(moved["point"]), closeTo(numbersIn(whole["point"])));
    }
}

TEST(PickingChain, ItsPresetsClickTheKnot) {
    for (const char* preset : {"chain", "direct3d", "viewport", "orthographic"})
        EXPECT_EQ(resultOf(setupOf("picking", preset))["object"], 3) << preset;
}

TEST(PickingChain, RefusesAViewportOrPlanesThatCannotBeUndone) {
    for (const char* setting :
         {"viewport.corner=600,0", "viewport.size=601,400", "viewport.depth_range=0.5,0.5", "planes=2,2"})
        EXPECT_THROW(setupOf("picking", {}, {setting}).solve(), InputError) << setting;
}

TEST(PickingChain, TheClickCanBeDraggedInEachSpace) {
    Driver driver(setupOf("picking", "chain"));
    for (const auto& [title, handle] : {std::pair("Screen", "Pixel in the picture"),
                                        {"NDC", "Pixel in the picture"},
                                        {"View: similar", "Click y"},
                                        {"World: the ray", "Pixel in the picture"},
                                        {"World: the ray", "Pixel"}}) {
        goToStep(driver, title);
        const int row = driver.value("pixel")[1].toInt();
        const QPointF from = *driver.canvas().handlePosition(handle);
        driver.dragHandle(handle, {0, 12});
        EXPECT_GT(driver.value("pixel")[1].toInt(), row) << title;
        EXPECT_LT(QLineF(*driver.canvas().handlePosition(handle), from + QPointF(0, 12)).length(), 2)
            << title;
    }
}

TEST(PickingChain, DraggingTheViewportsCornerTurnsTheRay) {
    Driver driver(setupOf("picking", "viewport"));
    goToStep(driver, "Screen: the viewport");
    const QJsonValue pixel = driver.value("pixel");
    const double x = driver.result()["ndc"][0].toDouble();
    driver.dragHandle("Viewport corner", {-80, 0});
    const int corner = driver.value("viewport.corner")[0].toInt();
    EXPECT_LT(corner, 150);
    EXPECT_EQ(driver.value("pixel"), pixel);
    EXPECT_NEAR(driver.result()["ndc"][0].toDouble(), x + (200 - corner) / 180.0, 1e-12);
}

} // namespace barylab::testing
