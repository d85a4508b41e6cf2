#include "tests/core/radiosity/rooms.h"

#include <Eigen/LU>
#include <gtest/gtest.h>

namespace barylab::radiosity {
namespace {

/// For cubeWithBlock: a glowing ceiling, and walls of several colours.
std::vector<Finish> colouredFinishes() {
    std::vector<Finish> finishes(7, {Rgb::Constant(0.7)});
    finishes[1].emission = {3, 2, 1};
    finishes[4].reflectance = {0.8, 0.1, 0};
    finishes[5].reflectance = {0.1, 0.6, 0.3};
    return finishes;
}

} // namespace

TEST(RadiosityRun, GatheringAndShootingMeetEigensDirectSolve) {
    const auto f = measured(cubeWithBlock(), 120);
    const Eigen::MatrixXd matrix = f->matrix().cast<double>();
    for (const Method method : {Method::Gathering, Method::Shooting}) {
        const radiosity::Run run(f, colouredFinishes(), {method, 1e-11});
        ASSERT_EQ(run.ending(), Ending::Converged);
        for (int channel = 0; channel < 3; ++channel) {
            const Eigen::MatrixXd system = Eigen::MatrixXd::Identity(matrix.rows(), matrix.cols()) -
                                           run.surfaces().reflectance.col(channel).asDiagonal() * matrix;
            const Eigen::VectorXd direct = system.partialPivLu().solve(run.surfaces().emission.col(channel));
            EXPECT_LT((run.result().radiosity.col(channel) - direct).cwiseAbs().maxCoeff(), 1e-9);
        }
    }
}

TEST(RadiosityRun, AClosedRoomSettlesAtEOverOneMinusRho) {
    const auto f = measured(cubeWithBlock(), 300);
    const Finish finish{{0.5, 0.2, 0.8}, {1, 3, 2}};
    const Rgb expected(2, 3.75, 10);
    for (const Method method : {Method::Gathering, Method::Shooting}) {
        const radiosity::Run run(f, std::vector(7, finish), {method, 1e-4});
        for (int i = 0; i < f->room().patchCount(); ++i)
            if (!f->room().patches()[i].buried) {
                ASSERT_LT((Rgb(run.result().radiosity.row(i)) - expected).cwiseQuotient(expected).norm(),
                          1e-3)
                    << i;
            }
        const Colours guess = run.withAmbient(run.lightAfter(0));
        EXPECT_LT((Rgb(guess.row(0)) - expected).norm(), 1e-9) << "here the ambient term is exact";
    }
}

TEST(RadiosityRun, AllThatIsEmittedIsAbsorbed) {
    const radiosity::Run run(measured(closedCube(), 300), colouredFinishes(), {.tolerance = 1e-6});
    const Surfaces& surfaces = run.surfaces();
    const Eigen::VectorXd arriving =
        run.formFactors().matrix().cast<double>() * run.result().radiosity.col(0);
    const double absorbed =
        (arriving.array() * (1 - surfaces.reflectance.col(0).array()) * surfaces.area.array()).sum();
    EXPECT_NEAR(absorbed, 3, 0.03);
}

TEST(RadiosityRun, ReplaysFromCheckpointsAreTheRunItself) {
    const auto f = measured(cubeWithBlock(), 200);
    const radiosity::Run run(f, colouredFinishes());
    ASSERT_GT(run.iterationCount(), 600);
    LightState light = run.lightAfter(0);
    for (int k = 0; k < run.iterationCount(); ++k) {
        const LightState before = light;
        shoot(f->matrix(), run.surfaces(), light);
        if (k % 51 != 0 && k != 256)
            continue;
        const Iteration replayed = run.replay(k, 5);
        ASSERT_EQ(replayed.after.radiosity, light.radiosity);
        EXPECT_EQ(Rgb(before.radiosity.row(5)) + replayed.received->gain, Rgb(light.radiosity.row(5)));
        EXPECT_EQ(replayed.shooter->energy, energyOf(before.unshot, run.surfaces()).maxCoeff());
    }
    EXPECT_EQ(light.radiosity, run.result().radiosity);
}

TEST(RadiosityRun, TheFirstSweepIsTheDirectLight) {
    const radiosity::Run run(measured(cubeWithBlock(), 60), colouredFinishes(), {Method::Gathering});
    const Origins origins = run.originsOf(0);
    EXPECT_LT((origins.direct - Rgb(run.lightAfter(1).radiosity.row(0))).norm(), 1e-12);
    EXPECT_GT(origins.direct.minCoeff(), 0);
    EXPECT_GT(origins.bounced.minCoeff(), 0);
}

TEST(RadiosityRun, StopsWhereThereIsNoSolution) {
    const auto ending = [](PixelWeights weights, double reflectance, double emission, Method method) {
        const Finish finish{Rgb::Constant(reflectance), Rgb::Constant(emission)};
        return radiosity::Run(measured(closedCube(), 24, {.weights = weights}), std::vector(6, finish),
                              {method})
            .ending();
    };
    for (const Method method : {Method::Gathering, Method::Shooting}) {
        EXPECT_EQ(ending(PixelWeights::Unnormalised, 0.5, 1, method), Ending::Diverged);
        EXPECT_EQ(ending(PixelWeights::Normalised, 1, 1, method), Ending::OutOfIterations);
        EXPECT_EQ(ending(PixelWeights::Normalised, 1, 0, method), Ending::Converged);
    }
}

} // namespace barylab::radiosity
