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

/// For a state whose outside view follows its camera until `hasView` is set. The view holds still from the
/// first drag on, or it would follow the camera that is being dragged.
template <class State>
void holdView(State& state, const Camera& view) {
    state.view = view;
    state.hasView = true;
}

/// Orbits such a view, and selects the object that is clicked.
template <class State>
Region outsideRegion(const SpaceView& view) {
    Region region = view.navigation<State>(&holdView<State>, [](State& state) {
        state.hasView = false;
        state.view = {};
    });
    region.click =
        clicking<State>([view](State& state, QPointF at) { selectObjectAlong(state.world, view.rayAt(at)); });
    return region;
}

} // namespace barylab
