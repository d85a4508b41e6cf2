#include "core/math/image.h"
#include "core/math/vector.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "tests/support/text_recorder.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"

#include <QPainter>
#include <gmock/gmock.h>

#include <random>

namespace barylab::testing {
namespace {

QJsonObject litResult(const QString& preset, const QStringList& settings = {},
                      const Mistakes& mistakes = {}) {
    return resultOf(setupOf("phong", preset, settings, mistakes));
}

Vec3 tripleIn(const QJsonValue& array) {
    return {array[0].toDouble(), array[1].toDouble(), array[2].toDouble()};
}

double brightestGreen(const Setup& setup) {
    const QImage image = setup.solve()->buffer(0);
    int brightest = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            brightest = std::max(brightest, qGreen(image.pixel(x, y)));
    return brightest;
}

QString figureWords(const Setup& setup) {
    TextRecorder recorder({830, 400});
    QPainter painter(&recorder);
    paintLesson(painter, {0, 0, 830, 400}, {}, setup, *setup.solve(), 0);
    painter.end();
    QString all;
    for (const TextRecorder::Item& item : recorder.items)
        all += item.text;
    return all;
}

} // namespace

TEST(PhongLesson, SolvesTheExamFromTypedVectors) {
    const Ran ran = runBarylab({"solve",
                                "phong",
                                "--preset",
                                "one-point",
                                "--json",
                                "--set",
                                "normal=-20,-10,76.81145747868608",
                                "--set",
                                "to_light=3,4,5",
                                "--set",
                                "to_eye=0,0,200",
                                "--set",
                                "light=10,5,5",
                                "--set",
                                "ambient_light=1,1,1",
                                "--set",
                                "ka=0.2",
                                "--set",
                                "kd=0.2",
                                "--set",
                                "ks=0.7",
                                "--set",
                                "shininess=2"});
    ASSERT_EQ(ran.status, 0) << ran.errors;
    const QJsonValue result = ran.json()["result"];
    EXPECT_LT((tripleIn(result["color"]) - Vec3(1.667211, 0.933606, 0.933606)).norm(), 1e-6);
    EXPECT_EQ(tripleIn(result["ambient"]), Vec3::Constant(0.2));
    EXPECT_NEAR(result["diffuse"][0].toDouble(), 10 * 0.2 * 0.502147, 1e-5);
    EXPECT_NEAR(result["specular"][0].toDouble(), 10 * 0.7 * 0.257159 * 0.257159, 1e-5);
}

TEST(PhongLesson, TheUnlitSideHasNoHighlightUnlessByMistake) {
    const QStringList row{"normal=0,0,1", "to_light=0.96,0,-0.28", "to_eye=-0.6,0,0.8", "shininess=2", "ks=1",
                          "kd=1"};
    EXPECT_EQ(tripleIn(litResult("one-point", row)["specular"]), Vec3::Zero());
    EXPECT_EQ(tripleIn(litResult("one-point", row)["diffuse"]), Vec3::Zero());
    EXPECT_NEAR(litResult("one-point", row, {"unlit-highlight"})["specular"][0].toDouble(), 0.352 * 0.352,
                1e-12);
    EXPECT_NEAR(litResult("one-point", row, {"not-clamped"})["diffuse"][0].toDouble(), -0.28, 1e-12);
    EXPECT_NEAR(litResult("one-point", row, {"light-reversed"})["diffuse"][0].toDouble(), 0.28, 1e-12);
}

TEST(PhongLesson, TypedVectorsAreNormalisedFirstWhateverTheirLength) {
    const auto setup =
        setupOf("phong", "one-point", {"normal=0,0,1e-30", "to_light=-3e8,0,4e8", "to_eye=4e-40,0,3e-40"});
    EXPECT_LT((tripleIn(resultOf(setup)["color"]) - tripleIn(litResult("one-point")["color"])).norm(), 1e-12);
    const Step first = setupOf("phong", "one-point").solve()->step(0, Numbers());
    ASSERT_EQ(first.lines.size(), 3U);
    EXPECT_THAT(toPlainText(first.lines[1]).toStdString(), ::testing::EndsWith("= (−0.6, 0, 0.8)"));
}

TEST(PhongLesson, AZeroVectorIsRefusedByName) {
    for (const QString key : {"normal", "to_light", "to_eye"}) {
        const Ran ran = runBarylab({"solve", "phong", "--preset", "one-point", "--set", key + "=0,0,0"});
        EXPECT_EQ(ran.status, 2);
        EXPECT_TRUE(ran.errors.contains(key)) << ran.errors;
    }
}

TEST(PhongLesson, ShininessRunsFromZeroToFarBeyond200) {
    for (const double n : {0.0, 0.5, 200.0, 1e5, 1e9}) {
        const QJsonObject result = litResult(
            "one-point", {"to_light=0,0,1", "to_eye=0.001,0,1", "ks=1", "shininess=" + QString::number(n)});
        EXPECT_NEAR(result["specular"][0].toDouble(), std::pow(1 + 1e-6, -n / 2), 1e-9) << n;
    }
}

TEST(PhongLesson, ShortKeysActOnTheSceneToo) {
    EXPECT_EQ(tripleIn(litResult("three-terms", {"kd=0"})["diffuse"]), Vec3::Zero());
    EXPECT_EQ(tripleIn(litResult("three-terms", {"light=0,0,0"})["specular"]), Vec3::Zero());
    EXPECT_EQ(tripleIn(litResult("three-terms", {"to_light=0,2,0"})["lights"][0]["l"]), Vec3::UnitY());
    EXPECT_EQ(tripleIn(litResult("three-terms", {"normal=3,0,0"})["n"]), Vec3::UnitX());
}

TEST(PhongLesson, AHighlightTakesTheColourOfItsLight) {
    const QJsonValue green = litResult("highlight-color")["lights"][1];
    EXPECT_EQ(tripleIn(green["diffuse"]), Vec3::Zero());
    EXPECT_GT(green["specular"][1].toDouble(), 0.5);
    EXPECT_EQ(green["specular"][0].toDouble(), 0);
}

TEST(PhongLesson, GouraudLosesTheHighlightUntilTheMeshIsFine) {
    const double perPixel = brightestGreen(setupOf("phong", "shadings", {"shading=phong"}));
    EXPECT_LT(brightestGreen(setupOf("phong", "shadings")), 0.5 * perPixel);
    EXPECT_GT(brightestGreen(setupOf("phong", "shadings", {"density=256"})), 0.9 * perPixel);
}

TEST(PhongLesson, TheScanlineGivesTheBarycentricResultAndTheFramesPixel) {
    std::mt19937 random(7);
    int interpolated = 0;
    // The floor of `blinn` is seen in strong perspective, and is cut by the near plane.
    for (const char* preset : {"gouraud-scanline", "shadings", "blinn", "stretched"})
        for (const QString shading : {"gouraud", "phong"}) {
            auto setup = setupOf("phong", preset, {"shading=" + shading});
            const QImage frame = setup.solve()->buffer(0);
            for (int i = 0; i < 25; ++i) {
                const QPoint pixel(static_cast<int>(random() % frame.width()),
                                   static_cast<int>(random() % frame.height()));
                setup.set("pixel", QString("%1,%2").arg(pixel.x()).arg(pixel.y()));
                const QJsonObject result = resultOf(setup);
                if (!result["hit"].toBool())
                    continue;
                ++interpolated;
                const QJsonValue found = result["interpolation"];
                EXPECT_LT((tripleIn(found["scanline"]) - tripleIn(found["barycentric"])).norm(), 1e-9);
                const Vec3 sum =
                    tripleIn(result["ambient"]) + tripleIn(result["diffuse"]) + tripleIn(result["specular"]);
                EXPECT_LT((sum - tripleIn(result["color"])).norm(), 1e-12);
                EXPECT_NEAR(qGreen(frame.pixel(pixel)), toByte(sum.y()), 1);
            }
        }
    EXPECT_GT(interpolated, 60);
}

TEST(PhongLesson, OnlyTheInverseTransposeGivesTheEllipsoidsNormal) {
    const auto error = [](const Mistakes& mistakes) {
        const QJsonObject result = litResult("stretched", {"objects.0.shape=exact-sphere"}, mistakes);
        const Vec3 gradient = tripleIn(result["point"]).cwiseQuotient(Vec3(1.2, 0.5, 0.8).cwiseAbs2());
        return (tripleIn(result["n"]) - gradient.normalized()).norm();
    };
    EXPECT_LT(error({}), 1e-9);
    EXPECT_GT(error({"no-inverse-transpose"}), 0.3);
}

TEST(PhongLesson, ANoteAppearsWhenSharesPassOne) {
    EXPECT_FALSE(
        figureWords(setupOf("phong", "one-point", {"kd=0.6", "ks=0.4", "ka=0.4"})).contains("passes"));
    EXPECT_TRUE(figureWords(setupOf("phong", "one-point", {"ks=0.5"})).contains("ks passes"));
    EXPECT_TRUE(figureWords(setupOf("phong", "one-point", {"ka=0.5"})).contains("ka passes"));
}

TEST(PhongLesson, TheBackgroundIsAResultAndAPixelOffThePictureIsNot) {
    EXPECT_TRUE(litResult("vectors", {"pixel=0,0"})["color"].isNull());
    EXPECT_THROW(litResult("vectors", {"pixel=480,0"}), InputError);
}

TEST(PhongLesson, DraggingTheEyeChangesTheHighlightAlone) {
    Driver driver(setupOf("phong", "one-point"));
    const QJsonObject before = driver.result();
    driver.dragHandle("V", {15, 60});
    EXPECT_LT(driver.result()["specular"][0].toDouble(), 0.7 * before["specular"][0].toDouble());
    EXPECT_EQ(driver.result()["diffuse"], before["diffuse"]);
    driver.dragHandle("L", {60, -20});
    EXPECT_GT(driver.result()["diffuse"][0].toDouble(), before["diffuse"][0].toDouble());
    driver.dragHandle("N", {50, 0});
    EXPECT_GT(driver.result()["n"][0].toDouble(), 0.1);
    driver.type("shininess", 0, "5000");
    EXPECT_EQ(driver.value("scene.objects.0.material.shininess"), 5000);
}

TEST(PhongLesson, ClickingAPictureChoosesItsShadingAndDraggingPSelectsTheObject) {
    Driver shadings(setupOf("phong", "shadings"));
    const QRect canvas = shadings.canvas().rect();
    clickMouse(shadings.canvas(), {canvas.width() / 6, canvas.height() / 2});
    EXPECT_EQ(shadings.value("shading"), "flat");

    Driver row(setupOf("phong", "shininess"));
    row.dragHandle("P", {150, 0});
    EXPECT_EQ(row.value("shininess"), 200);
}

TEST(PhongLesson, OrbitingKeepsThePointAndSoItsDiffuseLight) {
    Driver driver(setupOf("phong"));
    const QJsonObject before = driver.result();
    const QPoint from = driver.canvas().handlePosition("P")->toPoint() + QPoint(30, -45);
    dragMouse(driver.canvas(), from, from + QPoint(30, 15));
    const QJsonObject after = driver.result();
    EXPECT_GT(std::abs(after["v"][0].toDouble() - before["v"][0].toDouble()), 0.1);
    EXPECT_THAT(numbersIn(after["point"]), closeTo(numbersIn(before["point"]), 0.02));
    EXPECT_THAT(numbersIn(after["diffuse"]), closeTo(numbersIn(before["diffuse"]), 0.01));
}

TEST(PhongLesson, GouraudsTermsAddUpToThePixel) {
    const QJsonObject result = litResult({}, {"shading=gouraud"});
    for (int channel = 0; channel < 3; ++channel) {
        const auto term = [&](const char* key) { return result[key][channel].toDouble(); };
        EXPECT_GT(term("diffuse"), 0);
        EXPECT_NEAR(term("ambient") + term("diffuse") + term("specular"), term("color"), 1e-9);
    }
}

} // namespace barylab::testing
