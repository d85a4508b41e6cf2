#include "widgets/lessons/tessellation/record.h"

#include "widgets/explain/backdrop.h"
#include "widgets/style/recent.h"

namespace barylab::tessellation {
namespace {

constexpr double ballRadius = 2;

tess::ControlMesh controlMeshOf(const State& state) {
    const std::array<Vec2, 4> sts{Vec2(0.5, 1), Vec2(0, 0.125), Vec2(1, 0.125), Vec2(0.5, -0.75)};
    tess::ControlMesh mesh;
    if (state.base != Base::Ball) {
        for (int i = 0; i < 4; ++i)
            mesh.corners.push_back({state.positions[i], state.normals[i], sts[i] * state.repeats});
        mesh.patches = {{0, 1, 2}};
        if (state.base == Base::Pair)
            mesh.patches.push_back({3, 2, 1});
        return mesh;
    }
    // Opposite corners have one place on the map, so each face mirrors its neighbours and no seam shows.
    for (int i = 0; i < 6; ++i) {
        Vec3 normal = Vec3::Zero();
        normal[(i + 1) % 3] = i < 3 ? 1 : -1;
        mesh.corners.push_back({ballRadius * normal, normal, sts[i % 3] * state.repeats});
    }
    for (const int a : {0, 3})
        for (const int b : {1, 4})
            for (const int c : {2, 5}) {
                const bool mirrored = (a / 3 + b / 3 + c / 3) % 2 == 1;
                mesh.patches.push_back(mirrored ? std::array{a, c, b} : std::array{a, b, c});
            }
    return mesh;
}

tess::Recipe recipeOf(const State& state, const Mistakes& on) {
    using namespace tess;
    return {controlMeshOf(state),
            state.levels,
            state.neighbourLevel,
            {state.rounding, state.heights, state.scale,
             on.contains("short-normal") ? NormalLength::Kept : NormalLength::Renormalised,
             on.contains("stale-normals") ? ShadingNormal::Stale : ShadingNormal::Tilted},
            on.contains("unequal-levels") ? SharedLevel::Own : SharedLevel::Agreed,
            on.contains("face-normals") ? CornerNormals::PerFace : CornerNormals::Shared};
}

/// Orbiting, or choosing another vertex, leaves the surface as it was.
std::shared_ptr<const tess::Surface> surfaceFor(const tess::Recipe& recipe) {
    static Recent<tess::Recipe, std::shared_ptr<const tess::Surface>> kept;
    return kept.get(recipe, [&] { return std::make_shared<tess::Surface>(tess::buildSurface(recipe)); });
}

/// Holds the coarse mesh, with room for the usual heights.
Camera fittedCamera(const State& state) {
    if (state.base == Base::Ball)
        return {.eye = {1.6, 1.3, 11.6}, .fieldOfView = 26};
    Eigen::AlignedBox3d box;
    for (int i = 0; i < (state.base == Base::Pair ? 4 : 3); ++i)
        box.extend(state.positions[i]);
    const double size = std::max(box.sizes().maxCoeff(), 1e-3);
    const Vec3 target = box.center() + Vec3(0, 0.06 * size, 0.04 * size);
    return {.eye = target + size * (state.base == Base::Pair ? Vec3(0.1, 0.85, 1.85) : Vec3(0.1, 1.6, 1.6)),
            .target = target,
            .fieldOfView = 26};
}

std::vector<Moment> momentsOf(const Record& record) {
    std::vector<Moment> moments{{Kind::Edges}};
    for (int ring = 1; ring < std::ssize(record.domain().rings); ++ring)
        moments.insert(moments.end(), {{Kind::Ring, ring}, {Kind::Stitch, ring}});
    const auto add = [&](Kind kind, bool wanted = true) {
        if (wanted)
            moments.push_back({kind});
    };
    for (const Kind kind : {Kind::Count, Kind::Weights, Kind::Position})
        add(kind);
    add(Kind::Round, record.state.rounding != 0);
    const bool displaced = record.state.scale != 0;
    for (const Kind kind : {Kind::Normal, Kind::Place, Kind::Height, Kind::Displace})
        add(kind, displaced);
    add(Kind::Tilt, displaced && (record.isSmooth() || record.state.compare));
    add(Kind::Seam, !record.seams.empty());
    add(Kind::Outline, record.state.compare);
    return moments;
}

} // namespace

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given), recipe(recipeOf(given, mistakes)), surface(surfaceFor(recipe)),
      camera(state.cameraFixed ? state.camera : fittedCamera(state)),
      vertex(domain().nearestTo({state.vertex.x(), state.vertex.y(), 1 - state.vertex.sum()})),
      point(tess::evaluate(abc().patch, domain().vertices[vertex].weights, recipe.options)),
      texels(tess::heightTexelsAt(state.heights, point.st)),
      tilt(tess::tiltAt(abc().patch, point, recipe.options)), seams(tess::measureSeams(*surface)) {
    if (state.compare) {
        const Scene displaced = scene(tess::Stage::Displaced);
        const Scene undisplaced = scene(tess::Stage::Rounded);
        Scene both = displaced;
        both.objects.insert(both.objects.end(), undisplaced.objects.begin(), undisplaced.objects.end());
        outlines = tess::compareOutlines(displaced, undisplaced, enclosing(camera, both));
    }
    moments = momentsOf(*this);
}

int Record::ringsAt(const Moment& moment) const {
    return moment.reached(Kind::Count) ? static_cast<int>(domain().rings.size()) : moment.ring + 1;
}

int Record::trianglesAt(const Moment& moment) const {
    const int joined = moment.kind == Kind::Stitch ? moment.ring : moment.ring - 1;
    int count = 0;
    for (const tess::Strip& strip : domain().strips)
        count += moment.reached(Kind::Count) || strip.ring < joined ? strip.triangleCount : 0;
    return count;
}

Scene Record::scene(tess::Stage stage) const {
    const Mat3 axes = cameraAxes(camera);
    Scene made{.lights = {{LightKind::Directional, axes * Vec3(-0.8, 0.7, 0.7), Rgb::Constant(0.9)},
                          {LightKind::Directional, axes * Vec3(0.7, -0.1, 0.7), Rgb::Constant(0.25)}}};
    for (const tess::TessellatedPatch& patch : *surface) {
        const Rgb colour = made.objects.empty() ? Rgb(1, 0.88, 0.66) : Rgb(0.72, 0.8, 0.92);
        made.objects.push_back(
            {.shape = Shape::Model, .model = patch.mesh(stage), .material = plastic(colour, 0.15, 24)});
    }
    return made;
}

} // namespace barylab::tessellation
