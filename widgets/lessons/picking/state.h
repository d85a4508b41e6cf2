#pragma once

#include "core/scene/camera.h"
#include "widgets/explain/ray_triangle_steps.h"
#include "widgets/explain/scene_fields.h"

namespace barylab::picking_lesson {

/// A floor, a box, a torus, a knot and a sphere, in that order, under one light.
EditableScene stillLife();

/// Where the lesson starts, and where resetting the view leads.
inline Camera homeCamera() {
    return {.eye = {0, 3.2, 8.5}, .target = {0, 1, 0}, .fieldOfView = 34};
}

struct State {
    EditableScene world = stillLife();

    // The click. It keeps its own camera, so that the ray stays put while the view moves.
    Camera camera = homeCamera();
    Vec2i resolution{600, 400};
    Vec2i pixel{335, 228};

    bool hasRay = false; ///< which then takes the place of the click
    Ray ray{{-2, 2.5, 3}, {2, -1, -1}};

    bool hasView = false; ///< else the scene is seen through `camera`
    Camera view = homeCamera();

    bool showEdges = true;
    Notation notation = Notation::Textbook;

    const Camera& viewer() const { return hasView ? view : camera; }
    /// Keeps `view` at its default while it is not in use, as a file that leaves it out would.
    void lookThrough(const Camera& next) {
        hasView = next != camera;
        view = hasView ? next : homeCamera();
    }
    bool operator==(const State&) const = default;
};

} // namespace barylab::picking_lesson
