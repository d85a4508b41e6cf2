#pragma once

#include "core/math/image.h"
#include "core/math/vector.h"

#include <array>
#include <optional>

namespace barylab {

/// An image, and copies of it at half the size, a quarter, and so on down to one texel: a mipmap.
class Texture {
public:
    static constexpr int maxSide = 16384;

    /// `pixels` run row by row from the top left. Throws std::invalid_argument unless each side is
    /// from 1 to maxSide.
    Texture(const Vec2i& size, const Argb* pixels);
    explicit Texture(const Image<Argb>& image) : Texture({image.width(), image.height()}, image.row(0)) {}

    int levelCount() const { return static_cast<int>(levels_.size()); }
    const Vec2i& size(int level = 0) const { return levels_[level].size; }
    const Argb* texels(int level = 0) const { return texels_.data() + levels_[level].first; }

    /// A copy with at most `side` texels along its longer side, and `bits` (1 to 8) for each channel.
    Texture reduced(int side, int bits) const;

private:
    struct Level {
        Vec2i size;
        std::size_t first;
    };
    std::vector<Level> levels_;
    std::vector<Argb> texels_;
};

enum class TextureFilter {
    Nearest,
    Bilinear,
    Mipmap ///< bilinear in the two levels whose texels are nearest the pixel in size, then a blend of both
};
/// What lies outside 0…1.
enum class TextureWrap { Repeat, Clamp, Mirror };
/// v runs up the image, but its rows are stored from the top down.
enum class RowOrder { Flipped, AsStored };
/// Texel i covers i…i + 1, so its colour belongs at i + ½.
enum class TexelCentres { AtHalves, AtWholeNumbers };

struct Sampler {
    TextureFilter filter = TextureFilter::Bilinear;
    TextureWrap wrap = TextureWrap::Repeat;
    RowOrder rows = RowOrder::Flipped;
    TexelCentres centres = TexelCentres::AtHalves;

    bool operator==(const Sampler&) const = default;
};

/// How (u, v) changes from a pixel to its neighbours. Only the mipmap filter needs it.
struct Footprint {
    Vec2 right = Vec2::Zero();
    Vec2 down = Vec2::Zero();
};

/// A look-up in one level. The nearest filter fills only the first entry of each array.
struct LevelLookup {
    int level = 0;
    Vec2i size = Vec2i::Zero();
    Vec2 place =
        Vec2::Zero(); ///< in texels from the top left, less the half that puts centres on whole numbers
    Vec2 past = Vec2::Zero(); ///< how far that is past the centre of the first texel
    int count = 4;
    std::array<Vec2i, 4> texels; ///< top left, top right, bottom left, bottom right
    std::array<Rgb, 4> colours;
    Vec4 shares = Vec4::Zero();
    Rgb colour = Rgb::Zero();
};

/// The mipmap filter's choice of levels.
struct LevelChoice {
    Vec2 right, down;      ///< the footprint, in texels of level 0
    double texelsPerPixel; ///< the longer of the two
    double level;          ///< its logarithm to base 2, kept among the levels that there are
    double blend;          ///< the coarser level's share
};

/// A texture's colour at a point, with the numbers that led to it.
struct TextureLookup {
    Sampler sampler;
    Vec2 uv, wrapped;
    std::optional<LevelChoice> choice;
    LevelLookup fine;
    std::optional<LevelLookup> coarse;
    Rgb colour;
};

TextureLookup lookUp(const Texture& texture, const Vec2& uv, const Sampler& sampler = {},
                     const Footprint& footprint = {});

/// The stages of a look-up, in the order in which they come.
enum class LookupStage { Wrap, Level, Place, Shares, Colour, CoarsePlace, CoarseShares, CoarseColour, Blend };

/// Those that this look-up went through.
std::vector<LookupStage> stagesOf(const TextureLookup& lookup);

/// What lookUp() finds, for when nobody is watching.
Rgb colourAt(const Texture& texture, const Vec2& uv, const Sampler& sampler = {},
             const Footprint& footprint = {});

} // namespace barylab
