#pragma once

/// Groups whose cases come from the lessons, and so are registered once the application exists.
namespace barylab::testing {

void registerInteractionBenchmarks();
void registerCommandBenchmarks();

} // namespace barylab::testing
