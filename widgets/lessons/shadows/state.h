#pragma once

#include "core/raytrace/shadow.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/lesson/lesson.h"

namespace barylab::shadows {

/// Which view gets most of the figure.
enum class Large { Camera, Section };

inline constexpr double closestSection = 100;

/// A floor, a ball, a box, a ring and a post, in that order, under one lamp.
EditableScene lampAndShapes();

struct State {
    EditableScene world = lampAndShapes();
    Camera camera{.eye = {0.3, 4.6, 9.3}, .target = {0.3, 1.2, 0}, .fieldOfView = 37};
    Vec2i resolution{840, 600};
    Vec2i pixel{470, 440};
    int mapSize = 512;
    shadow::Options options; ///< without the mistakes
    Large large = Large::Camera;
    double sectionZoom = 1;

    const Scene& scene() const { return world.scene; }
    /// The selected light casts the shadows.
    int light() const {
        return std::clamp(world.selectedLight, 0, static_cast<int>(scene().lights.size()) - 1);
    }

    bool operator==(const State&) const = default;
};

std::vector<Preset> allPresets();

} // namespace barylab::shadows
