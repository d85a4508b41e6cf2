#pragma once

#include "widgets/figure/space_view.h"

/// A camera and the space that it sees, drawn from outside. `aspect` is its screen's width over its height.
namespace barylab {

/// The corners of the camera's picture at a distance in front of it, from the bottom left anticlockwise.
std::array<Vec3, 4> frustumSection(const Camera& camera, double aspect, double distance);

/// The near and far planes, named, the edges between them, and the eye.
void paintFrustum(Figure& figure, const SpaceView& view, const Camera& camera, double aspect);

/// A camera above and to one side, which shows the frustum as far as `reach` in a view of `viewAspect`.
Camera outsideViewOf(const Camera& camera, double aspect, double reach, double viewAspect);

} // namespace barylab
