#pragma once

#include "core/math/image.h"

#include <algorithm>
#include <cstdlib>

namespace barylab::reference {

/// The largest difference in any one channel, from 0 to 255.
inline int channelDifference(Argb a, Argb b) {
    int largest = 0;
    for (int shift = 0; shift < 32; shift += 8)
        largest = std::max(largest,
                           std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)));
    return largest;
}

/// How many pixels of two images of one size differ by more than `tolerance` in some channel.
inline int pixelsDiffering(const Image<Argb>& a, const Image<Argb>& b, int tolerance = 0) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += channelDifference(a(x, y), b(x, y)) > tolerance ? 1 : 0;
    return count;
}

} // namespace barylab::reference
