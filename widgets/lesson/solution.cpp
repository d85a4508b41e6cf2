#include "widgets/lesson/solution.h"

#include <QImage>

namespace barylab {

QImage Solution::buffer(int /*step*/) const {
    return {};
}

int Solution::stepAt(const StepKey& wanted) const {
    int low = 0;
    int high = stepCount() - 1;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (key(middle) < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

} // namespace barylab
