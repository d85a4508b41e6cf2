#include "core/radiosity/run.h"

namespace barylab::radiosity {
namespace {

Surfaces surfacesOf(const Room& room, const std::vector<Finish>& finishes) {
    const int count = room.patchCount();
    Surfaces surfaces{Eigen::VectorXd(count), Colours(count, 3), Colours(count, 3)};
    for (int i = 0; i < count; ++i) {
        const Patch& patch = room.patches()[i];
        const Finish finish = patch.buried ? Finish{} : finishes.at(room.faceOf(i).object);
        surfaces.area[i] = patch.buried ? 0 : patch.area();
        surfaces.reflectance.row(i) = finish.reflectance;
        surfaces.emission.row(i) = finish.emission;
    }
    return surfaces;
}

} // namespace

template <class Observer>
void Run::iterate(LightState& light, Observer&& observer) const {
    if (options_.method == Method::Gathering)
        gather(formFactors_->matrix(), surfaces_, light, observer);
    else
        shoot(formFactors_->matrix(), surfaces_, light, options_.shotFactor, observer);
}

Run::Run(std::shared_ptr<const FormFactors> formFactors, const std::vector<Finish>& finishes,
         const RunOptions& options, const std::function<void()>& poll)
    : formFactors_(std::move(formFactors)), surfaces_(surfacesOf(formFactors_->room(), finishes)),
      options_(options), result_{surfaces_.emission, surfaces_.emission} {
    const bool shooting = options.method == Method::Shooting;
    const int limit =
        shooting ? std::min(maxShots, maxSweeps * formFactors_->room().patchCount()) : maxSweeps;
    checkpointSpacing_ = shooting ? 256 : 1;
    for (int done = 0;; ++done) {
        unshotEnergy_.push_back(energyOf(result_.unshot, surfaces_).sum());
        if (done % checkpointSpacing_ == 0) {
            checkpoints_.push_back(result_);
            if (poll)
                poll();
        }
        if (shareLeft(done) <= options.tolerance)
            return;
        if (shareLeft(done) > divergence || done == limit) {
            ending_ = done == limit ? Ending::OutOfIterations : Ending::Diverged;
            return;
        }
        iterate(result_);
    }
}

double Run::shareLeft(int iterations) const {
    return unshotEnergy_.front() > 0 ? unshotEnergy_[iterations] / unshotEnergy_.front() : 0;
}

LightState Run::lightAfter(int iterations) const {
    if (iterations == iterationCount())
        return result_;
    LightState light = checkpoints_[iterations / checkpointSpacing_];
    for (int i = 0; i < iterations % checkpointSpacing_; ++i)
        iterate(light);
    return light;
}

Iteration Run::replay(int iteration, int watchedPatch) const {
    Iteration record{lightAfter(iteration)};
    record.after = record.before;
    iterate(record.after, Overloaded{[&](const ShooterChosen& event) { record.shooter = event; },
                                     [&](const Gathered& event) {
                                         if (event.patch == watchedPatch)
                                             record.gathered = event;
                                     },
                                     [&](const Received& event) {
                                         if (event.patch == watchedPatch)
                                             record.received = event;
                                     }});
    return record;
}

Origins Run::originsOf(int patch) const {
    const Rgb total = result_.radiosity.row(patch);
    const Rgb emitted = surfaces_.emission.row(patch);
    const Eigen::MatrixXf& f = formFactors_->matrix();
    const bool reversed = options_.method == Method::Shooting && options_.shotFactor == ShotFactor::Reversed;
    const Eigen::VectorXf shares = reversed ? Eigen::VectorXf(f.col(patch)) : Eigen::VectorXf(f.row(patch));
    const Rgb fromLamps = surfaces_.emission.transpose().lazyProduct(shares.cast<double>());
    // A run may end before a faint lamp has had its turn.
    const Rgb direct =
        fromLamps.cwiseProduct(Rgb(surfaces_.reflectance.row(patch))).cwiseMin(total - emitted);
    const Rgb rest = total - emitted - direct;
    return {emitted, direct, (rest.array() > 1e-12 * total.array()).select(rest, 0)};
}

Colours Run::withAmbient(const LightState& light) const {
    Colours shown = light.radiosity;
    const double area = surfaces_.area.sum();
    for (int channel = 0; channel < 3 && area > 0; ++channel) {
        const double unshot = light.unshot.col(channel).dot(surfaces_.area) / area;
        const double reflectance = surfaces_.reflectance.col(channel).dot(surfaces_.area) / area;
        shown.col(channel) += surfaces_.reflectance.col(channel) * unshot / std::max(1 - reflectance, 0.01);
    }
    return shown;
}

} // namespace barylab::radiosity
