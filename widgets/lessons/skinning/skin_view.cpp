#include "widgets/lessons/skinning/skin_view.h"

#include "core/scene/pick.h"
#include "widgets/explain/backdrop.h"
#include "widgets/explain/ray_figure.h"

namespace barylab::skinning {
namespace {

/// The skin is chequered, to show how it stretches and twists. A square spans so many rings and sides.
constexpr int squareRings = 5;
constexpr int squareSides = 4;

/// Every other square between two rings.
std::shared_ptr<const Mesh> squaresOf(const RingSurface& surface, const std::vector<Vec3>& normals,
                                      int firstRing, int lastRing, int parity) {
    auto mesh = std::make_shared<Mesh>();
    const int first = RingSurface::index(firstRing, 0);
    for (int i = first; i < RingSurface::index(lastRing + 1, 0); ++i) {
        mesh->positions.emplace_back(surface.positions[i].cast<float>());
        mesh->normals.emplace_back(normals[i].cast<float>());
    }
    const auto local = [first](int vertex) { return static_cast<std::uint32_t>(vertex - first); };
    for (int ring = firstRing; ring < lastRing; ++ring)
        for (int side = 0; side < RingSurface::sides; ++side)
            if ((ring / squareRings + side / squareSides) % 2 == parity)
                for (const auto& [a, b, c] : RingSurface::quad(ring, side))
                    mesh->triangles.push_back({local(a), local(b), local(c)});
    return mesh;
}

/// The three inks, mixed by weight and made pale enough to draw on.
Material materialFor(const Vec3& weights, int parity) {
    const Vec3 shares = weights.cwiseMax(0);
    Rgb ink = Rgb::Zero();
    for (int i = 0; i < 3 && shares.sum() > 0; ++i) {
        const QColor colour = themes().front()(vertexInk(i));
        ink += shares[i] / shares.sum() * Rgb(colour.redF(), colour.greenF(), colour.blueF());
    }
    const double strength = parity == 0 ? 0.3 : 0.5;
    const Rgb pale = strength * ink + Rgb::Constant(1 - strength);
    return {.ka = 0.6 * pale, .kd = 0.42 * pale, .ks = Rgb::Zero()};
}

/// Meshes carry no colours, so each run of rings with the same weights is an object of its own.
Scene sceneOf(const Skin& skin) {
    const std::vector<Vec3> normals = vertexNormals(skin.surface);
    const auto bandWeights = [&](int ring) { return Vec3(skin.weights(ring) + skin.weights(ring + 1)); };
    Scene scene;
    for (int first = skin.firstRing, last = first; first < skin.lastRing; first = last) {
        while (last < skin.lastRing && bandWeights(last) == bandWeights(first))
            ++last;
        for (const int parity : {0, 1})
            scene.objects.push_back({.shape = Shape::Model,
                                     .model = squaresOf(skin.surface, normals, first, last, parity),
                                     .material = materialFor(bandWeights(first), parity)});
    }
    return scene;
}

} // namespace

Camera cameraFor(const State& state, std::span<const Vec3> points, double azimuth, const QRectF& area) {
    if (state.cameraFixed)
        return state.camera;
    const Mat3 toZUp{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
    std::vector<Vec3> turned;
    for (const Vec3& point : points)
        turned.emplace_back(toZUp * point);
    Camera camera = cameraBeside(turned, Vec3::UnitZ(), azimuth, area.width() / area.height());
    for (Vec3* vector : {&camera.eye, &camera.target, &camera.up})
        *vector = toZUp.transpose() * *vector;
    return zoomed(camera, 1.06);
}

void paintSkin(Figure& figure, const SpaceView& view, const Skin& skin) {
    Scene scene = sceneOf(skin);
    scene.lights = {{LightKind::Directional, cameraAxes(view.camera()) * Vec3(-0.4, 0.6, 1)}};
    paintRasterized(figure, view.area(), scene, enclosing(view.camera(), scene),
                    {.transparentBackground = true, .shading = raster::Shading::Flat});
}

Region choosingRegion(const SpaceView& view, const Skin& skin) {
    Region region = orbiting<State>(view);
    region.click = clicking<State>([view, surface = skin.surface, first = skin.firstRing,
                                    last = skin.lastRing](State& state, QPointF at) {
        const Scene scene = sceneOf({surface, [](int) { return Vec3(1, 0, 0); }, first, last});
        const auto hit = picking::pick(scene, view.rayAt(at), {.search = picking::Search::EveryTriangle});
        double nearest = std::numeric_limits<double>::infinity();
        for (int ring = std::max(first, 1); hit && ring <= std::min(last, RingSurface::rings - 2); ++ring)
            for (int side = 0; side < RingSurface::sides; ++side)
                if (const double distance = (surface.at(ring, side) - hit->point).norm();
                    distance < nearest) {
                    nearest = distance;
                    state.ring = ring;
                    state.side = side;
                }
    });
    return region;
}

void paintRing(Figure& figure, const SpaceView& view, const RingSurface& surface, int ring,
               const Stroke& stroke) {
    figure.outline(view.polygon({&surface.at(ring, 0), RingSurface::sides}), stroke);
}

void paintPlace(Figure& figure, const SpaceView& view, const Vec3& at, const Formula& name, const Tint& tint,
                const Vec3& awayFrom) {
    const QPointF away = view(at).value_or(QPointF()) - view(awayFrom).value_or(QPointF());
    view.marker(figure, at, tint, Marker::Diamond, 6);
    view.label(figure, at, name,
               {.direction = away.manhattanLength() > 1 ? away : QPointF(1, 1),
                .size = 20,
                .tint = tint,
                .plate = true,
                .priority = 2});
}

void paintSpan(Figure& figure, const SpaceView& view, const Vec3& weights, const Triangle3& positions) {
    if ((weights.array() != 0).all())
        figure.fill(view.polygon(positions), Tint(Ink::Accent).faded(0.2));
    for (int i = 0; i < 3; ++i)
        if (weights[edgeStart(i)] != 0 && weights[edgeEnd(i)] != 0)
            edgedLine(figure, view, positions[edgeStart(i)], positions[edgeEnd(i)], {Ink::Accent, 1.6});
}

} // namespace barylab::skinning
