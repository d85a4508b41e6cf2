// Picking beside Embree at its defaults. Both build on every core, and cast single rays on one.
#include "tests/bench/pick_bench.h"

#include "core/scene/mesh_bounds.h"
#include "core/scene/pick.h"
#include "tests/reference/embree_scene.h"

#include <benchmark/benchmark.h>

#include <random>

namespace barylab::testing {
namespace {

using MeshSource = std::function<std::shared_ptr<const Mesh>()>;
constexpr std::size_t pickRayCount = 1 << 16;

Scene sceneOfMesh(const std::shared_ptr<const Mesh>& mesh) {
    return {{{.shape = Shape::Model, .model = mesh}}};
}

/// From all round the mesh, at random points of its box, so that no ray follows the one before.
std::vector<Ray> raysAt(const std::shared_ptr<const Mesh>& mesh) {
    const auto [box, sphere] = boundsOf(mesh);
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    std::uniform_real_distribution<double> unit;
    std::vector<Ray> rays(pickRayCount);
    for (Ray& ray : rays) {
        const Vec3 side{normal(random), normal(random), normal(random)};
        const Vec3 share{unit(random), unit(random), unit(random)};
        ray.origin = sphere.center + 3 * sphere.radius * side.normalized();
        ray.direction = box.min + share.cwiseProduct(box.max - box.min) - ray.origin;
    }
    return rays;
}

/// A ray that is sure to hit, so that the first pick cannot end at the mesh's box.
Ray rayThatHits(const std::shared_ptr<const Mesh>& mesh) {
    const Vec3 origin = raysAt(mesh).front().origin;
    return {origin, interpolate(Vec3::Constant(1.0 / 3), mesh->triangle(mesh->triangleCount() / 2)) - origin};
}

/// Builds the whole BVH each time, since a copy of the mesh has none.
void timeFirstPick(benchmark::State& state, const MeshSource& source) {
    const auto mesh = source();
    const Ray ray = rayThatHits(mesh);
    Scene scene;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        scene = sceneOfMesh(std::make_shared<const Mesh>(*mesh));
        boundsOf(mesh); // drops the last copy's BVH, as Embree's is dropped outside its timing
        state.ResumeTiming();
        if (!picking::pick(scene, ray))
            state.SkipWithError("the ray missed");
    }
}

void timeEmbreeFirstPick(benchmark::State& state, const MeshSource& source) {
    const Scene scene = sceneOfMesh(source());
    const Ray ray = rayThatHits(scene.objects[0].model);
    std::optional<reference::EmbreeScene> embree;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        embree.emplace(scene);
        state.ResumeTiming();
        embree->build();
        if (!embree->cast(ray))
            state.SkipWithError("the ray missed");
    }
}

template <bool anyHit>
void timeRays(benchmark::State& state, const MeshSource& source) {
    const auto mesh = source();
    const auto rays = raysAt(mesh);
    const auto tree = bvhOf(mesh);
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(
            bvh::intersect(*tree, {.ray = rays[next++ % pickRayCount], .stopAtFirstHit = anyHit}));
}

/// Embree works in floats, so a ray at an edge may go either way; but not one in 1,000.
bool agreesWithEmbree(const reference::EmbreeScene& embree, const bvh::Tree& tree,
                      const std::vector<Ray>& rays) {
    const auto differs = [&](const Ray& ray) {
        const auto ours = bvh::intersect(tree, {ray});
        const auto theirs = embree.cast(ray);
        return ours && theirs ? std::abs(ours->t - theirs->t) > 1e-4 : ours || theirs;
    };
    return std::ranges::count_if(rays, differs) * 1000 < std::ssize(rays);
}

template <bool anyHit>
void timeEmbreeRays(benchmark::State& state, const MeshSource& source) {
    const auto mesh = source();
    const auto rays = raysAt(mesh);
    reference::EmbreeScene embree(sceneOfMesh(mesh));
    embree.build();
    if (!agreesWithEmbree(embree, *bvhOf(mesh), rays))
        state.SkipWithError("the hits differ");
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const Ray& ray = rays[next++ % pickRayCount];
        if constexpr (anyHit)
            benchmark::DoNotOptimize(embree.isBlocked(ray));
        else
            benchmark::DoNotOptimize(embree.cast(ray));
    }
}

void timeEveryTriangle(benchmark::State& state, mt::Exits exits) {
    const auto mesh = generatedMesh(Shape::Torus, 100);
    const auto rays = raysAt(mesh);
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(picking::nearestOnMesh(
            mesh, rays[next++ % pickRayCount], {.search = picking::Search::EveryTriangle, .exits = exits}));
}

[[maybe_unused]] const bool pickCasesRegistered = [] {
    for (const auto& [name, detail] :
         {std::pair("1000", 32), {"10000", 100}, {"100000", 317}, {"1000000", 1000}})
        registerPickCases(name, [segments = detail] { return generatedMesh(Shape::Torus, segments); });
    benchmark::RegisterBenchmark("pick/every-triangle/early-exits", timeEveryTriangle, mt::Exits::Early);
    benchmark::RegisterBenchmark("pick/every-triangle/branch-free", timeEveryTriangle, mt::Exits::BranchFree);
    return true;
}();

} // namespace

void registerPickCases(const std::string& name, const MeshSource& mesh) {
    const auto add = [&](const std::string& kind, auto ours, auto embree) {
        const std::string full = "pick/" + kind + "/" + name;
        benchmark::RegisterBenchmark(full.c_str(), ours, mesh)->UseRealTime();
        benchmark::RegisterBenchmark((full + "/peer:Embree").c_str(), embree, mesh)->UseRealTime();
    };
    add("first-pick", &timeFirstPick, &timeEmbreeFirstPick);
    add("ray", &timeRays<false>, &timeEmbreeRays<false>);
    add("shadow-ray", &timeRays<true>, &timeEmbreeRays<true>);
}

} // namespace barylab::testing
