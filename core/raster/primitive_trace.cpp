#include "core/raster/primitive_trace.h"

#include "core/raster/assembly.h"
#include "core/raster/sphere_fragments.h"

#include <stdexcept>

namespace barylab::raster {

PrimitiveTrace tracePrimitive(const Scene& scene, const Camera& camera, const Vec2i& screenSize,
                              int primitive, const RenderOptions& options) {
    const Pipeline pipeline(scene, camera, screenSize, options);
    if (primitive < 0 || primitive >= pipeline.primitiveCount)
        throw std::invalid_argument("the scene has no such primitive");
    const DrawCall& call = pipeline.callOf(primitive);
    if (!call.mesh)
        return {{call.object}, intersection(sphereBox(pipeline, call), pipeline.region)};

    const ClippedTriangle clipped(pipeline, call, primitive - call.first);
    PrimitiveTrace trace{{call.object, primitive - call.first}, {}, clipped.planesCrossed()};
    for (int i = 0; i < clipped.pieceCount(); ++i) {
        const Piece piece = clipped.piece(i);
        // The pieces are a fan, so each after the first adds one corner.
        for (const Projected& corner : std::span(piece.projected).subspan(i == 0 ? 0 : 2))
            trace.outline.emplace_back(corner.screen.x(), corner.screen.y(), corner.depth);
        trace.signedDoubleArea += toSquarePixels(signedDoubleArea(piece.fixed));
        const PixelBox box = intersection(boundingBox(piece.fixed), pipeline.region);
        if (trace.box.empty())
            trace.box = box;
        else if (!box.empty())
            trace.box = {std::min(trace.box.left, box.left), std::min(trace.box.top, box.top),
                         std::max(trace.box.right, box.right), std::max(trace.box.bottom, box.bottom)};
    }
    trace.culled =
        trace.signedDoubleArea != 0 && pipeline.culls(showsFront(call, trace.signedDoubleArea > 0));
    return trace;
}

} // namespace barylab::raster
