#include "core/raytrace/whitted.h"

#include "core/raytrace/tracer-inl.h"
#include "core/raytrace/whitted_row.h"

#include <tbb/parallel_for.h>
#include <tbb/task_group.h>

#include <atomic>
#include <thread>

namespace barylab::whitted {
namespace {

void checkOptions(const Options& options) {
    if (options.maxDepth < 1 || options.maxDepth > deepest)
        throw std::invalid_argument("the depth must be from 1 to " + std::to_string(deepest));
    if (options.samplesAcross < 1 || options.samplesAcross > mostSamplesAcross)
        throw std::invalid_argument("a pixel has 1 to " + std::to_string(mostSamplesAcross) +
                                    " samples a side");
}

World::Finish finishOf(const Scene& scene, const raytrace::Body& body, const Optics& optics) {
    if (!(optics.index > 0))
        throw std::invalid_argument("an index of refraction must be above 0");
    const Material& material = scene.objects[body.object].material;
    const auto all = phong::lightingOf<double>(scene, material, {});
    World::Finish finish{all.ambient, optics.ownKr ? optics.kr : material.ks, optics.kt, optics.index};
    finish.texture = surfaceTextureOf(scene.objects[body.object]);
    // The chequer is a little larger than the body, so that no flat side lies between two layers of it.
    const Vec3 size = body.bounds.box.max - body.bounds.box.min;
    finish.chequerCorner = body.bounds.box.min - 1e-6 * size;
    finish.squaresPerUnit =
        size.unaryExpr([&](double side) { return side > 0 ? optics.squares / (side * (1 + 2e-6)) : 0; });
    for (int i = 0; i < all.sourceCount; ++i) {
        auto& alone = finish.lights.emplace_back(all);
        alone.ambient = Rgb::Zero();
        alone.sources[0] = all.sources[i];
        alone.sourceCount = 1;
    }
    return finish;
}

} // namespace

World::World(const Scene& scene, std::span<const Optics> optics)
    : geometry(scene), lights(scene.lights), background(scene.white * scene.background), white(scene.white) {
    for (const raytrace::Body& body : geometry.bodies())
        finishes.push_back(
            finishOf(scene, body, body.object < std::ssize(optics) ? optics[body.object] : Optics()));
}

Refracted refract(const Vec3& incoming, const Vec3& normal, double from, double to) {
    using namespace HWY_NAMESPACE;
    const Triple<double> d = tripleOf<double>(incoming);
    const Triple<double> n = tripleOf<double>(normal);
    return toEvent(snell(d, n, from / to), d, n, from, to);
}

Screen::Screen(const Camera& camera, const Vec2i& pixels) : size(pixels) {
    if (size.minCoeff() < 1)
        throw std::invalid_argument("a screen needs at least one pixel");
    const double aspect = static_cast<double>(size.x()) / size.y();
    corner = rayThrough(camera, {-1, 1}, aspect);
    const auto stepTowards = [&](const Vec2& ndc, int count) {
        const Ray last = rayThrough(camera, ndc, aspect);
        return Ray{(last.origin - corner.origin) / count, (last.direction - corner.direction) / count};
    };
    across = stepTowards({1, 1}, size.x());
    down = stepTowards({-1, -1}, size.y());
}

Vec2 samplePlace(int sample, int samplesAcross) {
    const Vec2i cell(sample % samplesAcross, sample / samplesAcross);
    return (cell.cast<double>() + Vec2(0.5, 0.5)) / samplesAcross;
}

Pixel tracePixel(const World& world, const Screen& screen, const Vec2i& pixel, const Options& options,
                 const Listener& listener, int watchedSample) {
    using namespace HWY_NAMESPACE;
    checkOptions(options);
    const int count = options.samplesAcross * options.samplesAcross;
    const Listener deaf = [](const Event&) {};
    std::vector<Rgb> samples;
    Rgb sum = Rgb::Zero();
    for (int sample = 0; sample < count; ++sample) {
        const Vec2 at = pixel.cast<double>() + samplePlace(sample, options.samplesAcross);
        WhittedTracer<double, Listener> tracer(world, options,
                                               listener && sample == watchedSample ? listener : deaf);
        sum += samples.emplace_back(toVec3(tracer.sample(screen, at.x(), at.y(), true)));
    }
    const Rgb mean = 1.0 / count * sum;
    return {samples, mean, phong::encode(mean, world.white)};
}

Frame render(const World& world, const Screen& screen, const Options& options,
             const std::function<void(int, int)>& progress) {
    checkOptions(options);
    const int height = screen.size.y();
    Frame frame{Image<Argb>(screen.size.x(), height)};
    std::vector<RayCounts> rowCounts(height);
    std::atomic<int> done = 0;
    const auto caller = std::this_thread::get_id();
    tbb::parallel_for(0, height, [&](int y) {
        if (tbb::is_current_task_group_canceling())
            return;
        rowCounts[y] = traceRow(world, screen, options, y, frame.colour.row(y));
        const int rows = ++done;
        if (progress && std::this_thread::get_id() == caller)
            progress(rows, height);
    });
    for (const RayCounts& counts : rowCounts)
        std::ranges::transform(counts, frame.rays, frame.rays.begin(), std::plus());
    return frame;
}

} // namespace barylab::whitted
