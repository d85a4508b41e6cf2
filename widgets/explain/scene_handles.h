#pragma once

#include "widgets/explain/scene_fields.h"
#include "widgets/figure/space_view.h"

/// Editing a scene in the figure. Each handle is named for what it moves, such as "Light 1".
namespace barylab {

/// Finds the scene in a lesson's values.
using SceneAccess = std::function<EditableScene&(Values&)>;

template <class State>
SceneAccess sceneIn(EditableScene State::*member) {
    return [member](Values& values) -> EditableScene& { return values.as<State>().*member; };
}

/// The handles that the scene's tool gives to the selected object.
void offerObjectHandles(Figure& figure, const SpaceView& view, const EditableScene& value,
                        const SceneAccess& access);

/// A sun for each point light, kept at the edge of the view if it lies outside, and parallel arrows for
/// each directional one.
void offerLightHandles(Figure& figure, const SpaceView& view, const EditableScene& value,
                       const SceneAccess& access);

/// For a click: selects the nearest object along the ray. A miss leaves the selection alone.
void selectObjectAlong(EditableScene& value, const Ray& ray);

} // namespace barylab
