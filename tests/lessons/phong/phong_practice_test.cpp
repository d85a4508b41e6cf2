#include "tests/support/posed_problems.h"
#include "widgets/lessons/phong/state.h"

namespace barylab::testing {

TEST(PhongPractice, AgreesWithTheFormulaOnTheSheet) {
    for (const Level level : {Level::Easy, Level::Hard})
        for (const PosedProblem& problem : problemsOn("phong", level)) {
            const auto& state = problem.setup.values.as<phong_lesson::State>();
            const Scene& scene = state.scene.scene;
            const auto& [ka, kd, ks, shininess] = scene.objects[0].material;
            const Vec3 n = state.normal.normalized();
            const Vec3 v = state.toEye.normalized();
            Answer incidences;
            Answer alignments;
            Rgb colour = ka.cwiseProduct(scene.ambientLight);
            for (const Light& light : scene.lights) {
                const Vec3 l = light.position.normalized();
                incidences.push_back(n.dot(l));
                alignments.push_back(2 * n.dot(l) * n.dot(v) - l.dot(v));
                if (n.dot(l) > 0)
                    colour += light.intensity.cwiseProduct(
                        kd * n.dot(l) + ks * std::pow(std::max(alignments.back(), 0.0), shininess));
            }
            expectAnswers(problem, {incidences, alignments, answerOf(colour)});
        }
}

TEST(PhongPractice, ShowsEveryMistakeThatATypedPointCanShow) {
    const auto problems = problemsOn("phong", Level::Hard);
    for (const char* mistake : {"not-renormalized", "light-reversed", "unlit-highlight", "not-clamped"})
        EXPECT_GT(timesNamed(problems, mistake), 10) << mistake;
}

} // namespace barylab::testing
