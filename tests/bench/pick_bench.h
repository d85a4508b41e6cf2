#pragma once

#include "core/scene/mesh.h"

#include <functional>
#include <memory>
#include <string>

namespace barylab::testing {

/// Adds pick/first-pick/NAME, pick/ray/NAME and pick/shadow-ray/NAME, each beside Embree.
/// `mesh` is called when a case runs, outside the timing.
void registerPickCases(const std::string& name, const std::function<std::shared_ptr<const Mesh>()>& mesh);

} // namespace barylab::testing
