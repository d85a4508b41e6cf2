#include "widgets/lessons/phong/script.h"
#include "widgets/practice/lighting_problems.h"
#include "widgets/practice/ray_problems.h"

namespace barylab {

const Lesson& phongLesson();

namespace phong_lesson {
namespace {

/// Which of N·L and R·V are positive for a light.
struct Signs {
    bool lit, aligned;
};

/// A direction that gives those signs, with neither cosine near 0 or 1. Some N and V allow none.
std::optional<Vec3> handLightDirection(Dice& dice, const State& state, Signs wanted) {
    const auto isClear = [](double cosine, bool positive, double least) {
        return (cosine > 0) == positive && std::abs(cosine) > least && std::abs(cosine) < 0.99;
    };
    for (int tries = 0; tries < 30; ++tries) {
        const Scene scene{.lights = {{LightKind::Directional, dice.wholeLengthVector(5)}}};
        const PhongRecord lit(scene, {}, {Vec3::Zero(), state.normal, state.toEye});
        if (scene.lights[0].position != state.toEye &&
            isClear(lit.of<phong::IncidenceFound>(0).nDotL, wanted.lit, 0.19) &&
            isClear(lit.of<phong::AlignmentFound>(0).cosine, wanted.aligned, 0.51))
            return scene.lights[0].position;
    }
    return {};
}

/// One for each pair of signs, or none if this N and V will not do.
std::vector<Light> handLights(Dice& dice, Level level, const State& state, const std::vector<Signs>& signs) {
    const double facing = state.normal.normalized().dot(state.toEye.normalized());
    if (facing < 0.3 || facing > 0.99)
        return {};
    std::vector<Light> lights;
    for (const Signs wanted : signs) {
        const std::optional<Vec3> direction = handLightDirection(dice, state, wanted);
        if (!direction)
            return {};
        lights.push_back(handLight(dice, level, *direction));
    }
    return lights;
}

void sketchLitPoint(Figure& figure) {
    const QPointF point = inSketch(figure, 130, 146);
    const QPointF half(112, 0);
    figure.fillCell({point - half, point + half + QPointF(0, 14)}, Tint(Ink::Accent).faded(0.1));
    figure.line(point - half, point + half, {Ink::Text, 1.5});
    const auto vector = [&](const char* name, QPointF way, const Stroke& stroke) {
        figure.arrow(point, point + way, stroke);
        figure.label(point + way, math(name), {way, 17, stroke.tint, 4});
    };
    vector("N", {0, -110}, {Ink::Normal, 2});
    vector("L", {-66, -88}, {Ink::Light, 2});
    vector("R", {66, -88}, {Ink::Light, 1.5, Stroke::Dashed});
    vector("V", {98, -50}, {Ink::Ray, 2});
    figure.marker(point, Ink::Text);
    markAsSchematic(figure);
}

std::optional<Problem> draftLitPoint(Dice& dice, Level level) {
    const bool easy = level == Level::Easy;
    Setup setup = Setup::of(phongLesson());
    setup.loadPreset("one-point");
    State state = setup.values.as<State>();
    state.showHalfway = false;

    // One light always makes a highlight. A second one is there to be wrongly counted.
    std::vector<Signs> signs{{true, true}};
    if (!easy)
        signs.push_back(dice.oneOf<Signs>({{true, false}, {false, true}, {false, false}}));
    dice.shuffle(signs);
    // The signs are held while the rest is thrown again, or the rare ones would hardly come up.
    Scene& scene = state.scene.scene;
    do {
        state.normal = easy ? Vec3(0, 0, dice.between(1, 2)) : upwardVector(dice);
        state.toEye = upwardVector(dice);
        scene.lights = handLights(dice, level, state, signs);
    } while (scene.lights.empty());
    scene.objects[0].material = handMaterial(dice);
    setup.values = Values::of(state);

    const Numbers n;
    Problem problem{
        setup,
        Text::tr("Light a point by Phong's formula. N, V and L are the unit vectors along the normal m, the "
                 "direction v to the eye and the direction s to a light; R is L mirrored about N. A light "
                 "with N·L ≤ 0 adds nothing. Colours multiply (∘) channel by channel."),
        {Equation(math("@nm")).is(n.tuple(state.normal)), Equation(math("@rv")).is(n.tuple(state.toEye))},
        {{.text = easy ? "N·L" : Text::tr("%1 for light 1, then for light 2").arg("N·L"),
          .roundedOnTheWay = true},
         {.text = easy ? "R·V" : Text::tr("%1 for light 1, then for light 2").arg("R·V"),
          .roundedOnTheWay = true},
         colourQuestion()},
        sketchLitPoint};
    giveLighting(problem, scene, scene.objects[0].material);
    return problem;
}

std::vector<Answer> litPointAnswers(const Setup& setup, Level /*level*/) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    const PhongRecord& lit = record.lit.front();
    Answer incidences;
    Answer alignments;
    for (int light = 0; light < std::ssize(lit.lights); ++light) {
        incidences.push_back(lit.of<phong::IncidenceFound>(light).nDotL);
        alignments.push_back(lit.of<phong::AlignmentFound>(light).cosine);
    }
    return {incidences, alignments, answerOf(lit.result.intensity)};
}

/// As far as the sum of the three terms.
std::vector<int> litPointSteps(const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    const Script script(record);
    std::vector<int> steps;
    for (const Stage& stage : script.stages) {
        if (std::holds_alternative<phong::Encoded>(record.lit.front().events[stage.event]))
            break;
        steps.push_back(static_cast<int>(steps.size()));
    }
    return steps;
}

} // namespace
} // namespace phong_lesson

Exercises phongExercises() {
    using namespace phong_lesson;
    return {{"phong", Text::tr("Phong colour at a point"), "phong", draftLitPoint, litPointAnswers,
             litPointSteps}};
}

} // namespace barylab
