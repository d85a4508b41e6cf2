#include "core/raster/perspective.h"

#include "core/raster/fragment-inl.h"
#include "core/raster/pipeline.h"

#include <tbb/parallel_for.h>

#include <stdexcept>

namespace barylab::raster::perspective {
namespace {

Camera cameraAtOrigin(double fieldOfView) {
    return {.eye = Vec3::Zero(),
            .target = -Vec3::UnitZ(),
            .fieldOfView = fieldOfView,
            .nearPlane = View::nearPlane,
            .farPlane = View::farPlane};
}

Divided divide(const Face& face, Interpolation interpolation) {
    Divided divided;
    for (int i = 0; i < 3; ++i) {
        const Corner& corner = face.corners[i];
        divided.w[i] = interpolation == Interpolation::ScreenLinear ? 1
                       : interpolation == Interpolation::NdcZ       ? corner.ndc.z()
                                                                    : corner.clip.w();
        divided.inverseW[i] = 1 / divided.w[i];
        divided.overW[i] = corner.attribute / divided.w[i];
    }
    return divided;
}

inline Fragment fragmentAt(const Face& face, const Divided& divided, int x, int y, int chequers,
                           Interpolation interpolation) {
    Fragment f;
    const Vec2 centre = toPixels(samplePoint(x, y));
    for (int i = 0; i < 3; ++i)
        f.edgeValues[i] =
            edgeFunction(face.corners[edgeStart(i)].screen, face.corners[edgeEnd(i)].screen, centre);
    f.onScreen = f.edgeValues * (1 / face.doubleArea);

    // These two are linear on the screen. The attribute and w are not.
    f.inverseW = f.onScreen.dot(divided.inverseW);
    f.overW = interpolate(f.onScreen, divided.overW);
    f.w = interpolation == Interpolation::Undivided ? 1
          : interpolation == Interpolation::LinearW ? f.onScreen.dot(divided.w)
                                                    : 1 / f.inverseW;
    f.attribute = f.overW * f.w;

    f.chequer = (f.attribute * chequers).array().floor();
    f.dark = (std::llrint(f.chequer.sum()) & 1) == 0;
    return f;
}

/// Flattened, so that what only the steps read is never worked out.
[[gnu::flatten]] void drawFace(Image<Argb>& picture, const Face& face, const PixelBox& box, int chequers,
                               Interpolation interpolation) {
    const Divided divided = divide(face, interpolation);
    for (int y = box.top; y < box.bottom; ++y)
        for (int x = box.left; x < box.right; ++x)
            if (face.setup.covers(x, y))
                picture(x, y) = chequerColour(fragmentAt(face, divided, x, y, chequers, interpolation).dark);
}

} // namespace

Vec3 Quad::at(const Vec2& attribute) const {
    const Mat3 rotation =
        (Eigen::AngleAxisd(radians(turn), Vec3::UnitY()) * Eigen::AngleAxisd(-radians(tilt), Vec3::UnitX()))
            .toRotationMatrix();
    const Vec3 right = size.x() * rotation.col(0);
    const Vec3 up = size.y() * rotation.col(1);
    const Vec3 centre(0, 0, -distance - (std::abs(right.z()) + std::abs(up.z())) / 2);
    return centre + (attribute.x() - 0.5) * right + (attribute.y() - 0.5) * up;
}

View::View(const Quad& quad, double fieldOfView, const Vec2i& size)
    : quad_(quad), fieldOfView_(fieldOfView), size_(size) {
    const Scene nothing;
    const Pipeline pipeline(nothing, cameraAtOrigin(fieldOfView), size, {});
    const auto corner = [&](int column, int row) {
        const Vec2 attribute = Vec2(column, row) / quad.pieces;
        const Vec3 position = quad.at(attribute);
        const Vec4 clip = pipeline.projection * position.homogeneous();
        const Projected projected = pipeline.project(clip);
        if (!(clip.w() > nearPlane && projected.screen.cwiseAbs().maxCoeff() <= coordinateLimit))
            throw std::invalid_argument("the quad is too near the eye to be drawn unclipped");
        return Corner{position, attribute, clip, projected.ndc, projected.screen};
    };
    const auto add = [&](const Corner& a, const Corner& b, const Corner& c) {
        const FixedTriangle fixed = snap(Triangle2{a.screen, b.screen, c.screen});
        if (const double doubleArea = edgeFunction(a.screen, b.screen, c.screen); doubleArea != 0)
            faces_.push_back({{a, b, c},
                              doubleArea,
                              setUp(fixed),
                              intersection(boundingBox(fixed), {0, 0, size.x(), size.y()})});
    };
    for (int row = 0; row < quad.pieces; ++row)
        for (int column = 0; column < quad.pieces; ++column) {
            add(corner(column, row), corner(column + 1, row), corner(column + 1, row + 1));
            add(corner(column, row), corner(column + 1, row + 1), corner(column, row + 1));
        }
}

Camera View::camera() const {
    return cameraAtOrigin(fieldOfView_);
}

Ray View::rayThrough(const Vec2i& pixel) const {
    return rayThroughPixel(camera(), pixel, size_);
}

Image<Argb> View::draw(Interpolation interpolation) const {
    Image<Argb> picture(size_.x(), size_.y(), background);
    constexpr int bandHeight = 16;
    tbb::parallel_for(0, size_.y(), bandHeight, [&](int top) {
        for (const Face& face : faces_)
            if (const PixelBox box = intersection(face.box, {0, top, size_.x(), top + bandHeight});
                !box.empty())
                drawFace(picture, face, box, quad_.chequers, interpolation);
    });
    return picture;
}

std::optional<Probe> View::probe(const Vec2i& pixel, Interpolation interpolation) const {
    // Seen edge-on, snapped faces may overlap, and then the picture shows the last.
    for (int index = static_cast<int>(faces_.size()) - 1; index >= 0; --index) {
        const Face& face = faces_[index];
        if (!face.setup.covers(pixel.x(), pixel.y()))
            continue;
        const Divided divided = divide(face, interpolation);
        const Fragment f = fragmentAt(face, divided, pixel.x(), pixel.y(), quad_.chequers, interpolation);
        using namespace HWY_NAMESPACE;
        const bool normalised =
            interpolation != Interpolation::Undivided && interpolation != Interpolation::LinearW;
        const Vec3 corrected = normalised ? toVec3(perspectiveCorrected(tripleOf<double>(f.onScreen),
                                                                        tripleOf<double>(divided.inverseW)))
                                          : Vec3(f.onScreen.cwiseProduct(divided.inverseW) * f.w);
        return Probe{index, divided, f, corrected, quad_.at(f.attribute)};
    }
    return {};
}

} // namespace barylab::raster::perspective
