#pragma once

#include "core/raster/render_options.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/figure/space_view.h"

/// The shaded picture behind a 3D figure, and drawing that stays plain on top of it.
namespace barylab {

/// The camera with near and far planes that hold all of the scene that lies in front of it.
Camera enclosing(Camera camera, const Scene& scene);

/// A scene seen from outside, in the view's area: by the figure's scene painter if that gives a picture,
/// and else by core. The camera's own near and far planes are ignored, and what is already on the figure
/// shows between the objects.
void paintBackdrop(Figure& figure, const SpaceView& view, const Scene& scene);
/// The same, on the scene's background colour if it asks for one.
void paintBackdrop(Figure& figure, const SpaceView& view, const EditableScene& value);

/// A scene as core's rasterizer draws it with these options and this very camera. The window gets one
/// sample for each pixel; exports are supersampled, and of bounded size inside SVG and PDF.
void paintRasterized(Figure& figure, const QRectF& target, const Scene& scene, const Camera& camera,
                     const raster::RenderOptions& options);

/// As SpaceView's, edged with paper so that they read over any colour. An arrow that points at or away
/// from the viewer is drawn as a ring.
void edgedLine(Figure& figure, const SpaceView& view, const Vec3& from, const Vec3& to, const Stroke& stroke);
void edgedArrow(Figure& figure, const SpaceView& view, const Vec3& from, const Vec3& to, const Stroke& stroke,
                const std::optional<Formula>& name = {});

} // namespace barylab
