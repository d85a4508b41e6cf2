#include "core/scene/pick.h"

#include <gtest/gtest.h>

namespace barylab::picking {
namespace {

const Ray alongZ{{0, 0, 0}, {0, 0, 1}};

TEST(Pick, ComparesDistancesInWorldUnits) {
    for (const Shape shape : {Shape::ExactSphere, Shape::Sphere}) {
        const Scene scene{{{.shape = shape, .position = {0, 0, 4}},
                           {.shape = shape, .position = {0, 0, 10}, .scale = {1, 1, 4}}}};
        const auto hit = pick(scene, alongZ);
        ASSERT_TRUE(hit);
        EXPECT_EQ(hit->object, 0);
        EXPECT_NEAR(hit->t, 3, 1e-12);

        const auto mistaken = pick(scene, alongZ, {.localDirection = LocalDirection::Renormalised});
        EXPECT_EQ(mistaken->object, 1);
        EXPECT_NEAR(mistaken->t, 1.5, 1e-12);
    }
}

TEST(Pick, TheFirstHitNeedNotBeTheNearest) {
    const Scene scene{
        {{.shape = Shape::Box, .position = {0, 0, 9}}, {.shape = Shape::Box, .position = {0, 0, 4}}}};
    EXPECT_EQ(pick(scene, alongZ)->t, 3);
    // The box lists its +z face before its −z face, so even the wrong box is hit on the wrong side.
    EXPECT_EQ(pick(scene, alongZ, {.search = Search::EveryTriangle, .keep = Keep::FirstHit})->t, 10);
}

TEST(Pick, NormalsStayPerpendicularUnderAMirroringStretch) {
    // On x²/a² + y²/b² + z²/c² = 1 the normal lies along (x/a², y/b², z/c²).
    const Vec3 scale(-2, 0.5, 1);
    for (const auto& [shape, tolerance] : {std::pair(Shape::ExactSphere, 1e-12), {Shape::Sphere, 5e-3}}) {
        const Scene scene{{{.shape = shape, .detail = 128, .scale = scale}}};
        const auto hit = pick(scene, {{0.9, 0.3, -5}, {0, 0, 2}});
        ASSERT_TRUE(hit);
        EXPECT_TRUE(hit->front);
        const Vec3 expected = hit->point.cwiseQuotient(scale.cwiseAbs2()).normalized();
        EXPECT_LT((hit->normal - expected).norm(), tolerance);
    }
}

TEST(Pick, FromInsideMeetsTheBackUnlessItIsCulled) {
    for (const Shape shape : {Shape::ExactSphere, Shape::Box}) {
        const Scene scene{{{.shape = shape}}};
        const auto hit = pick(scene, alongZ);
        ASSERT_TRUE(hit);
        EXPECT_FALSE(hit->front);
        EXPECT_TRUE(hit->normal.isApprox(-Vec3::UnitZ()));
        EXPECT_FALSE(pick(scene, alongZ, {.triangleTest = {.cullBackFaces = true}}));
    }
}

TEST(Pick, SkipsHiddenObjectsAndHitsOutOfRange) {
    const Scene scene{{{.shape = Shape::Box, .position = {0, 0, 2}, .visible = false},
                       {.shape = Shape::Box, .position = {0, 0, 6}}}};
    EXPECT_EQ(pick(scene, alongZ)->t, 5);
    EXPECT_EQ(pick(scene, alongZ, {.tMin = 6})->t, 7);
    EXPECT_FALSE(pick(scene, alongZ, {.tMax = 4}));
}

TEST(Pick, ASmallFarSphereIsHitAndMissedAsWhenNear) {
    const Scene scene{
        {{.shape = Shape::ExactSphere, .position = {0, 0, 1e7}, .scale = Vec3::Constant(1e-3)}}};
    EXPECT_TRUE(pick(scene, {{0.999e-3, 0, 0}, {0, 0, 1}}));
    EXPECT_FALSE(pick(scene, {{1.001e-3, 0, 0}, {0, 0, 1}}));
}

TEST(Pick, EachMistakeOfTheLoopPicksTheWrongThing) {
    const Scene scene{{{.shape = Shape::Box, .position = {0, 0, 8}},
                       {.shape = Shape::Box, .position = {0, 0, 4}},
                       {.shape = Shape::Box, .position = {0, 0, 12}}}};
    EXPECT_EQ(pick(scene, alongZ)->object, 1);
    EXPECT_EQ(pick(scene, alongZ, {.keep = Keep::FirstHit})->object, 0);
    EXPECT_EQ(pick(scene, alongZ, {.keep = Keep::LastObject})->object, 2);
    // Each translation is added to the last, so the second box seems to lie at z = 12.
    EXPECT_EQ(pick(scene, alongZ, {.worldRay = WorldRay::Overwritten})->object, 0);
    // (0, 0, 1) − position points away from every box.
    EXPECT_FALSE(pick(scene, alongZ, {.localDirection = LocalDirection::AsPoint}));
}

TEST(Pick, RecordsEachObjectAndReplaysTheWinningTest) {
    const Scene scene{{{.shape = Shape::Box, .position = {0, 0, 9}},
                       {.shape = Shape::Torus, .position = {0.6, 0.1, 4}, .rotation = {70, 10, 0}},
                       {.shape = Shape::Knot, .position = {5, 0, 0}}}};
    std::vector<Event> record;
    const auto hit = pick(scene, alongZ, {}, recordInto(record));
    std::erase_if(record, [](const Event& event) {
        return !std::holds_alternative<RayLocalised>(event) &&
               !std::holds_alternative<ObjectSearched>(event) && !std::holds_alternative<Picked>(event);
    });
    ASSERT_EQ(record.size(), 7U);
    EXPECT_EQ(std::get<ObjectSearched>(record[1]).nearest->t, 8);
    EXPECT_TRUE(std::get<ObjectSearched>(record[3]).nearestSoFar);
    EXPECT_FALSE(std::get<ObjectSearched>(record[5]).nearest);
    EXPECT_TRUE(interpolate(hit->triangle->weights, hit->triangle->vertices).isApprox(alongZ.at(hit->t)));

    std::vector<mt::Event> test;
    EXPECT_EQ(replayTriangleTest(*hit, {}, recordInto(test)).t, hit->t);
    EXPECT_EQ(firstEvent<mt::HitFound>(test)->weights, hit->triangle->weights);
}

} // namespace
} // namespace barylab::picking
