#pragma once

#include "core/raytrace/whitted.h"
#include "widgets/explain/scene_fields.h"

namespace barylab::whitted_lesson {

/// Each object's, by its place in the scene's list.
using SceneOptics = std::array<whitted::Optics, EditableScene::maxObjects>;

/// A chequered floor, a glass ball, a mirror ball and a matte one, in that order, under one light.
EditableScene garden();
SceneOptics gardenOptics();

inline Camera homeCamera() {
    return {.eye = {0, 2.3, 6}, .target = {0, 0.95, 0}, .fieldOfView = 36};
}

inline Camera homeSideView() {
    return {.eye = {-10.4, 5.4, 3.2}, .target = {0, 1.8, 1.6}, .fieldOfView = 29};
}

struct State {
    EditableScene world = garden();
    SceneOptics optics = gardenOptics();

    Camera camera = homeCamera();
    Camera view = homeSideView(); ///< which the rays are seen through
    Vec2i resolution{800, 600};
    Vec2i pixel{285, 262};
    int sample = 0; ///< whose tree is shown

    whitted::Options options; ///< with no mistakes
    bool compare = false;     ///< shows both kinds of transparency

    bool fromLight = false;
    int lightRays = 20'000;
    double eyeRadius = 0.3;

    double aspect() const { return static_cast<double>(resolution.x()) / resolution.y(); }
    int sampleCount() const { return options.samplesAcross * options.samplesAcross; }
    int chosenSample() const { return std::min(sample, sampleCount() - 1); }
    bool operator==(const State&) const = default;
};

/// Scenes and pixels that each make one point.
namespace scenes {
void shadow(State& s);
void mirror(State& s);
void facingMirrors(State& s);
void rodInWater(State& s);
void glassBlock(State& s);
} // namespace scenes

} // namespace barylab::whitted_lesson
