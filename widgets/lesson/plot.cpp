#include "widgets/lesson/plot.h"

#include <cmath>

namespace barylab {

void Plot::fitY() {
    const auto hold = [this](double value) {
        if (std::isfinite(value))
            y = {std::min(y.min, value), std::max(y.max, value)};
    };
    for (const Curve& curve : curves)
        for (const QPointF point : curve.points)
            hold(point.y());
    for (const Dot& dot : dots)
        hold(dot.at.y());
    for (const Bar& bar : bars)
        hold(bar.height);
}

} // namespace barylab
