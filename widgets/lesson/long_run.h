#pragma once

#include "widgets/lesson/solution.h"

namespace barylab {

/// A solution with too many steps to read one by one.
class LongRun : public Solution {
public:
    /// How many steps at the start are sure to agree with those of `other`, a solution of the same
    /// values with other mistakes. It may be too few, but never too many.
    virtual int stepsSureToAgree(const LongRun& other) const = 0;
};

} // namespace barylab
