#pragma once

#include "core/scene/camera.h"
#include "core/trace/observer.h"

#include <Eigen/LU>

/// From a click to a ray: the viewport, projection and view matrices are undone in turn.
///
/// Every matrix here acts on column vectors. Direct3D's books write the transpose, after a row vector.
namespace barylab::unproject {

/// OpenGL is right-handed, with NDC depth −1…1 and a window whose y runs up. Direct3D is left-handed,
/// with NDC depth 0…1 and a window whose y runs down.
enum class Convention { OpenGl, Direct3D };
/// Rows count downwards, and NDC's y upwards.
enum class ScreenY { Flipped, Kept };
/// The field of view is vertical, so the aspect ratio widens x alone.
enum class Aspect { OnX, LeftOut, OnYToo };

struct Options {
    Convention convention = Convention::OpenGl;
    ScreenY screenY = ScreenY::Flipped;
    Aspect aspect = Aspect::OnX;
};

/// A window, and the viewport in it that the camera's picture fills.
struct Screen {
    Vec2i window;
    Vec2i corner = Vec2i::Zero(); ///< the viewport's top left, from the window's, in either convention
    Vec2i size = window - corner;
    Vec2 depthRange{0, 1}; ///< what the near and far planes become; they must differ

    double aspect() const { return static_cast<double>(size.x()) / size.y(); }
};

/// Left-handed coordinates for the same scene have every z negated. Each of these is its own inverse.
Vec3 inConvention(const Vec3& vector, Convention convention);
Ray inConvention(const Ray& ray, Convention convention);
Mat4 inConvention(const Mat4& affine, Convention convention);

/// View space to clip space.
Mat4 projectionIn(Convention convention, const Camera& camera, double aspect);

/// The corner that the API is given: OpenGL's is the bottom left.
Vec2 viewportCorner(const Screen& screen, Convention convention);

/// NDC to the window.
Mat4 viewportMatrix(const Screen& screen, const Options& options);

// Events, in their order. All are in the convention's own coordinates.
struct ClickPlaced {
    Vec3 point; ///< in the window, at the near plane's depth
};
struct ViewportUndone {
    Mat4 matrix, inverse;
    Vec3 ndc;
};
struct ProjectionFound {
    double aspect;
    Mat4 matrix;
};
/// The projection window is 2 high, which in perspective it is at a distance of cot(fov/2).
struct WindowMet {
    double distance;
    Vec3 point;
};
struct ProjectionUndone {
    Vec2 divisors; ///< P00 and P11, if the aspect ratio is used rightly
    Ray ray;
};
struct ViewUndone {
    Mat4 matrix, inverse;
    Ray ray;
};
using Event =
    std::variant<ClickPlaced, ViewportUndone, ProjectionFound, WindowMet, ProjectionUndone, ViewUndone>;

/// The ray through the centre of a pixel, which counts from the window's top left. It is given in the
/// scene's own, right-handed coordinates, and t is the distance in front of the camera.
template <class Observer = NoObserver>
Ray castRay(const Camera& camera, const Screen& screen, const Vec2i& pixel, const Options& options = {},
            Observer&& observe = {}) {
    const Convention convention = options.convention;
    const bool perspective = camera.projection == Projection::Perspective;

    // The mouse counts rows from the top, and OpenGL from the bottom.
    Vec3 click(pixel.x() + 0.5, pixel.y() + 0.5, screen.depthRange[0]);
    if (convention == Convention::OpenGl && options.screenY == ScreenY::Flipped)
        click.y() = screen.window.y() - click.y();
    observe(ClickPlaced{click});

    // The viewport scales and then shifts each axis, so shift back and divide.
    const Mat4 viewport = viewportMatrix(screen, options);
    const Vec3 ndc = (click - viewport.col(3).head<3>()).cwiseQuotient(viewport.diagonal().head<3>());
    if constexpr (isObserved<Observer>)
        observe(ViewportUndone{viewport, viewport.inverse(), ndc});

    const Mat4 projection = projectionIn(convention, camera, screen.aspect());
    observe(ProjectionFound{screen.aspect(), projection});

    // By similar triangles, dividing by P00 and P11 gives the ray's x and y at a distance of 1.
    const Vec2 divisors(options.aspect == Aspect::LeftOut ? projection(1, 1) : projection(0, 0),
                        options.aspect == Aspect::OnYToo ? projection(0, 0) : projection(1, 1));
    const Vec3 across(ndc.x() / divisors.x(), ndc.y() / divisors.y(), 0);
    const Vec3 ahead = inConvention(Vec3(0, 0, -1), convention);
    const Ray inView = perspective ? Ray{Vec3::Zero(), across + ahead} : Ray{across, ahead};
    if (perspective)
        observe(WindowMet{projection(1, 1), inView.at(projection(1, 1))});
    observe(ProjectionUndone{divisors, inView});

    // The view matrix only turns and moves, so its inverse is the camera's axes beside the eye.
    Mat4 placement = Mat4::Identity();
    placement.topRows<3>() << cameraAxes(camera), camera.eye;
    const Mat4 toWorld = inConvention(placement, convention);
    const Ray inWorld = transformed(inView, toWorld);
    if constexpr (isObserved<Observer>)
        observe(ViewUndone{inConvention(viewMatrix(camera), convention), toWorld, inWorld});
    return inConvention(inWorld, convention);
}

} // namespace barylab::unproject
