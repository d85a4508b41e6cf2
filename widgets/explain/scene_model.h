#pragma once

#include "core/scene/camera.h"
#include "widgets/assets/model.h"
#include "widgets/parameters/field.h"

/// The user's own model in a scene.
namespace barylab {

struct EditableScene;

struct ModelFile {
    QString path;
    std::shared_ptr<const LoadedModel> model; ///< null while the file cannot be read
    QString problem;

    bool operator==(const ModelFile&) const = default;
};

/// Points the lesson's cameras, and its pixel or ray, at a model that has just been opened.
using FrameModel = std::function<void(const Eigen::AlignedBox3d& bounds)>;

/// The key `model`. Setting it makes the file the whole scene, in the file's own coordinates, with one
/// object for each material and a light to suit.
Section modelSection(EditableScene& value, const FrameModel& frame);

/// Where resetting the view leads: the lesson's own camera, turned on the model if there is one.
Camera homeView(const Camera& usual, const EditableScene& value);

/// The key `scene.model`, which is what a document saves. A file that is gone is a warning here.
Field modelReferenceField(EditableScene& value);

/// Gives each object of Shape::Model the mesh of its part.
void bindModelParts(EditableScene& value);

} // namespace barylab
