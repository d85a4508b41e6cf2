#pragma once

#include "core/raster/render_options.h"
#include "core/scene/camera.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/lesson/lesson.h"

namespace barylab::phong_lesson {

/// What the figure shows. All but OnePoint explain a pixel of the scene.
enum class Layout { Terms, Vectors, Picture, Models, Shadings, Triangle, OnePoint };

enum class PlotKind { Cosines, Exponents, Scanline };

struct State {
    Layout layout = Layout::Terms;
    /// OnePoint uses its lights and the selected object's material, at the origin.
    EditableScene scene;
    Camera camera;
    Vec2i resolution{480, 480};
    Vec2i pixel{240, 240};

    Vec3 normal{0, 0, 1}; ///< for OnePoint
    Vec3 toEye{0.8, 0, 0.6};

    phong::Model model = phong::Model::Phong;
    double blinnFactor = 1; ///< Blinn–Phong's exponent is this many times n
    raster::Shading shading = raster::Shading::Phong;
    phong::Terms terms;
    bool srgb = false;

    PlotKind plot = PlotKind::Cosines;
    bool showLobe = true;
    bool showHalfway = true;
    bool showMesh = false;
    bool showExponents = false;
    bool closeUpFixed = false; ///< if not, the close-up faces the plane of N and L
    Camera closeUp;

    /// The selected light's index, pulled into range; 0 if there is none.
    int chosenLight() const {
        return std::max(0, std::min(scene.selectedLight, static_cast<int>(scene.scene.lights.size()) - 1));
    }
    bool operator==(const State&) const = default;
};

std::vector<Preset> allPresets();
Parameters declareParameters(State& state);

QString modelTitle(phong::Model model);
QString shadingTitle(raster::Shading shading);

} // namespace barylab::phong_lesson
