#pragma once

#include <QImage>

namespace barylab {

struct Camera;
struct Scene;

/// Draws a scene offscreen with Qt3D, on the UI thread. Events other than input are processed
/// meanwhile. Returns a null image where there is no OpenGL.
QImage drawSceneWithOpenGl(const Scene& scene, const Camera& camera, QSize size);

} // namespace barylab
