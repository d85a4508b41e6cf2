#pragma once

#include "core/raster/warp.h"

#include <array>

namespace barylab::warp {

/// Why a pixel of the new picture stayed empty. Of several sources, the one that came closest counts.
enum class Gap : std::uint8_t {
    None,
    Crack,   ///< a source saw that surface, but its pixels landed on either side
    Hidden,  ///< something else stood in front of it
    Outside, ///< it lay beyond the picture's edge
};

/// A warped picture against the scene as the new camera really sees it.
struct Comparison {
    Image<std::uint8_t> error; ///< the greatest difference of the three channels; 0 in a hole
    Image<Gap> gaps;
    std::array<int, 4> counts{}; ///< of each kind of Gap
    std::int64_t errorSum = 0;

    int count(Gap gap) const { return counts[static_cast<int>(gap)]; }
    /// Over the pixels that are filled, if any is.
    std::optional<double> meanError() const;
};

inline Eigen::Vector3i channelsOf(Argb colour) {
    return {static_cast<int>(colour >> 16 & 0xFF), static_cast<int>(colour >> 8 & 0xFF),
            static_cast<int>(colour & 0xFF)};
}

/// `truth` is a photograph by the new camera, of the sources' size.
Comparison compare(const Warped& warped, std::span<const Source> sources, const Source& truth);

} // namespace barylab::warp
