#include "tests/support/posed_problems.h"
#include "widgets/lessons/ray_box/solution.h"

namespace barylab::testing {

TEST(RayBoxPractice, AgreesWithAWalkAlongTheRayInQuarters) {
    for (const Level level : {Level::Easy, Level::Hard})
        for (const PosedProblem& problem : problemsOn("ray-box", level)) {
            const auto& state = problem.setup.values.as<ray_box_lesson::State>();
            // The first t at which every slab has been entered, and the last at which none has been left.
            double enter = 99;
            double exit = -99;
            for (int quarters = -40; quarters <= 40; ++quarters) {
                const double t = quarters / 4.0;
                const Vec3 point = state.ray.at(t);
                bool entered = true;
                bool left = false;
                for (int axis = 0; axis < state.axes(); ++axis) {
                    const bool below = point[axis] < state.box.min[axis];
                    const bool above = point[axis] > state.box.max[axis];
                    entered = entered && !(state.ray.direction[axis] > 0 ? below : above);
                    left = left || (state.ray.direction[axis] > 0 ? above : below);
                }
                enter = entered ? std::min(enter, t) : enter;
                exit = left ? exit : t;
            }
            const double first = enter > 0 ? enter : exit;
            expectAnswers(problem, {{enter, exit}, {enter < exit && exit > 0 ? first : -1}});
        }
}

TEST(RayBoxPractice, ShowsBothMistakes) {
    EXPECT_GT(timesNamed(problemsOn("ray-box", Level::Easy), "no-swap"), 50);
    EXPECT_GT(timesNamed(problemsOn("ray-box", Level::Hard), "zero-times-infinity"), 4);
}

} // namespace barylab::testing
