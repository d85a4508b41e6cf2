#pragma once

#include "core/scene/scene.h"
#include "widgets/explain/scene_model.h"
#include "widgets/parameters/field.h"

/// The `scene` parameter that every 3D lesson shares.
namespace barylab {

/// Which handles the selected object has.
enum class SceneTool { None, Move, Rotate, Scale };

/// A scene, and what its editor keeps beside it.
struct EditableScene {
    static constexpr int maxObjects = 32;
    static constexpr int finestDetail = 512;
    static constexpr int maxTriangles = 1'000'000; ///< of generated shapes
    static constexpr double smallestScale = 1e-9;

    Scene scene;
    bool ownBackground = false; ///< else the theme's paper shows behind a backdrop
    int selectedObject = 0;
    int selectedLight = 0;
    SceneTool tool = SceneTool::None;
    ModelFile modelFile; ///< whose parts the objects of Shape::Model show

    /// The selected object's index, pulled into range. A scene always has an object.
    int chosenObject() const;
    bool operator==(const EditableScene&) const = default;
};

/// The selected object's colour, ka, kd, ks and shininess, under the key `material`.
Section materialSection(EditableScene& value);
/// The selected object's texture, under the key `texture`.
Section textureSection(EditableScene& value);
/// Adds, removes, selects and places objects. It also declares the key `scene`, which saves the whole,
/// so every lesson needs it; the other sections are views of that key.
Section objectsSection(EditableScene& value);
/// The keys `lights`, `ambient_light`, `background` and `white`.
Section lightsSection(EditableScene& value);

/// Throws InputError for a scale of zero, a directional light with no direction, or too many triangles.
void checkScene(const EditableScene& value);

/// The object's own name, or else its shape's, numbered where several share it.
QString objectTitle(const Scene& scene, int object);

/// A material of one colour, with a white highlight.
Material plastic(const Rgb& colour, double ks = 0.4, double shininess = 32);

} // namespace barylab
