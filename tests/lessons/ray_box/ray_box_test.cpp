#include "tests/support/driver.h"
#include "tests/support/printing.h"

namespace barylab::testing {

TEST(RayBoxLesson, HasAPresetForEachCase) {
    const auto expectCase = [](const QString& preset, const QString& reason, const QJsonValue& t) {
        const QJsonObject result = resultOf(setupOf("ray-box", preset));
        EXPECT_EQ(result["reason"], reason) << preset;
        EXPECT_EQ(result["t"], t) << preset;
    };
    expectCase("three-slabs", "enters", 2);
    expectCase("two-slabs", "enters", 2);
    expectCase("miss", "no-overlap", {});
    expectCase("reversed", "enters", 2);
    expectCase("inside", "leaves", 2);
    expectCase("behind", "behind", {});
    expectCase("parallel", "enters", 1.5);
    expectCase("along-a-face", "enters", 2);
    EXPECT_EQ(numbersIn(resultOf(setupOf("ray-box"))["normal"]), std::vector({0.0, 0.0, 1.0}));
}

TEST(RayBoxLesson, ZeroTimesInfinityBitesOnlyInAFacesPlane) {
    const QStringList inAPlane{"min=0,0,0", "max=1,1,1", "origin=0,0.5,-1", "direction=0,0,1"};
    EXPECT_EQ(resultOf(setupOf("ray-box", {}, inAPlane))["t"], 1);
    EXPECT_EQ(resultOf(setupOf("ray-box", {}, inAPlane, {"zero-times-infinity"}))["reason"], "undefined");
    EXPECT_EQ(resultOf(setupOf("ray-box", "parallel", {}, {"zero-times-infinity"}))["t"], 1.5);
}

TEST(RayBoxLesson, RefusesAnInsideOutBoxAndARayAlongTheIgnoredAxis) {
    EXPECT_THROW(resultOf(setupOf("ray-box", {}, {"min=1,9,1"})), InputError);
    EXPECT_THROW(resultOf(setupOf("ray-box", "two-slabs", {"direction=0,0,1"})), InputError);
}

TEST(RayBoxLesson, DraggingAndTypingInThePlaneLeaveZAlone) {
    Driver driver(setupOf("ray-box", "parallel"));
    driver.dragHandle("O", {0, -150});
    EXPECT_EQ(driver.result()["reason"], "beside-slab");
    driver.type("origin_xy", 1, "4");
    EXPECT_EQ(numbersIn(driver.value("origin")), std::vector({-1.0, 4.0, 2.0}));
    EXPECT_EQ(driver.result()["t"], 1.5);
}

TEST(RayBoxLesson, ACornerStopsAtTheOppositeOne) {
    Driver driver(setupOf("ray-box", "two-slabs"));
    driver.dragHandle("max", {-260, 0});
    EXPECT_EQ(numbersIn(driver.value("max")), std::vector({2.0, 4.0, 3.0}));
}

} // namespace barylab::testing
