#pragma once

#include "core/raytrace/prepared_scene.h"
#include "core/scene/camera.h"

/// Rays followed the way that light goes, from a lamp, which shows why nobody draws pictures like that.
namespace barylab::raytrace {

struct LightShot {
    static constexpr int mostBounces = 3;

    Vec3 lamp;
    int rayCount = 10'000;
    double eyeRadius = 0.25; ///< a point would catch none at all
    int pathsKept = 40;      ///< of those that are lost
};

struct LightPath {
    std::vector<Vec3> points;    ///< the lamp, then each bounce
    std::optional<Vec3> leaving; ///< the direction in which it goes on, unless it was given up
};

struct LightTally {
    int hitting = 0; ///< rays that meet any surface
    /// Those that pass through the eye from a point in its view, and that point in NDC.
    std::vector<std::pair<LightPath, Vec2>> arriving;
    std::vector<LightPath> lost;
};

/// Rays leave evenly in all directions, and every surface scatters them as a matte one does. The same
/// input gives the same rays.
LightTally shootFromLight(const PreparedScene& scene, const Camera& camera, double aspect,
                          const LightShot& shot);

} // namespace barylab::raytrace
