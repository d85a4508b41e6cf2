#include "widgets/lessons/picking/lesson.h"

#include "widgets/explain/image_pane.h"
#include "widgets/explain/lens_field.h"
#include "widgets/lessons/picking/costs.h"

namespace barylab {
namespace picking_lesson {
namespace {

using namespace declare;

constexpr int longestScreenSide = 16384;

Section viewSection(State& s) {
    const bool alongRay = !s.hasView && !s.hasRay;
    const auto turn = [&s, alongRay] { s.lookThrough(alongRay || s.hasRay ? sideView(s) : s.camera); };
    return {Text::tr("View"),
            {action({"turn_view", alongRay || s.hasRay ? Text::tr("See the ray from the side")
                                                       : Text::tr("Look along the ray")},
                    turn),
             lens({"view", Text::tr("View"),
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

Section methodSection(State& s) {
    using picking::Search;
    return {
        Text::tr("Method"),
        {choice({"convention", Text::tr("Convention"),
                 Text::tr("OpenGL's is right-handed, with column vectors; Direct3D's left-handed, with row "
                          "vectors.")},
                s.convention, {{"opengl", "OpenGL"}, {"direct3d", "Direct3D"}}),
         choice({"search", Text::tr("Search")}, s.search,
                {{"every-triangle", searchTitle(Search::EveryTriangle)},
                 {"sphere", searchTitle(Search::SphereFirst)},
                 {"aabb", searchTitle(Search::BoxFirst)},
                 {"bvh", searchTitle(Search::Bvh)}}),
         choice(
             {"until", Text::tr("Steps end at")}, s.until,
             {{"ray", Text::tr("The ray")}, {"hit", Text::tr("The hit")}, {"color", Text::tr("The colour")}}),
         choice(
             {"plot", Text::tr("Plot"),
              Text::tr("Tests and time are measured on the starting scene, as its meshes are made finer.")},
             s.plot,
             {{"steps", Text::tr("Follows the steps")},
              {"tests", Text::tr("Tests made")},
              {"time", Text::tr("Measured time")}})}};
}

Section lensSection(State& s) {
    return {
        Text::tr("The click's camera"),
        {lens({"camera", Text::tr("The click's camera")}, s.camera),
         vector(
             {"planes", Text::tr("Near and far"),
              Text::tr("For the projection matrix and the frustum; they cut neither the picture nor the ray. "
                       "Null fits them to the scene.")},
             s.planes, {1e-12, 1e12})
             .optional(s.hasPlanes)},
        true};
}

Section viewportSection(State& s) {
    Viewport& v = s.viewport;
    return {Text::tr("Viewport"),
            {record({"viewport", Text::tr("Viewport")},
                    {vector({"corner", Text::tr("Corner"),
                             Text::tr("Its top left, in pixels from the window's.")},
                            v.corner, {0, longestScreenSide - 1}),
                     vector({"size", Text::tr("Size"), Text::tr("Null reaches the window's bottom right.")},
                            v.size, {1, longestScreenSide})
                         .optional(v.hasSize),
                     vector({"depth_range", Text::tr("Depth range"),
                             Text::tr("The depths that the near and far planes are given.")},
                            v.depthRange, {0, 1})})},
            true};
}

void frameModel(State& s, const Eigen::AlignedBox3d& bounds) {
    const Camera home = homeCamera();
    s.camera = framing(home, bounds);
    s.camera.nearPlane = home.nearPlane; // this lesson has no planes, and saves none
    s.camera.farPlane = home.farPlane;
    s.lookThrough(s.camera);
}

void checkClick(const State& s) {
    const auto require = [](bool holds, const QString& key, const QString& cause) {
        if (!holds)
            within(key, [&] { throw InputError(cause); });
    };
    const unproject::Screen screen = s.screen();
    checkPixel(s.pixel, s.resolution);
    require(
        screen.size.minCoeff() > 0 && ((screen.corner + screen.size).array() <= s.resolution.array()).all(),
        "viewport",
        Text::tr("it must lie inside the resolution of %1×%2").arg(s.resolution.x()).arg(s.resolution.y()));
    require(std::abs(screen.depthRange[1] - screen.depthRange[0]) >= 1e-9, "viewport.depth_range",
            Text::tr("its ends must differ, or the viewport matrix has no inverse"));
    require(!s.hasPlanes || s.planes[0] < s.planes[1], "planes",
            Text::tr("the near plane must be nearer than the far plane"));
}

} // namespace

LessonInfo PickingLesson::info() const {
    return {"picking", Text::tr("Picking: from a click to a colour"), Text::tr("Picking"), Topic::Rays};
}

Parameters PickingLesson::parametersOf(State& s) const {
    return {
        viewSection(s),
        materialSection(s.world),
        textureSection(s.world),
        methodSection(s),
        clickSection(s),
        viewportSection(s),
        lensSection(s),
        lightsSection(s.world),
        objectsSection(s.world),
        modelSection(s.world, [&s](const Eigen::AlignedBox3d& bounds) { frameModel(s, bounds); }),
        {Text::tr("Show"),
         {flag({"show_edges", Text::tr("The mesh round the hit")}, s.showEdges),
          choice({"notation", Text::tr("Notation")}, s.notation,
                 {{"textbook", "e1, p, s, q"}, {"paper", "edge1, pvec…"}}),
          vector({"local_turn", Text::tr("Local view"),
                  Text::tr("The yaw and pitch, in degrees, added to the view of an object's local space.")},
                 s.localTurn, {-180, 180})
              .hidden()},
         true}};
}

void PickingLesson::checkState(const State& s) const {
    checkScene(s.world);
    checkCamera("camera", s.camera);
    if (s.hasView)
        checkCamera("view", s.view);
    if (s.hasRay)
        checkDirection("ray.direction", s.ray.direction);
    else
        checkClick(s);
}

std::shared_ptr<const Solution> PickingLesson::solveState(const State& state, const Mistakes& on) const {
    return picking_lesson::solve(state, on);
}

} // namespace picking_lesson

const Lesson& pickingLesson() {
    static const picking_lesson::PickingLesson lesson;
    return lesson;
}

} // namespace barylab
