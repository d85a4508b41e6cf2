#pragma once

#include "widgets/lesson/lesson.h"

namespace barylab {

/// Every lesson of Barylab, grouped by topic.
const Catalogue& allLessons();

/// Every topic for practice, in the order of the lessons.
std::vector<struct Exercise> allExercises();

} // namespace barylab
