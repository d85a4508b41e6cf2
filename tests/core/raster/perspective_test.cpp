#include "core/raster/perspective.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::raster::perspective {

TEST(Perspective, CorrectedWeightsAreMollerTrumboresUAndV) {
    int compared = 0;
    EXPECT_TRUE(rc::check([&] {
        const auto between = [](int low, int high) {
            return *rc::gen::resize(100, rc::gen::inRange(low, high));
        };
        const Quad quad{.size = {between(10, 60) / 10.0, between(10, 60) / 10.0},
                        .tilt = between(0, 800) / 10.0,
                        .turn = between(0, 800) / 10.0,
                        .distance = between(5, 40) / 10.0,
                        .pieces = between(1, 4)};
        const View view(quad, between(30, 90), {24, 18});
        const Image<Argb> picture = view.draw();
        for (int i = 0; i < 24 * 18; ++i) {
            const Vec2i pixel(i % 24, i / 24);
            const auto probe = view.probe(pixel);
            RC_ASSERT(picture(pixel.x(), pixel.y()) ==
                      (probe ? chequerColour(probe->fragment.dark) : background));
            // Snapping can bring in a sample from just outside the triangle.
            if (!probe || probe->fragment.onScreen.minCoeff() < 1e-9)
                continue;
            const Ray ray = view.rayThrough(pixel);
            const mt::Result hit = mt::intersect(ray, view.faces()[probe->face].triangle());
            RC_ASSERT(hit.hit());
            RC_ASSERT((hit.weights() - probe->corrected).norm() < 1e-9);
            RC_ASSERT(std::abs(*hit.t - probe->fragment.w) < 1e-9);
            RC_ASSERT((ray.at(*hit.t) - probe->point).norm() < 1e-9);
            ++compared;
        }
    }));
    EXPECT_GT(compared, 5000);
}

TEST(Perspective, EachInterpolationGivesItsClosedFormAtTheScreensCentre) {
    // The near edge has w = 2 and the far edge w = 4. The centre of the quad is 2/3 of the way along
    // its diagonal on the screen.
    const View view({.size = {2, 4}, .tilt = 30, .distance = 2}, 60, {9, 9});
    const auto along = [&](Interpolation how) { return view.probe({4, 4}, how)->fragment.attribute.y(); };
    EXPECT_NEAR(along(Interpolation::PerspectiveCorrect), 0.5, 1e-12);
    EXPECT_NEAR(along(Interpolation::ScreenLinear), 2.0 / 3, 1e-12);
    EXPECT_NEAR(along(Interpolation::Undivided), 1.0 / 6, 1e-12);
    EXPECT_NEAR(along(Interpolation::LinearW), 1.0 / 6 * (10.0 / 3), 1e-12);
    EXPECT_NEAR(along(Interpolation::NdcZ), 0.6546, 1e-3);
}

TEST(Perspective, CorrectionChangesNothingFaceOnAndCuttingChangesNothingWithIt) {
    const View faceOn({.size = {2, 2}}, 60, {64, 64});
    EXPECT_TRUE(faceOn.draw() == faceOn.draw(Interpolation::ScreenLinear));
    const View whole({.tilt = 60}, 60, {64, 64});
    const View cut({.tilt = 60, .pieces = 4}, 60, {64, 64});
    EXPECT_LT((whole.probe({30, 36})->point - cut.probe({30, 36})->point).norm(), 1e-12);
    EXPECT_FALSE(whole.draw() == whole.draw(Interpolation::ScreenLinear));
}

TEST(Perspective, RefusesAQuadThatNeedsClipping) {
    EXPECT_THROW(View({.distance = 0.05}, 60, {8, 8}), std::invalid_argument);
}

} // namespace barylab::raster::perspective
