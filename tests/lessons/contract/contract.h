#pragma once

#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lessons/catalogue.h"

namespace barylab::testing {

/// What every lesson must do, at every preset. The parameter is the lesson's id.
class Contract : public ::testing::TestWithParam<std::string> {
protected:
    using Setup = barylab::Setup; // GoogleTest hides the name, to catch misspellings of SetUp

    QString id() const { return QString::fromStdString(GetParam()); }
    const Lesson& lesson() const { return findLesson(allLessons(), id()); }

    /// Calls `check` with each preset, and with each mistake on at the preset that shows it.
    void forEachSetup(const std::function<void(const Setup&)>& check, bool withMistakes = true) const;
};

/// At most about `most` steps, spread over the solution, with one of each line of the pseudocode.
std::vector<int> sampledSteps(const Solution& solution, int most);

} // namespace barylab::testing
