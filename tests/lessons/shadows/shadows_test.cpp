#include "tests/support/driver.h"
#include "tests/support/printing.h"

#include <gtest/gtest.h>

namespace barylab::testing {
namespace {

bool litBy(const QJsonObject& result, const char* test) {
    return result[test].toObject()["lit"].toBool();
}

} // namespace

TEST(ShadowsLesson, EachPresetOpensOnItsPoint) {
    struct Expected {
        const char* preset;
        bool map, ray;
    };
    for (const auto& [preset, map, ray] :
         {Expected{"scene", false, false}, Expected{"ray", false, false}, Expected{"acne", false, true},
          Expected{"peter-panning", true, false}, Expected{"sun", false, false},
          Expected{"room", true, true}}) {
        const QJsonObject result = resultOf(setupOf("shadows", preset));
        EXPECT_EQ(litBy(result, "map"), map) << preset;
        EXPECT_EQ(litBy(result, "ray"), ray) << preset;
    }
    EXPECT_FALSE(litBy(resultOf(setupOf("shadows", "room", {}, {"past-the-light"})), "ray"));
}

TEST(ShadowsLesson, ThePenumbraFollowsSimilarTriangles) {
    const QJsonObject result = resultOf(setupOf("shadows", "penumbra"));
    // The slab's upper edge is at x = 0.9, y = 1.84, and the lamp of side 1.6 at y = 3.8.
    const double x = numbersIn(result["point"])[0];
    const double edgeOnLamp = x + (0.9 - x) * 3.8 / 1.84;
    EXPECT_NEAR(result["visibility"].toDouble(), (0.8 - edgeOnLamp) / 1.6, 0.5 / 36);
}

TEST(ShadowsLesson, TheBufferHoldsThePixelThatIsExplained) {
    for (const char* preset : {"acne", "ray", "soft"}) {
        const auto solution = setupOf("shadows", preset, {"resolution=140,100", "pixel=83,71"}).solve();
        const QColor pixel = solution->buffer(0).pixelColor(83, 71);
        EXPECT_EQ(numbersIn(solution->result()["rgb"]),
                  (std::vector{1.0 * pixel.red(), 1.0 * pixel.green(), 1.0 * pixel.blue()}));
    }
}

TEST(ShadowsLesson, DraggingPOutOfTheShadowLightsIt) {
    Driver driver(setupOf("shadows"));
    EXPECT_EQ(driver.result()["visibility"].toDouble(), 0);
    driver.dragHandle("Pixel", {-20, 45});
    EXPECT_TRUE(litBy(driver.result(), "map"));
    EXPECT_TRUE(litBy(driver.result(), "ray"));
}

TEST(ShadowsLesson, DraggingTheLampsEndWidensThePenumbra) {
    Driver driver(setupOf("shadows", "penumbra"));
    const auto width = [&] { return driver.result()["area"].toObject()["penumbra"].toDouble(); };
    const double before = width();
    driver.dragHandle("Light size", {40, 0});
    EXPECT_GT(width(), 1.3 * before);
}

TEST(ShadowsLesson, RefusesASceneWithNoLight) {
    EXPECT_THROW(setupOf("shadows", {}, {"lights=[]"}).solve(), InputError);
}

} // namespace barylab::testing
