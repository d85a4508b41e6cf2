#pragma once

#include "core/radiosity/iteration.h"

#include <functional>
#include <memory>

namespace barylab::radiosity {

/// What an object does with light.
struct Finish {
    Rgb reflectance = Rgb::Zero();
    Rgb emission = Rgb::Zero();

    bool operator==(const Finish&) const = default;
};

enum class Method { Gathering, Shooting };

struct RunOptions {
    Method method = Method::Shooting;
    double tolerance = 0.01; ///< the share of the emitted energy that may stay unshot
    ShotFactor shotFactor = ShotFactor::ReceiverToShooter;

    bool operator==(const RunOptions&) const = default;
};

enum class Ending { Converged, Diverged, OutOfIterations };

/// One sweep or shot, as one patch took part in it.
struct Iteration {
    LightState before, after;
    std::optional<Gathered> gathered;
    std::optional<ShooterChosen> shooter;
    std::optional<Received> received;
};

/// A patch's radiosity, by the number of surfaces that the light has met before this one.
struct Origins {
    Rgb emitted, direct, bounced;
};

/// A room solved, with checkpoints from which any of its iterations can be replayed.
class Run {
public:
    static constexpr int maxSweeps = 200;
    static constexpr int maxShots = 60'000;
    /// It gives up when this many times the emitted energy is unshot.
    static constexpr double divergence = 20;

    /// Needs complete form factors, and a finish for each object. `poll` is called now and then, and may
    /// throw to cancel.
    Run(std::shared_ptr<const FormFactors> formFactors, const std::vector<Finish>& finishes,
        const RunOptions& options = {}, const std::function<void()>& poll = {});

    const FormFactors& formFactors() const { return *formFactors_; }
    const Surfaces& surfaces() const { return surfaces_; }
    const RunOptions& options() const { return options_; }
    Ending ending() const { return ending_; }
    int iterationCount() const { return static_cast<int>(unshotEnergy_.size()) - 1; }

    /// Σ A·ΔB over patches and channels after so many iterations. At first it is all that is emitted.
    double unshotEnergy(int iterations) const { return unshotEnergy_[iterations]; }
    double shareLeft(int iterations) const;

    const LightState& result() const { return result_; }
    LightState lightAfter(int iterations) const;
    /// Iterations count from 0.
    Iteration replay(int iteration, int watchedPatch) const;
    Origins originsOf(int patch) const;
    /// B with a guess at what is still to come: the unshot light spread evenly, with all of its bounces.
    Colours withAmbient(const LightState& light) const;

private:
    template <class Observer = NoObserver>
    void iterate(LightState& light, Observer&& observer = {}) const;

    std::shared_ptr<const FormFactors> formFactors_;
    Surfaces surfaces_;
    RunOptions options_;
    int checkpointSpacing_ = 1;
    std::vector<LightState> checkpoints_;
    std::vector<double> unshotEnergy_;
    LightState result_;
    Ending ending_ = Ending::Converged;
};

} // namespace barylab::radiosity
