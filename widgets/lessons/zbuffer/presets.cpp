#include "widgets/lessons/zbuffer/state.h"

namespace barylab::zbuffer {
namespace {

using raster::View;

enum StillLifeObject { Floor, Box, Ball, Torus };

const Rgb sky(0.3, 0.6, 1);
const Rgb coral(1, 0.38, 0.3);
const Rgb mint(0.2, 0.85, 0.65);
const Rgb gold(1, 0.78, 0.25);

void pointAt(State& s, const Vec3& point) {
    s.pixel = s.screenPointOf(point).cast<int>();
}

void examQuestion(State& s) {
    const Material material{Rgb::Constant(0.2), Rgb::Constant(0.2), Rgb::Constant(0.7), 2};
    const auto solid = [&](Shape shape, const Vec3& centre, double radius) {
        return Object{
            .shape = shape, .position = centre, .scale = Vec3::Constant(radius), .material = material};
    };
    s.world = {.scene = {.objects = {solid(Shape::ExactSphere, {0, 0, 0}, 100),
                                     solid(Shape::ExactSphere, {50, 50, 50}, 80),
                                     solid(Shape::Box, {-60, 60, -60}, 60)},
                         .lights = {{LightKind::Directional, {3, 4, 5}, {10, 5, 5}}},
                         .background = {0.86, 0.89, 0.94},
                         .white = 10},
               .ownBackground = true,
               .selectedObject = 1};
    s.camera = {.eye = {-0.5, 0.5, 200},
                .target = {-0.5, 0.5, 0},
                .projection = Projection::Orthographic,
                .height = 900,
                .nearPlane = 1,
                .farPlane = 401};
    s.resolution = {1200, 900};
    s.pixel = {630, 410};
    s.window = {3, {0.5, 0.485}};
    s.stride = Stride::Pixel;
    s.method = Method::Paper;
    s.cullBackFaces = false;
    s.convention = raster::DepthConvention::LargerIsNearer;
    s.depthFormat = raster::DepthFormat::Float;
}

/// Two walls, the second of which is drawn later and stands a little in front.
void closeWalls(State& s, double gap) {
    const auto wall = [](const Vec3& place, const Rgb& colour) {
        return Object{.shape = Shape::Plane,
                      .position = place,
                      .rotation = {90, 0, 0},
                      .scale = {2, 1, 1.05},
                      .material = plastic(colour, 0.1)};
    };
    std::vector<Object>& objects = s.world.scene.objects;
    objects = {objects[Floor], wall({-0.7, 1.05, 0}, sky), wall({0.7, 1.5, gap}, gold)};
    s.world.selectedObject = 2;
    s.camera.eye = {4, 2.8, 6.5};
    s.camera.target = {0, 1.1, 0};
    s.camera.nearPlane = 0.01;
    s.camera.farPlane = 100;
    s.plot = PlotKind::Precision;
    pointAt(s, {0.2, 1.3, 0});
}

void linkedRings(State& s) {
    const auto ring = [](double x, double turn, const Rgb& colour) {
        return Object{.shape = Shape::Torus,
                      .detail = 48,
                      .position = {x, 1.35, 0},
                      .rotation = {turn, 0, 0},
                      .scale = Vec3::Constant(1.35),
                      .material = plastic(colour)};
    };
    std::vector<Object>& objects = s.world.scene.objects;
    objects = {objects[Floor], ring(-1.4, 50, coral), ring(0, 140, gold), ring(1.4, 50, sky)};
    s.pixel = {540, 195};
}

Preset presetOf(const QString& id, const QString& title, const QString& prompt,
                const std::function<void(State&)>& change) {
    return {id, title, prompt, [change] {
                State state;
                state.stride = Stride::Object;
                change(state);
                return Values::of(std::move(state));
            }};
}

} // namespace

EditableScene stillLife() {
    const Material matte{Rgb(0.3, 0.32, 0.38), Rgb::Constant(0.5), Rgb::Zero(), 1};
    return {.scene = {.objects = {{.shape = Shape::Plane, .scale = {3.1, 1, 3}, .material = matte},
                                  {.shape = Shape::Box,
                                   .position = {1.35, 1, -1.3},
                                   .rotation = {0, -30, 0},
                                   .material = plastic(sky)},
                                  {.detail = 24,
                                   .position = {0.85, 0.8, 1.6},
                                   .scale = Vec3::Constant(0.8),
                                   .material = plastic(coral, 0.5)},
                                  {.shape = Shape::Torus,
                                   .detail = 28,
                                   .position = {-0.55, 1.25, 0.1},
                                   .rotation = {68, 18, 0},
                                   .scale = Vec3::Constant(1.3),
                                   .material = plastic(mint)},
                                  {.shape = Shape::Box,
                                   .position = {-1.75, 0.4, 1.4},
                                   .rotation = {0, 35, 0},
                                   .scale = Vec3::Constant(0.4),
                                   .material = plastic(gold)}},
                      .lights = {{.position = {-1.5, 3.1, 4.2}}},
                      .background = {0.09, 0.11, 0.17}},
            .ownBackground = true,
            .selectedObject = Ball};
}

std::vector<Preset> allPresets() {
    return {
        presetOf(
            "scene", Text::tr("Every pixel explained"),
            Text::tr("Drag the timeline to draw it triangle by triangle. Click any pixel for its history."),
            [](State& s) { s = {}; }),
        presetOf("two-spheres-and-cube", Text::tr("Exam: two spheres and a cube"),
                 Text::tr("Work out the colour at the marked (x, y), then step from the start to check."),
                 examQuestion),
        presetOf("depth", Text::tr("The depth buffer"),
                 Text::tr("Bring the near plane towards 0. Where on the curve does the scene end up?"),
                 [](State& s) {
                     s.buffer = View::Depth;
                     s.plot = PlotKind::Depth;
                 }),
        presetOf("overdraw", Text::tr("Overdraw and culling"),
                 Text::tr("Switch on “Cull back faces”. How many fragments does each pixel save?"),
                 [](State& s) {
                     s.buffer = View::Overdraw;
                     s.cullBackFaces = false;
                 }),
        presetOf("triangles", Text::tr("Which triangle won"),
                 Text::tr("Scroll to zoom in on an edge. Does any pixel belong to two triangles, or none?"),
                 [](State& s) { s.buffer = View::Ids; }),
        presetOf("weights", Text::tr("Weights as colours"),
                 Text::tr("Drag the cursor to a red corner. Which weight comes close to 1?"),
                 [](State& s) {
                     s.buffer = View::Weights;
                     s.world.scene.objects[Ball].detail = 8;
                     s.world.scene.objects[Torus].detail = 10;
                 }),
        presetOf("few-pixels", Text::tr("A screen of 60×40"),
                 Text::tr("Move the cursor across an outline. At which pixel does the winner change?"),
                 [](State& s) {
                     s.resolution = {60, 40};
                     s.pixel = {33, 20};
                 }),
        presetOf("frustum", Text::tr("The camera from outside"),
                 Text::tr("Drag the near and far planes through the objects, and watch the picture."),
                 [](State& s) {
                     s.outside = true;
                     s.camera.farPlane = 12;
                 }),
        presetOf("near-plane", Text::tr("Across the near plane"),
                 Text::tr("The floor runs on behind the eye. Switch on “No near-plane clipping”."),
                 [](State& s) {
                     s.world.scene.objects[Floor].scale = {3.1, 1, 9};
                     s.camera.eye = {0, 1.6, 6.5};
                     s.camera.fieldOfView = 42;
                     s.camera.nearPlane = 1;
                     s.camera.farPlane = 20;
                     s.cullBackFaces = false; // which would hide the mirrored floor
                     s.plot = PlotKind::Depth;
                     pointAt(s, {-0.6, 0, 3});
                 }),
        presetOf(
            "z-fighting", Text::tr("Z-fighting"),
            Text::tr("The yellow wall is 0.03 in front. Which cures the stripes: near, far or more bits?"),
            [](State& s) {
                closeWalls(s, 0.03);
                s.depthFormat = raster::DepthFormat::Bits16;
            }),
        presetOf("reversed-z", Text::tr("Floats and reversed depth"),
                 Text::tr("Floats are finest near 0. Make larger z nearer: why does the fighting stop?"),
                 [](State& s) {
                     closeWalls(s, 0.0002);
                     s.depthFormat = raster::DepthFormat::Float;
                 }),
        presetOf("linked-rings", Text::tr("No order can paint this"),
                 Text::tr("Switch on “Painter's order”, then reorder the rings. Is any order right?"),
                 linkedRings),
        presetOf("textured", Text::tr("Textured surfaces"),
                 Text::tr("Step to the end. Which fragments have their texel looked up: all, or the winner?"),
                 [](State& s) {
                     std::vector<Object>& objects = s.world.scene.objects;
                     objects[Floor].texturing.source = Texturing::Source::Chequer;
                     objects[Ball].texturing = {.source = Texturing::Source::Marble, .tiles = 2};
                     objects[Torus].texturing.source = Texturing::Source::Wood;
                 }),
        presetOf("edit", Text::tr("Move the objects"),
                 Text::tr("Push the ball into the torus. The depth test finds where they cross."),
                 [](State& s) { s.world.tool = SceneTool::Move; }),
    };
}

} // namespace barylab::zbuffer
