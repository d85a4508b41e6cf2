#include "widgets/lessons/whitted/state.h"

namespace barylab::whitted_lesson {
namespace {

whitted::Optics opticsOf(double kr, double kt = 0, double index = 1.5) {
    return {kr > 0, Rgb::Constant(kr), Rgb::Constant(kt), index};
}

whitted::Optics matte(int squares = 0) {
    return {.ownKr = true, .squares = squares};
}

/// Little light of its own but a highlight, so that what it reflects and transmits is plain to see.
Material polished(const Rgb& tint) {
    return {tint, tint, Rgb::Constant(0.8), 120};
}

/// Puts objects on the garden's floor, in place of the balls.
void furnish(State& s, const std::vector<std::pair<Object, whitted::Optics>>& things) {
    s.world.scene.objects.resize(1);
    s.optics = {s.optics[0]};
    for (const auto& [object, optics] : things) {
        s.optics[s.world.scene.objects.size()] = optics;
        s.world.scene.objects.push_back(object);
    }
}

} // namespace

EditableScene garden() {
    const Material tiles{{0.34, 0.33, 0.31}, {0.72, 0.68, 0.58}, Rgb::Zero(), 1};
    return {
        .scene = {.objects =
                      {{.shape = Shape::Plane, .position = {0, 0, -1}, .scale = {5, 1, 5}, .material = tiles},
                       {.shape = Shape::ExactSphere,
                        .position = {-0.95, 1.1, 1},
                        .material = polished({0.01, 0.03, 0.03})},
                       {.shape = Shape::ExactSphere,
                        .position = {1.25, 1.2, -1},
                        .scale = Vec3::Constant(1.2),
                        .material = polished({0.15, 0.11, 0.04})},
                       {.shape = Shape::ExactSphere,
                        .position = {1.05, 0.45, 1.5},
                        .scale = Vec3::Constant(0.45),
                        .material = plastic({1, 0.3, 0.2})}},
                  .lights = {{.position = {1.5, 4.2, 3}}},
                  .background = {0.56, 0.74, 0.94}},
        .ownBackground = true,
        .selectedObject = 1};
}

SceneOptics gardenOptics() {
    return {matte(10), opticsOf(0.1, 0.85), opticsOf(0.7), matte()};
}

void scenes::shadow(State& s) {
    s.world.scene.lights[0].position = {3.4, 2.6, 2.2};
    s.pixel = {480, 500};
    s.world.selectedObject = 3;
    s.view = {.eye = {3.5, 4.5, 14}, .target = {0.9, 1.3, 2.4}, .fieldOfView = 19};
}

void scenes::mirror(State& s) {
    s.pixel = {565, 288};
    s.world.selectedObject = 2;
    s.view = {.eye = {10.5, 4.6, 3.4}, .target = {0, 1.4, 1.7}, .fieldOfView = 27};
}

void scenes::facingMirrors(State& s) {
    const auto pane = [](double z) {
        return Object{.shape = Shape::Plane,
                      .position = {0, 1.3, z},
                      .rotation = {90, 0, 0},
                      .scale = {3.5, 1, 1.3},
                      .material = {{0.01, 0.04, 0.04}, Rgb::Zero(), Rgb::Zero(), 1}};
    };
    furnish(s, {{pane(-1.5), opticsOf(0.85)},
                {pane(2), opticsOf(0.85)},
                {{.shape = Shape::ExactSphere,
                  .position = {0.9, 0.9, -0.4},
                  .scale = Vec3::Constant(0.4),
                  .material = plastic({1, 0.3, 0.2})},
                 matte()}});
    s.world.scene.lights[0].position = {-0.5, 3.4, 0.6};
    s.camera = {.eye = {-1.6, 1.3, 1.8}, .target = {-0.5, 1.05, -1.5}, .fieldOfView = 48};
    s.view = {.eye = {-3.2, 11.5, 0.25}, .target = {0, 1, 0.25}, .up = {0, 0, -1}, .fieldOfView = 24};
    s.options.maxDepth = 8;
    s.pixel = {262, 262};
}

void scenes::rodInWater(State& s) {
    whitted::Optics water = opticsOf(0.06, 0, 1.33);
    water.kt = {0.8, 0.9, 0.95};
    // The water reaches below the floor, so that no two surfaces coincide.
    furnish(s, {{{.shape = Shape::Box,
                  .position = {0, 0.6, 0.3},
                  .scale = {1.7, 0.7, 1.3},
                  .material = polished({0, 0.03, 0.05})},
                 water},
                {{.shape = Shape::Box,
                  .position = {0.25, 1.4, 0},
                  .rotation = {0, 0, -42},
                  .scale = {0.09, 1.7, 0.09},
                  .material = plastic({1, 0.3, 0.1}, 0.2)},
                 matte()}});
    s.camera = {.eye = {0, 4.4, 4.6}, .target = {0, 1.1, 0.3}, .fieldOfView = 38};
    s.world.scene.lights[0].position = {-1.2, 4.2, 1.8};
    s.view = {.eye = {-10, 4, 6}, .target = {0, 2.3, 1.4}, .fieldOfView = 27};
    s.pixel = {345, 292};
}

void scenes::glassBlock(State& s) {
    furnish(s, {{{.shape = Shape::Box, .position = {0, 1.05, 0.4}, .material = polished({0.01, 0.04, 0.04})},
                 opticsOf(0.06, 0.9)}});
    s.camera = {.eye = {1.6, 4.2, 5}, .target = {0, 1, 0.4}, .fieldOfView = 36};
    s.view = {.eye = {-11, 3.6, 4.5}, .target = {0, 2.2, 1.6}, .fieldOfView = 26};
    s.options.maxDepth = 6;
    s.options.threshold = 0.05;
    s.pixel = {405, 135};
}

} // namespace barylab::whitted_lesson
