#pragma once

#include "core/scene/patterns.h"
#include "widgets/explain/phong_steps.h"
#include "widgets/lessons/texture/state.h"

namespace barylab::texture {

using raster::texturing::Dressed;
using raster::texturing::Fragment;
using raster::texturing::Landing;
using raster::texturing::Splat;
using raster::texturing::UvView;

/// What a step is about, in the order of the steps.
enum class Stage {
    Unused, ///< no triangle has the chosen point of texture space
    LandWeights,
    LandPosition,
    LandPixel,
    Arrivals,
    Uncovered,
    ScreenWeights,
    Weights,
    MapVertex,
    Seam,
    Pole,
    Corners,
    Uv,
    Footprint,
    Locate, ///< the look-up, as far as its place among the texels
    Pattern,
    Stored,
    Filter, ///< the rest of the look-up
    Slopes,
    Tilt,
    Material,
    Phong
};

struct Moment {
    Stage stage;
    int index = 0; ///< a vertex, a LookupStage or a step of Phong's
};

/// All that does not depend on the chosen pixel.
struct Pictures {
    UvView view;
    Finish finish;
    Image<Argb> inverse;
    Image<Splat> splats; ///< this and the rest are for forward mapping alone
    Image<Argb> forward;
    int holes = 0;
};

constexpr Argb screenBackground = packArgb(24, 27, 36);
/// The ink of the chosen point, in all three spaces.
constexpr Ink pointInk = Ink::Accent;

/// The texture at the state's resolution and bit depth.
std::shared_ptr<const Texture> textureOf(const State& state);

struct Record {
    Record(const State& given, const Mistakes& mistakes);

    const UvView& view() const { return pictures->view; }
    const MappedSurface& surface() const { return view().surface(); }
    const Finish& finish() const { return pictures->finish; }
    const Texture& texture() const { return *finish().texture; }
    bool forward() const { return state.direction == Direction::Forward; }
    const Splat& splat() const { return pictures->splats(pixel->x(), pixel->y()); }
    /// Whether the steps up to a moment follow the landing, and not yet the pixel.
    bool followsLanding(const Moment& moment) const {
        return landing && (!fragment || moment.stage < Stage::Uncovered);
    }

    State state;
    bool affine;
    std::shared_ptr<const Pictures> pictures;
    /// The chosen point, or in forward mapping the texel that the chosen pixel has kept.
    std::optional<Landing> landing;
    std::vector<Landing> twins;       ///< the other places with the chosen point's (u, v)
    std::optional<Vec2i> pixel;       ///< nothing for a point that the camera does not see
    std::optional<Fragment> fragment; ///< inverse mapping's
    std::optional<Dressed> dressed;
    std::optional<PhongRecord> phong;
    /// How a procedural texture made the look-up's first texel, whose centre is at `patternUv`.
    std::optional<PatternSample> pattern;
    Vec2 patternUv = Vec2::Zero();
    std::vector<Moment> moments;

private:
    void followPoint();
    void followPixel();
    void listMoments();
};

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers);
Step explainShadingStep(const Record& record, const Moment& moment, const Numbers& numbers);
QStringList pseudocodeOf(const Record& record);
std::optional<Plot> plotOf(const Record& record, const Moment& moment);
Blueprint blueprintOf(const Record& record);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::texture
