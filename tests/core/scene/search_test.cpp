#include "core/scene/mesh_bounds.h"
#include "core/scene/pick.h"
#include "tests/core/raster/test_scenes.h"
#include "tests/reference/embree_scene.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <tbb/parallel_for.h>

namespace barylab::picking {
namespace {

constexpr std::array allSearches{Search::EveryTriangle, Search::SphereFirst, Search::BoxFirst, Search::Bvh};

/// Picks in all four ways, which must agree to the last bit.
std::optional<Hit> pickEveryWay(const Scene& scene, const Ray& ray, Options options = {}) {
    options.search = Search::EveryTriangle;
    auto expected = pick(scene, ray, options);
    const auto summary = [](const std::optional<Hit>& hit) {
        return hit ? std::tuple(hit->object, hit->triangle->index, hit->t) : std::tuple(-1, -1, 0.0);
    };
    for (const Search search : {Search::SphereFirst, Search::BoxFirst, Search::Bvh}) {
        options.search = search;
        EXPECT_EQ(summary(pick(scene, ray, options)), summary(expected)) << static_cast<int>(search);
    }
    return expected;
}

Scene scaledModel(Shape shape, int detail, double scale) {
    Mesh mesh = *generatedMesh(shape, detail);
    for (Vector3<float>& position : mesh.positions)
        position *= static_cast<float>(scale);
    return {{{.shape = Shape::Model, .model = std::make_shared<const Mesh>(std::move(mesh))}}};
}

TEST(Search, AllFourAndEmbreeAgreeUnderStretchingAndMirroring) {
    int hits = 0;
    for (unsigned seed = 0; seed < 12; ++seed) {
        raster::RandomScenes random(seed);
        const Scene scene = random.meshes();
        reference::EmbreeScene embree(scene);
        embree.build();
        for (int i = 0; i < 200; ++i) {
            const Vec3 origin = random.vector(-5, 5);
            const Ray ray{origin, (random.vector(-3, 3) - origin) * random.number(0.1, 3)};
            const auto hit = pickEveryWay(scene, ray);
            const auto theirs = embree.cast(ray);
            ASSERT_EQ(hit.has_value(), theirs.has_value()) << seed << ' ' << i;
            EXPECT_EQ(pick(scene, ray, {.keep = Keep::FirstHit}).has_value(), embree.isBlocked(ray));
            pickEveryWay(scene, ray,
                         {.triangleTest = {.cullBackFaces = true},
                          .exits = mt::Exits::BranchFree,
                          .tMin = random.number(0, 1),
                          .tMax = random.number(0.5, 2)});
            if (!hit)
                continue;
            ++hits;
            EXPECT_EQ(hit->id(), (PrimitiveId{theirs->object, theirs->triangle}));
            EXPECT_NEAR(hit->t, theirs->t, 1e-4);
        }
    }
    EXPECT_GT(hits, 1000);
}

TEST(Search, NoRayEscapesAClosedMeshThroughAnEdgeOrAVertex) {
    raster::RandomScenes random(1);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const double scale : {1e-6, 1e-3, 1.0, 1e3, 1e6})
            for (const Shape shape : {Shape::Box, Shape::Sphere}) {
                // The scale is once in the vertices, and once in the transform.
                const Object placed{.shape = shape,
                                    .detail = 10,
                                    .position = random.vector(-3, 3) * scale,
                                    .rotation = random.vector(-180, 180),
                                    .scale = Vec3(-1, 2, 0.5) * scale};
                for (const Scene& scene : {scaledModel(shape, 10, scale), Scene{{placed}}}) {
                    const Object& object = scene.objects[0];
                    const auto mesh = meshOf(object);
                    for (int i = 0; i < 3 * mesh->triangleCount(); ++i) {
                        const Triangle3 corners = transformed(mesh->triangle(i / 3), modelMatrix(object));
                        const Vec3 origin = object.position + random.vector(-0.2, 0.2) * scale * (i % 2);
                        const Vec3 along = corners[(i + 1) % 3] - corners[i % 3];
                        for (const double share : {0.0, random.number(0, 1)}) {
                            const auto hit =
                                pickEveryWay(scene, {origin, corners[i % 3] + share * along - origin});
                            ASSERT_TRUE(hit) << scale << " on " << hwy::TargetName(target);
                            EXPECT_NEAR(hit->t, 1, 1e-9);
                        }
                    }
                }
            }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Search, AgreesAlongAxesThroughVerticesAndFromFarAway) {
    raster::RandomScenes random(2);
    for (const double scale : {1e-25, 1.0, 1e25}) {
        const Scene scene = scaledModel(Shape::Torus, 16, scale);
        for (const Vector3<float>& position : scene.objects[0].model->positions) {
            const Vec3 vertex = position.cast<double>();
            const Vec3 axis = Vec3::Unit(random.below(3)) * random.oneOf({-scale, scale});
            const Vec3 afar = random.vector(-1e7, 1e7) * scale;
            EXPECT_TRUE(pickEveryWay(scene, {vertex - 3 * axis, axis}));
            EXPECT_TRUE(pickEveryWay(scene, {vertex, random.vector(-1, 1)}));
            pickEveryWay(scene, {afar, vertex - afar});
        }
    }
}

TEST(Search, CopesWithRepeatedBrokenAndVeryUnevenTriangles) {
    const auto at = [](double x, double size) {
        return Triangle3{Vec3(x, 0, 1), Vec3(x + size, 0, 1), Vec3(x, size, 1)};
    };
    std::vector<Triangle3> triangles{at(std::nan(""), 1), at(std::numeric_limits<double>::infinity(), 1),
                                     at(-5, 0)};
    triangles.insert(triangles.end(), 500, at(-2, 1));
    for (int power = -100; power < 100; ++power)
        triangles.insert(triangles.end(), 9, at(std::ldexp(1, power), std::ldexp(1, power)));
    const Scene scene{{raster::objectOf(triangles)}};
    EXPECT_EQ(pickEveryWay(scene, {{-1.75, 0.25, 0}, {0, 0, 1}})->triangle->index, 3);
    for (int power = -100; power < 100; power += 7)
        EXPECT_TRUE(pickEveryWay(scene, {{std::ldexp(1.25, power), std::ldexp(0.25, power), 0}, {0, 0, 1}}));
    EXPECT_FALSE(pickEveryWay(scene, {{-1.75, 0.25, 0}, {0, 0, 0}}));
    EXPECT_FALSE(pickEveryWay({{raster::objectOf({})}}, {}));
}

TEST(Search, RecordsVolumesCandidatesAndCounts) {
    const Scene scene{{{.shape = Shape::Sphere, .detail = 100, .position = {0, 0, 4}},
                       {.shape = Shape::Box, .position = {1.2, 0, 9}}}};
    const int sphereTriangles = meshOf(scene.objects[0])->triangleCount();
    for (const Search way : allSearches) {
        std::vector<Event> record;
        const auto hit = pick(scene, {{0.01, 0.02, 0}, {0, 0, 1}}, {.search = way}, recordInto(record));
        const auto& sphere = *firstEvent<ObjectSearched>(record);
        const auto& box = std::get<ObjectSearched>(record.end()[-2]);
        // The ray passes beside the box, but through the sphere round it.
        EXPECT_EQ(box.trianglesTested, way == Search::EveryTriangle || way == Search::SphereFirst ? 12 : 0);
        EXPECT_EQ(box.volumesTested, way == Search::EveryTriangle ? 0 : 1);

        // Each triangle is tested, or lies in just one box that was rejected or skipped.
        int spared = 0;
        double nearest = 0;
        for (const Event& event : record)
            std::visit(Overloaded{[&](const search::BoxTested& e) {
                                      spared += e.entry || e.depth == 0 ? 0 : e.triangles;
                                  },
                                  [&](const search::BoxSkipped& e) { spared += e.triangles; },
                                  [&](const search::CandidateFound& e) {
                                      nearest = e.nearestSoFar ? e.candidate.t : nearest;
                                  },
                                  [](const auto& /*other*/) {}},
                       event);
        EXPECT_EQ(sphere.trianglesTested + spared, sphereTriangles);
        EXPECT_EQ(nearest, hit->t);
        if (way == Search::Bvh) {
            EXPECT_LT(sphere.trianglesTested + sphere.volumesTested, sphereTriangles / 50);
            EXPECT_TRUE(firstEvent<search::BoxSkipped>(record));
        }
    }
}

TEST(Search, AMeshHasOneBvhForAllThreadsUntilItGoes) {
    Scene scene = scaledModel(Shape::Knot, 100, 1);
    std::vector<std::weak_ptr<const bvh::Tree>> trees(8);
    tbb::parallel_for(0, 8, [&](int i) { trees[i] = bvhOf(scene.objects[0].model); });
    for (const auto& tree : trees)
        EXPECT_EQ(tree.lock(), bvhOf(scene.objects[0].model));
    EXPECT_EQ(std::ssize(trees[0].lock()->order), triangleCount(scene));
    scene = {};
    bvhOf(generatedMesh(Shape::Box, 3));
    EXPECT_TRUE(trees[0].expired());
}

} // namespace
} // namespace barylab::picking
