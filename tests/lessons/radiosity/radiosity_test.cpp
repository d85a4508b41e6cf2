#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lessons/radiosity/solution.h"
#include "widgets/style/progress.h"

#include <QTest>

namespace barylab::testing {
namespace {

using radiosity_lesson::RoomSolution;

// Places on the canvas of a 1280×720 window.
constexpr QPoint onTheBackWall(260, 170);
constexpr QPoint onTheHemicube(610, 200);

QJsonObject roomResult(const QString& preset, const QStringList& settings = {},
                       const Mistakes& mistakes = {}) {
    return resultOf(setupOf("radiosity", preset, settings, mistakes));
}

const radiosity_lesson::Record& recordOf(const Solution& solution) {
    return dynamic_cast<const RoomSolution&>(solution).record();
}

const radiosity_lesson::Record& recordOf(Driver& driver) {
    return recordOf(*driver.document().solution());
}

void waitForTheLastStage(Driver& driver) {
    ASSERT_TRUE(QTest::qWaitFor([&] { return !driver.document().solution()->shareDone(); }, 60'000));
    settle();
}

} // namespace

TEST(RadiosityLesson, PresetsGiveTheReferenceValues) {
    EXPECT_NEAR(roomResult("parallel-squares")["form_factor"].toDouble(), 0.199825, 0.001);
    EXPECT_NEAR(roomResult("perpendicular-squares")["form_factor"].toDouble(), 0.200044, 0.001);
    for (const char* method : {"method=gathering", "method=shooting"}) {
        const QJsonObject furnace = roomResult("furnace", {method});
        for (const char* key : {"radiosity_min", "radiosity_max"})
            EXPECT_NEAR(furnace[key].toDouble(), 2, 0.005);
        for (const char* key : {"row_sum_min", "row_sum_max"})
            EXPECT_NEAR(furnace[key].toDouble(), 1, 1e-9);
    }
}

TEST(RadiosityLesson, TheBlocksStandWithinTwoMillimetresOfCornells) {
    const std::vector<Vec3> corners{{130, 165, 65},  {82, 165, 225},  {240, 165, 272}, {290, 165, 114},
                                    {423, 330, 247}, {265, 330, 296}, {314, 330, 456}, {472, 330, 406}};
    for (const Vec3& corner : corners) {
        double nearest = 1e9;
        for (const radiosity::Face& face : radiosity::facesOf(radiosity_lesson::State().world.scene))
            for (const Vec2& st : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)})
                nearest = std::min(nearest, (face.at(st) - corner).norm());
        EXPECT_LT(nearest, 2);
    }
}

TEST(RadiosityLesson, ColourBleedsFromTheWallsOntoTheWhiteCeiling) {
    const auto solution = setupOf("radiosity").solve();
    const radiosity_lesson::Record& record = recordOf(*solution);
    const auto redToGreen = [&](double x) {
        const auto place = record.room.placeAlong({{x, 500, 280}, Vec3::UnitY()});
        const Rgb light = record.run.result().radiosity.row(record.room.patchAt(*place));
        return light[0] / light[1];
    };
    EXPECT_GT(redToGreen(530), 1.4);
    EXPECT_LT(redToGreen(25), 1);
}

TEST(RadiosityLesson, MistakesMakeEnergy) {
    EXPECT_GT(roomResult("furnace", {}, {"no-occlusion"})["row_sum_max"].toDouble(), 1.1);
    EXPECT_EQ(roomResult("furnace", {}, {"not-normalised"})["ending"], "diverged");
    const auto floorLight = [](const Mistakes& on) {
        return roomResult("small-lamp", {}, on)["radiosity"][0][0].toDouble();
    };
    EXPECT_GT(floorLight({"row-for-column"}), 3 * floorLight({}));
}

TEST(RadiosityLesson, RefusesWhatItCannotSolve) {
    for (const char* setting :
         {"patches=5001", "hemicube=1024", "material.kd=1.5", R"(objects=[{"visible": false}])"})
        EXPECT_THROW(roomResult("cornell-box", {setting}), InputError) << setting;
}

TEST(RadiosityLesson, AnEmissionFollowsItsObject) {
    auto setup = setupOf("radiosity");
    const auto objects = [&] { return std::get<field::List>(findField(setup.fields(), "objects").kind); };
    objects().remove(0);
    objects().swap(4, 0);
    objects().append();
    const auto& state = setup.values.as<radiosity_lesson::State>();
    for (int i = 0; i < std::ssize(state.world.scene.objects); ++i)
        EXPECT_EQ(state.emissionOf(i).isZero(), state.world.scene.objects[i].name != "Lamp") << i;
}

TEST(RadiosityLesson, ALargeRoomComesInStagesAndGoesOnWhereItWasCancelled) {
    const auto setup = setupOf("radiosity", "cornell-box", {"patches=1700", "objects.6.position.x=170"});
    auto stage = setup.startSolving();
    EXPECT_LT(recordOf(*stage).room.patchCount(), 200);
    while (stage->shareDone().value() < 0.4)
        stage = stage->nextStage();
    {
        const Progress cancel = [](int, int) { throw Cancelled(); };
        const ProgressScope scope(cancel);
        EXPECT_THROW(stage->nextStage(), Cancelled);
    }
    EXPECT_GT(setup.startSolving()->nextStage()->shareDone().value(), 0.4);
    EXPECT_GE(resultOf(setup)["patches"].toInt(), 1700);
}

TEST(RadiosityWindow, TheCameraTheSelectionAndTheStepsSolveNothingAgain) {
    Driver driver(setupOf("radiosity"));
    waitForTheLastStage(driver);
    const auto solved = recordOf(driver).solved;
    const QJsonValue eye = driver.value("camera.eye");
    const int patch = recordOf(driver).i;

    clickMouse(driver.canvas(), onTheBackWall);
    EXPECT_NE(recordOf(driver).i, patch);
    EXPECT_EQ(driver.value("scene.selected_object"), 2);
    dragMouse(driver.canvas(), onTheBackWall + QPoint(40, 0), onTheBackWall + QPoint(90, 20));
    EXPECT_NE(driver.value("camera.eye"), eye);
    driver.toggle("smooth");
    driver.document().goToStep(700);
    EXPECT_EQ(recordOf(driver).solved, solved);

    driver.type("surface.reflectance", 0, "0.2");
    waitForTheLastStage(driver);
    EXPECT_NE(recordOf(driver).solved, solved);
    EXPECT_EQ(&recordOf(driver).f, &solved->run.formFactors()) << "a colour does not change the form factors";
}

TEST(RadiosityWindow, AClickOnTheHemicubeChoosesThePatchThatItSees) {
    Driver driver(setupOf("radiosity"));
    waitForTheLastStage(driver);
    const int other = recordOf(driver).j;
    clickMouse(driver.canvas(), onTheHemicube);
    const radiosity_lesson::Record& record = recordOf(driver);
    EXPECT_NE(record.j, other);
    EXPECT_GT(record.f(record.i, record.j), 0);
    EXPECT_EQ(record.moments[driver.document().step()].stage, radiosity_lesson::Stage::Sum);
}

TEST(RadiosityWindow, AnEditReplacesALongRun) {
    Driver driver(setupOf("radiosity"));
    driver.type("hemicube", 0, "512");
    driver.type("patches", 0, "5000");
    EXPECT_TRUE(recordOf(driver).isDraft);
    driver.type("patches", 0, "40");
    waitForTheLastStage(driver);
    EXPECT_LT(driver.result()["patches"].toInt(), 60);
    EXPECT_EQ(recordOf(driver).f.hemicube().resolution(), 512);
}

} // namespace barylab::testing
