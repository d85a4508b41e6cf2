#include "widgets/lessons/phong/state.h"

namespace barylab::phong_lesson {
namespace {

/// Its kd + ks and kd + ka stay within 1.
Material glazed(const Rgb& colour, double shininess = 24) {
    return {0.2 * colour, 0.5 * colour, Rgb::Constant(0.5), shininess};
}

const Rgb terracotta(1, 0.4, 0.2);
const Rgb azure(0.2, 0.6, 1);
const Rgb jade(0.2, 1, 0.7);

State ballScene(Layout layout, const Material& material) {
    State s{.layout = layout};
    s.scene.ownBackground = true;
    s.scene.scene = {.objects = {{.detail = 96, .material = material}},
                     .lights = {{LightKind::Directional, {-0.6, 0.6, 0.5}, Rgb::Constant(1.4)}},
                     .background = {0.06, 0.07, 0.1}};
    s.camera.fieldOfView = 30;
    s.pixel = {200, 172};
    return s;
}

State threeTerms() {
    State s = ballScene(Layout::Terms, glazed(terracotta, 16));
    std::vector<Object>& objects = s.scene.scene.objects;
    objects[0].position = {0, -0.85, 0};
    objects[0].scale = Vec3::Constant(0.9);
    objects[0].detail = 64;
    objects.push_back({.shape = Shape::Torus,
                       .detail = 64,
                       .position = {0, 1.05, 0},
                       .rotation = {50, 0, -15},
                       .material = glazed(azure, 16)});
    s.camera.eye = {0, 0, 7.6};
    s.resolution = {320, 440};
    s.pixel = {144, 274};
    return s;
}

State onePoint() {
    State s = ballScene(Layout::OnePoint, {Rgb::Constant(0.2), {0.6, 0.3, 0.1}, Rgb::Constant(0.4), 10});
    s.scene.scene.lights = {{LightKind::Directional, {-3, 0, 4}}};
    s.toEye = {4, 0, 3};
    return s;
}

State unlitSide() {
    State s = onePoint();
    s.scene.scene.objects[0].material.shininess = 2;
    s.scene.scene.lights[0].position = {0.96, 0, -0.28};
    s.toEye = {-0.6, 0, 0.8};
    return s;
}

State exponents() {
    State s = ballScene(Layout::Picture, {});
    s.scene.scene.objects.clear();
    double x = -4.4;
    for (const double shininess : {1, 5, 20, 200, 2000}) {
        s.scene.scene.objects.push_back(
            {.detail = 48, .position = {x, 0, 0}, .material = glazed(azure, shininess)});
        x += 2.2;
    }
    s.scene.scene.lights[0].intensity = Rgb::Constant(1.2);
    s.scene.selectedObject = 2;
    s.camera.projection = Projection::Orthographic;
    s.camera.height = 5.2;
    s.resolution = {880, 400};
    s.pixel = {424, 178};
    s.plot = PlotKind::Exponents;
    s.showExponents = true;
    return s;
}

State colouredLights() {
    State s = ballScene(Layout::Vectors, glazed(Rgb::Ones(), 20));
    s.scene.scene.lights = {{LightKind::Directional, {-0.8, 0.4, 0.45}, {1.2, 0.1, 0.1}},
                            {LightKind::Directional, {0.8, 0.4, 0.45}, {0.1, 1.2, 0.1}},
                            {LightKind::Directional, {0, -0.9, 0.45}, {0.1, 0.2, 1.4}}};
    s.scene.scene.ambientLight = Rgb::Constant(0.4);
    s.pixel = {208, 200};
    return s;
}

State highlightColour() {
    State s = threeTerms();
    s.scene.scene.objects[0].material = {{0.2, 0, 0}, {0.4, 0, 0}, Rgb::Constant(0.6), 16};
    s.scene.scene.objects[1].material = {{0, 0, 0.3}, {0, 0, 0.4}, Rgb::Constant(0.6), 16};
    s.scene.scene.lights = {{LightKind::Directional, {-0.6, 0.6, 0.5}, Rgb::Constant(1.4)},
                            {LightKind::Directional, {0.8, -0.3, 0.5}, {0, 1.4, 0}}};
    s.scene.selectedLight = 1;
    s.pixel = {202, 324};
    return s;
}

State tooBright() {
    State s = threeTerms();
    s.scene.scene.objects[0].material = {{0.5, 0.35, 0.2}, {0.9, 0.65, 0.4}, Rgb::Constant(0.9), 6};
    s.scene.scene.lights[0].intensity = Rgb::Ones();
    return s;
}

State twoModels() {
    State s = ballScene(Layout::Models, glazed(terracotta, 12));
    std::vector<Object>& objects = s.scene.scene.objects;
    objects[0].position = {-1.3, 0.7, 0.6};
    objects[0].scale = Vec3::Constant(0.7);
    objects[0].detail = 48;
    objects.push_back({.shape = Shape::Plane,
                       .scale = {6, 1, 6},
                       .material = {0.1 * azure, 0.25 * azure, Rgb::Constant(0.5), 12}});
    s.scene.scene.lights = {{LightKind::Point, {0.6, 1.2, -3}, Rgb::Constant(1.2)},
                            {LightKind::Point, {-4, 4, 4}, Rgb::Constant(0.8)}};
    s.scene.selectedObject = 1;
    s.camera = {.eye = {0, 2.2, 6}, .target = {0, 0.1, 0}, .fieldOfView = 36};
    s.resolution = {520, 400};
    s.pixel = {316, 340};
    s.plot = PlotKind::Scanline;
    return s;
}

State threeShadings() {
    State s = ballScene(Layout::Shadings, glazed(terracotta, 60));
    s.scene.scene.objects[0].detail = 12;
    s.scene.scene.lights[0] = {LightKind::Point, {-1.8, 1.8, 3.6}, Rgb::Constant(1.2)};
    s.camera.fieldOfView = 27;
    s.resolution = {400, 400};
    s.pixel = {158, 160};
    s.shading = raster::Shading::Gouraud;
    s.plot = PlotKind::Scanline;
    s.showMesh = true;
    return s;
}

State oneTriangle(raster::Shading shading) {
    State s = ballScene(Layout::Triangle, glazed(jade, 12));
    s.scene.scene.objects[0].detail = 8;
    s.scene.scene.objects[0].rotation = {10, 15, 20};
    s.scene.scene.lights[0] = {LightKind::Directional, {-0.6, 0.75, 0.3}, Rgb::Constant(1.2)};
    s.camera.projection = Projection::Orthographic;
    s.camera.height = 2.4;
    s.pixel = {222, 182};
    s.shading = shading;
    s.plot = PlotKind::Scanline;
    s.showMesh = true;
    return s;
}

State stretched() {
    State s = ballScene(Layout::Vectors, glazed(jade));
    s.scene.scene.objects[0].scale = {1.2, 0.5, 0.8};
    s.scene.scene.lights[0].position = {0.3, 0.8, 0.5};
    s.pixel = {322, 184};
    return s;
}

} // namespace

std::vector<Preset> allPresets() {
    const auto preset = [](const QString& id, const QString& title, const QString& prompt, auto state) {
        return Preset{id, title, prompt, [state] { return Values::of(state()); }};
    };
    return {
        preset("three-terms", Text::tr("Three terms"),
               Text::tr("Drag P or the light, then orbit the view. Which term alone follows the eye?"),
               threeTerms),
        preset("vectors", Text::tr("N, L, R, V and H"),
               Text::tr("Drag P into the highlight. What happens to the angle between R and V?"),
               [] { return ballScene(Layout::Vectors, glazed(terracotta, 12)); }),
        preset("one-point", Text::tr("One point, typed"),
               Text::tr("Type an exercise's vectors, or drag the tips of N, L and V."), onePoint),
        preset("unlit-side", Text::tr("The unlit side"),
               Text::tr("The light is behind, yet R·V is positive. Switch on “Highlight on the unlit side”."),
               unlitSide),
        preset("shininess", Text::tr("Shininess, 1 to 2000"),
               Text::tr("Click a ball and slide n. How much larger must n be to halve the highlight?"),
               exponents),
        preset("colored-lights", Text::tr("Three coloured lights"),
               Text::tr("The ball is white. Drag the lights together until its highlight is white too."),
               colouredLights),
        preset("highlight-color", Text::tr("The highlight's colour"),
               Text::tr("The red ball scatters no green light. Why is its highlight green all the same?"),
               highlightColour),
        preset("too-bright", Text::tr("Too bright"),
               Text::tr("Lower kd until the notes go. Where does the ball's shape come back?"), tooBright),
        preset("blinn", Text::tr("Phong and Blinn–Phong"),
               Text::tr("Raise Blinn's exponent to 4 times n. The balls match now; why not the floors?"),
               twoModels),
        preset("shadings", Text::tr("Flat, Gouraud, Phong"),
               Text::tr("Gouraud has lost the highlight. Raise the mesh density until it comes back."),
               threeShadings),
        preset("gouraud-scanline", Text::tr("Gouraud: along a scanline"),
               Text::tr("Drag P about its triangle. Can it be brighter than all three vertices?"),
               [] { return oneTriangle(raster::Shading::Gouraud); }),
        preset("normal-scanline", Text::tr("Phong: along a scanline"),
               Text::tr("How long is the interpolated normal? Switch on “Normal not renormalised”."),
               [] { return oneTriangle(raster::Shading::Phong); }),
        preset("stretched", Text::tr("A stretched ball"),
               Text::tr("Switch on “No inverse transpose”. Is N still perpendicular to the surface?"),
               stretched),
        preset("textured", Text::tr("A texture as kd"),
               Text::tr("The marble colours the ambient and diffuse terms. Why not the highlight?"),
               [] {
                   State state = ballScene(Layout::Terms, glazed({1, 0.9, 0.75}, 24));
                   state.scene.scene.objects[0].texturing = {.source = Texturing::Source::Marble, .tiles = 2};
                   return state;
               }),
    };
}

} // namespace barylab::phong_lesson
