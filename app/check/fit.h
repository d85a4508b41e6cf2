#pragma once

#include "app/check/reference.h"

/// How well a student's image fits one of the lesson's pictures.
namespace barylab::check {

enum class Flip { None, UpsideDown, Mirrored };
/// The curve that the student's colours went through, and ours did not.
enum class Gamma { None, Power22, Srgb, SquareRoot, Missing };

/// What can go wrong in any renderer, on the way from its pixels to the file.
struct Slips {
    Flip flip = Flip::None;
    bool swapped = false; ///< red and blue
    Gamma gamma = Gamma::None;
    bool background = false; ///< is some other plain colour

    int count() const { return (flip != Flip::None) + swapped + (gamma != Gamma::None) + background; }
};
std::vector<Slips> everySlip();

struct Attempt {
    Image<Argb> picture;
    int tolerance; ///< in each channel, of 255
};

struct Fit {
    int differing = 0;     ///< pixels beyond the tolerance, other than ties
    bool rounding = false; ///< whether rounding explains them all
};

/// Stops counting once more than `limit` pixels differ.
Fit fitOf(const Attempt& theirs, const Reference& ours, const Slips& slips = {},
          int limit = std::numeric_limits<int>::max());

/// The pixels beyond the tolerance, other than ties, row by row.
std::vector<Vec2i> differingPixels(const Attempt& theirs, const Reference& ours);

/// Whether `theirs` is spoilt by dark speckles over the same places as `speckled` is.
bool sharesSpeckles(const Attempt& theirs, const Reference& right, const Reference& speckled);

} // namespace barylab::check
