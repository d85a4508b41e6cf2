#include "widgets/figure/interaction.h"

#include <cmath>

namespace barylab {

double roundToHand(double value, double resolution) {
    const double digits = -std::floor(std::log10(resolution));
    const double unit = std::pow(10.0, std::abs(digits));
    // Dividing by an exact power of ten gives the very double that typing the number would.
    return digits > 0 ? std::round(value * unit) / unit : std::round(value / unit) * unit;
}

} // namespace barylab
