#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lessons/catalogue.h"

namespace barylab::testing {
namespace {

QJsonObject picked(const QString& preset, const QStringList& settings = {}, const Mistakes& mistakes = {}) {
    return resultOf(setupOf("picking", preset, settings, mistakes));
}

QString refusalOf(const QStringList& settings) {
    try {
        picked({}, settings);
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

const QString rayAlongZ = R"(ray={"origin": [0, 0, 0], "direction": [0, 0, 1]})";

} // namespace

TEST(PickingLesson, SolvesABoxAsByHand) {
    const QJsonObject result =
        picked({}, {R"(scene={"objects": [{"shape": "box", "scale": [1, 2, 3]}],
                              "lights": [{"kind": "directional", "position": [0, 3, 4]}]})",
                    "material.shininess=2", R"(ray={"origin": [0.5, 0, 7], "direction": [0, 0, -2]})"});
    EXPECT_NEAR(result["t"].toDouble(), 2, 1e-12);
    EXPECT_THAT(numbersIn(result["point"]), closeTo({0.5, 0, 3}));
    EXPECT_THAT(numbersIn(result["weights"]), closeTo({0.25, 0.25, 0.5}));
    const double grey = 0.2 + 0.6 * 0.8 + 0.3 * 0.8 * 0.8;
    EXPECT_THAT(numbersIn(result["color"]), closeTo({grey, grey, grey}));
    EXPECT_EQ(result["triangles"], 12);
    EXPECT_EQ(result["area"], 88);
}

TEST(PickingLesson, ComparesDistancesInTheWorld) {
    const QStringList spheres{R"(objects=[{"shape": "exact-sphere", "position": [0, 0, 4]},
        {"shape": "exact-sphere", "position": [0, 0, 10], "scale": [1, 1, 4]}])",
                              rayAlongZ};
    EXPECT_EQ(picked({}, spheres)["t"], 3);
    EXPECT_TRUE(picked({}, spheres)["triangle"].isNull());
    EXPECT_EQ(picked({}, spheres, {"local-distances"})["t"], 1.5);
}

TEST(PickingLesson, StepsAddUpForSpheresBackFacesAndOrthographicClicks) {
    for (const QStringList& settings :
         {QStringList{"objects.4.shape=exact-sphere"},
          {R"(objects=[{"shape": "exact-sphere", "scale": [1, 2, -3]}])", rayAlongZ},
          {R"(objects=[{"shape": "box", "rotation": [10, 20, 0]}])", rayAlongZ},
          {"camera.projection=orthographic", "lights=[]"}}) {
        const auto solution = setupOf("picking", {}, settings).solve();
        ASSERT_EQ(solution->result()["hit"], true);
        for (int i = 0; i < solution->stepCount(); ++i)
            for (const Equation& line : solution->step(i, Numbers()).lines)
                EXPECT_TRUE(line.addsUp()) << settings.front() << ", step " << i + 1;
    }
}

TEST(PickingLesson, PresetsShowWhatTheySay) {
    const QJsonObject miss = picked("miss");
    EXPECT_EQ(miss["hit"], false);
    EXPECT_TRUE(miss["t"].isNull() && miss["color"].isNull());
    EXPECT_EQ(picked("unlit", {"material.kd=1", "material.ks=1"})["color"], picked("unlit")["color"]);
    EXPECT_GT(picked("highlight")["color"][2].toDouble(),
              picked("highlight", {"material.ks=0"})["color"][2].toDouble() + 0.3);
    EXPECT_EQ(picked("mirrored")["object"], 2);
}

TEST(PickingLesson, EachMistakePicksTheWrongThing) {
    for (const Mistake& mistake : findLesson(allLessons(), "picking").mistakes()) {
        const QString what = mistake.id == "no-sum-test" ? "triangle" : "object";
        EXPECT_NE(picked(mistake.shownBy, {}, {mistake.id})[what], picked(mistake.shownBy)[what])
            << mistake.id;
    }
}

TEST(PickingLesson, LinksCarryTheSameWeights) {
    for (const char* preset : {"scene", "stretched", "mirrored"}) {
        const auto solution = setupOf("picking", preset).solve();
        const std::vector<double> weights = numbersIn(solution->result()["weights"]);
        const QJsonObject flat = resultOf(Setup::of(solution->links().at(0), allLessons()));
        EXPECT_THAT(numbersIn(flat["weights"]), closeTo(weights, 1e-9));
        const QJsonObject test = resultOf(Setup::of(solution->links().at(1), allLessons()));
        EXPECT_THAT((std::vector{test["t"].toDouble(), test["u"].toDouble(), test["v"].toDouble()}),
                    closeTo({solution->result()["t"].toDouble(), weights[1], weights[2]}, 1e-9));
    }
}

TEST(PickingLesson, RefusesWhatCannotBePicked) {
    EXPECT_TRUE(refusalOf({"pixel=600,0"}).startsWith("pixel: (600, 0) is outside"));
    EXPECT_TRUE(refusalOf({"ray.direction=0,0,0"}).startsWith("ray.direction:"));
    EXPECT_TRUE(refusalOf({"objects.1.scale=1,0,1"}).startsWith("scene.objects.1:"));
    EXPECT_TRUE(
        refusalOf({"lights.0.kind=directional", "lights.0.position=0,0,0"}).contains("cannot be zero"));
    EXPECT_TRUE(refusalOf({R"(objects=[{"shape": "knot", "detail": 512}, {"shape": "knot", "detail": 512}])"})
                    .contains("at most 1000000 triangles"));
}

} // namespace barylab::testing
