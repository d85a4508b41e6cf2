#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"

namespace barylab::testing {

TEST(RaySphereLesson, HasAPresetForEachCase) {
    const auto expectCase = [](const QString& preset, const QJsonValue& t, const std::vector<double>& roots) {
        const QJsonObject result = resultOf(setupOf("ray-sphere", preset));
        EXPECT_EQ(result["hit"], !t.isNull()) << preset;
        EXPECT_EQ(result["t"], t) << preset;
        EXPECT_EQ(numbersIn(result["roots"]), roots) << preset;
    };
    expectCase("two-hits", 2, {2, 4});
    expectCase("behind", {}, {-3, -1});
    expectCase("miss", {}, {});
    expectCase("tangent", 3, {3});
    expectCase("inside", 1.5, {-0.5, 1.5});
    expectCase("far", {}, {});
}

TEST(RaySphereLesson, TheMistakesLoseAHitAndInventOne) {
    EXPECT_EQ(resultOf(setupOf("ray-sphere", "inside", {}, {"second-root-ignored"}))["hit"], false);
    EXPECT_EQ(resultOf(setupOf("ray-sphere", "far", {}, {"naive-discriminant"}))["hit"], true);
    EXPECT_EQ(resultOf(setupOf("ray-sphere", "miss", {}, {"naive-discriminant"})),
              resultOf(setupOf("ray-sphere", "miss")));
}

TEST(RaySphereLesson, ShowsTheDiscriminantAndAParabolaThroughTheRoots) {
    const auto solution = setupOf("ray-sphere").solve();
    EXPECT_TRUE(toPlainText(solution->step(3, Numbers()).lines[0]).endsWith("= 900 − 800 = 100"));
    const Plot plot = *solution->plot(solution->stepCount() - 1, Numbers());
    ASSERT_FALSE(plot.curves.back().points.empty());
    for (const QPointF point : plot.curves.back().points)
        EXPECT_NEAR(point.y(), 5 * (point.x() - 2) * (point.x() - 4), 1e-12);
}

TEST(RaySphereLesson, SlidingTheRayOutwardsPassesThroughTheTangent) {
    Driver driver(setupOf("ray-sphere"));
    QStringList reasons;
    for (int distance = 8; distance <= 40; distance += 2) {
        driver.dragHandle("H", {0, -distance});
        reasons << driver.result()["reason"].toString();
        driver.key(Qt::Key_Z, Qt::ControlModifier);
    }
    reasons.removeDuplicates();
    EXPECT_EQ(reasons, QStringList({"enters", "touches", "passes"}));
}

TEST(RaySphereLesson, GrowingTheSphereTurnsAMissIntoAHit) {
    Driver driver(setupOf("ray-sphere", "miss"));
    driver.dragHandle("r", {60, 30});
    EXPECT_GT(driver.value("radius").toDouble(), 4);
    EXPECT_EQ(driver.result()["hit"], true);
}

} // namespace barylab::testing
