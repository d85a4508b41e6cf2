#pragma once

#include "core/radiosity/run.h"
#include "core/scene/camera.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/lesson/lesson.h"

namespace barylab::radiosity_lesson {

/// What the patches are coloured by. With FormFactors the steps stop short of the light.
enum class Show { Light, Unshot, FormFactors };
/// What stands beside the room.
enum class Beside { Hemicube, Matrix, Phong, Nothing };

enum class Channel { Red, Green, Blue };

struct State {
    /// The Cornell box.
    State();

    EditableScene world;        ///< kd is ρ
    std::vector<Rgb> emissions; ///< by object; those past its end emit nothing
    Camera camera;

    int patches = 900;
    int hemicube = 64;
    bool turned = true;
    radiosity::Method method = radiosity::Method::Shooting;
    double tolerance = 0.01;

    radiosity::Place patch; ///< i, whose hemicube is shown
    radiosity::Place other; ///< j

    Show show = Show::Light;
    Beside beside = Beside::Hemicube;
    Channel channel = Channel::Red;
    bool smooth = true;
    bool showPatches = false;
    bool showMarks = true;
    bool ambient = false;

    Rgb emissionOf(int object) const {
        return object < std::ssize(emissions) ? emissions[object] : Rgb::Zero();
    }
    bool operator==(const State&) const = default;
};

/// A view of the whole scene from −z, as Cornell's camera has of its box.
Camera frontView(const Scene& scene);

std::vector<Preset> roomPresets();
Parameters roomParameters(State& state);

} // namespace barylab::radiosity_lesson
