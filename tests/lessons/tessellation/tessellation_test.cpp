#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"

#include <QPainter>

namespace barylab::testing {
namespace {

/// How many pixels of the last step's figure have the colour that shows through a crack.
int crackPixels(const Setup& setup) {
    QImage image(830, 400, QImage::Format_RGB32);
    QPainter painter(&image);
    const auto solution = setup.solve();
    paintLesson(painter, image.rect(), {}, setup, *solution, solution->stepCount() - 1);
    const QRgb bad = themes().front()(Ink::Bad).rgb();
    int count = 0;
    for (int y = 60; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == bad ? 1 : 0;
    return count;
}

} // namespace

TEST(TessellationLesson, StepsAVertexFromItsRingToItsPlace) {
    const auto setup = setupOf("tessellation", "rings", {"level=4", "vertex=0.17,0.42"});
    const auto solution = setup.solve();
    EXPECT_EQ(toPlainText(solution->step(5, Numbers()).lines[0]), "T = E + 2I − 2 = 12 + 2 · 7 − 2 = 24");
    const QJsonObject result = solution->result();
    EXPECT_EQ(numbersIn(result["weights"]), (std::vector{1.0 / 6, 5.0 / 12, 5.0 / 12}));
    EXPECT_NEAR(numbersIn(result["position"])[2], 5.0 / 12, 1e-12);
    EXPECT_EQ(result["displaced"], result["position"]);
}

TEST(TessellationLesson, UnequalLevelsOpenACrackThatIsMeasuredAndSeen) {
    const auto sound = setupOf("tessellation", "seam");
    EXPECT_EQ(resultOf(sound)["gap"], 0);
    EXPECT_EQ(resultOf(sound)["seams"][0]["shared_vertices"], 13);
    EXPECT_EQ(crackPixels(sound), 0);

    const auto cracked = setupOf("tessellation", "seam", {}, {"unequal-levels"});
    EXPECT_GT(resultOf(cracked)["gap"].toDouble(), 0.2);
    EXPECT_EQ(resultOf(cracked)["seams"][0]["shared_vertices"], 4);
    EXPECT_GT(crackPixels(cracked), 500);
    EXPECT_EQ(resultOf(setupOf("tessellation", "seam", {"neighbor_level=12"}, {"unequal-levels"}))["gap"], 0);
}

TEST(TessellationLesson, TheBallIsWatertightWhateverItsLevels) {
    const QJsonArray seams =
        resultOf(setupOf("tessellation", "silhouette", {"edge_bc=64", "edge_ca=7", "edge_ab=1"}))["seams"]
            .toArray();
    ASSERT_EQ(seams.size(), 3);
    for (const QJsonValue seam : seams) {
        EXPECT_EQ(seam["gap"], 0);
        EXPECT_EQ(seam["shared_vertices"], seam["vertices"]);
    }
}

TEST(TessellationLesson, OnlyDisplacementChangesTheOutline) {
    const QJsonValue raised = resultOf(setupOf("tessellation", "silhouette"))["outline"];
    const QJsonValue level = resultOf(setupOf("tessellation", "silhouette", {"scale=0"}))["outline"];
    EXPECT_EQ(raised["bumped"], level["bumped"]);
    EXPECT_EQ(level["differing"], 0);
    EXPECT_GT(raised["differing"].toInt(), raised["bumped"].toInt() / 20);
}

TEST(TessellationLesson, RefusesLevelsAndNormalsThatCannotBe) {
    EXPECT_THROW(setupOf("tessellation", {}, {"inner=65"}), InputError);
    EXPECT_THROW(setupOf("tessellation", {}, {"edge_ab=0"}), InputError);
    EXPECT_THROW(setupOf("tessellation", {}, {"normal_b=0,0,0"}).solve(), InputError);
}

TEST(TessellationLesson, DraggingChoosesAVertexAndSetsTheScale) {
    Driver driver(setupOf("tessellation"));
    driver.dragHandle("P", {0, 150});
    EXPECT_EQ(numbersIn(driver.result()["weights"])[0], 0);
    driver.dragHandle("k", {0, -30});
    EXPECT_GT(driver.value("scale").toDouble(), 1);
}

TEST(TessellationLesson, OneBoxSetsEveryLevel) {
    Driver driver(setupOf("tessellation", "edge-levels"));
    driver.type("level", 0, "64");
    EXPECT_EQ(driver.result()["triangles"], 6144);
}

} // namespace barylab::testing
