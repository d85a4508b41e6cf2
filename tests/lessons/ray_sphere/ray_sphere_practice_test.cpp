#include "tests/support/posed_problems.h"
#include "widgets/lessons/ray_sphere/solution.h"

namespace barylab::testing {

TEST(RaySpherePractice, AgreesWithTheSchoolFormula) {
    for (const Level level : {Level::Easy, Level::Hard})
        for (const PosedProblem& problem : problemsOn("ray-sphere", level)) {
            const auto& state = problem.setup.values.as<ray_sphere_lesson::State>();
            const auto& [center, radius] = state.sphere;
            const Vec3 m = state.ray.origin - center;
            const double a = state.ray.direction.squaredNorm();
            const double b = 2 * m.dot(state.ray.direction);
            const double c = m.squaredNorm() - radius * radius;
            const double discriminant = b * b - 4 * a * c;
            double t = -1;
            if (discriminant > 0 && (c < 0 || b < 0))
                t = (-b + (c < 0 ? 1 : -1) * std::sqrt(discriminant)) / (2 * a);
            EXPECT_EQ(2 * t, std::round(2 * t));
            const Vec3 point = state.ray.at(t);
            if (level == Level::Hard)
                expectAnswers(problem, {{a, b, c}, {discriminant}, {t}});
            else
                expectAnswers(problem,
                              {{a, b, c}, {t}, answerOf(point), answerOf((point - center).normalized())});
        }
}

TEST(RaySpherePractice, OftenStartsInside) {
    EXPECT_GT(timesNamed(problemsOn("ray-sphere", Level::Hard), "second-root-ignored"), 20);
}

} // namespace barylab::testing
