#include "tests/support/driver.h"
#include "tests/support/statement.h"

#include <Eigen/LU>

namespace barylab::testing {

TEST(RadiosityExercises, TheKeyIsTheWholeSolutionOfTheStatedSystem) {
    expectKeyAgrees("radiosity", {"row-for-column"}, 5e-4,
                    [](const Problem& problem, Level level) -> std::vector<Answer> {
                        const auto given = printedNumbers(problem);
                        Mat3 f;
                        if (level == Level::Easy) {
                            f = Mat3(given[2].data()).transpose();
                        } else {
                            const Vec3 area = given[2];
                            const double f12 = given[3][0];
                            const double f21 = area[0] * f12 / area[1];
                            f << 0, f12, 1 - f12, f21, 0, 1 - f21, area[0] * (1 - f12) / area[2],
                                area[1] * (1 - f21) / area[2], 0;
                        }
                        EXPECT_TRUE(f.rowwise().sum().isOnes(1e-12));
                        const Vec3 light =
                            (Mat3::Identity() - Vec3(given[1]).asDiagonal() * f).inverse() * Vec3(given[0]);
                        EXPECT_TRUE(light.isApprox(Vec3(light.array().round())));
                        if (level == Level::Easy)
                            return {answerOf(light)};
                        return {{f(1, 0), f(2, 0), f(2, 1)}, answerOf(light)};
                    });
}

TEST(RadiosityExercises, TypedFormFactorsAreUsedAsTheyAre) {
    const QJsonObject result = resultOf(
        setupOf("radiosity", "three-patches",
                {"form_factors.from_1=0,0,0.5", "form_factors.from_2=0,0,0", "form_factors.from_3=0,0,0"}));
    EXPECT_EQ(result["patches"].toInt(), 3);
    EXPECT_EQ(result["row_sum_max"].toDouble(), 0.5);
    EXPECT_DOUBLE_EQ(result["radiosity"][0][0].toDouble(), 0.5 * 0.5 * 18);
}

TEST(RadiosityExercises, TypedFormFactorsNeedThreeFlatPatches) {
    EXPECT_THROW(resultOf(setupOf("radiosity", "three-patches", {"form_factors.from_1=0.2,0.4,0.4"})),
                 InputError);
    EXPECT_THROW(resultOf(setupOf("radiosity", "six-patches", {"form_factors.from_1=0,0.5,0.5"})),
                 InputError);
}

} // namespace barylab::testing
