#include "widgets/figure/space_view.h"
#include "widgets/lessons/shadows/state.h"

namespace barylab::shadows {
namespace {

using shadow::Method;

const Rgb sky(0.3, 0.6, 1);
const Rgb coral(1, 0.38, 0.3);
const Rgb mint(0.2, 0.85, 0.65);
const Rgb gold(1, 0.78, 0.25);
const Material plaster{Rgb(0.22, 0.25, 0.33), Rgb(0.8, 0.75, 0.62), Rgb::Zero(), 1};

void room(State& s) {
    std::vector<Object>& objects = s.world.scene.objects;
    const auto wall = [&](const Vec3& place, const Vec3& turn, const Vec3& size) {
        objects.push_back(
            {.shape = Shape::Plane, .position = place, .rotation = turn, .scale = size, .material = plaster});
    };
    wall({0, 2.2, -3}, {90, 0, 0}, {4.2, 1, 2.2});
    wall({-4.2, 2.2, 0}, {0, 0, -90}, {2.2, 1, 3});
    wall({4.2, 2.2, 0}, {0, 0, 90}, {2.2, 1, 3});
    s.world.scene.lights[0].position = {-1.8, 2.6, 1.2};
    s.options.method = Method::Ray;
}

/// One object between the floor and a square lamp straight above.
void underPanel(State& s, const Object& blocker, double lightSize) {
    s.world.scene.objects = {s.scene().objects[0], blocker};
    s.world.scene.lights[0].position = {0, 3.8, 0};
    s.options.method = Method::Area;
    s.options.lightSize = lightSize;
    s.large = Large::Section;
}

/// A preset whose pixel shows `point`.
Preset presetAt(const QString& id, const QString& title, const QString& prompt, const Vec3& point,
                const std::function<void(State&)>& change) {
    return {id, title, prompt, [point, change] {
                State s;
                change(s);
                const QPointF at =
                    *SpaceView(QRectF(0, 0, s.resolution.x(), s.resolution.y()), s.camera)(point);
                s.pixel = Vec2(at.x(), at.y()).cast<int>();
                return Values::of(std::move(s));
            }};
}

} // namespace

EditableScene lampAndShapes() {
    return {.scene = {.objects = {{.shape = Shape::Plane, .scale = {4.2, 1, 3}, .material = plaster},
                                  {.shape = Shape::ExactSphere,
                                   .position = {-0.6, 0.8, 0.9},
                                   .scale = Vec3::Constant(0.8),
                                   .material = plastic(coral, 0.5)},
                                  {.shape = Shape::Box,
                                   .position = {1.5, 0.6, -0.9},
                                   .rotation = {0, 35, 0},
                                   .scale = {0.5, 0.6, 0.5},
                                   .material = plastic(sky)},
                                  {.shape = Shape::Torus,
                                   .detail = 64,
                                   .position = {-2, 1.2, -0.7},
                                   .rotation = {35, 0, 0},
                                   .scale = Vec3::Constant(0.8),
                                   .material = plastic(mint)},
                                  {.shape = Shape::Box,
                                   .position = {1.6, 0.6, 1.9},
                                   .scale = {0.09, 0.6, 0.09},
                                   .material = plastic(gold)}},
                      .lights = {{.position = {-2.6, 3.9, 1}}},
                      .background = {0.09, 0.11, 0.17}},
            .ownBackground = true,
            .selectedObject = 1};
}

std::vector<Preset> allPresets() {
    return {
        presetAt(
            "scene", Text::tr("What the light cannot see"),
            Text::tr(
                "Drag P out of the shadow, and watch it come out from behind the ball in the light's view."),
            {0.7, 0, 1}, [](State&) {}),
        presetAt("ray", Text::tr("A shadow ray"),
                 Text::tr("Drag the lamp until the ray from P just clears the box. The edge is exact."),
                 {2.7, 0, -1.2}, [](State& s) { s.options.method = Method::Ray; }),
        presetAt("coarse-map", Text::tr("A map of 48×48"),
                 Text::tr("Each stair is one texel. Find a point where the map and the ray disagree."),
                 {0.9, 0, 1.2}, [](State& s) { s.mapSize = 48; }),
        presetAt("acne", Text::tr("Shadow acne"),
                 Text::tr("With no bias the floor shadows itself. Raise the bias until the stripes go."),
                 {0.5, 0, 2.4},
                 [](State& s) {
                     s.mapSize = 64;
                     s.options.bias = 0;
                     s.sectionZoom = 12;
                 }),
        presetAt("peter-panning", Text::tr("A shadow comes loose"),
                 Text::tr("The post seems to float. Lower the bias until its shadow meets its foot."),
                 {1.85, 0, 1.95},
                 [](State& s) {
                     s.options.bias = 20;
                     s.sectionZoom = 3;
                 }),
        presetAt(
            "sun", Text::tr("Sunlight"),
            Text::tr("Parallel rays need an orthographic map. Lower the sun: what happens to the texels?"),
            {0.8, 0, 0.6},
            [](State& s) {
                s.world.scene.lights[0] = {LightKind::Directional, {-4, 3.5, 1}};
            }),
        presetAt("room", Text::tr("A lamp in a room"),
                 Text::tr("A wall stands behind the lamp. Switch on “Ray runs past the light”."),
                 {2.8, 0, 0.6}, room),
        presetAt("penumbra", Text::tr("Umbra and penumbra"),
                 Text::tr("Drag the lamp's end to widen it. Which grows, the umbra or the penumbra?"),
                 {1.7, 0, 0},
                 [](State& s) {
                     underPanel(s,
                                {.shape = Shape::Box,
                                 .position = {0, 1.8, 0},
                                 .scale = {0.9, 0.04, 1.2},
                                 .material = plastic(sky)},
                                1.6);
                 }),
        presetAt(
            "no-umbra", Text::tr("A shadow with no umbra"),
            Text::tr("The lamp is wider than the ball. Lower the ball until an umbra reaches the floor."),
            {0.3, 0, 0},
            [](State& s) {
                underPanel(s,
                           {.shape = Shape::ExactSphere,
                            .position = {0, 2, 0},
                            .scale = Vec3::Constant(0.4),
                            .material = plastic(coral, 0.5)},
                           1.8);
                s.options.samplesAcross = 8;
                s.world.tool = SceneTool::Move;
                s.large = Large::Camera;
            }),
        presetAt("soft", Text::tr("Soft shadows"),
                 Text::tr("Follow the post's shadow from its foot. Why does it blur? Then try 2×2 samples."),
                 {1.15, 0, 0.9}, [](State& s) { s.options.method = Method::Area; }),
    };
}

} // namespace barylab::shadows
