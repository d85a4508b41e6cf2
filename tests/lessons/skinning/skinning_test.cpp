#include "core/math/vector.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"
#include "widgets/lessons/catalogue.h"

namespace barylab::testing {
namespace {

QPoint towards(Driver& driver, const QString& from, const QString& to, double share = 1) {
    return (share * (*driver.canvas().handlePosition(to) - *driver.canvas().handlePosition(from))).toPoint();
}

} // namespace

TEST(SkinningLesson, WorksTheDefaultVertexAsOnPaper) {
    const auto solution = setupOf("skinning").solve();
    EXPECT_EQ(toPlainText(solution->step(solution->stepCount() - 1, Numbers()).lines[0]).section(" = ", 2),
              "0.4 · [3.2, −1, 0] + 0.6 · [4, 0.2, 0] = [3.68, −0.28, 0]");
    EXPECT_TRUE(solution->result()["positions"][2].isNull());
}

TEST(SkinningLesson, ThePresetsShowWhatTheyPromise) {
    const auto number = [](const char* preset, const char* key, const Mistakes& mistakes = {}) {
        return resultOf(setupOf("skinning", preset, {}, mistakes))[key].toDouble(-1);
    };
    EXPECT_NEAR(number("bind-pose", "largest_move"), 0, 1e-14);
    EXPECT_NEAR(number("bind-pose", "largest_move", {"no-inverse-bind"}), 6, 1e-14);
    EXPECT_NEAR(number("collapse", "radius_ratio"), std::cos(radians(55)), 1e-14);
    EXPECT_EQ(number("twist", "radius_ratio"), 0);
    EXPECT_NEAR(number("turned", "volume"), 2, 1e-12);
    for (const double weight : numbersIn(resultOf(setupOf("skinning", "three-bones"))["weights"]))
        EXPECT_GT(weight, 0.1);
}

TEST(SkinningLesson, TheStepsAddUpAlongTheWholeArmUnderEveryMistake) {
    const QStringList awkward{"upper_arm_fade=1,2", "forearm_rise=3,6", "forearm_fade=4,7",
                              "hand_rise=6,6",      "shoulder_bend=25", "shoulder_twist=-40",
                              "wrist_twist=77",     "measure=true",     "side=5"};
    for (const Mistakes& on : {Mistakes{}, {"unnormalised"}, {"no-inverse-bind"}, {"inverse-bind-last"}})
        for (int ring = 1; ring < 40; ++ring) {
            const auto solution =
                setupOf("skinning", {}, QStringList(awkward) << "ring=" + QString::number(ring), on).solve();
            for (int step = 0; step < solution->stepCount(); ++step) {
                ASSERT_EQ(solution->stepAt(solution->key(step)), step);
                for (const Equation& line : solution->step(step, Numbers()).lines)
                    ASSERT_TRUE(line.addsUp()) << toPlainText(line);
            }
        }
}

TEST(SkinningLesson, RefusesARampThatEndsBeforeItStarts) {
    EXPECT_THROW(setupOf("skinning", {}, {"forearm_rise=4,2"}).solve(), InputError);
}

TEST(SkinningLesson, DraggingTheWristToWhereAnotherPoseHasItGivesThatPose) {
    Driver driver(setupOf("skinning", {}, {"camera={\"eye\":[6,4,22],\"target\":[4,2,0]}"}));
    const QPointF bent = *driver.canvas().handlePosition("Wrist");
    driver.type("elbow_bend", 0, "20");
    driver.dragHandle("Wrist", (bent - *driver.canvas().handlePosition("Wrist")).toPoint());
    EXPECT_NEAR(driver.value("elbow_bend").toDouble(), 90, 1);
    EXPECT_EQ(driver.value("shoulder_bend"), 0);
}

TEST(SkinningLesson, DraggingTheLeverUntwistsTheElbow) {
    Driver driver(setupOf("skinning", "twist"));
    driver.dragHandle("Twist", {0, -140});
    EXPECT_LT(std::abs(driver.value("elbow_twist").toDouble()), 90);
    EXPECT_GT(driver.result()["radius_ratio"].toDouble(), 0.7);
}

TEST(SkinningLesson, DraggingARampChangesTheWeightsAndStopsAtItsOtherEnd) {
    Driver driver(setupOf("skinning"));
    driver.dragHandle("Upper arm: end of fade", {-120, 0});
    EXPECT_EQ(numbersIn(driver.value("upper_arm_fade")), (std::vector<double>{2, 2}));
    EXPECT_EQ(numbersIn(driver.result()["weights"]), (std::vector<double>{0, 1, 0}));
}

TEST(SkinningLesson, ClickingTheSkinChoosesAVertexThere) {
    Driver driver(setupOf("skinning", "bind-pose"));
    clickMouse(driver.canvas(), driver.canvas().handlePosition("Wrist")->toPoint() +
                                    towards(driver, "Wrist", "Fingertips", 0.5));
    const std::vector<double> chosen = numbersIn(driver.result()["bind_position"]);
    EXPECT_NEAR(chosen[0], 7.2, 0.4);
    EXPECT_GT(chosen[2], 0) << "on the side that faces the viewer";
}

TEST(SkinningLesson, TheSliderAndThePointSetTheWeights) {
    Driver two(setupOf("skinning", "two-shapes"));
    two.dragHandle("t", {-300, 0});
    EXPECT_EQ(numbersIn(two.result()["weights"]), (std::vector<double>{1.5, -0.5, 0}));

    Driver three(setupOf("skinning", "three-shapes"));
    three.dragHandle("P", {0, -80});
    const std::vector<double> weights = numbersIn(three.result()["weights"]);
    EXPECT_EQ(weights[0], weights[1]);
    EXPECT_GT(weights[2], 0.5);
}

TEST(SkinningLesson, TheTriangleLessonFindsTheSameWeights) {
    const auto solution = setupOf("skinning", "three-shapes", {"point=3,1"}).solve();
    EXPECT_EQ(resultOf(barylab::Setup::of(solution->links().at(0), allLessons()))["weights"],
              solution->result()["weights"]);
}

} // namespace barylab::testing
