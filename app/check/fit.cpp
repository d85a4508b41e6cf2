#include "app/check/fit.h"

#include "core/shading/phong.h"
#include "widgets/compare/colour_distance.h"

#include <ranges>
#include <unordered_map>

namespace barylab::check {
namespace {

double srgbOf(double linear) {
    return phong::encode(Rgb::Constant(linear), 1, phong::Encoding::Srgb).shown.x();
}

/// The bytes that a student's channel may hold for each of ours.
class ByteRanges {
public:
    ByteRanges(Gamma gamma, int tolerance) {
        // Each of our bytes stands for a range of intensities, which a steep curve spreads wide.
        const int spread = gamma == Gamma::None ? 0 : 1;
        for (int byte = 0; byte < 256; ++byte) {
            low_[byte] = curved(gamma, std::max(byte - spread, 0)) - tolerance;
            high_[byte] = curved(gamma, std::min(byte + spread, 255)) + tolerance;
        }
    }

    bool allow(Argb theirs, Argb ours) const {
        const auto fits = [&](int a, int b) { return a >= low_[b] && a <= high_[b]; };
        return fits(qRed(theirs), qRed(ours)) && fits(qGreen(theirs), qGreen(ours)) &&
               fits(qBlue(theirs), qBlue(ours));
    }

private:
    static int curved(Gamma gamma, int byte) {
        const double value = byte / 255.0;
        switch (gamma) {
        case Gamma::None: return byte;
        case Gamma::Power22: return toByte(std::pow(value, 1 / 2.2));
        case Gamma::Srgb: return toByte(srgbOf(value));
        case Gamma::SquareRoot: return toByte(std::sqrt(value));
        case Gamma::Missing: break;
        }
        return *std::ranges::partition_point(std::views::iota(0, 255),
                                             [&](int linear) { return srgbOf(linear / 255.0) < value; });
    }

    std::array<int, 256> low_{}, high_{};
};

/// The student's colour for our pixel (x, y), with the slips of place and order undone.
Argb undone(const Image<Argb>& picture, const Slips& slips, int x, int y) {
    const Argb colour = picture(slips.flip == Flip::Mirrored ? picture.width() - 1 - x : x,
                                slips.flip == Flip::UpsideDown ? picture.height() - 1 - y : y);
    return slips.swapped ? packArgb(qBlue(colour), qGreen(colour), qRed(colour)) : colour;
}

/// The commonest colour where ours is background, from a sample of the rows.
Argb backgroundIn(const Attempt& theirs, const Reference& ours, const Slips& slips) {
    std::unordered_map<Argb, int> counts{{ours.blueprint->background, 0}};
    for (int y = 0; y < ours.picture.height(); y += 1 + ours.picture.height() / 16)
        for (int x = 0; x < ours.picture.width(); ++x)
            if (ours.picture(x, y) == ours.blueprint->background)
                ++counts[undone(theirs.picture, slips, x, y)];
    return std::ranges::max_element(counts, {},
                                    [](const auto& entry) { return std::pair(entry.second, entry.first); })
        ->first;
}

/// Calls `found` for each pixel that differs, until it returns false.
template <class Found>
void findDifferences(const Attempt& theirs, const Reference& ours, const Slips& slips, const Found& found) {
    const ByteRanges ranges(slips.gamma, theirs.tolerance);
    // A background is often filled in as bytes, and so escapes the gamma curve.
    const Argb background = slips.background ? backgroundIn(theirs, ours, slips) : ours.blueprint->background;
    for (int y = 0; y < ours.picture.height(); ++y)
        for (int x = 0; x < ours.picture.width(); ++x) {
            const Argb colour = undone(theirs.picture, slips, x, y);
            const Argb wanted = ours.picture(x, y);
            if (ranges.allow(colour, wanted) || ours.leeway(x, y) == Reference::Leeway::Tie ||
                (wanted == ours.blueprint->background &&
                 colourDistance(colour, background) <= theirs.tolerance))
                continue;
            if (!found(x, y, colour, ranges))
                return;
        }
}

/// For each square block of pixels, how many a picture has darker than the right one, and how many of
/// those lie beside one that is right.
struct Darkening {
    static constexpr int side = 8;

    Darkening(const Image<Argb>& picture, const Image<Argb>& right, int tolerance)
        : blocks(right.width() / side + 1, right.height() / side + 1) {
        const auto differs = [&](int x, int y) {
            return colourDistance(picture(x, y), right(x, y)) > tolerance;
        };
        for (int y = 0; y < right.height(); ++y)
            for (int x = 0; x < right.width(); ++x) {
                if (!differs(x, y))
                    continue;
                ++differing;
                if (qGray(picture(x, y)) >= qGray(right(x, y)))
                    continue;
                ++darker;
                ++blocks(x / side, y / side);
                bool besideRight = false;
                forNeighbours(right, x, y,
                              [&](int i, int j) { besideRight = besideRight || !differs(i, j); });
                scattered += besideRight ? 1 : 0;
            }
    }

    Image<int> blocks;
    int differing = 0, darker = 0, scattered = 0;
};

} // namespace

std::vector<Slips> everySlip() {
    std::vector<Slips> all;
    for (const Flip flip : {Flip::None, Flip::UpsideDown, Flip::Mirrored})
        for (const bool swapped : {false, true})
            for (const Gamma gamma :
                 {Gamma::None, Gamma::Power22, Gamma::Srgb, Gamma::SquareRoot, Gamma::Missing})
                for (const bool background : {false, true})
                    all.push_back({flip, swapped, gamma, background});
    return all;
}

Fit fitOf(const Attempt& theirs, const Reference& ours, const Slips& slips, int limit) {
    int differing = 0;
    int stray = 0;
    findDifferences(theirs, ours, slips, [&](int x, int y, Argb colour, const ByteRanges& ranges) {
        // A faint edge, such as that between two facets, shows in the pixel having a neighbour's colour.
        bool atEdge = ours.leeway(x, y) == Reference::Leeway::Edge;
        if (!atEdge && ours.edgeAllowance > 0)
            forNeighbours(ours.picture, x, y,
                          [&](int i, int j) { atEdge = atEdge || ranges.allow(colour, ours.picture(i, j)); });
        stray += atEdge ? 0 : 1;
        return ++differing <= limit;
    });
    return {differing,
            differing <= limit && stray <= ours.strayAllowance && differing - stray <= ours.edgeAllowance};
}

std::vector<Vec2i> differingPixels(const Attempt& theirs, const Reference& ours) {
    std::vector<Vec2i> pixels;
    findDifferences(theirs, ours, {}, [&](int x, int y, Argb, const ByteRanges&) {
        pixels.emplace_back(x, y);
        return true;
    });
    return pixels;
}

bool sharesSpeckles(const Attempt& theirs, const Reference& right, const Reference& speckled) {
    const Darkening seen(theirs.picture, right.picture, theirs.tolerance);
    const Darkening known(speckled.picture, right.picture, theirs.tolerance);
    int knownBlocks = 0;
    int sharedBlocks = 0;
    int inKnownPlaces = 0;
    for (int y = 0; y < known.blocks.height(); ++y)
        for (int x = 0; x < known.blocks.width(); ++x) {
            knownBlocks += known.blocks(x, y) > 0 ? 1 : 0;
            sharedBlocks += known.blocks(x, y) > 0 && seen.blocks(x, y) > 0 ? 1 : 0;
            bool nearby = false;
            forNeighbours(known.blocks, x, y,
                          [&](int i, int j) { nearby = nearby || known.blocks(i, j) > 0; });
            inKnownPlaces += nearby ? seen.blocks(x, y) : 0;
        }
    return seen.darker > 0.7 * seen.differing && seen.scattered > 0.5 * seen.darker &&
           inKnownPlaces > 0.9 * seen.darker && sharedBlocks > 0.3 * knownBlocks;
}

} // namespace barylab::check
