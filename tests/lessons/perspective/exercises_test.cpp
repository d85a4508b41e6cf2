#include "tests/support/statement.h"

#include <Eigen/LU>

namespace barylab::testing {

TEST(PerspectiveExercises, TheKeyIsWhatTheStatementGives) {
    expectKeyAgrees("perspective", {"screen-linear", "no-divide", "linear-w", "ndc-z"}, 1e-9,
                    [](const Problem& problem, Level level) -> std::vector<Answer> {
                        const auto given = printedNumbers(problem);
                        const auto atVertices = std::span(given).last(4);
                        Vec3 weights;
                        if (level == Level::Easy) {
                            weights = given[0];
                        } else {
                            Mat3 corners = Mat3::Ones();
                            corners.topRows<2>() << given[0], given[1], given[2];
                            weights = corners.inverse() * Vec3(given[3][0], given[3][1], 1);
                        }
                        const Vec3 overW = weights.cwiseQuotient(atVertices[0]);
                        const Vec3 corrected = overW / overW.sum();
                        const Vec2 a = corrected[0] * atVertices[1] + corrected[1] * atVertices[2] +
                                       corrected[2] * atVertices[3];
                        if (level == Level::Easy)
                            return {{corrected.dot(atVertices[0])}, answerOf(a)};
                        return {answerOf(weights), answerOf(corrected), answerOf(a)};
                    });
}

} // namespace barylab::testing
