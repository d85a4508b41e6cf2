#include "core/raster/renderer.h"

#include "core/raster/binning.h"
#include "core/raster/tile.h"
#include "core/raster/views.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace barylab::raster {
namespace {

/// Tiles write every pixel, so a buffer of the right size needs no clearing.
template <class Pixel>
void fitBuffer(Image<Pixel>& buffer, const PixelBox& region, bool wanted = true) {
    if (!wanted)
        buffer = {};
    else if (buffer.width() != region.width() || buffer.height() != region.height())
        buffer = Image<Pixel>(region.width(), region.height());
}

} // namespace

std::optional<PrimitiveId> Frame::idAt(int x, int y) const {
    const int primitive = primitives(x, y);
    if (primitive == noPrimitive)
        return std::nullopt;
    const ObjectStart& start =
        *--std::ranges::upper_bound(objects, primitive, {}, &ObjectStart::firstPrimitive);
    return PrimitiveId{start.object,
                       start.hasTriangles ? std::optional(primitive - start.firstPrimitive) : std::nullopt};
}

struct Renderer::Workspace {
    Bins bins;
    tbb::enumerable_thread_specific<TileBuffer> tileBuffers;
};

Renderer::Renderer() : workspace_(std::make_unique<Workspace>()) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

const Frame& Renderer::render(const Scene& scene, const Camera& camera, const Vec2i& screenSize,
                              const RenderOptions& options) & {
    const Pipeline pipeline(scene, camera, screenSize, options);
    fitBuffer(frame_.colour, pipeline.region);
    fitBuffer(frame_.depth, pipeline.region);
    fitBuffer(frame_.primitives, pipeline.region, options.keepIds || options.view == View::Ids);
    fitBuffer(frame_.overdraw, pipeline.region, options.view == View::Overdraw);
    frame_.objects.clear();
    for (const DrawCall& call : pipeline.calls)
        frame_.objects.push_back({call.object, call.first, call.mesh != nullptr});

    Bins& bins = workspace_->bins;
    bins.fill(pipeline);
    tbb::parallel_for(0, bins.grid.count(), [&](int tile) {
        drawTile(pipeline, bins, tile, workspace_->tileBuffers.local(), frame_);
    });
    paintBufferView(frame_, options);
    return frame_;
}

Frame render(const Scene& scene, const Camera& camera, const Vec2i& screenSize,
             const RenderOptions& options) {
    Renderer renderer;
    renderer.render(scene, camera, screenSize, options);
    return std::move(renderer.frame_);
}

std::int64_t primitiveCount(const Scene& scene) {
    return triangleCount(scene) + std::ranges::count_if(scene.objects, [](const Object& object) {
               return isShown(object) && object.shape == Shape::ExactSphere;
           });
}

} // namespace barylab::raster
