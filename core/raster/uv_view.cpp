#include "core/raster/uv_view.h"

#include "core/raster/fragment-inl.h"
#include "core/raster/renderer.h"
#include "core/scene/pick.h"

namespace barylab::raster::texturing {
namespace {

/// All 0 for a triangle with no area.
Vec3 areaShares(const Triangle2& t, const Vec2& p) {
    const double whole = edgeFunction(t[0], t[1], t[2]);
    const Vec3 parts(edgeFunction(t[1], t[2], p), edgeFunction(t[2], t[0], p), edgeFunction(t[0], t[1], p));
    return whole == 0 ? Vec3::Zero() : Vec3(parts / whole);
}

} // namespace

UvView::UvView(std::shared_ptr<const MappedSurface> surface, const Camera& camera, const Vec2i& size,
               Interpolation interpolation)
    : surface_(std::move(surface)), camera_(camera), size_(size), interpolation_(interpolation),
      toClip_(projectionMatrix(camera, 1.0 * size.x() / size.y()) * viewMatrix(camera)),
      winners_(render(surface_->scene(), camera, size, {.view = View::Ids}).primitives) {
    // The weights also hold for a vertex behind the eye, so only w = 0 needs care.
    constexpr double leastW = 1e-7;
    faces_.resize(surface_->faces.size());
    for (int triangle = 0; triangle < std::ssize(faces_); ++triangle) {
        const Triangle3 corners = surface_->mesh->triangle(triangle);
        Face& face = faces_[triangle];
        face.front = areaNormal(corners).dot(toEye(corners[0])) > 0;
        for (int i = 0; i < 3; ++i) {
            const Vec4 clip = toClip_ * corners[i].homogeneous();
            face.w[i] = std::abs(clip.w()) < leastW ? leastW : clip.w();
            face.inverseW[i] = 1 / face.w[i];
            face.screen[i] = ndcToScreen(clip.head<2>() / face.w[i], size.cast<double>());
        }
    }
}

Sample UvView::sampleAt(int triangle, const Vec2& point) const {
    using namespace HWY_NAMESPACE;
    const Face& face = faces_[triangle];
    const Vec3 onScreen = areaShares(face.screen, point);
    // On the plane's horizon 1/w is 0, and there is no point in space to find.
    const bool corrects =
        interpolation_ == Interpolation::PerspectiveCorrect && onScreen.dot(face.inverseW) != 0;
    const Vec3 weights =
        corrects ? toVec3(perspectiveCorrected(tripleOf<double>(onScreen), tripleOf<double>(face.inverseW)))
                 : onScreen;
    return {onScreen, weights, interpolate(weights, surface_->faces[triangle].uvs)};
}

bool UvView::covers(const Vec2i& pixel) const {
    return winners_(pixel.x(), pixel.y()) != noPrimitive;
}

std::optional<Fragment> UvView::fragmentAt(const Vec2i& pixel) const {
    if (!covers(pixel))
        return {};
    const int triangle = winners_(pixel.x(), pixel.y());
    const Vec2 centre = toPixels(samplePoint(pixel.x(), pixel.y()));
    return Fragment{triangle, sampleAt(triangle, centre), sampleAt(triangle, centre + Vec2::UnitX()),
                    sampleAt(triangle, centre + Vec2::UnitY())};
}

Landing UvView::land(int triangle, const Vec2& uv) const {
    return landAt(triangle, uv, areaShares(surface_->faces[triangle].uvs, uv));
}

Landing UvView::landAt(int triangle, const Vec2& uv, const Vec3& weights) const {
    const Vec3 position = interpolate(weights, surface_->mesh->triangle(triangle));
    Landing landing{triangle, uv, weights, position, toClip_ * position.homogeneous(), Vec2::Zero()};
    if (!(std::abs(landing.clip.z()) < landing.clip.w()))
        return landing;
    const Vec2 size = size_.cast<double>();
    landing.screen = ndcToScreen(landing.clip.head<2>() / landing.clip.w(), size);
    if (landing.screen.minCoeff() >= 0 && (size - landing.screen).minCoeff() > 0)
        landing.pixel = landing.screen.cast<int>();
    return landing;
}

std::vector<Landing> UvView::landAll(const Vec2& uv) const {
    std::vector<Landing> landings;
    for (int triangle = 0; triangle < std::ssize(faces_); ++triangle) {
        const Vec3 weights = areaShares(surface_->faces[triangle].uvs, uv);
        if (weights.minCoeff() < -1e-9 || std::abs(weights.sum() - 1) > 1e-6)
            continue;
        const Landing found = land(triangle, uv);
        // A point on an edge is found by the triangles on both sides.
        if (std::ranges::none_of(landings, [&](const Landing& known) {
                return (known.position - found.position).norm() < 1e-6;
            }))
            landings.push_back(found);
    }
    return landings;
}

Vec3 UvView::toEye(const Vec3& position) const {
    return camera_.eye - (camera_.projection == Projection::Perspective ? position : camera_.target);
}

bool UvView::sees(const Landing& landing) const {
    return landing.pixel &&
           !picking::pick(surface_->scene(), {landing.position, toEye(landing.position)},
                          {.search = picking::Search::EveryTriangle, .tMin = 1e-6, .tMax = 1});
}

std::optional<Landing> UvView::meet(const Ray& ray) const {
    const auto hit = picking::pick(surface_->scene(), ray, {.search = picking::Search::EveryTriangle});
    if (!hit)
        return {};
    const picking::TriangleHit& on = *hit->triangle;
    return landAt(on.index, interpolate(on.weights, surface_->faces[on.index].uvs), on.weights);
}

double texelsCovered(const MappedSurface& surface, const Vec2i& textureSize) {
    double area = 0;
    for (const MappedSurface::Face& face : surface.faces)
        area += std::abs(edgeFunction(face.uvs[0], face.uvs[1], face.uvs[2])) / 2;
    return area * textureSize.x() * textureSize.y();
}

Image<Splat> splatTexels(const UvView& view, const Vec2i& textureSize) {
    Image<Splat> splats(view.size().x(), view.size().y());
    const auto send = [&](int triangle, const Vec2i& texel) {
        const Landing landing = view.land(triangle, centreOfTexel(texel, textureSize));
        if (!landing.pixel)
            return;
        Splat& splat = splats(landing.pixel->x(), landing.pixel->y());
        const auto depth = static_cast<float>(landing.clip.z() / landing.clip.w());
        if (++splat.arrivals == 1 || depth < splat.depth)
            splat = {splat.arrivals, triangle, texel, depth};
    };
    const MappedSurface& surface = view.surface();
    for (int triangle = 0; triangle < std::ssize(surface.faces); ++triangle) {
        if (surface.closed() && !view.face(triangle).front)
            continue;
        // The triangle is rasterized in texture space, where the fill rule sends each texel once.
        Triangle2 inTexels = surface.faces[triangle].uvs;
        for (Vec2& corner : inTexels)
            corner.array() *= textureSize.cast<double>().array();
        const FixedTriangle fixed = snap(inTexels);
        const TriangleSetup setup = setUp(fixed);
        const PixelBox box = boundingBox(fixed);
        for (int y = box.top; y < box.bottom; ++y)
            for (int x = box.left; x < box.right; ++x)
                if (setup.covers(x, y))
                    send(triangle, {x, y});
    }
    return splats;
}

int holeCount(const UvView& view, const Image<Splat>& splats) {
    int holes = 0;
    for (int y = 0; y < splats.height(); ++y)
        for (int x = 0; x < splats.width(); ++x)
            holes += view.covers({x, y}) && splats(x, y).arrivals == 0 ? 1 : 0;
    return holes;
}

} // namespace barylab::raster::texturing
