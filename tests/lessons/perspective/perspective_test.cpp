#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"

namespace barylab::testing {

TEST(PerspectiveLesson, GivesTheValuesWorkedByHand) {
    // The ray (0.16, 0, −1) meets the quad's middle line at w = 3, 0.48 right of its centre.
    const QJsonObject result = resultOf(setupOf("perspective", "by-hand"));
    EXPECT_NEAR(result["w"].toDouble(), 3, 1e-12);
    EXPECT_THAT(numbersIn(result["attribute"]), closeTo({0.66, 0.5}));
    EXPECT_THAT(numbersIn(result["weights"]), closeTo({0.34, 0.16, 0.5}));
    EXPECT_NEAR(result["linear_attribute"][1].toDouble(), 2.0 / 3, 1e-12);
    EXPECT_NEAR(result["ray"]["u"].toDouble(), 0.16, 1e-12);
    EXPECT_NEAR(result["ray"]["v"].toDouble(), 0.5, 1e-12);
}

TEST(PerspectiveLesson, TheRayExposesEveryMistake) {
    const auto verdict = [](const Mistakes& mistakes) {
        const auto solution = setupOf("perspective", {}, {}, mistakes).solve();
        return toPlainText(solution->step(solution->stepCount() - 1, Numbers()).lines.back());
    };
    EXPECT_TRUE(verdict({}).contains("equal"));
    const QImage correct = setupOf("perspective").solve()->buffer(0);
    EXPECT_EQ(correct.size(), QSize(240, 240));
    for (const QString mistake : {"screen-linear", "no-divide", "linear-w", "ndc-z"}) {
        EXPECT_TRUE(verdict({mistake}).contains("different")) << mistake;
        EXPECT_FALSE(setupOf("perspective", {}, {}, {mistake}).solve()->buffer(0) == correct) << mistake;
    }
}

TEST(PerspectiveLesson, APixelOffTheQuadHasNoWeights) {
    const auto solution = setupOf("perspective", {}, {"pixel=0,0"}).solve();
    EXPECT_EQ(solution->stepCount(), 1);
    EXPECT_EQ(solution->result()["covered"], false);
    EXPECT_TRUE(solution->result()["weights"].isNull());
}

TEST(PerspectiveLesson, TheTiltAndThePixelFollowTheMouse) {
    Driver driver(setupOf("perspective"));
    driver.dragHandle("Tilt", {-40, -30});
    EXPECT_LT(driver.value("tilt").toDouble(), 50);
    const double before = driver.result()["w"].toDouble();
    driver.dragHandle("P", {0, 30});
    EXPECT_EQ(driver.value("pixel")[0], 136);
    EXPECT_LT(driver.result()["w"].toDouble(), before);
}

} // namespace barylab::testing
