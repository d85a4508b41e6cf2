#include "widgets/lessons/picking/state.h"

#include "widgets/explain/backdrop.h"
#include "widgets/explain/scene_handles.h"

namespace barylab::picking_lesson {

unproject::Screen State::screen() const {
    return {resolution, viewport.corner,
            viewport.hasSize ? viewport.size : Vec2i(resolution - viewport.corner), viewport.depthRange};
}

Camera State::lens() const {
    Camera result = camera;
    if (hasPlanes) {
        result.nearPlane = planes[0];
        result.farPlane = planes[1];
        return result;
    }
    // Widened to round numbers, so that the matrix can be worked by hand.
    const Camera fitted = enclosing(camera, world.scene);
    const auto unitOf = [](double value) { return std::pow(10, std::floor(std::log10(value))); };
    const double nearUnit = unitOf(fitted.nearPlane);
    const double farUnit = unitOf(fitted.farPlane / 2);
    result.nearPlane = std::floor(fitted.nearPlane / nearUnit + 1e-9) * nearUnit;
    result.farPlane = std::ceil(fitted.farPlane / farUnit) * farUnit;
    return result;
}

void State::clickAt(const Vec2& point) {
    pixel = (point.array() + 1e-6).floor().min(resolution.cast<double>().array() - 1).max(0).cast<int>();
    selectObjectAlong(world, unproject::castRay(camera, screen(), pixel));
}

void State::clickAtNdc(const Vec2& ndc) {
    const unproject::Screen shown = screen();
    clickAt(shown.corner.cast<double>() + ndcToScreen(ndc, shown.size.cast<double>()));
}

void State::clickTowards(const Vec3& point) {
    const Vec4 clip = toClipSpace(camera, point, screen().aspect());
    if (clip.hnormalized().allFinite()) // not so for a point level with the eye
        clickAtNdc(clip.hnormalized().head<2>());
}

EditableScene stillLife() {
    const Material matte{Rgb(0.46, 0.48, 0.53), Rgb::Constant(0.4), Rgb::Zero(), 1};
    return {.scene = {.objects = {{.shape = Shape::Plane, .scale = {3.4, 1, 2.6}, .material = matte},
                                  {.shape = Shape::Box,
                                   .position = {-2.1, 0.7, 0.7},
                                   .rotation = {0, 25, 0},
                                   .scale = Vec3::Constant(0.7),
                                   .material = plastic({0.3, 0.6, 1})},
                                  {.shape = Shape::Torus,
                                   .detail = 36,
                                   .position = {2.3, 1, 0.1},
                                   .rotation = {60, -25, 0},
                                   .scale = Vec3::Constant(1.1),
                                   .material = plastic({0.25, 1, 0.75})},
                                  {.shape = Shape::Knot,
                                   .position = {-0.9, 2, -1.6},
                                   .rotation = {-10, 15, 10},
                                   .scale = Vec3::Constant(1.4),
                                   .material = plastic({1, 0.78, 0.25})},
                                  {.detail = 24,
                                   .position = {0.2, 1, 1},
                                   .material = plastic({1, 0.36, 0.3}, 0.5)}},
                      .lights = {{.position = {1.7, 2.9, 3.4}}}},
            .selectedObject = 4};
}

} // namespace barylab::picking_lesson
