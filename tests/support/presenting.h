#pragma once

#include "app/present/presenter.h"
#include "tests/support/driver.h"

namespace barylab::testing {

/// Presses F5, and waits for the presenter.
Presenter& startPresenting(Driver& driver);

} // namespace barylab::testing
