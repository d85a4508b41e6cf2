#include "widgets/lessons/picking/costs.h"

#include "widgets/lessons/picking/state.h"
#include "widgets/style/progress.h"
#include "widgets/style/text.h"

#include <mutex>

namespace barylab::picking_lesson {
namespace {

struct CostCache {
    std::mutex mutex;
    std::vector<CostSample> samples;
};

CostCache& costCache() {
    static CostCache cache;
    return cache;
}

CostSample sampleAt(int detail) {
    const State start;
    Scene scene = start.world.scene;
    for (Object& object : scene.objects) {
        // As models they hold on to their meshes, which the cache of shapes might drop meanwhile.
        object.model = generatedMesh(object.shape, detail);
        object.shape = Shape::Model;
    }
    const unproject::Screen grid{{6, 4}};
    std::vector<Ray> rays(grid.size.prod());
    for (int i = 0; i < std::ssize(rays); ++i)
        rays[i] = unproject::castRay(start.camera, grid, {i % grid.size.x(), i / grid.size.x()});

    CostSample sample{static_cast<double>(triangleCount(scene))};
    for (int i = 0; i < std::ssize(methods); ++i) {
        ProgressScope::report(i, methods.size());
        sample.costs[i] =
            picking::measureCost(scene, rays, {.search = methods[i].search, .exits = methods[i].exits});
    }
    return sample;
}

} // namespace

std::vector<CostSample> costsMeasured() {
    const std::scoped_lock lock(costCache().mutex);
    return costCache().samples;
}

void measureNextCost() {
    const std::size_t next = costsMeasured().size();
    if (next == sampledDetails.size())
        return;
    const CostSample sample = sampleAt(sampledDetails[next]);
    const std::scoped_lock lock(costCache().mutex);
    if (costCache().samples.size() == next) // another thread may have been quicker
        costCache().samples.push_back(sample);
}

QString searchTitle(picking::Search search) {
    switch (search) {
    case picking::Search::EveryTriangle: return Text::tr("Every triangle");
    case picking::Search::SphereFirst: return Text::tr("Sphere first");
    case picking::Search::BoxFirst: return Text::tr("AABB first");
    case picking::Search::Bvh: break;
    }
    return "BVH";
}

} // namespace barylab::picking_lesson
