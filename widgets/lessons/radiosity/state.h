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
    /// In a room of three planes, typed rows of F may take the place of the hemicubes.
    bool hasFormFactors = false;
    std::array<Vec3, 3> formFactors{Vec3(0, 0.5, 0.5), Vec3(0.5, 0, 0.5), Vec3(0.5, 0.5, 0)};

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
    Mat3 typedMatrix() const {
        return (Mat3() << formFactors[0], formFactors[1], formFactors[2]).finished().transpose();
    }
    bool operator==(const State&) const = default;
};

/// Three walls round a triangle, with the form factors that they would have if they were endless.
struct Duct {
    static constexpr double length = 10;

    Vec3 widths;
    Vec3 reflectances = Vec3::Zero();
    Vec3 emissions = Vec3::Zero(); ///< of red

    /// By Hottel's crossed strings.
    Vec3 formFactorsFrom(int wall) const {
        Vec3 row = Vec3::Zero();
        for (const int to : {(wall + 1) % 3, (wall + 2) % 3})
            row[to] = (widths[wall] + widths[to] - widths[3 - wall - to]) / (2 * widths[wall]);
        return row;
    }
};

void buildDuct(State& state, const Duct& duct);

/// A view of the whole scene from −z, as Cornell's camera has of its box.
Camera frontView(const Scene& scene);

std::vector<Preset> roomPresets();
Parameters roomParameters(State& state);

} // namespace barylab::radiosity_lesson
