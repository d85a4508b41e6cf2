#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lesson/paint_lesson.h"
#include "widgets/lessons/whitted/state.h"

#include <QPainter>

namespace barylab::testing {
namespace {

QJsonValue traced(const QString& preset, const QStringList& settings = {}, const Mistakes& mistakes = {}) {
    return resultOf(setupOf("whitted", preset, settings, mistakes));
}

Vec3 rgbIn(const QJsonValue& value) {
    return Vec3(numbersIn(value).data());
}

Vec3 weightedSum(const QJsonValue& node) {
    if (!node["local"].isArray())
        return Vec3::Zero();
    return rgbIn(node["weight"]).cwiseProduct(rgbIn(node["local"])) + weightedSum(node["reflected"]) +
           weightedSum(node["transmitted"]);
}

QPoint pixelCursor(Driver& driver) {
    QImage scratch(8, 8, QImage::Format_RGB32);
    QPainter painter(&scratch);
    const Document& document = driver.document();
    const auto handles =
        paintLesson(painter, driver.canvas().rect(), {}, document.setup(), *document.solution(), 0).handles;
    return std::ranges::find(handles, "Pixel", &Handle::name)->at.toPoint();
}

} // namespace

TEST(WhittedLesson, SolvesAGlassSlabAsByHand) {
    const QJsonValue tree =
        traced({}, {R"(objects=[{"shape": "box", "position": [0, -1, 0], "scale": [9, 1, 9]}])", "lights=[]",
                    "background=1,1,1", "material.ks=0", "surface.kt=0.5", "camera.eye=3,3,0",
                    "camera.target=0,0,0", "pixel=0,0", "resolution=1,1"})["tree"];
    EXPECT_NEAR(tree["angle_in"].toDouble(), 45, 1e-9);
    EXPECT_NEAR(tree["angle_out"].toDouble(), 28.125506, 1e-6);
    EXPECT_NEAR(tree["transmitted"]["angle_out"].toDouble(), 45, 1e-9);
    EXPECT_THAT(numbersIn(tree["color"]), closeTo({0.55, 0.55, 0.55})); // 0.2 + 0.5·(0.2 + 0.5·1)
}

TEST(WhittedLesson, TheTreeSumsToThePixelOfTheBuffer) {
    for (const char* preset :
         {"spheres", "facing-mirrors", "rod-in-water", "total-reflection", "threshold"}) {
        auto setup = setupOf("whitted", preset);
        const QJsonValue result = resultOf(setup);
        EXPECT_LT((weightedSum(result["tree"]) - rgbIn(result["color"])).norm(), 1e-12) << preset;
        const Vec2i pixel = setup.values.as<whitted_lesson::State>().pixel;
        EXPECT_EQ(setup.solve()->buffer(0).pixelColor(pixel.x(), pixel.y()), toQColor(rgbIn(result["color"])))
            << preset;
    }
}

TEST(WhittedLesson, PresetsShowWhatTheySay) {
    EXPECT_EQ(traced("spheres")["tree"]["kind"], "transmitting");
    EXPECT_EQ(traced("shadow")["rays"], 1);
    EXPECT_NE(traced("shadow")["color"], traced("shadow", {"shadows=false"})["color"]);
    EXPECT_EQ(traced("mirror")["tree"]["reflected"]["object"], 3);
    EXPECT_EQ(traced("mirror", {"depth=1"})["tree"]["reflected"]["limit"], "depth");
    EXPECT_GE(traced("facing-mirrors")["rays"].toInt(), 4);
    EXPECT_EQ(traced("rod-in-water")["tree"]["transmitted"]["object"], 2);
    EXPECT_NE(traced("rod-in-water", {"surface.index=1"})["tree"]["transmitted"]["object"], 2);
    EXPECT_TRUE(traced("total-reflection")["tree"]["transmitted"]["angle_out"].isNull());
    EXPECT_LT(traced("threshold", {"threshold=0.2"})["rays"].toInt(),
              traced("threshold")["rays"].toInt() / 2);
    const QJsonArray samples = traced("supersampling")["samples"].toArray();
    EXPECT_GT((rgbIn(samples.first()) - rgbIn(samples.last())).norm(), 0.2);
    const int seen = traced("from-the-light")["from_light"]["seen"].toInt();
    EXPECT_GT(seen, 0);
    EXPECT_LT(seen, 20);
}

TEST(WhittedLesson, StepsAddUpAndKeysAscendInTheLargestTrees) {
    const auto solution =
        setupOf("whitted", "threshold",
                {"depth=16", "threshold=0", "surface.kt=0.9,0.5,0.7", "optics.0.kr=0.2,0.5,0.1"})
            .solve();
    EXPECT_GT(solution->stepCount(), 150);
    for (int i = 0; i < solution->stepCount(); ++i) {
        ASSERT_EQ(solution->stepAt(solution->key(i)), i);
        for (const Equation& line : solution->step(i, Numbers()).lines)
            ASSERT_TRUE(line.addsUp()) << "step " << i + 1;
    }
}

TEST(WhittedLesson, ObjectsTakeTheirOpticsAlong) {
    auto setup = setupOf("whitted");
    const auto& optics = setup.values.as<whitted_lesson::State>().optics;
    const auto before = optics;
    std::get<field::List>(findField(setup.fields(), "objects").kind).swap(1, 2);
    EXPECT_EQ(optics[2], before[1]);
    std::get<field::List>(findField(setup.fields(), "objects").kind).remove(0);
    EXPECT_EQ(optics[1], before[1]);
    EXPECT_EQ(optics[3], whitted::Optics());
}

TEST(WhittedLesson, RefusesWhatItCannotTrace) {
    EXPECT_THROW(traced({}, {"resolution=4096,4096", "samples=4"}), InputError);
    EXPECT_THROW(traced({}, {"pixel=800,0"}), InputError);
    EXPECT_THROW(traced("from-the-light", {"lights=[]"}), InputError);
}

TEST(WhittedLesson, AClickChoosesThePixelAndADragTurnsTheCamera) {
    Driver driver(setupOf("whitted"));
    const QPoint onMirror = pixelCursor(driver) + QPoint(85, -15);
    clickMouse(driver.canvas(), onMirror);
    EXPECT_EQ(driver.result()["tree"].toObject()["kind"], "mirror");
    EXPECT_EQ(driver.value("scene.selected_object"), 2);
    EXPECT_LE((pixelCursor(driver) - onMirror).manhattanLength(), 2);

    const QJsonValue eye = driver.value("camera.eye");
    dragMouse(driver.canvas(), {40, 40}, {90, 40});
    EXPECT_NE(driver.value("camera.eye"), eye);
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(driver.value("camera.eye"), eye);
}

TEST(WhittedLesson, AClickOnANodeGoesToItsStep) {
    Driver driver(setupOf("whitted"));
    clickMouse(driver.canvas(), {150, driver.canvas().height() * 61 / 100 + 40});
    EXPECT_EQ(driver.document().step(), 1);
}

} // namespace barylab::testing
