#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/lessons/picking/costs.h"
#include "widgets/lessons/picking/record.h"

namespace barylab::testing {
namespace {

using picking_lesson::Record;
using picking_lesson::Visit;

/// One object of `count` triangles, one behind another along the ray, and the farthest first.
picking_lesson::State stackOfTriangles(std::uint32_t count) {
    Mesh mesh;
    for (std::uint32_t i = 0; i < count; ++i) {
        const auto z = static_cast<float>(count - i);
        mesh.positions.insert(mesh.positions.end(), {{-1, -1, z}, {2, -1, z}, {-1, 2, z}});
        mesh.triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
    }
    mesh.normals.assign(mesh.positions.size(), {0, 0, 1});
    picking_lesson::State state;
    state.world.scene.objects = {{.shape = Shape::Model, .model = std::make_shared<const Mesh>(mesh)}};
    state.hasRay = true;
    state.ray = {};
    return state;
}

} // namespace

TEST(PickingSearch, AllFourAgreeAndEachTestsFewerTriangles) {
    QJsonObject before;
    for (const char* search : {"every-triangle", "sphere", "aabb", "bvh"}) {
        const QJsonObject result = resultOf(setupOf("picking", "bvh", {QString("search=") + search}));
        const int tested = result["tests"]["triangles"].toInt();
        if (before.isEmpty()) {
            EXPECT_EQ(tested, result["triangles"].toInt());
        } else {
            EXPECT_EQ(result["point"], before["point"]) << search;
            EXPECT_LT(tested, before["tests"].toObject()["triangles"].toInt()) << search;
        }
        before = result;
    }
    EXPECT_EQ(before["object"], 3);
}

TEST(PickingSearch, ALinkOpensTheVolumeOfTheStepsObject) {
    for (const char* preset : {"spheres", "boxes"}) {
        auto setup = setupOf("picking", preset);
        const auto solution = setup.solve();
        const Record record(setup.values.as<picking_lesson::State>(), {});
        for (int step = 0; step < solution->stepCount(); ++step) {
            if (!record.moments[step].atObject())
                continue;
            const auto entry = record.visits[record.moments[step].index].bound()->entry;
            const QJsonObject opened = resultOf(barylab::Setup::of(solution->linkAt(2, step), allLessons()));
            EXPECT_EQ(opened["hit"], entry.has_value());
            EXPECT_NEAR(opened["t"].toDouble(), entry.value_or(0), 1e-9);
        }
    }
}

TEST(PickingSearch, AHiddenObjectIsSkipped) {
    EXPECT_EQ(resultOf(setupOf("picking", "hidden"))["object"], 0);
    EXPECT_EQ(resultOf(setupOf("picking", "hidden", {"objects.4.visible=true"}))["object"], 4);
}

TEST(PickingSearch, TheRecordStaysSmallAndStillCountsEverything) {
    picking_lesson::State state = stackOfTriangles(20'000);
    for (const auto search :
         {picking::Search::EveryTriangle, picking::Search::BoxFirst, picking::Search::Bvh}) {
        state.search = search;
        const Record record(state, {});
        const Visit& visit = record.visits.at(0);
        EXPECT_EQ(record.hit->t, 1);
        EXPECT_LE(std::ssize(visit.probes), Visit::maxProbes);
        EXPECT_EQ(visit.probes.back().nearest->t, 1);
        EXPECT_EQ(visit.after.triangles, visit.found.trianglesTested);
        EXPECT_EQ(visit.after.volumes, visit.found.volumesTested);
        EXPECT_EQ(visit.after.candidates == 20'000, search != picking::Search::Bvh);
        const auto solution = picking_lesson::solve(state, {});
        for (int i = 0; i < solution->stepCount(); ++i)
            EXPECT_FALSE(solution->step(i, Numbers()).lines.empty());
    }
}

TEST(PickingSearch, EachMistakeLandsOnAnotherObjectAndNotOnNothing) {
    for (const Mistake& mistake : setupOf("picking").lesson->mistakes())
        EXPECT_EQ(resultOf(setupOf("picking", mistake.shownBy, {}, {mistake.id}))["hit"], true) << mistake.id;
}

TEST(PickingSearch, ThePlotIsMeasuredInStagesAndOnlyWhenAskedFor) {
    EXPECT_FALSE(setupOf("picking").startSolving()->shareDone());
    const Plot tests = *setupOf("picking", "bvh").solve()->plot(0, Numbers());
    ASSERT_EQ(tests.curves.size(), 4U);
    ASSERT_EQ(tests.curves[0].points.size(), picking_lesson::sampledDetails.size());
    for (const QPointF point : tests.curves[0].points)
        EXPECT_EQ(point.y(), point.x());
    EXPECT_LT(tests.curves[3].points.back().y(), tests.curves[2].points.back().y() / 100);

    const auto timed = setupOf("picking", "cost").startSolving();
    EXPECT_FALSE(timed->shareDone()) << "the samples are kept";
    EXPECT_EQ(timed->plot(0, Numbers())->curves.size(), 5U);
}

TEST(PickingSearch, MeasuredTimesStayOutOfTheSolution) {
    const QStringList arguments{"solve", "picking", "--preset", "cost", "--json", "--steps"};
    const Ran first = runBarylab(arguments);
    EXPECT_EQ(first.status, 0);
    EXPECT_EQ(first.output, runBarylab(arguments).output);
}

} // namespace barylab::testing
