#pragma once

#include <QRgb>

#include <algorithm>

namespace barylab {

/// The largest difference in any channel.
inline int colourDistance(QRgb a, QRgb b) {
    return std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

} // namespace barylab
