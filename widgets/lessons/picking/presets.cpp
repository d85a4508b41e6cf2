#include "widgets/lessons/picking/lesson.h"

namespace barylab::picking_lesson {
namespace {

enum StillLifeObject { Floor, Box, Torus, Knot, Ball };

/// Clicks on the triangle that is seen at a point, well inside it.
void clickOn(State& s, Vec3 point) {
    const Vec3 from = s.camera.projection == Projection::Perspective
                          ? s.camera.eye
                          : Vec3(point + s.camera.eye - s.camera.target);
    if (const auto hit = picking::pick(s.world.scene, {from, point - from}))
        point = interpolate(Vec3(0.4, 0.25, 0.35), hit->triangle->vertices);
    s.clickTowards(point);
}

void lineUp(State& s) {
    std::vector<Object>& objects = s.world.scene.objects;
    objects[Box].position = {0.2, 0.75, -1.9};
    objects[Knot].visible = false;
    s.world.scene.lights[0].position = {3, 4.6, 4};
    objects[Torus].position = {0.55, 1.75, 3};
    objects[Torus].scale = Vec3::Constant(0.7);
    objects[Ball].position = {0, 1, 0.7};
    clickOn(s, {0.1, 1.85, 3});
    s.lookThrough({.eye = {12, 4.5, 5.5}, .target = {0, 1.5, 3.3}, .fieldOfView = 38});
}

void stretch(State& s) {
    std::vector<Object>& objects = s.world.scene.objects;
    objects = {objects[Ball], objects[Ball]};
    objects[0].position = {0, 1.45, 2.2};
    objects[0].scale = Vec3::Constant(0.6);
    objects[1].position = {0, 1, -1.5};
    objects[1].scale = {2.8, 1.4, 1.6};
    objects[1].rotation = {0, 0, 15};
    objects[1].material = plastic({0.3, 0.6, 1});
    clickOn(s, {0.17, 1.6, 2.7});
}

/// A click well off both axes, through a lens wide enough for its triangles to be seen.
void castOnly(State& s) {
    s.camera.eye = {0, 3, 6};
    s.camera.fieldOfView = 50;
    s.until = Until::Ray;
    clickOn(s, {-1.7, 2.9, -1.7});
}

void searchOnly(State& s, picking::Search search) {
    s.search = search;
    s.until = Until::Hit;
    s.plot = PlotChoice::Tests;
    clickOn(s, {-1.63, 1.18, -1.06});
}

void rowOfBalls(State& s, const std::vector<double>& places, double radius) {
    const std::array colours{Rgb(0.3, 0.6, 1), Rgb(1, 0.36, 0.3), Rgb(1, 0.78, 0.25), Rgb(0.25, 1, 0.75),
                             Rgb(0.7, 0.5, 1)};
    Scene& scene = s.world.scene;
    scene.objects.clear();
    for (const double x : places)
        scene.objects.push_back({.detail = 20,
                                 .position = {x, 0, 0},
                                 .scale = Vec3::Constant(radius),
                                 .material = plastic(colours.at(scene.objects.size()))});
    scene.lights[0].position = radius * Vec3(-1.2, 2.2, 4);
    s.world.selectedObject = 0;
}

} // namespace

std::vector<Preset> PickingLesson::presets() const {
    return {
        preset("scene", Text::tr("Click anything"),
               Text::tr("Click any object, then drag the background to see your ray from the side."),
               [](State&) {}),
        preset("from-the-side", Text::tr("The ray from the side"),
               Text::tr("Drag the ring across the little screen. Where does the ray land?"),
               [](State& s) { s.lookThrough(sideView(s)); }),
        preset("chain", Text::tr("From the click to the ray"),
               Text::tr("Step from the start, and drag the click in each space. What happens in the others?"),
               castOnly),
        preset(
            "direct3d", Text::tr("Direct3D's convention"),
            Text::tr("Switch between the conventions at any step. Which numbers change, and does the ray?"),
            [](State& s) {
                castOnly(s);
                s.convention = Convention::Direct3D;
            }),
        preset("viewport", Text::tr("A viewport inside the window"),
               Text::tr(
                   "Go to step 2 and drag the viewport's corner. Why does the same pixel give another ray?"),
               [](State& s) {
                   s.viewport = {{200, 50}, true, {360, 240}, {0.2, 0.8}};
                   castOnly(s);
               }),
        preset("orthographic", Text::tr("An orthographic camera"),
               Text::tr("Drag the click. Which part of the ray moves now, and which stays?"),
               [](State& s) {
                   s.camera.projection = Projection::Orthographic;
                   s.camera.height = 5.6;
                   castOnly(s);
               }),
        preset("every-triangle", Text::tr("Search: every triangle"),
               Text::tr("Click the sky. How many triangles were tested to find nothing?"),
               [](State& s) { searchOnly(s, picking::Search::EveryTriangle); }),
        preset("spheres", Text::tr("Search: spheres first"),
               Text::tr("Find a click that enters a sphere and misses its object. What did that cost?"),
               [](State& s) { searchOnly(s, picking::Search::SphereFirst); }),
        preset("boxes", Text::tr("Search: boxes first"),
               Text::tr("Switch between spheres and boxes. Which objects does each fit better?"),
               [](State& s) { searchOnly(s, picking::Search::BoxFirst); }),
        preset(
            "bvh", Text::tr("Search: a BVH"),
            Text::tr(
                "Step down through the knot's boxes, then raise its detail. How many more tests are made?"),
            [](State& s) { searchOnly(s, picking::Search::Bvh); }),
        preset("cost", Text::tr("What a search costs"),
               Text::tr(
                   "The plot is measured on this computer. Which curve stays flat, and do early exits pay?"),
               [](State& s) {
                   searchOnly(s, picking::Search::Bvh);
                   s.plot = PlotChoice::Time;
               }),
        preset("hidden", Text::tr("A hidden object"),
               Text::tr("The sphere is hidden, so the ray passes through it. Show it again under Objects."),
               [](State& s) {
                   s.world.scene.objects[Ball].visible = false;
                   s.until = Until::Hit;
               }),
        preset("nearest", Text::tr("The nearest of several"),
               Text::tr("Step from the start. How often does the nearest hit so far change?"), lineUp),
        preset("miss", Text::tr("Through the hole"),
               Text::tr("This ray threads the knot. How far must the ring move to hit it?"),
               [](State& s) { clickOn(s, s.world.scene.objects[Knot].position + Vec3(0, 0.05, 0)); }),
        preset("highlight", Text::tr("In the highlight"),
               Text::tr("Raise n, then drag the light. Which term changes, and why is it white?"),
               [](State& s) {
                   s.world.scene.objects[Ball].detail = 40;
                   clickOn(s, {0.45, 1.44, 1.86});
               }),
        preset("unlit", Text::tr("The unlit side"),
               Text::tr("Move the kd and ks sliders. Why does this pixel stay the same?"),
               [](State& s) {
                   s.world.scene.lights[0].position = {3.2, 3, -0.5};
                   clickOn(s, {-0.35, 0.85, 1.8});
               }),
        preset(
            "two-lights", Text::tr("Two coloured lights"),
            Text::tr("Drag each light. Which of them gives this point more of its colour?"),
            [](State& s) {
                s.world.scene.lights[0].intensity = {1, 0.6, 0.25};
                s.world.scene.lights.push_back({LightKind::Directional, {-0.8, 0.5, 0.35}, {0.2, 0.45, 0.9}});
                s.world.scene.objects[Ball].material = plastic({1, 1, 1}, 0.5);
                clickOn(s, {0.05, 1.5, 1.85});
            }),
        preset("coarse", Text::tr("Flat triangles, smooth light"),
               Text::tr("Drag the ring over an edge. The triangle changes; why does the colour not jump?"),
               [](State& s) {
                   s.world.scene.objects[Ball].detail = 8;
                   clickOn(s, {0.5, 1.25, 1.65});
               }),
        preset("high-up", Text::tr("A click near the top"),
               Text::tr("Switch on “y not flipped”. Along which line is the pick still right?"),
               [](State& s) {
                   clickOn(s, {-1.45, 2.7, -1.4});
               }),
        preset("wide-screen", Text::tr("A click near the side"),
               Text::tr("Switch on “Aspect ratio left out”. Along which line is the pick still right?"),
               [](State& s) {
                   s.resolution = {720, 360};
                   clickOn(s, {1.95, 0.6, 1});
               }),
        preset(
            "low-down", Text::tr("A click below the middle"),
            Text::tr(
                "Switch on “Aspect ratio applied to y too”. What shape of screen would hide this mistake?"),
            [](State& s) {
                s.resolution = {720, 360};
                clickOn(s, {-1.75, 0.45, 1.3});
            }),
        preset("small-row", Text::tr("A row of small objects"),
               Text::tr("Switch on “Direction transformed as a point”. Which object is still picked rightly, "
                        "and why?"),
               [](State& s) {
                   s.camera = {.eye = {0, 0, 1.1}, .fieldOfView = 44};
                   rowOfBalls(s, {-0.5, -0.25, 0, 0.25, 0.5}, 0.11);
                   clickOn(s, {0.47, 0.02, 0.1});
               }),
        preset("three-in-a-row", Text::tr("Three objects in a row"),
               Text::tr("Switch on “Ray overwritten”. Why is only the first object in the list still picked "
                        "rightly?"),
               [](State& s) {
                   s.camera = {.eye = {0, 1.5, 9}, .fieldOfView = 34};
                   rowOfBalls(s, {-2.6, 0, 2.6}, 1);
                   clickOn(s, {0.2, 0.4, 0.9});
               }),
        preset("stretched", Text::tr("A stretched object behind"),
               Text::tr("Switch on “Distances compared in local space”. Why does the far one win?"), stretch),
        preset("mirrored", Text::tr("A mirrored object"),
               Text::tr("One knot has scale x = −1.5. Pick both: is the front still the outside?"),
               [](State& s) {
                   std::vector<Object>& objects = s.world.scene.objects;
                   objects = {objects[Floor], objects[Knot], objects[Knot]};
                   for (const int i : {1, 2}) {
                       const double side = i == 1 ? 1 : -1;
                       objects[i].position = {-1.7 * side, 1.5, 0.5};
                       objects[i].rotation = Vec3::Zero();
                       objects[i].scale = {1.5 * side, 1.5, 1.5};
                   }
                   objects[2].material = plastic({0.3, 0.6, 1});
                   clickOn(s, {1.75, 2.75, 0.7});
               }),
        preset("move-objects", Text::tr("Moving an object"),
               Text::tr("Drag the torus by its handles. Only M changes: watch O′ and D′ in its step."),
               [](State& s) {
                   s.world.tool = SceneTool::Move;
                   clickOn(s, {1.95, 0.6, 1});
               }),
        preset("typed-ray", Text::tr("A ray of your own"),
               Text::tr("Drag O and D, or type them. What does doubling D do to t?"),
               [](State& s) { s.hasRay = true; }),
    };
}

std::vector<Mistake> PickingLesson::mistakes() const {
    return {
        {.id = "y-not-flipped",
         .title = Text::tr("y not flipped"),
         .cause = Text::tr("Rows count downwards and y upwards, so a click above the middle picks below it."),
         .shownBy = "high-up",
         .symptom = Text::tr("I click high and pick low"),
         .cure = Text::tr("Turn the row into NDC with y = 1 − 2(row + ½)/height.")},
        {.id = "first-hit",
         .title = Text::tr("First hit taken for the nearest"),
         .cause = Text::tr("The list is in no order of distance, so the first hit may be a hidden one."),
         .shownBy = "nearest",
         .rivalGroup = "keep",
         .symptom = Text::tr("I pick an object hidden behind another"),
         .cure = Text::tr("Test everything, and keep the hit with the smallest t.")},
        {.id = "local-distances",
         .title = Text::tr("Distances compared in local space"),
         .cause = Text::tr("Renormalising the local direction gives each object its own unit of t, so large "
                           "ones seem near."),
         .shownBy = "stretched",
         .rivalGroup = "direction",
         .symptom = Text::tr("Big objects steal my clicks"),
         .cure =
             Text::tr("Leave the local direction unnormalised, so that t means the same for every object.")},
        {.id = "no-sum-test",
         .title = Text::tr("No u + v test"),
         .cause = Text::tr("Each triangle is taken for a parallelogram, which sticks out in front of its "
                           "neighbours."),
         .shownBy = "coarse",
         .symptom = Text::tr("I pick an object by clicking beside it"),
         .cure = Text::tr("Reject the hit when u + v > 1 as well.")},
        {.id = "aspect-left-out",
         .title = Text::tr("Aspect ratio left out"),
         .cause = Text::tr(
             "The window is taken for a square, so on a wide screen every ray leans towards the middle."),
         .shownBy = "wide-screen",
         .rivalGroup = "aspect",
         .symptom = Text::tr("Clicks miss at the left and right of the window"),
         .cure = Text::tr("Multiply the ray's x by width/height.")},
        {.id = "aspect-on-y",
         .title = Text::tr("Aspect ratio applied to y too"),
         .cause =
             Text::tr("The field of view already fixes the height, so on a wide screen every ray leans too "
                      "far up or down."),
         .shownBy = "low-down",
         .rivalGroup = "aspect",
         .symptom = Text::tr("Clicks miss at the top and bottom of the window"),
         .cure = Text::tr("Apply the aspect ratio to x alone.")},
        {.id = "direction-as-point",
         .title = Text::tr("Direction transformed as a point"),
         .cause =
             Text::tr("With w = 1 the direction is moved as well as turned, so only objects at the origin "
                      "get the right ray."),
         .shownBy = "small-row",
         .rivalGroup = "direction",
         .symptom = Text::tr("Picking works only for objects at the origin"),
         .cure = Text::tr("Transform the direction with w = 0, and only the origin with w = 1.")},
        {.id = "ray-overwritten",
         .title = Text::tr("Ray overwritten"),
         .cause =
             Text::tr("The local ray is stored over the world's, so each object gets the transforms of all "
                      "before it."),
         .shownBy = "three-in-a-row",
         .symptom = Text::tr("Only the first object can be picked"),
         .cure = Text::tr("Keep the world ray, and make each object's local ray from it.")},
        {.id = "nearest-reset",
         .title = Text::tr("Nearest reset for each object"),
         .cause = Text::tr("Objects are never compared with each other, so the last one that is hit wins."),
         .shownBy = "nearest",
         .rivalGroup = "keep",
         .symptom = Text::tr("The last object in my list always wins"),
         .cure = Text::tr("Set the nearest distance to infinity once, before the loop over the objects.")}};
}

} // namespace barylab::picking_lesson
