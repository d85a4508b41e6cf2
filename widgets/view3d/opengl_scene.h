#pragma once

#include <QImage>

namespace barylab {

struct Camera;
struct Scene;

/// Draws a scene offscreen with Qt3D, on the UI thread, over a transparent background. Qt3D starts at the
/// first call and stops with the application. No events are processed meanwhile, so callers cannot re-enter.
/// Returns a null image where there is no OpenGL 3.2, for a scene that shows an exact sphere or a texture,
/// and for a large one where OpenGL is software.
QImage drawSceneWithOpenGl(const Scene& scene, const Camera& camera, QSize size);

/// The same, but null until OpenGL is up at that size. The first call for a size sets that going, in several
/// turns of the event loop, since in one it would hold the window noticeably.
QImage drawSceneOnceOpenGlIsUp(const Scene& scene, const Camera& camera, QSize size);

} // namespace barylab
