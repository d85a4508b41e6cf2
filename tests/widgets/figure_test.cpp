#include "widgets/figure/clip.h"

#include <gtest/gtest.h>

#include <random>

namespace barylab::testing {

TEST(ThinPolyline, KeepsCornersAndStaysWithinItsTolerance) {
    const QPolygonF stair{{0, 0}, {1, 0}, {2, 0}, {2, 5}, {3, 5}, {4, 5}};
    EXPECT_EQ(thinPolyline(stair, {0.1, 0.1}), (QPolygonF{{0, 0}, {2, 0}, {2, 5}, {4, 5}}));
    const QPolygonF thereAndBack{{0, 0}, {9, 0}, {0, 0}};
    EXPECT_EQ(thinPolyline(thereAndBack, {0.1, 0.1}), thereAndBack);

    std::mt19937 random(1);
    QPolygonF wave;
    for (int i = 0; i < 2000; ++i)
        wave << QPointF(i, std::sin(i / 90.0) + 1e-6 * static_cast<double>(random() % 1000));
    const QPolygonF thin = thinPolyline(wave, {1e-3, 0.01});
    EXPECT_LT(thin.size(), 200);
    for (qsizetype i = 1; i < thin.size(); ++i)
        for (int x = qRound(thin[i - 1].x()); x <= thin[i].x(); ++x) {
            const QLineF chord(thin[i - 1], thin[i]);
            EXPECT_NEAR(chord.pointAt((x - chord.x1()) / chord.dx()).y(), wave[x].y(), 0.0101) << x;
        }
}

} // namespace barylab::testing
