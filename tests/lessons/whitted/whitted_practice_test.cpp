#include "tests/support/posed_problems.h"
#include "widgets/lessons/whitted/state.h"

namespace barylab::testing {
namespace {

/// Refraction divides the part of a direction that lies along the face by the ratio of the indices.
std::vector<Answer> pathThroughBlock(const whitted_lesson::State& state, Level level) {
    const whitted::Optics& optics = state.optics[1];
    const Vec3 d = (state.camera.target - state.camera.eye).normalized();
    Vec3 t = Vec3(d.x(), 0, d.z()) / optics.index;
    t.y() = -std::sqrt(1 - t.squaredNorm());
    if (level == Level::Easy) // parallel faces give the ray back its direction
        return {{degrees(std::acos(-t.y()))}, answerOf(t), {degrees(std::acos(-d.y()))}};
    Vec3 out = Vec3(0, t.y(), t.z()) * optics.index;
    const double kr = optics.kr.x();
    const double kt = optics.kt.x();
    if (out.norm() > 1)
        return {answerOf(t), {0}, {-t.x(), t.y(), t.z()}, {kt * (kr + kt)}};
    out.x() = std::copysign(std::sqrt(1 - out.squaredNorm()), t.x());
    return {answerOf(t), {1}, answerOf(out), {kt * kr}};
}

} // namespace

TEST(WhittedPractice, AgreesWithSnellsLawByComponents) {
    for (const Level level : {Level::Easy, Level::Hard}) {
        const auto problems = problemsOn("refraction", level);
        for (const PosedProblem& problem : problems)
            expectAnswers(problem, pathThroughBlock(problem.setup.values.as<whitted_lesson::State>(), level));
        EXPECT_EQ(timesNamed(problems, "ratio-not-inverted"), 100);
        EXPECT_EQ(timesNamed(problems, "self-intersection"), 0);
        if (level == Level::Hard) {
            EXPECT_THAT(timesNamed(problems, "no-total-reflection"),
                        ::testing::AllOf(::testing::Gt(30), ::testing::Lt(70)));
        }
    }
}

} // namespace barylab::testing
