// Core's rasterizer beside Mesa's llvmpipe: clear, depth test and per-pixel Phong, on two threads each.
#include "core/raster/renderer.h"
#include "tests/bench/groups.h"
#include "tests/reference/gl_renderer.h"
#include "tests/reference/image_difference.h"

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include <cstdlib>
#include <string>

namespace barylab {
namespace {

const Vec2i rasterSize(1920, 1080);
const Camera rasterCamera{.eye = {0, 0, 2.6}};
constexpr int rasterThreads = 2;

Scene litScene(std::vector<Object> objects) {
    for (Object& object : objects)
        object.material.kd = {0.8, 0.45, 0.2};
    return {.objects = std::move(objects), .lights = {{}}, .background = {0.2, 0.2, 0.4}};
}

/// About detail² triangles, over nearly half of the screen.
Scene torusScene(int detail) {
    return litScene(
        {{.shape = Shape::Torus, .detail = detail, .rotation = {55, 0, 0}, .scale = {1.25, 1.1, 1}}});
}

/// Sixteen squares that each fill the screen. Drawn from the back, every fragment passes the depth test;
/// drawn from the front, only the first layer's do.
Scene layersScene(bool fromTheBack) {
    constexpr int layers = 16;
    std::vector<Object> squares(layers, {.shape = Shape::Plane, .rotation = {80, 0, 0}, .scale = {4, 1, 4}});
    for (int i = 0; i < layers; ++i)
        squares[i].position.z() = -0.1 * (fromTheBack ? layers - 1 - i : i);
    return litScene(std::move(squares));
}

/// The same meshes with (u, v) at their vertices, and marble of 1024 × 1024 texels filtered bilinearly.
Scene texturedScene(Scene scene) {
    for (Object& object : scene.objects) {
        Mesh mesh = *meshOf(object);
        for (const Vector3<float>& position : mesh.positions)
            mesh.uvs.emplace_back(position.x(), position.z());
        object.shape = Shape::Model;
        object.model = std::make_shared<const Mesh>(std::move(mesh));
        object.texture = patternTexture(Pattern::Marble, 1024);
    }
    return scene;
}

void timeCore(benchmark::State& state, const std::function<Scene()>& makeScene) {
    const Scene scene = makeScene();
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, rasterThreads);
    raster::Renderer renderer;
    renderer.render(scene, rasterCamera, rasterSize);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(renderer.render(scene, rasterCamera, rasterSize).colour.row(0));
}

void timeLlvmpipe(benchmark::State& state, const std::function<Scene()>& makeScene) {
    const Scene scene = makeScene();
#ifndef _WIN32
    setenv("LP_NUM_THREADS", std::to_string(rasterThreads).c_str(), 1);
#endif
    reference::GlRenderer gl(scene, rasterCamera, rasterSize);
    gl.draw();
    // Samples on an edge may go either way, but no more than one pixel in 10,000 may differ.
    const raster::Frame ours = raster::render(scene, rasterCamera, rasterSize);
    const bool textured = surfaceTextureOf(scene.objects.front()).has_value();
    const int differing = reference::pixelsDiffering(gl.colour(), ours.colour, textured ? 2 : 1);
    state.counters["pixels_differing"] = differing;
    if (differing > rasterSize.prod() / 10000)
        state.SkipWithError("the two pictures differ");
    for ([[maybe_unused]] auto iteration : state)
        gl.draw();
}

} // namespace

void registerRasterCase(const std::string& name, const std::function<Scene()>& scene) {
    for (const auto& [suffix, time] : {std::pair("", &timeCore), std::pair("/peer:llvmpipe", &timeLlvmpipe)})
        benchmark::RegisterBenchmark(("raster/" + name + suffix).c_str(), time, scene)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
}

namespace {

[[maybe_unused]] const bool rasterCasesRegistered = [] {
    registerRasterCase("triangles-1k", [] { return torusScene(32); });
    registerRasterCase("triangles-100k", [] { return torusScene(316); });
    registerRasterCase("triangles-1m", [] { return torusScene(1000); });
    registerRasterCase("overdraw-back-to-front", [] { return layersScene(true); });
    registerRasterCase("overdraw-front-to-back", [] { return layersScene(false); });
    registerRasterCase("textured-1k", [] { return texturedScene(torusScene(32)); });
    registerRasterCase("textured-100k", [] { return texturedScene(torusScene(316)); });
    registerRasterCase("textured-front-to-back", [] { return texturedScene(layersScene(false)); });
    benchmark::RegisterBenchmark(
        "raster/exact-sphere", timeCore,
        [] { return litScene({{.shape = Shape::ExactSphere, .scale = Vec3::Constant(1.6)}}); })
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
    return true;
}();

} // namespace
} // namespace barylab
