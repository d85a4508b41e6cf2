#include "widgets/lessons/warping/state.h"

namespace barylab::warping {

double State::baseline(int index) const {
    const Camera& from = sourceCamera(index);
    return cameraAxes(from).col(0).dot(newCamera.eye - from.eye);
}

void State::setBaseline(double distance) {
    const Vec3 offset = distance * cameraAxes(camera).col(0);
    newCamera = camera;
    newCamera.eye += offset;
    newCamera.target += offset;
}

bool State::isSidewaysOf(int index) const {
    const Camera& from = sourceCamera(index);
    const Mat3 axes = cameraAxes(from);
    return from.fieldOfView == newCamera.fieldOfView && axes.isApprox(cameraAxes(newCamera), 1e-12) &&
           (newCamera.eye - from.eye).isApprox(baseline(index) * axes.col(0), 1e-12);
}

} // namespace barylab::warping
