#include "core/raster/warp_reprojection.h"

#include "core/scene/unproject.h"

#include <stdexcept>

namespace barylab::warp {

Reprojection::Reprojection(const Camera& from, const Camera& to, const Vec2i& size, DepthReading reading)
    : size_(size.cast<double>()), planes_(from.nearPlane, from.farPlane),
      curve_(raster::depthCurveOf(from, raster::DepthConvention::SmallerIsNearer)), reading_(reading) {
    if (from.projection != Projection::Perspective || to.projection != Projection::Perspective)
        throw std::invalid_argument("warping needs perspective cameras");
    if (size.minCoeff() < 1)
        throw std::invalid_argument("warping needs a picture with pixels");
    const unproject::Screen screen{size};
    newView = viewMatrix(to);
    newProjection = projectionMatrix(to, screen.aspect());

    // The pixels of a diagonal meet every column and every row.
    columns_.resize(size.x());
    rows_.resize(size.y());
    for (int i = 0; i < size.maxCoeff(); ++i) {
        const Vec2i pixel = (size.array() - 1).min(i);
        Axis& column = columns_[pixel.x()];
        Axis& row = rows_[pixel.y()];
        unproject::castRay(
            from, screen, pixel, {},
            Overloaded{[&](const unproject::ViewportUndone& undone) {
                           column.ndc = undone.ndc.x();
                           row.ndc = undone.ndc.y();
                       },
                       [&](const unproject::ProjectionUndone& undone) {
                           divisors = undone.divisors;
                           column.slope = undone.ray.direction.x();
                           row.slope = undone.ray.direction.y();
                       },
                       [&](const unproject::ViewUndone& undone) { sourceToWorld = undone.inverse; },
                       [](const auto&) {}});
    }
}

} // namespace barylab::warp
