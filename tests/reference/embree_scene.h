#pragma once

#include "core/geometry/ray.h"
#include "core/scene/scene.h"

#include <embree3/rtcore.h>

#include <memory>
#include <optional>

namespace barylab::reference {

/// A scene's meshes in Embree, at its default settings.
class EmbreeScene {
public:
    struct Hit {
        int object, triangle;
        double t;
    };

    /// Hands over the triangles, in world space. Exact spheres are left out.
    explicit EmbreeScene(const Scene& scene);

    /// Builds Embree's BVH, which cast() needs.
    void build() { rtcCommitScene(scene_.get()); }

    std::optional<Hit> cast(const Ray& ray) const;
    bool isBlocked(const Ray& ray) const;

private:
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene_;
};

} // namespace barylab::reference
