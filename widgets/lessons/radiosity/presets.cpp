#include "widgets/figure/interaction.h"
#include "widgets/lessons/radiosity/state.h"

namespace barylab::radiosity_lesson {
namespace {

using radiosity::Method;

/// The Cornell box has all but the front, and a closed room has the front in place of the lamp.
enum Part { Floor, Ceiling, BackWall, RightWall, LeftWall, Lamp, ShortBlock, TallBlock, FrontWall = Lamp };

constexpr double cornellFieldOfView = 39.3;

/// Phong's ambient term stands in for all of the light that has bounced.
Material matte(const Rgb& reflectance) {
    return {reflectance.unaryExpr([](double value) { return roundToHand(value / 5, 1e-4); }), reflectance,
            Rgb::Zero()};
}

Object panel(const QString& name, const Vec3& centre, const Vec3& rotation, const Vec2& size,
             const Rgb& reflectance = Rgb::Constant(0.73)) {
    return {.name = name.toStdString(),
            .shape = Shape::Plane,
            .position = centre,
            .rotation = rotation,
            .scale = {size.x() / 2, 1, size.y() / 2},
            .material = matte(reflectance)};
}

Object block(const QString& name, const Vec3& centre, double turn, const Vec3& size) {
    return {.name = name.toStdString(),
            .shape = Shape::Box,
            .position = centre,
            .rotation = {0, turn, 0},
            .scale = size / 2,
            .material = matte(Rgb::Constant(0.73))};
}

/// Five walls from the origin to `size`, open towards −z.
std::vector<Object> openBox(const Vec3& size) {
    const auto [x, y, z] = std::array{size.x(), size.y(), size.z()};
    return {panel(Text::tr("Floor"), {x / 2, 0, z / 2}, {0, 0, 0}, {x, z}),
            panel(Text::tr("Ceiling"), {x / 2, y, z / 2}, {180, 0, 0}, {x, z}),
            panel(Text::tr("Back wall"), {x / 2, y / 2, z}, {-90, 0, 0}, {x, y}),
            panel(Text::tr("Right wall"), {0, y / 2, z / 2}, {0, 0, -90}, {y, z}, {0.12, 0.5, 0.13}),
            panel(Text::tr("Left wall"), {x, y / 2, z / 2}, {0, 0, 90}, {y, z}, {0.65, 0.06, 0.05})};
}

/// The point of an object's surface that is nearest to a given one.
radiosity::Place placeOn(const State& s, int object, const Vec3& point) {
    const std::vector<radiosity::Face> faces = radiosity::facesOf(s.world.scene);
    const auto face = std::ranges::min_element(faces, {}, [&](const radiosity::Face& f) {
        return std::pair(f.object != object, std::abs(f.heightOf(point)));
    });
    return {static_cast<int>(face - faces.begin()),
            face->coordinatesOf(point).unaryExpr([](double value) { return roundToHand(value, 1e-3); })};
}

void setEmission(State& s, int object, const Rgb& emission) {
    s.emissions.resize(s.world.scene.objects.size(), Rgb::Zero());
    s.emissions[object] = emission;
}

void startRoom(State& s, std::vector<Object> objects, const Vec3& phongLight) {
    s.world = {.scene = {.objects = std::move(objects),
                         .lights = {{.position = phongLight, .intensity = {0.6, 0.55, 0.46}}}}};
    s.emissions.clear();
}

void closedCube(State& s) {
    startRoom(s, openBox(Vec3::Ones()), {0.5, 0.9, 0.5});
    s.world.scene.objects.push_back(panel(Text::tr("Front wall"), {0.5, 0.5, 0}, {90, 0, 0}, {1, 1}));
    s.camera = {.eye = {0.5, 0.5, -1.5}, .target = {0.5, 0.5, 0.5}, .fieldOfView = cornellFieldOfView};
    s.patch = placeOn(s, Floor, {0.5, 0, 0.5});
    s.other = placeOn(s, Ceiling, {0.5, 1, 0.5});
}

/// A patch for each wall, with numbers that can be worked by hand.
void fewPatches(State& s) {
    closedCube(s);
    std::vector<Object>& walls = s.world.scene.objects;
    for (Object& wall : walls)
        wall.material = matte(Rgb::Constant(0.5));
    walls[LeftWall].material = matte({0.8, 0.1, 0.1});
    walls[RightWall].material = matte({0.2, 0.7, 0.2});
    walls[BackWall].material = matte(Rgb::Constant(0.8));
    s.patches = 6;
    s.hemicube = 128;
    s.world.scene.white = 1.5;
    s.smooth = false;
    s.showPatches = true;
    s.beside = Beside::Matrix;
}

void twoSquares(State& s, const Vec3& centre, const Vec3& rotation) {
    startRoom(s,
              {panel(Text::tr("Square %1").arg(1), {0.5, 0, 0.5}, Vec3::Zero(), {1, 1}),
               panel(Text::tr("Square %1").arg(2), centre, rotation, {1, 1})},
              {0.5, 0.5, 0.5});
    setEmission(s, 1, Rgb::Ones());
    s.world.selectedObject = 1;
    s.world.tool = SceneTool::Move;
    s.patches = 200;
    s.hemicube = 128;
    s.smooth = false;
    s.showPatches = true;
    s.show = Show::FormFactors;
}

void parallelSquares(State& s) {
    twoSquares(s, {0.5, 1, 0.5}, {180, 0, 0});
    s.camera = {.eye = {0.1, 0.5, -1.4}, .target = {0.5, 0.5, 0.5}, .fieldOfView = 48};
    s.patch = placeOn(s, 0, {0.35, 0, 0.25});
    s.other = placeOn(s, 1, {0.85, 1, 0.25});
}

void perpendicularSquares(State& s) {
    twoSquares(s, {0.5, 0.5, 1}, {-90, 0, 0});
    s.camera = {.eye = {-0.6, 1.4, -1.4}, .target = {0.5, 0.3, 0.6}, .fieldOfView = 34};
    s.patch = placeOn(s, 0, {0.55, 0, 0.55});
    s.other = placeOn(s, 1, {0.85, 0.25, 1});
}

void furnace(State& s) {
    closedCube(s);
    std::vector<Object>& objects = s.world.scene.objects;
    objects.push_back(block(Text::tr("Block"), {0.55, 0.42, 0.5}, 30, Vec3::Constant(0.3)));
    for (Object& object : objects)
        object.material = matte(Rgb::Constant(0.5));
    s.emissions.assign(objects.size(), Rgb::Ones());
    s.world.scene.white = 3;
    s.patch = placeOn(s, Floor, {0.25, 0, 0.25});
    s.patches = 300;
    s.hemicube = 64;
    s.method = Method::Gathering;
    s.tolerance = 0.001;
    s.smooth = false;
    s.showPatches = true;
}

void smallLamp(State& s) {
    fewPatches(s);
    s.world.scene.objects.push_back(panel(Text::tr("Lamp"), {0.75, 0.995, 0.3}, {180, 0, 0}, {0.4, 0.4}));
    s.world.scene.objects.back().material = matte(Rgb::Zero());
    s.world.scene.white = 1;
    setEmission(s, FrontWall + 1, Rgb::Constant(8));
    s.other = placeOn(s, FrontWall + 1, {0.75, 1, 0.3});
}

void indirectLight(State& s) {
    std::vector<Object>& objects = s.world.scene.objects;
    objects[Lamp] = panel(Text::tr("Lamp"), {278, 400, 279.5}, Vec3::Zero(), {130, 105});
    objects.push_back(block(Text::tr("Lampshade"), {278, 393, 279.5}, 0, {140, 12, 115}));
    setEmission(s, Lamp, {40, 35, 28});
    s.method = Method::Gathering;
}

} // namespace

/// Cornell University's measurements, in mm. Each block is the rectangle nearest to its four corners, and
/// the lamp hangs just below the ceiling.
State::State() {
    startRoom(*this, openBox({556, 548.8, 559.2}), {278, 470, 279.5});
    std::vector<Object>& objects = world.scene.objects;
    objects.push_back(panel(Text::tr("Lamp"), {278, 548, 279.5}, {180, 0, 0}, {130, 105}));
    objects.push_back(block(Text::tr("Short block"), {185.5, 82.5, 169}, -17, {166, 165, 166}));
    objects.push_back(block(Text::tr("Tall block"), {368.5, 165, 351.25}, 17.1, {165.4, 330, 167}));
    objects[Lamp].material.ka = Rgb::Ones();
    setEmission(*this, Lamp, {34, 30, 24});
    world.selectedObject = LeftWall;
    camera = {.eye = {278, 273, -800}, .target = {278, 273, 279.6}, .fieldOfView = cornellFieldOfView};
    patch = placeOn(*this, RightWall, {0, 255, 255});
    other = placeOn(*this, Lamp, {278, 548, 260});
}

void buildDuct(State& s, const Duct& duct) {
    const Vec3& w = duct.widths;
    const double foot = (w[0] * w[0] + w[2] * w[2] - w[1] * w[1]) / (2 * w[0]);
    const Triangle2 corners{Vec2(0, 0), Vec2(w[0], 0), Vec2(foot, std::sqrt(w[2] * w[2] - foot * foot))};
    std::vector<Object> walls;
    for (int k = 0; k < 3; ++k) {
        const Vec2 side = corners[(k + 1) % 3] - corners[k];
        const Vec2 middle = corners[k] + side / 2;
        walls.push_back(panel(Text::tr("Wall %1").arg(k + 1), {middle.x(), middle.y(), Duct::length / 2},
                              {0, 0, degrees(std::atan2(side.y(), side.x()))}, {w[k], Duct::length},
                              Rgb::Constant(duct.reflectances[k])));
    }
    const Vec2 inside = (w[1] * corners[0] + w[2] * corners[1] + w[0] * corners[2]) / w.sum();
    startRoom(s, walls, {inside.x(), inside.y(), Duct::length / 2});
    double reach = 0;
    for (int k = 0; k < 3; ++k) {
        setEmission(s, k, duct.emissions[k] * Rgb(1, 0.75, 0.5));
        s.formFactors[k] = duct.formFactorsFrom(k);
        reach = std::max(reach, (corners[k] - inside).cwiseAbs().maxCoeff());
    }
    s.hasFormFactors = true;
    s.world.scene.white = 1.25 * duct.emissions.maxCoeff();
    s.camera = {.eye = {inside.x(), inside.y(), -3 * reach},
                .target = {inside.x(), inside.y(), 1},
                .fieldOfView = 40};
    s.patch = {0};
    s.other = {1};
    s.smooth = false;
    s.showPatches = true;
    s.beside = Beside::Matrix;
}

Camera frontView(const Scene& scene) {
    Eigen::AlignedBox3d bounds;
    for (const radiosity::Face& face : radiosity::facesOf(scene))
        for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)})
            bounds.extend(face.at(corner));
    const Vec3 size = bounds.sizes();
    const double back = size.z() / 2 + 0.52 * size.maxCoeff() / std::tan(radians(cornellFieldOfView) / 2);
    // A lone floor would be edge-on from the front.
    const double rise = size.y() < 0.2 * size.maxCoeff() ? back / 2 : 0;
    return {.eye = bounds.center() + Vec3(0, rise, -back),
            .target = bounds.center(),
            .fieldOfView = cornellFieldOfView};
}

std::vector<Preset> roomPresets() {
    struct Maker : LessonOf<State> {
        using LessonOf::preset;
    };
    const auto preset = Maker::preset;
    return {
        preset("cornell-box", Text::tr("The Cornell box"),
               Text::tr("Click any surface to see what it sees. Then orbit: nothing is solved again."),
               [](State&) {}),
        preset("form-factors", Text::tr("One patch's form factors"),
               Text::tr("Drag i over the floor. Which patches do the blocks hide from it?"),
               [](State& s) {
                   s.show = Show::FormFactors;
                   s.patch = placeOn(s, Floor, {400, 0, 110});
                   s.other = placeOn(s, LeftWall, {556, 130, 220});
                   s.smooth = false;
               }),
        preset("parallel-squares", Text::tr("Two parallel squares"),
               Text::tr("At distance 1 the exact form factor is 0.1998. Drag the squares together."),
               parallelSquares),
        preset("perpendicular-squares", Text::tr("Two squares at a right angle"),
               Text::tr("The exact form factor is 0.2000. How few patches come within 1 % of it?"),
               perpendicularSquares),
        preset("six-patches", Text::tr("Six patches, in numbers"),
               Text::tr("Step through the first sweep, and check one row of the matrix by hand."),
               [](State& s) {
                   fewPatches(s);
                   setEmission(s, Ceiling, Rgb::Ones());
                   s.method = Method::Gathering;
               }),
        preset("small-lamp", Text::tr("A small lamp, in numbers"),
               Text::tr("Compare the lamp's row with its column. Which of them does a shot use?"), smallLamp),
        preset("three-patches", Text::tr("Three patches, with typed form factors"),
               Text::tr("Solve the three equations by hand. How many shots come within 1 % of your answer?"),
               [](State& s) {
                   buildDuct(s, {{5, 4, 3}, {0.5, 0.5, 0.5}, {0, 0, 18}});
                   s.tolerance = 1e-4;
               }),
        preset("gathering", Text::tr("Gathering: a bounce a sweep"),
               Text::tr("Step back through the sweeps. In which one does the ceiling first get light?"),
               [](State& s) { s.method = Method::Gathering; }),
        preset("shooting", Text::tr("Shooting: the brightest first"),
               Text::tr("Step through the first shots. Who shoots once the lamp has had its turn?"),
               [](State& s) {
                   s.patches = 300;
                   s.smooth = false;
                   s.showPatches = true;
               }),
        preset(
            "colour-bleeding", Text::tr("Colour bleeding, beside Phong"),
            Text::tr(
                "Give the left wall another colour. In which picture do the ceiling and the block change?"),
            [](State& s) {
                s.beside = Beside::Phong;
                s.showMarks = false;
            }),
        preset("indirect", Text::tr("A lamp that faces the ceiling"),
               Text::tr("No direct light reaches the floor. Lower the ceiling's ρ, and watch it."),
               [](State& s) {
                   indirectLight(s);
                   s.world.selectedObject = Ceiling;
                   s.patch = placeOn(s, Floor, {440, 0, 120});
               }),
        preset("furnace", Text::tr("A closed room that glows"),
               Text::tr("Every surface has E = 1 and ρ = 0.5. Predict B, and then look for the block."),
               furnace),
        preset("move-a-block", Text::tr("Moving a block"),
               Text::tr("Drag the block. Why must every hemicube be drawn again?"),
               [](State& s) {
                   s.world.selectedObject = ShortBlock;
                   s.world.tool = SceneTool::Move;
               }),
        preset("aliasing", Text::tr("Too coarse a hemicube"),
               Text::tr("The lamp covers only a few pixels. Raise the resolution until the stripes go."),
               [](State& s) {
                   s.hemicube = 20;
                   s.turned = false;
                   s.smooth = false;
                   s.patches = 1400;
               }),
    };
}

} // namespace barylab::radiosity_lesson
