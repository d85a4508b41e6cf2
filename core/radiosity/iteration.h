#pragma once

#include "core/radiosity/form_factors.h"
#include "core/trace/observer.h"

/// One step of each of the two ways to solve B = E + ρFB.
namespace barylab::radiosity {

/// Red, green and blue, in a row for each patch.
using Colours = Eigen::Matrix<double, Eigen::Dynamic, 3>;

/// What the equations need besides F.
struct Surfaces {
    Eigen::VectorXd area;
    Colours reflectance; ///< ρ
    Colours emission;    ///< E
};

struct LightState {
    Colours radiosity; ///< B
    Colours unshot;    ///< ΔB: the part of B that the other patches have not yet been given
};

/// F_ij says how much of j's radiosity reaches i. Taking F_ji, as it is Reversed, forgets that the light
/// spreads over another area.
enum class ShotFactor { ReceiverToShooter, Reversed };

struct Gathered {
    int patch;
    Rgb arriving; ///< Σ F_ij B_j
};
struct ShooterChosen {
    int patch;
    Rgb unshot;
    double energy; ///< A·ΔB, summed over the channels
};
struct Received {
    int patch;
    double formFactor;
    Rgb gain;
};

/// Each patch's energy: its area times the sum of its channels.
inline auto energyOf(const Colours& radiosity, const Surfaces& surfaces) {
    return (radiosity.col(0) + radiosity.col(1) + radiosity.col(2)).cwiseProduct(surfaces.area);
}

/// Every patch gathers from the old values of all the others (Jacobi's method), which adds one bounce.
template <class Observer = NoObserver>
void gather(const Eigen::MatrixXf& f, const Surfaces& surfaces, LightState& light, Observer&& observer = {}) {
    Colours arriving = Colours::Zero(f.rows(), 3);
    for (int j = 0; j < f.cols(); ++j)
        for (int channel = 0; channel < 3; ++channel)
            arriving.col(channel) += f.col(j).cast<double>() * light.radiosity(j, channel);
    for (int i = 0; i < f.rows(); ++i)
        observer(Gathered{i, arriving.row(i)});
    const Colours next = surfaces.emission + surfaces.reflectance.cwiseProduct(arriving);
    light.unshot = next - light.radiosity;
    light.radiosity = next;
}

/// The patch with the most unshot energy gives it to all the others (Southwell's method).
template <class Observer = NoObserver>
void shoot(const Eigen::MatrixXf& f, const Surfaces& surfaces, LightState& light, ShotFactor factor = {},
           Observer&& observer = {}) {
    const Eigen::VectorXd energy = energyOf(light.unshot, surfaces);
    const auto j =
        static_cast<int>(std::find(energy.begin(), energy.end(), energy.maxCoeff()) - energy.begin());
    const Rgb shot = light.unshot.row(j);
    observer(ShooterChosen{j, shot, energy[j]});
    light.unshot.row(j).setZero();

    Eigen::VectorXd share;
    if (factor == ShotFactor::Reversed)
        share = f.row(j).cast<double>();
    else
        share = f.col(j).cast<double>();
    const auto gain = [&](int channel) {
        return surfaces.reflectance.col(channel).cwiseProduct(share) * shot[channel];
    };
    for (int channel = 0; channel < 3; ++channel) {
        light.radiosity.col(channel) += gain(channel);
        light.unshot.col(channel) += gain(channel);
    }
    if constexpr (isObserved<Observer>)
        for (int i = 0; i < f.rows(); ++i)
            observer(Received{i, share[i], {gain(0)[i], gain(1)[i], gain(2)[i]}});
}

} // namespace barylab::radiosity
