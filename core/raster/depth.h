#pragma once

namespace barylab::raster {

/// Stored depths run from 0 to 1. Courses differ on which end is the viewer's.
enum class DepthConvention { SmallerIsNearer, LargerIsNearer };

/// With the test Off the last triangle drawn wins, as in painting. Reversed keeps the farthest.
enum class DepthTest { Nearer, Off, Reversed };

/// A buffer cleared to the Nearest depth lets no fragment pass.
enum class DepthClear { Farthest, Nearest };

struct DepthOptions {
    DepthConvention convention = DepthConvention::SmallerIsNearer;
    DepthTest test = DepthTest::Nearer;
    DepthClear clear = DepthClear::Farthest;

    bool operator==(const DepthOptions&) const = default;
};

constexpr double clearDepth(const DepthOptions& options = {}) {
    const double farthest = options.convention == DepthConvention::SmallerIsNearer ? 1 : 0;
    return options.clear == DepthClear::Farthest ? farthest : 1 - farthest;
}

/// Whether the test that is on asks for incoming < stored, and not for incoming > stored.
constexpr bool keepsSmaller(const DepthOptions& options) {
    return (options.convention == DepthConvention::SmallerIsNearer) == (options.test != DepthTest::Reversed);
}

/// The comparison is strict, so of two fragments at one depth the first stays.
template <class Depth>
constexpr bool passesDepthTest(Depth incoming, Depth stored, const DepthOptions& options = {}) {
    if (options.test == DepthTest::Off)
        return true;
    return keepsSmaller(options) ? incoming < stored : incoming > stored;
}

} // namespace barylab::raster
