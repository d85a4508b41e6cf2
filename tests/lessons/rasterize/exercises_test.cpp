#include "tests/support/statement.h"

#include <Eigen/LU>

namespace barylab::testing {
namespace {

Vec3 weightsBySolving(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& p) {
    Mat3 corners;
    corners << a.homogeneous(), b.homogeneous(), c.homogeneous();
    return corners.inverse() * Vec3(p.homogeneous());
}

/// The top-left rule is the same as moving each sample a little right, and far less down.
Answer rowsByNudging(const Vec2& a, const Vec2& b, const Vec2& c) {
    Answer rows(5);
    for (int y = 0; y < 5; ++y)
        for (int x = 0; x < 7; ++x)
            rows[y] += weightsBySolving(a, b, c, {x + 0.5 + 1e-4, y + 0.5 + 1e-8}).minCoeff() > 0 ? 1 : 0;
    return rows;
}

} // namespace

TEST(RasterizeExercises, CoverageIsThatOfNudgedSamples) {
    expectKeyAgrees("coverage", {"all-edges", "no-edges", "corner-sample"}, 0,
                    [](const Problem& problem, Level level) {
                        const auto v = printedNumbers(problem);
                        std::vector<Answer> answers{rowsByNudging(v[0], v[1], v[2])};
                        if (level == Level::Hard)
                            answers.push_back(rowsByNudging(v[2], v[1], v[3]));
                        return answers;
                    });
}

TEST(RasterizeExercises, DepthsLieOnTheTrianglesPlanesAndTheNearestShows) {
    expectKeyAgrees("depth-test", {"corner-sample", "no-depth-test", "wrong-clear"}, 1e-6,
                    [](const Problem& problem, Level level) {
                        const auto given = printedNumbers(problem);
                        const Vec2 sample = given.back().array() + 0.5;
                        const bool larger = problem.text.contains("Larger z");
                        std::vector<Answer> answers{{}, {0}, {0}};
                        double stored = larger ? 0 : 1;
                        for (int t = 0; t + 1 < std::ssize(given); ++t) {
                            const Eigen::VectorXd& v = given[t];
                            const Vec3 weights =
                                weightsBySolving(v.segment(0, 2), v.segment(3, 2), v.segment(6, 2), sample);
                            EXPECT_GT(weights.minCoeff(), 0.09);
                            const double z = answers[0].emplace_back(weights.dot(Vec3(v[2], v[5], v[8])));
                            if (larger ? z > stored : z < stored) {
                                stored = z;
                                answers[1][0] = t + 1;
                                ++answers[2][0];
                            }
                        }
                        answers.resize(level == Level::Easy ? 2 : 3);
                        return answers;
                    });
}

} // namespace barylab::testing
