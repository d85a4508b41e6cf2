#pragma once

#include "widgets/lesson/setup.h"

namespace barylab {

/// A lesson solved twice on the same values: without its mistakes, and with them.
struct Comparison {
    Setup setup; ///< with the mistakes on
    std::shared_ptr<const Solution> right, wrong;
    std::optional<StepKey> parting; ///< the first step at which they do not agree
    bool shows = false;             ///< see `endDifferently`

    /// Slow. `wrong` is the setup's last stage, if that is at hand. Throws as `checkComparable` does.
    static Comparison of(const Setup& setup, const Numbers& numbers,
                         std::shared_ptr<const Solution> wrong = {});

    /// Where they part, or else the last step.
    StepKey firstToShow() const { return parting.value_or(wrong->key(wrong->stepCount() - 1)); }
};

/// Throws InputError if no mistake is on.
void checkComparable(const Setup& setup);

/// Whether two runs differ in their rendered images, or by more than rounding in their results.
bool endDifferently(const Solution& one, const Solution& other);

std::vector<Mistake> mistakesOn(const Setup& setup);

/// The first mistake that is on to no effect. `solved` is the setup's last stage. Slow.
std::optional<Mistake> idleMistake(const Setup& setup, const Solution& solved);

/// The preset in which a mistake shows, with only that mistake on.
Setup showcaseOf(const Lesson& lesson, const Mistake& mistake);

} // namespace barylab
