#pragma once

#include "core/radiosity/run.h"

namespace barylab::radiosity {

inline Object unitSquare(const Vec3& centre, const Vec3& rotation) {
    return {.shape = Shape::Plane, .position = centre, .rotation = rotation, .scale = {0.5, 1, 0.5}};
}

/// The inside of the unit cube: floor, ceiling, then the walls.
inline Scene closedCube() {
    return {.objects = {unitSquare({0.5, 0, 0.5}, {0, 0, 0}), unitSquare({0.5, 1, 0.5}, {180, 0, 0}),
                        unitSquare({0.5, 0.5, 0}, {90, 0, 0}), unitSquare({0.5, 0.5, 1}, {-90, 0, 0}),
                        unitSquare({0, 0.5, 0.5}, {0, 0, -90}), unitSquare({1, 0.5, 0.5}, {0, 0, 90})}};
}

/// The same with a turned block, object 6, standing on the floor.
inline Scene cubeWithBlock() {
    Scene scene = closedCube();
    scene.objects.push_back({.shape = Shape::Box,
                             .position = {0.45, 0.25, 0.55},
                             .rotation = {0, 25, 0},
                             .scale = {0.2, 0.25, 0.22}});
    return scene;
}

inline std::shared_ptr<const FormFactors> measured(const Scene& scene, int patches,
                                                   const HemicubeOptions& options = {.resolution = 64}) {
    auto f = std::make_shared<FormFactors>(Room(facesOf(scene), patches), options);
    f->measure();
    return f;
}

} // namespace barylab::radiosity
