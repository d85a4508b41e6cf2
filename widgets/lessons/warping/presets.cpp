#include "widgets/lessons/warping/state.h"

namespace barylab::warping {
namespace {

const Rgb blue(0.3, 0.6, 1);
const Rgb coral(1, 0.38, 0.3);
const Rgb mint(0.2, 0.85, 0.65);
const Rgb gold(1, 0.78, 0.25);
const Rgb lilac(0.75, 0.66, 0.95);

Object block(const Vec3& centre, const Vec3& half, const Rgb& colour, double turn = 0) {
    return {.shape = Shape::Box,
            .position = centre,
            .rotation = {0, turn, 0},
            .scale = half,
            .material = plastic(colour, 0)};
}

Object ball(const Vec3& centre, double radius, const Material& material) {
    return {.shape = Shape::ExactSphere,
            .position = centre,
            .scale = Vec3::Constant(radius),
            .material = material};
}

/// Cards at distances of 2, 4 and 8, with a focal length of 8 pixels: they move by 4, 2 and 1.
void threeCards(State& s) {
    const auto card = [](const Vec3& centre, double halfWidth, double halfHeight, const Rgb& colour) {
        return Object{.shape = Shape::Plane,
                      .position = centre,
                      .rotation = {90, 0, 0},
                      .scale = {halfWidth, 1, halfHeight},
                      .material = {colour, Rgb::Zero(), Rgb::Zero(), 1}};
    };
    s.world.scene.objects = {card({0, 0, -4}, 10, 6, lilac), card({-1, 0, 0}, 2, 2, mint),
                             card({1.25, -0.25, 2}, 0.5, 0.75, coral)};
    s.camera = {.eye = {0, 0, 4}, .fieldOfView = 90, .nearPlane = 1, .farPlane = 9};
    s.secondCamera = s.camera;
    s.secondCamera.eye.x() = s.secondCamera.target.x() = 2;
    s.motion = Motion::Sideways;
    s.setBaseline(1);
    s.resolution = {24, 16};
    s.pixel = {15, 7};
}

void shinyBall(State& s) {
    std::vector<Object>& objects = s.world.scene.objects;
    objects = {objects[0], objects[1], ball({0, 1.4, 0}, 1.4, plastic(0.8 * coral, 0.9, 40))};
    s.newCamera = cameraAt({2.4, 2.4, 6.6});
    s.splat = 2;
    s.pixel = {205, 125};
}

Preset presetOf(const QString& id, const QString& title, const QString& prompt,
                const std::function<void(State&)>& change) {
    return {id, title, prompt, [change] {
                State state;
                change(state);
                return Values::of(std::move(state));
            }};
}

} // namespace

EditableScene courtyard() {
    const Material paving{Rgb(0.5, 0.49, 0.46), Rgb::Constant(0.45), Rgb::Zero(), 1};
    const Material plaster{Rgb(0.5, 0.58, 0.66), Rgb::Constant(0.34), Rgb::Zero(), 1};
    std::vector<Object> objects{{.shape = Shape::Plane, .scale = {7, 1, 3.8}, .material = paving},
                                {.shape = Shape::Plane,
                                 .position = {0, 2, -3.8},
                                 .rotation = {90, 0, 0},
                                 .scale = {7, 1, 2},
                                 .material = plaster},
                                ball({0.9, 0.75, 1.3}, 0.75, plastic(coral, 0.3)),
                                {.shape = Shape::Torus,
                                 .detail = 28,
                                 .position = {-0.5, 1.15, -0.3},
                                 .rotation = {80, 10, 0},
                                 .scale = Vec3::Constant(1.15),
                                 .material = plastic(mint, 0.3)},
                                block({1.7, 0.8, -1}, Vec3::Constant(0.8), blue, -25),
                                block({-1.35, 0.95, 2.4}, {0.18, 0.95, 0.18}, gold)};
    for (const double x : {-3.6, -1.8, 0.0, 1.8, 3.6})
        objects.push_back(block({x, 1.3, -3}, {0.3, 1.3, 0.3}, lilac));
    return {
        .scene = {.objects = objects, .lights = {{.position = {-2, 6, 8}}}, .background = {0.82, 0.9, 0.98}},
        .ownBackground = true,
        .selectedObject = 2};
}

std::vector<Preset> allPresets() {
    return {
        presetOf("scene", Text::tr("A new view from one picture"),
                 Text::tr("Drag the new camera. The wide holes are what the source never saw."),
                 [](State&) {}),
        presetOf("same-camera", Text::tr("The same camera"),
                 Text::tr("Every pixel lands where it began. Drag the warped picture to open holes."),
                 [](State& s) { s.newCamera = s.camera; }),
        presetOf("by-hand", Text::tr("Three cards, by hand"),
                 Text::tr("The cards are 2, 4 and 8 away. Predict how far each one moves."), threeCards),
        presetOf("sideways", Text::tr("A step sideways"),
                 Text::tr("Pick a near pixel, then a far one: the shift follows 1/d."),
                 [](State& s) {
                     s.motion = Motion::Sideways;
                     s.setBaseline(0.7);
                     s.plot = PlotKind::Distance;
                 }),
        presetOf(
            "turn", Text::tr("Turning on the spot"),
            Text::tr("The eye has not moved, so nothing hidden comes into view, and depth plays no part."),
            [](State& s) {
                s.newCamera = s.camera;
                s.newCamera.target.x() = 1.2;
                s.splat = 2;
                s.plot = PlotKind::Distance;
            }),
        presetOf("overlap", Text::tr("Two pixels, one place"),
                 Text::tr("Switch the depth test off, then move the camera to the other side."),
                 [](State& s) {
                     s.motion = Motion::Sideways;
                     s.setBaseline(-1);
                     s.pixel = {74, 120};
                 }),
        presetOf("two-sources", Text::tr("A second source fills the holes"),
                 Text::tr("Drag source 2 about, and find where it leaves the fewest holes."),
                 [](State& s) {
                     s.useSecond = true;
                     s.splat = 2;
                 }),
        presetOf("cracks", Text::tr("Cracks from coming closer"),
                 Text::tr("The pixels spread apart. Raise the splat size until the cracks close."),
                 [](State& s) {
                     s.newCamera = cameraAt({0, 2.2, 6});
                     s.resolution = {150, 100};
                     s.pixel = {97, 62};
                     s.layout = Layout::Large;
                 }),
        presetOf(
            "highlight", Text::tr("The highlight stays behind"),
            Text::tr("A warp carries colours, but a highlight depends on the eye. Watch the difference."),
            shinyBall),
        presetOf("coarse-depth", Text::tr("Depth in 8 bits"),
                 Text::tr("Round things break into slices. Give the depth buffer more bits."), [](State& s) {
                     s.depthFormat = raster::DepthFormat::Bits8;
                     s.camera.nearPlane = 0.5;
                     s.splat = 2;
                     s.newCamera = cameraAt({1.8, 2.4, 6.8});
                     s.layout = Layout::Large;
                 })};
}

} // namespace barylab::warping
