#pragma once

#include "core/geometry/morph.h"
#include "core/geometry/skinning.h"
#include "core/scene/camera.h"
#include "widgets/lesson/lesson.h"

namespace barylab::skinning {

enum class Mode { Arm, TwoShapes, ThreeShapes };

struct State {
    Mode mode = Mode::Arm;
    /// The vertex that is stepped.
    int ring = 16;
    int side = 16;

    skin::Pose pose{{{0, 0}, {90, 0}, {-30, 0}}};
    skin::Ramps ramps{Vec2(2, 4), Vec2(2, 4), Vec2(5.4, 6.6), Vec2(5.4, 6.6)};
    bool measure = false;

    std::array<morph::Target, 3> targets{morph::Target::Sphere, morph::Target::Cube, morph::Target::Star};
    double turn = 0; ///< of the second shape
    double t = 0.5;
    Vec2 point{5, 2};

    bool showRings = true;
    bool cameraFixed = false; ///< if not, the view fits itself to what is drawn
    Camera camera;

    int shapeCount() const { return mode == Mode::TwoShapes ? 2 : 3; }
    bool operator==(const State&) const = default;
};

/// How far the slider and the point may go beyond the shapes.
inline constexpr Range tRange{-0.5, 1.5};
inline constexpr Range pointRange{-5, 15};

std::shared_ptr<const Solution> solveArm(const State& state, const Mistakes& mistakes);
std::shared_ptr<const Solution> solveMorph(const State& state, const Mistakes& mistakes);

} // namespace barylab::skinning
