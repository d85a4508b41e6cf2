#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"

#include <QPainter>
#include <gtest/gtest.h>

namespace barylab::testing {
namespace {

int holesIn(const QJsonObject& result, const QStringList& kinds = {"hidden", "outside", "cracks"}) {
    int holes = 0;
    for (const QString& kind : kinds)
        holes += result["holes"].toObject()[kind].toInt();
    return holes;
}

std::vector<double> winnerIn(const QJsonObject& result) {
    return numbersIn(result["target"].toObject()["winner"].toObject()["pixel"]);
}

/// The warped picture is the first that takes a drag, after the view of the cameras.
QRectF warpedPane(Driver& driver) {
    QImage scratch(8, 8, QImage::Format_RGB32);
    QPainter painter(&scratch);
    Document& document = driver.document();
    const auto regions = paintLesson(painter, driver.canvas().rect(), {}, document.setup(),
                                     *document.solution(), document.step())
                             .regions;
    return std::find_if(regions.begin() + 1, regions.end(), [](const Region& r) { return bool(r.drag); })
        ->area;
}

} // namespace

TEST(WarpingLesson, TheSameCameraGivesTheImageBack) {
    const QJsonObject result = resultOf(setupOf("warping", "same-camera"));
    EXPECT_EQ(result["filled"].toInt(), 360 * 240);
    EXPECT_EQ(result["mean_error"].toDouble(-1), 0);
}

TEST(WarpingLesson, TheCardsMoveByFourTwoAndOne) {
    for (const auto& [pixel, distance] : {std::pair{"15,7", 2.0}, {"8,6", 4.0}, {"4,3", 8.0}}) {
        const QJsonObject result = resultOf(setupOf("warping", "by-hand", {QString("pixel=") + pixel}));
        EXPECT_NEAR(result["distance"].toDouble(), distance, 1e-5);
        EXPECT_NEAR(numbersIn(result["shift"])[0], -8 / distance, 1e-5);
        EXPECT_EQ(result["mean_error"].toDouble(-1), 0);
    }
}

TEST(WarpingLesson, EachPresetMakesItsPoint) {
    const auto of = [](const char* preset, const QStringList& settings = {}) {
        return resultOf(setupOf("warping", preset, settings));
    };
    EXPECT_GT(holesIn(of("scene"), {"hidden"}), 3000);
    EXPECT_LT(holesIn(of("turn"), {"hidden"}), 20);
    EXPECT_LT(holesIn(of("two-sources")), holesIn(of("two-sources", {"use_second=false"})) / 3);
    EXPECT_LT(holesIn(of("cracks", {"splat=2"}), {"cracks"}), holesIn(of("cracks"), {"cracks"}) / 20);
    EXPECT_GT(of("highlight")["mean_error"].toDouble(),
              1.5 * of("highlight", {"material.ks=0"})["mean_error"].toDouble());
    EXPECT_GT(of("coarse-depth")["mean_error"].toDouble(),
              1.3 * of("coarse-depth", {"depth_format=bits16"})["mean_error"].toDouble());
}

TEST(WarpingLesson, WithNoDepthTestALaterPixelCoversThePost) {
    const auto right = setupOf("warping", "overlap");
    const QJsonObject wrong = resultOf(setupOf("warping", "overlap", {}, {"no-depth-test"}));
    EXPECT_EQ(winnerIn(resultOf(right)), (std::vector{74.0, 120.0}));
    EXPECT_GT(winnerIn(wrong)[0], 90);
    EXPECT_GT(wrong["mean_error"].toDouble(), 5 * resultOf(right)["mean_error"].toDouble());
}

TEST(WarpingLesson, TheBufferGrowsWithTheStepsAndHoldsTheExplainedPixel) {
    const auto solution = setupOf("warping", "two-sources").solve();
    const QRgb hole = solution->buffer(0).pixel(0, 0);
    std::ptrdiff_t before = 360 * 240;
    for (int step = 0; step < solution->stepCount(); ++step) {
        const QImage picture = solution->buffer(step);
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        const auto holes = std::count(pixels, pixels + 360 * 240, hole);
        EXPECT_LE(holes, before);
        before = holes;
    }
    EXPECT_EQ(before, holesIn(solution->result()));
    const QJsonObject target = solution->result()["target"].toObject();
    const auto at = numbersIn(target["pixel"]);
    const QColor pixel =
        solution->buffer(solution->stepCount() - 1).pixelColor(QPointF(at[0], at[1]).toPoint());
    EXPECT_EQ(numbersIn(target["rgb"]),
              (std::vector{1.0 * pixel.red(), 1.0 * pixel.green(), 1.0 * pixel.blue()}));
}

TEST(WarpingLesson, RarePixelsAreExplainedToo) {
    const auto check = [](const QStringList& settings, const QString& expected) {
        const auto solution = setupOf("warping", "by-hand", settings).solve();
        QString all;
        for (int index = 0; index < solution->stepCount(); ++index) {
            const Step step = solution->step(index, Numbers());
            all += step.title + step.text;
            for (const Equation& line : step.lines)
                EXPECT_TRUE(line.addsUp()) << toPlainText(line);
        }
        EXPECT_TRUE(all.contains(expected)) << all;
        EXPECT_LE(solution->stepCount(), 22);
    };
    check({"pixel=0,0", "use_second=true"}, "vanishing point");
    check({"baseline=-3"}, "outside the new picture");
    check({"new_camera.eye=0,0,1"}, "Behind the new camera");
    check({"use_second=true", "source=second", "pixel=7,8"}, "The chosen pixel (7, 8) arrives");
    check({"new_camera.eye=1,0,900"}, "The chosen pixel (15, 7) arrives");
}

TEST(WarpingLesson, DraggingTheNewCameraOpensHolesAndTheButtonClosesThem) {
    Driver driver(setupOf("warping", "same-camera"));
    driver.dragHandle("New camera", {20, 0});
    EXPECT_GT(numbersIn(driver.value("new_camera.eye"))[0], 0.5);
    EXPECT_EQ(numbersIn(driver.value("new_camera.eye"))[1], 2.4);
    EXPECT_GT(holesIn(driver.result(), {"hidden"}), 1000);
    driver.click(driver.find<QWidget>("to_source"));
    EXPECT_EQ(holesIn(driver.result()), 0);
}

TEST(WarpingLesson, SidewaysDragsKeepEveryPixelInItsRow) {
    Driver driver(setupOf("warping", "sideways"));
    const double before = numbersIn(driver.result()["shift"])[0];
    driver.dragHandle("New camera", {12, -20});
    const QPoint middle = warpedPane(driver).center().toPoint();
    dragMouse(driver.canvas(), middle + QPoint(0, -50), middle + QPoint(-20, -20));
    EXPECT_LT(numbersIn(driver.result()["shift"])[0], before - 30);
    EXPECT_NEAR(numbersIn(driver.result()["shift"])[1], 0, 1e-9);
}

TEST(WarpingLesson, AClickInTheWarpFollowsWhatLandedThere) {
    Driver driver(setupOf("warping", "by-hand", {"use_second=true"}));
    const QRectF pane = warpedPane(driver);
    const auto clickOn = [&](int x, int y) {
        clickMouse(driver.canvas(),
                   (pane.topLeft() + QPointF(x + 0.5, y + 0.5) * pane.width() / 24).toPoint());
    };
    clickOn(5, 6);
    EXPECT_EQ(numbersIn(driver.value("pixel")), (std::vector{7.0, 6.0}));
    clickOn(16, 9); // behind the near card, where only the second source sees
    EXPECT_EQ(driver.value("source").toString(), "second");
    EXPECT_EQ(numbersIn(driver.value("pixel")), (std::vector{15.0, 9.0}));
}

} // namespace barylab::testing
