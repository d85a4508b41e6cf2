#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"

namespace barylab::testing {

TEST(AntialiasingLesson, ResolvesAPixelAsItIsWorkedByHand) {
    // The edge AB crosses pixel (4, 3) from y = 3.5 to y = 3.625, above two of its four samples.
    const QJsonObject result = resultOf(setupOf("antialiasing", "level-edge", {"triangles.0.color=0,0,0"}));
    EXPECT_THAT(numbersIn(result["color"]), closeTo({0.5, 0.5, 0.5}));
    EXPECT_THAT(numbersIn(result["levels"]), closeTo({188, 188, 188}));
    EXPECT_THAT(numbersIn(result["exact_color"]), closeTo({0.5625, 0.5625, 0.5625}));
    EXPECT_TRUE(result["samples"][0]["triangle"].isNull());
    EXPECT_EQ(result["samples"][3]["depth"], 0.5);
}

TEST(AntialiasingLesson, TheBufferHoldsThePixelThatTheStepsEndIn) {
    for (const QString method : {"one-sample", "msaa", "supersampling", "exact"}) {
        const auto solution = setupOf("antialiasing", "stripes", {"method=" + method, "samples=8"}).solve();
        const QImage image = solution->buffer(0);
        ASSERT_EQ(image.size(), QSize(40, 30));
        const QColor pixel = image.pixelColor(28, 14);
        EXPECT_THAT(numbersIn(solution->result()["levels"]),
                    closeTo({1.0 * pixel.red(), 1.0 * pixel.green(), 1.0 * pixel.blue()}));
        for (int i = 0; i < solution->stepCount(); ++i)
            for (const Equation& line : solution->step(i, Numbers()).lines)
                EXPECT_TRUE(line.addsUp()) << method << i;
    }
}

TEST(AntialiasingLesson, MsaaSmoothsSpokesButNotStripes) {
    const QJsonValue spokes = resultOf(setupOf("antialiasing", "moire"))["errors"];
    EXPECT_EQ(spokes["msaa"], spokes["supersampling"]);
    EXPECT_LT(spokes["msaa"][3].toDouble(), spokes["msaa"][0].toDouble() / 4);
    const QJsonValue stripes =
        resultOf(setupOf("antialiasing", "moire", {"triangles.0.pattern=stripes"}))["errors"];
    EXPECT_GT(stripes["msaa"][3].toDouble(), stripes["msaa"][0].toDouble() * 0.8);
    EXPECT_LT(stripes["supersampling"][3].toDouble(), stripes["msaa"][0].toDouble() / 4);
}

TEST(AntialiasingLesson, DraggingKeepsASharedEdgeShared) {
    Driver driver(setupOf("antialiasing", "shared-edge"));
    const QJsonValue before = driver.value("triangles.0.vertices.0");
    driver.dragHandle("A1", {20, 15});
    EXPECT_NE(driver.value("triangles.0.vertices.0"), before);
    EXPECT_EQ(driver.value("triangles.0.vertices.0"), driver.value("triangles.1.vertices.0"));
}

TEST(AntialiasingLesson, AClickChoosesThePixelAndItsPanelsMethod) {
    Driver driver(setupOf("antialiasing"));
    const QPointF a = *driver.canvas().handlePosition("A1");
    const double cell = (driver.canvas().handlePosition("B1")->x() - a.x()) / 14;
    clickMouse(driver.canvas(), (a + cell * QPointF(5.5, 3.5)).toPoint());
    EXPECT_THAT(numbersIn(driver.value("pixel")), closeTo({6, 5}));
    EXPECT_EQ(driver.value("method"), "one-sample");
}

TEST(AntialiasingLesson, AStripeIsOddOrEvenWhateverItsColour) {
    const auto verdicts = [](const QString& colour) {
        const auto solution =
            setupOf("antialiasing", "stripes", {"method=supersampling", "triangles.0.color=" + colour})
                .solve();
        QStringList found;
        for (int i = 0; i < solution->stepCount(); ++i)
            for (const Equation& line : solution->step(i, Numbers()).lines)
                if (line.links().back().relation == "⇒")
                    found << toPlainText(line.links().back().formula);
        return found;
    };
    EXPECT_TRUE(verdicts("1,1,1").contains("even: coloured"));
    EXPECT_EQ(verdicts("1,1,1"), verdicts("0,0,1"));
}

} // namespace barylab::testing
