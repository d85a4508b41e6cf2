#include "widgets/explain/ray_figure.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/skinning/state.h"

namespace barylab {
namespace skinning {
namespace {

constexpr std::array rampKeys{"upper_arm_fade", "forearm_rise", "forearm_fade", "hand_rise"};
constexpr int elbowRing = 15;

Section poseSection(State& s) {
    const std::array keys{"shoulder", "elbow", "wrist"};
    const std::array bends{Text::tr("Shoulder bend"), Text::tr("Elbow bend"), Text::tr("Wrist bend")};
    const std::array twists{Text::tr("Shoulder twist"), Text::tr("Elbow twist"), Text::tr("Wrist twist")};
    Section section{Text::tr("Pose")};
    const auto add = [&](const declare::Naming& naming, double& angle) {
        section.fields.push_back(
            declare::number(naming, angle, {-180, 180}).slider({-180, 180}).shownIf(s.mode == Mode::Arm));
    };
    for (int i = 0; i < skin::boneCount; ++i) {
        add({keys[i] + QString("_bend"), bends[i], Text::tr("In degrees, about the parent's z axis.")},
            s.pose[i].bend);
        add({keys[i] + QString("_twist"), twists[i], Text::tr("In degrees, about the bone itself.")},
            s.pose[i].twist);
    }
    return section;
}

Section influenceSection(State& s) {
    const std::array labels{Text::tr("A fades"), Text::tr("B rises"), Text::tr("B fades"),
                            Text::tr("C rises")};
    Section section{Text::tr("Influence along the limb"), {}, true};
    for (int i = 0; i < std::ssize(rampKeys); ++i)
        section.fields.push_back(
            declare::vector({rampKeys[i], labels[i], Text::tr("From one x to another, in the bind pose.")},
                            s.ramps[i], {0, skin::armLength})
                .shownIf(s.mode == Mode::Arm));
    return section;
}

Section shapeSection(State& s) {
    using namespace declare;
    const bool morphing = s.mode != Mode::Arm;
    Section section{
        Text::tr("Shapes"),
        {number({"t", Text::tr("From A to B"), Text::tr("Outside 0…1 it exaggerates.")}, s.t, tRange)
             .slider(tRange)
             .drawnAs("t")
             .shownIf(s.mode == Mode::TwoShapes),
         vector({"point", Text::tr("Point"),
                 Text::tr("In the triangle of weights, whose corners are (0, 0), (10, 0) and (5, 8).")},
                s.point, pointRange)
             .drawnAs("P")
             .shownIf(s.mode == Mode::ThreeShapes)}};
    for (int i = 0; i < 3; ++i)
        section.fields.push_back(
            choice({QString("shape_") + QChar('a' + i), Text::tr("Shape %1").arg(vertexName(i))},
                   s.targets[i],
                   {{"sphere", Text::tr("Sphere")},
                    {"cube", Text::tr("Cube")},
                    {"star", Text::tr("Star")},
                    {"vase", Text::tr("Vase")},
                    {"cone", Text::tr("Cone")}})
                .shownIf(morphing && i < s.shapeCount()));
    section.fields.push_back(
        number({"turn", Text::tr("Turn of B"), Text::tr("In degrees, about the y axis.")}, s.turn,
               {-180, 180})
            .slider({-180, 180})
            .shownIf(morphing));
    return section;
}

class SkinningLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"skinning", Text::tr("Skinning and morphing"), Text::tr("Skinning"), Topic::Surfaces};
    }

    std::vector<Preset> presets() const override {
        std::vector<Preset> all = armPresets();
        for (Preset& morphing : morphPresets())
            all.push_back(std::move(morphing));
        return all;
    }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "unnormalised",
             .title = Text::tr("Weights not normalised"),
             .cause = Text::tr("Where the weights do not add up to 1, the skin is scaled about the origin."),
             .shownBy = "overlap",
             .symptom = Text::tr("My skin swells or shrinks at the joints"),
             .cure = Text::tr("Divide each vertex's weights by their sum.")},
            {.id = "no-inverse-bind",
             .title = Text::tr("No inverse bind matrix"),
             .cause =
                 Text::tr("Each bone adds its own place a second time, so even the bind pose is stretched."),
             .shownBy = "bind-pose",
             .rivalGroup = "inverse-bind",
             .symptom = Text::tr("My mesh is stretched before anything moves"),
             .cure = Text::tr("Take the vertex into the bone's space with the inverse bind matrix first.")},
            {.id = "inverse-bind-last",
             .title = Text::tr("Matrices in the wrong order"),
             .cause = Text::tr("The bind pose looks right, but a bone turns its skin about the wrong point."),
             .shownBy = "arm",
             .rivalGroup = "inverse-bind",
             .symptom = Text::tr("Limbs fly off when I bend a joint"),
             .cure = Text::tr(
                 "Apply the inverse bind matrix to the vertex first, and the bone's pose after it.")},
            {.id = "whole-shapes",
             .title = Text::tr("Morph adds whole shapes"),
             .cause = Text::tr("Adding B instead of B − A leaves weights that add up to more than 1."),
             .shownBy = "two-shapes",
             .symptom = Text::tr("My model grows as I blend shapes"),
             .cure = Text::tr("Add each target's weighted difference from the base shape.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        return {
            {Text::tr("What is blended"),
             {choice({"mode", Text::tr("Blend")}, s.mode,
                     {{"arm", Text::tr("An arm's bones")},
                      {"two-shapes", Text::tr("Two shapes")},
                      {"three-shapes", Text::tr("Three shapes")}})}},
            poseSection(s),
            shapeSection(s),
            {Text::tr("The vertex"),
             {integer({"ring", Text::tr("Ring"), Text::tr("Counted from the shoulder, or from the bottom.")},
                      s.ring, {1, RingSurface::rings - 2})
                  .slider({1, RingSurface::rings - 2}),
              integer({"side", Text::tr("Round the ring")}, s.side, {0, RingSurface::sides - 1})
                  .slider({0, RingSurface::sides - 1}),
              flag({"measure", Text::tr("Measure the thickness"),
                    Text::tr("Adds a last step, and a plot of the thickness along the limb.")},
                   s.measure)
                  .shownIf(s.mode == Mode::Arm),
              flag({"show_rings", Text::tr("Draw its ring")}, s.showRings),
              figureCamera(s.camera, s.cameraFixed)}},
            influenceSection(s)};
    }

    void checkState(const State& state) const override {
        for (int i = 0; i < std::ssize(rampKeys); ++i)
            if (state.ramps[i][0] > state.ramps[i][1])
                throw InputError(Text::tr("%1: the ramp must not end before it starts").arg(rampKeys[i]));
        checkCamera("camera", state.camera);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return state.mode == Mode::Arm ? solveArm(state, on) : solveMorph(state, on);
    }

private:
    static std::vector<Preset> armPresets() {
        return {
            preset("arm", Text::tr("A bent arm"),
                   Text::tr("Drag the joints, and click the skin to follow another vertex."), [](State&) {}),
            preset("bind-pose", Text::tr("The bind pose"),
                   Text::tr("Every bone leaves the vertex where it was. Switch on “No inverse bind matrix”."),
                   [](State& s) { s.pose = {}; }),
            preset("collapse", Text::tr("The collapsing elbow"),
                   Text::tr("Bend the elbow further. At what angle is half of its thickness left?"),
                   [](State& s) {
                       s.pose = {{{0, 0}, {110, 0}, {0, 0}}};
                       s.ring = elbowRing;
                       s.measure = true;
                   }),
            preset("twist", Text::tr("The candy-wrapper twist"),
                   Text::tr("Half-way between two opposite points lies the axis. Untwist the elbow slowly."),
                   [](State& s) {
                       s.pose = {{{0, 0}, {0, 180}, {0, 0}}};
                       s.ring = elbowRing;
                       s.measure = true;
                   }),
            preset("rigid", Text::tr("One bone for each vertex"),
                   Text::tr("With no blending the elbow loses its corner. Drag the feet of the ramps apart."),
                   [](State& s) {
                       s.ramps = {Vec2(3.1, 3.1), Vec2(3.1, 3.1), Vec2(6.1, 6.1), Vec2(6.1, 6.1)};
                   }),
            preset("overlap", Text::tr("Influences that overlap"),
                   Text::tr("Here the influences add up to more than 1. Switch on “Weights not normalised”."),
                   [](State& s) {
                       s.pose[1].bend = 60;
                       s.ramps[0] = {2.6, 4.6};
                   }),
            preset("three-bones", Text::tr("Three bones, one vertex"),
                   Text::tr("The weights are barycentric: v′ stays in the triangle of its three positions."),
                   [](State& s) {
                       s.pose = {{{0, 0}, {50, 0}, {70, 0}}};
                       s.ramps = {Vec2(2, 7), Vec2(2, 4), Vec2(5, 7), Vec2(3, 7)};
                       s.ring = 22;
                   })};
    }

    static std::vector<Preset> morphPresets() {
        const auto morphing = [](State& s, Mode mode) {
            s.mode = mode;
            s.ring = 30;
            s.side = 28;
        };
        return {
            preset("two-shapes", Text::tr("Morph: two shapes"),
                   Text::tr("Drag t from the sphere to the cube, and then beyond either end."),
                   [=](State& s) { morphing(s, Mode::TwoShapes); }),
            preset("three-shapes", Text::tr("Morph: three shapes"),
                   Text::tr("Drag P to a corner, along an edge, and then out of the triangle."),
                   [=](State& s) {
                       morphing(s, Mode::ThreeShapes);
                       s.targets = {morph::Target::Vase, morph::Target::Cube, morph::Target::Cone};
                       s.side = 30;
                   }),
            preset("turned", Text::tr("A morph cannot turn"),
                   Text::tr("B is the same cube, turned. Why does it shrink on the way? Try a turn of 180°."),
                   [=](State& s) {
                       morphing(s, Mode::TwoShapes);
                       s.targets[0] = morph::Target::Cube;
                       s.turn = 120;
                   })};
    }
};

} // namespace
} // namespace skinning

const Lesson& skinningLesson() {
    static const skinning::SkinningLesson lesson;
    return lesson;
}

} // namespace barylab
