#pragma once

#include "core/raster/render_options.h"
#include "widgets/explain/image_pane.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/lesson/lesson.h"

namespace barylab::warping {

enum class Which { First, Second };
/// What a drag does to the new camera.
enum class Motion { Free, Sideways };
enum class Layout { All, Large };
enum class PlotKind { Row, Distance };

/// A ball, a ring and a box on a floor, between a post in front and pillars and a wall behind.
EditableScene courtyard();

/// A camera of this lesson's lens, turned on the middle of the courtyard.
inline Camera cameraAt(const Vec3& eye) {
    return {.eye = eye, .target = {0, 1, 0}, .fieldOfView = 34, .nearPlane = 2, .farPlane = 22};
}

struct State {
    EditableScene world = courtyard();
    Camera camera = cameraAt({0, 2.4, 7});
    Camera secondCamera = cameraAt({2, 2.4, 6.9});
    Camera newCamera = cameraAt({1, 2.4, 7});
    bool useSecond = false;
    Motion motion = Motion::Free;

    Vec2i resolution{360, 240};
    raster::DepthFormat depthFormat = raster::DepthFormat::Float;
    int splat = 1;
    Which source = Which::First;
    Vec2i pixel{250, 160};

    Layout layout = Layout::All;
    PlotKind plot = PlotKind::Row;
    bool tintSecond = false;
    bool hasView = false; ///< else the view from outside fits itself to the cameras
    Camera view;

    int sourceCount() const { return useSecond ? 2 : 1; }
    /// The source whose pixel is stepped.
    int followed() const { return useSecond ? static_cast<int>(source) : 0; }
    const Camera& sourceCamera(int index) const { return index == 0 ? camera : secondCamera; }
    double aspect() const { return static_cast<double>(resolution.x()) / resolution.y(); }

    /// How far the new camera is to the right of a source's.
    double baseline(int index = 0) const;
    /// Makes the new camera the first source's, moved that far to its right.
    void setBaseline(double distance);
    /// Whether the two differ by nothing but that.
    bool isSidewaysOf(int index) const;

    bool operator==(const State&) const = default;
};

std::vector<Preset> allPresets();

} // namespace barylab::warping
