#include "widgets/lessons/zbuffer/state.h"

#include "widgets/parameters/typed_numbers.h"

namespace barylab::zbuffer {

bool State::looksDownZ() const {
    return camera.projection == Projection::Orthographic && camera.eye.head<2>() == camera.target.head<2>() &&
           camera.eye.z() > camera.target.z() && camera.up.x() == 0 && camera.up.y() > 0;
}

Ray State::rayAt(const Vec2& screenPoint) const {
    return rayThrough(camera, screenToNdc(screenPoint, resolution.cast<double>()), aspect());
}

Vec2 State::screenPointOf(const Vec3& point) const {
    const Vec4 clip = toClipSpace(camera, point, aspect());
    return ndcToScreen(clip.hnormalized().head<2>(), resolution.cast<double>());
}

double State::tidy(double coordinate) const {
    const double round = std::round(coordinate * 1e4) / 1e4;
    const double noise = 1e-12 * (camera.eye.norm() + viewHeight(camera));
    return std::abs(coordinate - round) <= noise ? round : coordinate;
}

Vec3 State::tidy(const Vec3& point) const {
    return {tidy(point.x()), tidy(point.y()), tidy(point.z())};
}

void State::aimAt(const Vec2& point) {
    if (!looksDownZ())
        throw InputError(Text::tr("a typed (x, y) needs an orthographic camera that looks down −z"));
    const Eigen::Array2d place = screenPointOf({point.x(), point.y(), 0}).array().floor();
    if (!((place >= 0).all() && (place < resolution.cast<double>().array()).all()))
        throw InputError(Text::tr("(%1, %2) is outside the camera's window")
                             .arg(editableText(point.x()), editableText(point.y())));
    pixel = place.cast<int>();
    const Vec2 shift = point - tidy(rayOfPixel().origin).head<2>();
    camera.eye.head<2>() += shift;
    camera.target.head<2>() = camera.eye.head<2>();
}

void State::fitCamera() {
    double reach = 0;
    for (const Object& object : scene().objects) {
        const Vec3 half = modelMatrix(object).topLeftCorner<3, 3>().cwiseAbs().rowwise().sum();
        reach = std::max(reach, (object.position.cwiseAbs() + half).maxCoeff());
    }
    const double span = 2.3 * reach;
    const double unit = std::pow(10, std::ceil(std::log10(span / resolution.minCoeff())));
    const double back = roundToHand(2 * reach, reach / 2);
    // Half a pixel aside, so that samples fall on round coordinates.
    const Vec2 middle(resolution.x() % 2 == 0 ? -unit / 2 : 0, resolution.y() % 2 == 0 ? unit / 2 : 0);
    camera.eye << middle, back;
    camera.target << middle, 0;
    camera.height = unit * resolution.y();
    camera.nearPlane = back / 200;
    camera.farPlane = 2 * back;
    window = {.zoom = unit * resolution.minCoeff() / span};
    pixel = resolution / 2;
}

bool isRoundSphere(const Object& object) {
    const Vec3 radii = object.scale.cwiseAbs();
    return object.shape == Shape::ExactSphere && radii.minCoeff() == radii.maxCoeff();
}

bool isUprightBox(const Object& object) {
    return object.shape == Shape::Box && object.rotation == Vec3::Zero();
}

Eigen::AlignedBox3d extentOf(const Object& uprightBox) {
    const Vec3 half = uprightBox.scale.cwiseAbs();
    return {uprightBox.position - half, uprightBox.position + half};
}

} // namespace barylab::zbuffer
