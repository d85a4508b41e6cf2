#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"

namespace barylab::testing {

TEST(MollerTrumboreLesson, HasAPresetForEachExit) {
    for (const QString exit : {"hit", "parallel", "back-face", "u-out", "v-out", "sum-out", "behind"}) {
        const QJsonObject result = resultOf(setupOf("moller-trumbore", exit));
        EXPECT_EQ(result["reason"], exit);
        EXPECT_EQ(result["t"], exit == "hit" ? QJsonValue(2.5) : QJsonValue());
    }
}

TEST(MollerTrumboreLesson, StrictComparisonsLeakThroughBothTriangles) {
    EXPECT_EQ(resultOf(setupOf("moller-trumbore", "shared-edge"))["hit"], true);
    const QJsonObject strict =
        resultOf(setupOf("moller-trumbore", "shared-edge", {}, {"strict-comparisons"}));
    EXPECT_EQ(strict["hit"], false);
    EXPECT_EQ(strict["neighbor_hit"], false);
}

TEST(MollerTrumboreLesson, TheEpsilonSliderBringsTheTinyTriangleBack) {
    EXPECT_EQ(resultOf(setupOf("moller-trumbore", "tiny", {"epsilon=2e-8"}, {"absolute-epsilon"}))["hit"],
              false);
    EXPECT_EQ(resultOf(setupOf("moller-trumbore", "tiny", {"epsilon=5e-9"}, {"absolute-epsilon"}))["hit"],
              true);
}

TEST(MollerTrumboreLesson, SwitchesToThePapersNames) {
    const auto solution = setupOf("moller-trumbore", {}, {"notation=paper"}).solve();
    EXPECT_EQ(toPlainText(solution->step(3, Numbers()).lines[0]),
              "pvec = D × edge2 = [0, 1, −2] × [0, 4, 0] = [8, 0, 0]");
}

TEST(MollerTrumboreLesson, DraggingInTheUnitTriangleAimsTheRay) {
    Driver driver(setupOf("moller-trumbore"));
    driver.dragHandle("(u, v)", {30, 60});
    EXPECT_GT(driver.result()["u"].toDouble(), 0.3);
    EXPECT_LT(driver.result()["v"].toDouble(), 0.5);
    EXPECT_EQ(driver.result()["hit"], true);
}

TEST(MollerTrumboreLesson, OrbitingMovesOnlyTheCamera) {
    Driver driver(setupOf("moller-trumbore"));
    const QJsonObject before = driver.result();
    const QPointF vertex = *driver.canvas().handlePosition("V1");
    dragMouse(driver.canvas(), {30, 30}, {130, 50});
    EXPECT_GT(QLineF(vertex, *driver.canvas().handlePosition("V1")).length(), 20);
    EXPECT_EQ(driver.result(), before);
    driver.key(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(*driver.canvas().handlePosition("V1"), vertex);
}

} // namespace barylab::testing
