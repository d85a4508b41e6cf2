#pragma once

#include "widgets/lesson/solution.h"

/// Two runs of one lesson on the same values, walked together. Their steps are matched by key.
namespace barylab {

/// The step of a run that has the key, if it has one.
std::optional<int> stepWithKey(const Solution& run, const StepKey& key);

/// The nearest key after, or before, the given one that either run has.
std::optional<StepKey> keyAfter(const Solution& one, const Solution& other, const StepKey& key);
std::optional<StepKey> keyBefore(const Solution& one, const Solution& other, const StepKey& key);

/// Whether each line of the two steps ends in the same numbers and the same verdicts, as they are
/// shown. Wording does not count, since a lesson may describe a mistake before it has done any harm.
bool findTheSame(const Step& one, const Step& other);

/// Whether both runs have a step with the key, and find the same in it.
bool agreeAt(const Solution& one, const Solution& other, const StepKey& key, const Numbers& numbers);

/// The first key at which the runs do not agree. Reports to the ProgressScope.
std::optional<StepKey> findParting(const Solution& one, const Solution& other, const Numbers& numbers);

} // namespace barylab
