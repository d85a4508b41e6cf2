#pragma once

#include "core/raster/render_options.h"
#include "widgets/explain/image_pane.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/lesson/lesson.h"

namespace barylab::zbuffer {

inline constexpr int longestSide = 4096;

/// How much one step of the timeline draws before the pixel's history begins. Pixel draws nothing first.
enum class Stride { Triangle, Object, Pixel };
/// The same replay, told as a graphics card works or as an exam is answered.
enum class Method { Pipeline, Paper };
enum class PlotKind { Precision, Depth, Row };

/// A floor, a box, a ball, a torus and a small box, in that order.
EditableScene stillLife();

struct State {
    EditableScene world = stillLife();
    Camera camera{.eye = {0, 3, 8}, .target = {0, 0.9, 0}, .fieldOfView = 30, .nearPlane = 3, .farPlane = 14};
    Vec2i resolution{900, 600};
    Vec2i pixel{495, 297};

    Stride stride = Stride::Triangle;
    Method method = Method::Pipeline;
    bool cullBackFaces = true;
    raster::DepthConvention convention = raster::DepthConvention::SmallerIsNearer;
    raster::DepthFormat depthFormat = raster::DepthFormat::Bits24;
    raster::Shading shading = raster::Shading::Phong;

    raster::View buffer = raster::View::Colour;
    ImageWindow window;
    PlotKind plot = PlotKind::Row;
    bool showBuffers = true;
    bool outside = false;
    bool hasView = false; ///< else the view from outside fits itself to the frustum
    Camera view;

    const Scene& scene() const { return world.scene; }
    double aspect() const { return static_cast<double>(resolution.x()) / resolution.y(); }
    /// Orthographic, down −z and with y up: each pixel then has a world (x, y) of its own.
    bool looksDownZ() const;
    /// The world units that a pixel of an orthographic view spans.
    double pixelSize() const { return camera.height / resolution.y(); }
    Ray rayAt(const Vec2& screenPoint) const;
    Ray rayOfPixel() const { return rayThroughPixel(camera, pixel, resolution); }
    Vec2 screenPointOf(const Vec3& point) const;
    /// Takes away what rounding has added to a coordinate that was typed, such as 30 or 0.
    double tidy(double coordinate) const;
    Vec3 tidy(const Vec3& point) const;

    /// Chooses the pixel at a world (x, y), and slides the camera by under half a pixel so that its sample
    /// lies exactly there. Throws InputError unless the camera looks down z and sees that point.
    void aimAt(const Vec2& point);
    /// Keeps a view down z, and gives it a round pixel size at which every object is seen.
    void fitCamera();

    bool operator==(const State&) const = default;
};

/// An exact sphere with one radius.
bool isRoundSphere(const Object& object);
/// A box whose edges run along the axes.
bool isUprightBox(const Object& object);
Eigen::AlignedBox3d extentOf(const Object& uprightBox);

std::vector<Preset> allPresets();

} // namespace barylab::zbuffer
