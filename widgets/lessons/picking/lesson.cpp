#include "widgets/explain/image_pane.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/picking/record.h"

namespace barylab {
namespace picking_lesson {
namespace {

using namespace declare;

constexpr int longestScreenSide = 16384;

enum StillLifeObject { Floor, Box, Torus, Knot, Ball };

/// The picture holds the whole scene, so the near and far planes play no part.
Field lensField(Naming naming, Camera& value) {
    Field field = camera(std::move(naming), value);
    std::erase_if(std::get<field::Record>(field.kind).fields,
                  [](const Field& part) { return part.key == "near" || part.key == "far"; });
    return field;
}

Section viewSection(State& s) {
    const bool alongRay = !s.hasView && !s.hasRay;
    const auto turn = [&s, alongRay] { s.lookThrough(alongRay || s.hasRay ? sideView(s) : s.camera); };
    return {Text::tr("View"),
            {action({"turn_view", alongRay || s.hasRay ? Text::tr("See the ray from the side")
                                                       : Text::tr("Look along the ray")},
                    turn),
             lensField({"view", Text::tr("View"),
                        Text::tr("The camera that the scene is seen through; null uses the click's.")},
                       s.view)
                 .optional(s.hasView)
                 .hidden()}};
}

Section clickSection(State& s) {
    return {
        Text::tr("The click"),
        {vector({"pixel", Text::tr("Pixel"), Text::tr("Column and row, from 0 at the top left.")}, s.pixel,
                {0, longestScreenSide - 1})
             .shownIf(!s.hasRay),
         vector({"resolution", Text::tr("Resolution"), Text::tr("The size of the screen that was clicked.")},
                s.resolution, {1, longestScreenSide})
             .shownIf(!s.hasRay),
         record({"ray", Text::tr("Type a ray instead"),
                 Text::tr("In world space. It overrides the pixel; null for none.")},
                {vector({"origin", Text::tr("Origin")}, s.ray.origin).drawnAs("O"),
                 vector({"direction", Text::tr("Direction")}, s.ray.direction).drawnAs("D", Ink::Ray)})
             .optional(s.hasRay)}};
}

/// Clicks on the triangle that is seen at a point, well inside it.
void clickOn(State& s, Vec3 point) {
    if (const auto hit = picking::pick(s.world.scene, {s.camera.eye, point - s.camera.eye})) {
        point = interpolate(Vec3(0.4, 0.25, 0.35), hit->triangle->vertices);
        s.world.selectedObject = hit->object;
    }
    const Vec2 size = s.resolution.cast<double>();
    const Vec4 clip =
        projectionMatrix(s.camera, size.x() / size.y()) * viewMatrix(s.camera) * point.homogeneous();
    s.pixel = ndcToScreen(clip.hnormalized().head<2>(), size).cast<int>();
}

void frameModel(State& s, const Eigen::AlignedBox3d& bounds) {
    const Camera home = homeCamera();
    s.camera = framing(home, bounds);
    s.camera.nearPlane = home.nearPlane; // this lesson has no planes, and saves none
    s.camera.farPlane = home.farPlane;
    s.lookThrough(s.camera);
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

class PickingLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"picking", Text::tr("Picking: from a click to a colour"), Text::tr("Picking"), Topic::Rays};
    }

    std::vector<Preset> presets() const override {
        return {
            preset("scene", Text::tr("Click anything"),
                   Text::tr("Click any object, then drag the background to see your ray from the side."),
                   [](State&) {}),
            preset("from-the-side", Text::tr("The ray from the side"),
                   Text::tr("Drag the ring across the little screen. Where does the ray land?"),
                   [](State& s) { s.lookThrough(sideView(s)); }),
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
            preset("two-lights", Text::tr("Two coloured lights"),
                   Text::tr("Drag each light. Which of them gives this point more of its colour?"),
                   [](State& s) {
                       s.world.scene.lights[0].intensity = {1, 0.6, 0.25};
                       s.world.scene.lights.push_back(
                           {LightKind::Directional, {-0.8, 0.5, 0.35}, {0.2, 0.45, 0.9}});
                       s.world.scene.objects[Ball].material = plastic({1, 1, 1}, 0.5);
                       clickOn(s, {0.05, 1.5, 1.85});
                   }),
            preset(
                "coarse", Text::tr("Flat triangles, smooth light"),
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
            preset("stretched", Text::tr("A stretched object behind"),
                   Text::tr("Switch on “Distances compared in local space”. Why does the far one win?"),
                   stretch),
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

    std::vector<Mistake> mistakes() const override {
        return {{"y-not-flipped", Text::tr("y not flipped"),
                 Text::tr("Rows count downwards and y upwards, so a click above the middle picks below it."),
                 "high-up"},
                {"first-hit", Text::tr("First hit taken for the nearest"),
                 Text::tr("The list is in no order of distance, so the first hit may be a hidden one."),
                 "nearest"},
                {"local-distances", Text::tr("Distances compared in local space"),
                 Text::tr("Renormalising the local direction gives each object its own unit of t, so large "
                          "ones seem near."),
                 "stretched"},
                {"no-sum-test", Text::tr("No u + v test"),
                 Text::tr("Each triangle is taken for a parallelogram, which sticks out in front of its "
                          "neighbours."),
                 "coarse"}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        return {viewSection(s),
                materialSection(s.world),
                clickSection(s),
                lightsSection(s.world),
                objectsSection(s.world),
                modelSection(s.world, [&s](const Eigen::AlignedBox3d& bounds) { frameModel(s, bounds); }),
                {Text::tr("The click's camera"),
                 {lensField({"camera", Text::tr("The click's camera")}, s.camera)},
                 true},
                {Text::tr("Show"),
                 {flag({"show_edges", Text::tr("The mesh round the hit")}, s.showEdges),
                  choice({"notation", Text::tr("Notation")}, s.notation,
                         {{"textbook", "e1, p, s, q"}, {"paper", "edge1, pvec…"}})},
                 true}};
    }

    void checkState(const State& s) const override {
        checkScene(s.world);
        checkCamera("camera", s.camera);
        if (s.hasView)
            checkCamera("view", s.view);
        if (s.hasRay)
            checkDirection("ray.direction", s.ray.direction);
        else
            checkPixel(s.pixel, s.resolution);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return picking_lesson::solve(state, on);
    }
};

} // namespace

EditableScene stillLife() {
    const Material matte{Rgb(0.46, 0.48, 0.53), Rgb::Constant(0.4), Rgb::Zero(), 1};
    return {.scene = {.objects = {{.shape = Shape::Plane, .scale = {3.4, 1, 2.6}, .material = matte},
                                  {.shape = Shape::Box,
                                   .position = {-2.1, 0.7, 0.7},
                                   .rotation = {0, 25, 0},
                                   .scale = Vec3::Constant(0.7),
                                   .material = plastic({0.3, 0.6, 1})},
                                  {.shape = Shape::Torus,
                                   .detail = 36,
                                   .position = {2.3, 1, 0.1},
                                   .rotation = {60, -25, 0},
                                   .scale = Vec3::Constant(1.1),
                                   .material = plastic({0.25, 1, 0.75})},
                                  {.shape = Shape::Knot,
                                   .position = {-0.9, 2, -1.6},
                                   .rotation = {-10, 15, 10},
                                   .scale = Vec3::Constant(1.4),
                                   .material = plastic({1, 0.78, 0.25})},
                                  {.detail = 24,
                                   .position = {0.2, 1, 1},
                                   .material = plastic({1, 0.36, 0.3}, 0.5)}},
                      .lights = {{.position = {1.7, 2.9, 3.4}}}},
            .selectedObject = Ball};
}

} // namespace picking_lesson

const Lesson& pickingLesson() {
    static const picking_lesson::PickingLesson lesson;
    return lesson;
}

} // namespace barylab
