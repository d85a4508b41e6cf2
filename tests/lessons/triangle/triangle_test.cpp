#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"

#include <QRegularExpression>

namespace barylab::testing {

TEST(TriangleLesson, GivesTheReferenceValuesByEachMethod) {
    for (const QString method : {"areas", "cramer", "edges"}) {
        const QJsonObject result = resultOf(setupOf("triangle", {}, {"method=" + method}));
        EXPECT_THAT(numbersIn(result["weights"]), closeTo({0.375, 0.375, 0.25}, 0));
        EXPECT_THAT(numbersIn(result["edge_functions"]), closeTo({22.5, 22.5, 15}, 0));
        EXPECT_THAT(numbersIn(result["centers"]["incenter"]["point"]), closeTo({3.744330, 2.314123}));
        EXPECT_EQ(result["inside"], true);
    }
}

TEST(TriangleLesson, ShowsItsWorking) {
    const auto solution = setupOf("triangle", "areas").solve();
    EXPECT_EQ(toPlainText(solution->step(2, Numbers()).lines[0]), "α = S(PBC) / S(ABC) = 11.25 / 30 = 0.375");
}

TEST(TriangleLesson, AreaStepsNeverSpeakOfEdgeFunctions) {
    const auto solution = setupOf("triangle", "areas").solve();
    for (int i = 0; i < solution->stepCount(); ++i) {
        const Step step = solution->step(i, Numbers());
        EXPECT_FALSE((step.text + toLatex(step.lines)).contains(QRegularExpression("E_|edge function")));
    }
}

TEST(TriangleLesson, CollinearVerticesHaveNoWeightsAndSayWhy) {
    const auto solution = setupOf("triangle", "collinear").solve();
    EXPECT_EQ(solution->result()["degenerate"], true);
    EXPECT_TRUE(solution->result()["weights"].isNull());
    EXPECT_TRUE(solution->step(solution->stepCount() - 1, Numbers()).text.contains("one line"));
}

TEST(TriangleLesson, FloatFailsOnTheSliver) {
    const QJsonObject result = resultOf(setupOf("triangle", "sliver"));
    EXPECT_THAT(numbersIn(result["weights"]), closeTo({0.2, 0.4, 0.4}));
    EXPECT_THAT(numbersIn(result["float_weights"]), ::testing::Not(closeTo({0.2, 0.4, 0.4}, 0.02)));
}

TEST(TriangleLesson, TypingWeightsMovesP) {
    Driver driver(setupOf("triangle"));
    driver.type("alpha", 0, "1/2");
    driver.type("beta", 0, "０．２");
    EXPECT_THAT(numbersIn(driver.value("p")), closeTo({0.2 * 10 + 0.3 * 3, 0.3 * 6}));
    EXPECT_THAT(numbersIn(resultOf(setupOf("triangle", {}, {"weights=1,1,2"}))["weights"]),
                closeTo({0.25, 0.25, 0.5}));
}

TEST(TriangleLesson, PSnapsToAVertexAndToTheGrid) {
    Driver driver(setupOf("triangle"));
    const auto offset = [&](const char* to) {
        return (*driver.canvas().handlePosition(to) - *driver.canvas().handlePosition("P")).toPoint();
    };
    driver.dragHandle("P", offset("C") + QPoint(5, 5));
    EXPECT_THAT(numbersIn(driver.result()["weights"]), closeTo({0, 0, 1}, 0));
    driver.toggle("snap_grid");
    driver.dragHandle("P", {31, 83});
    for (const double coordinate : numbersIn(driver.value("p")))
        EXPECT_EQ(std::fmod(coordinate, 0.5), 0) << coordinate;
}

} // namespace barylab::testing
