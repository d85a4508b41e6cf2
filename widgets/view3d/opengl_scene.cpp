#include "widgets/view3d/opengl_scene.h"

namespace barylab {

QImage drawSceneWithOpenGl(const Scene& /*scene*/, const Camera& /*camera*/, QSize /*size*/) {
    return {};
}

} // namespace barylab
