#include "tests/support/posed_problems.h"
#include "widgets/lessons/moller_trumbore/solution.h"

#include <Eigen/LU>

namespace barylab::testing {

TEST(MollerTrumborePractice, AgreesWithTheInverseMatrix) {
    for (const Level level : {Level::Easy, Level::Hard}) {
        const auto problems = problemsOn("moller-trumbore", level);
        for (const PosedProblem& problem : problems) {
            const auto& state = problem.setup.values.as<moller_trumbore::State>();
            const auto& [v0, v1, v2] = state.vertices;
            Mat3 system;
            system << -state.ray.direction, v1 - v0, v2 - v0;
            const Vec3 tuv = system.inverse() * (state.ray.origin - v0);
            const bool hit = tuv.minCoeff() > 0 && tuv[1] + tuv[2] < 1;
            expectAnswers(problem, {{system.determinant()}, {tuv[1], tuv[2]}, {hit ? tuv[0] : -1}});
        }
        EXPECT_GT(timesNamed(problems, "no-sum-test"), 12);
        EXPECT_GT(timesNamed(problems, "no-t-test"), 4);
    }
}

} // namespace barylab::testing
