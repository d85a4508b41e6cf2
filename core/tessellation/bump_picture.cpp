#include "core/tessellation/bump_picture.h"

#include "core/raster/renderer.h"
#include "core/raytrace/whitted.h"
#include "core/shading/lighting.h"

#include <tbb/parallel_for.h>

namespace barylab::tess {
namespace {

raster::Frame coverageOf(const Scene& scene, const Camera& camera, const Vec2i& size) {
    return raster::render(scene, camera, size, {.transparentBackground = true, .keepIds = true});
}

/// The volumes that a ray spans with each edge. They are in proportion to the weights where it meets the
/// triangle's plane, and negative from the front.
Vec3 edgeVolumes(const Ray& ray, const Triangle3& triangle) {
    Vec3 volumes;
    for (int i = 0; i < 3; ++i)
        volumes[i] =
            ray.direction.dot((triangle[edgeStart(i)] - ray.origin).cross(triangle[edgeEnd(i)] - ray.origin));
    return volumes;
}

} // namespace

Image<Argb> renderBumped(const Surface& surface, const Options& options, const Scene& undisplaced,
                         const Camera& camera, const Vec2i& size) {
    raster::Frame frame = coverageOf(undisplaced, camera, size);
    std::vector<phong::Lighting<double>> lightings;
    lightings.reserve(undisplaced.objects.size());
    for (const Object& object : undisplaced.objects)
        lightings.push_back(phong::lightingOf<double>(undisplaced, object.material, {}));
    const whitted::Screen screen(camera, size);
    tbb::parallel_for(0, size.y(), [&](int y) {
        for (int x = 0; x < size.x(); ++x) {
            const auto id = frame.idAt(x, y);
            if (!id)
                continue;
            const Ray ray = screen.rayThroughCentre({x, y});
            const Vec3 volumes =
                edgeVolumes(ray, undisplaced.objects[id->object].model->triangle(*id->triangle));
            if (volumes.sum() == 0)
                continue; // edge on, it keeps the rasterizer's colour
            const TessellatedPatch& made = surface[id->object];
            std::array<Vec3, 3> corners;
            for (int i = 0; i < 3; ++i)
                corners[i] = made.domain.vertices[made.domain.triangles[*id->triangle][i]].weights;
            const SurfacePoint point =
                evaluate(made.patch, interpolate(Vec3(volumes / volumes.sum()), corners), options);
            const Vec3 normal = tiltAt(made.patch, point, options).normal * (volumes.sum() < 0 ? 1 : -1);
            const Rgb intensity =
                phong::intensityAt(lightings[id->object], {point.rounded, normal, -ray.direction});
            frame.colour(x, y) = phong::encode(intensity, undisplaced.white).pixel();
        }
    });
    return std::move(frame.colour);
}

Outlines compareOutlines(const Scene& first, const Scene& second, const Camera& camera) {
    const Vec2i size = Vec2i::Constant(Outlines::side);
    const Image<int> firstIds = coverageOf(first, camera, size).primitives;
    const Image<int> secondIds = coverageOf(second, camera, size).primitives;
    Outlines outlines;
    for (int y = 0; y < size.y(); ++y)
        for (int x = 0; x < size.x(); ++x) {
            const bool inFirst = firstIds(x, y) != raster::noPrimitive;
            const bool inSecond = secondIds(x, y) != raster::noPrimitive;
            outlines.first += inFirst ? 1 : 0;
            outlines.second += inSecond ? 1 : 0;
            outlines.both += inFirst && inSecond ? 1 : 0;
            outlines.differing += inFirst != inSecond ? 1 : 0;
        }
    return outlines;
}

} // namespace barylab::tess
