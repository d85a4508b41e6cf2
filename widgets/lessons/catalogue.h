#pragma once

#include "widgets/lesson/lesson.h"

namespace barylab {

/// Every lesson of Barylab, grouped by topic.
const Catalogue& allLessons();

} // namespace barylab
