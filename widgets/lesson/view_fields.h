#pragma once

#include "core/scene/camera.h"
#include "widgets/figure/plane_view.h"
#include "widgets/parameters/declare.h"

/// The parameters that say where a lesson is seen from.
namespace barylab {
namespace declare {

/// The key `view`, which is null while the view fits itself.
Field planeWindow(PlaneWindow& window);
Field camera(Naming naming, Camera& value);

} // namespace declare

/// Throws InputError, under `key`, for a camera that cannot see.
void checkCamera(const QString& key, const Camera& camera);

/// Throws InputError, under `key`, for a zero direction.
void checkDirection(const QString& key, const Vec3& direction);

} // namespace barylab
