#include "widgets/lesson/view_fields.h"

#include "widgets/style/text.h"

namespace barylab {
namespace declare {

Field planeWindow(PlaneWindow& window) {
    return record({"view", Text::tr("View"),
                   Text::tr("The part of the plane that is shown; null fits the view to the figure.")},
                  {vector({"center", Text::tr("Centre")}, window.center, {-1e11, 1e11}),
                   vector({"size", Text::tr("Size")}, window.size, {1e-12, 1e11})})
        .optional(window.fixed)
        .hidden();
}

Field camera(Naming naming, Camera& value) {
    const bool perspective = value.projection == Projection::Perspective;
    constexpr Range places{-1e11, 1e11};
    constexpr Range distances{1e-12, 1e12};
    return record(
        std::move(naming),
        {vector({"eye", Text::tr("Eye"), Text::tr("Where the camera is.")}, value.eye, places),
         vector({"target", Text::tr("Target"), Text::tr("The point that it looks at and orbits.")},
                value.target, places),
         vector({"up", Text::tr("Up"), Text::tr("The direction that is up on the screen.")}, value.up),
         choice({"projection", Text::tr("Projection")}, value.projection,
                {{"perspective", Text::tr("Perspective")}, {"orthographic", Text::tr("Orthographic")}}),
         number({"fov", Text::tr("Field of view"), Text::tr("Vertical, in degrees.")}, value.fieldOfView,
                {1, 170})
             .slider({10, 120})
             .shownIf(perspective),
         number({"height", Text::tr("Window height"), Text::tr("Of an orthographic view, in world units.")},
                value.height, distances)
             .shownIf(!perspective),
         number({"near", Text::tr("Near plane")}, value.nearPlane, distances)
             .slider({0.001, 100}, field::Look::LogSlider),
         number({"far", Text::tr("Far plane")}, value.farPlane, distances)
             .slider({1, 1e5}, field::Look::LogSlider)});
}

} // namespace declare

void checkDirection(const QString& key, const Vec3& direction) {
    // Any shorter, and products of three such lengths would underflow.
    if (direction.cwiseAbs().maxCoeff() < 1e-60)
        within(key, [] { throw InputError(Text::tr("a direction cannot be zero")); });
}

void checkCamera(const QString& key, const Camera& camera) {
    checkDirection(key + ".up", camera.up);
    within(key, [&] {
        if ((camera.eye - camera.target).norm() <= 1e-12 * std::max(camera.eye.norm(), 1e-12))
            throw InputError(Text::tr("the eye and the target must be different points"));
        if (camera.nearPlane >= camera.farPlane)
            throw InputError(Text::tr("the near plane must be nearer than the far plane"));
    });
}

} // namespace barylab
