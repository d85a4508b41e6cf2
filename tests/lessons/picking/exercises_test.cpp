#include "tests/support/statement.h"

namespace barylab::testing {

TEST(PickingExercises, TheKeyIsWhatTheStatementGives) {
    expectKeyAgrees("click-to-ray", {"y-not-flipped", "aspect-left-out", "aspect-on-y"}, 1e-9,
                    [](const Problem& problem, Level level) -> std::vector<Answer> {
                        const auto given = printedNumbers(problem);
                        const bool easy = level == Level::Easy;
                        const Vec2 size = given[1];
                        const Vec2 pixel = easy ? Vec2(given[0]) : Vec2(given[0] - given[2]);
                        const Vec2 ndc((2 * pixel.x() + 1) / size.x() - 1,
                                       1 - (2 * pixel.y() + 1) / size.y());
                        const double tangent = easy ? std::tan(radians(given[2][0]) / 2) : given[4][0];
                        const Vec3 view(ndc.x() * tangent * size.x() / size.y(), ndc.y() * tangent, -1);
                        if (easy)
                            return {answerOf(ndc), answerOf(view)};
                        const Vec3 ahead = (given[6] - given[5]).normalized();
                        const Vec3 right = ahead.cross(Vec3(given[7])).normalized();
                        return {answerOf(ndc), answerOf(view),
                                answerOf(Vec3(view.x() * right + view.y() * right.cross(ahead) + ahead))};
                    });
}

} // namespace barylab::testing
