#pragma once

#include "core/scene/pick.h"
#include "core/scene/unproject.h"
#include "widgets/explain/ray_triangle_steps.h"
#include "widgets/explain/scene_fields.h"

namespace barylab::picking_lesson {

using unproject::Convention;

/// A floor, a box, a torus, a knot and a sphere, in that order, under one light.
EditableScene stillLife();

/// Where the lesson starts, and where resetting the view leads.
inline Camera homeCamera() {
    return {.eye = {0, 3.2, 8.5}, .target = {0, 1, 0}, .fieldOfView = 34};
}

/// How far the steps follow the click.
enum class Until { Ray, Hit, Colour };
enum class PlotChoice { FollowsSteps, Tests, Time };

struct Viewport {
    Vec2i corner = Vec2i::Zero();
    bool hasSize = false; ///< else it reaches the window's bottom right
    Vec2i size{300, 200};
    Vec2 depthRange{0, 1};

    bool operator==(const Viewport&) const = default;
};

struct State {
    EditableScene world = stillLife();

    // The click. It keeps its own camera, so that the ray stays put while the view moves.
    Camera camera = homeCamera();
    Vec2i resolution{600, 400};
    Vec2i pixel{335, 228};
    Viewport viewport;
    bool hasPlanes = false; ///< else they are fitted to the scene
    Vec2 planes{1, 20};

    bool hasRay = false; ///< which then takes the place of the click
    Ray ray{{-2, 2.5, 3}, {2, -1, -1}};

    bool hasView = false; ///< else the scene is seen through `camera`
    Camera view = homeCamera();
    Vec2 localTurn = Vec2::Zero(); ///< the yaw and pitch added to the view of a local space

    Convention convention = Convention::OpenGl;
    picking::Search search = picking::Search::Bvh;
    Until until = Until::Colour;
    PlotChoice plot = PlotChoice::FollowsSteps;
    bool showEdges = true;
    Notation notation = Notation::Textbook;

    const Camera& viewer() const { return hasView ? view : camera; }
    /// Keeps `view` at its default while it is not in use, as a file that leaves it out would.
    void lookThrough(const Camera& next) {
        hasView = next != camera;
        view = hasView ? next : homeCamera();
    }

    unproject::Screen screen() const;
    /// The click's camera with its near and far planes.
    Camera lens() const;
    /// Moves the click to the pixel at a point of the window, or else the nearest, and selects what is there.
    void clickAt(const Vec2& point);
    /// The same, for a point of the viewport in NDC.
    void clickAtNdc(const Vec2& ndc);
    /// The same, for where the camera sees a point of the world.
    void clickTowards(const Vec3& point);

    bool operator==(const State&) const = default;
};

} // namespace barylab::picking_lesson
