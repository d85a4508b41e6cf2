#pragma once

#include "core/radiosity/item_buffer.h"

namespace barylab::radiosity {

/// Ignored, a pixel counts for every patch that lies along it, and light passes through things.
enum class Occlusion { Tested, Ignored };

/// Unnormalised leaves out the division by π, so that the weights add up to π. Equal forgets the cosines.
enum class PixelWeights { Normalised, Unnormalised, Equal };

struct HemicubeOptions {
    static constexpr int minResolution = 4;
    static constexpr int maxResolution = 512;

    int resolution = 128; ///< pixels across the top; an odd number is rounded up
    /// Turns each patch's hemicube by an angle of its own. Otherwise its rows of pixels run along the
    /// room's edges, and their rounding adds up to stripes.
    bool turned = true;
    Occlusion occlusion = Occlusion::Tested;
    PixelWeights weights = PixelWeights::Normalised;

    bool operator==(const HemicubeOptions&) const = default;
};

/// How one pixel came by its share of the form factor, ΔF.
struct PixelWeight {
    Vec3 point; ///< on the hemicube of height 1, with z along the patch's normal
    double area;
    double raw;     ///< z·ΔA / r⁴, which is cos θ_i · cos θ_j · ΔA / r²
    double divisor; ///< the sum of all raw weights, which tends to π
    double weight;
};

/// What one patch's hemicube saw.
struct Sight {
    Mat3 axes;                 ///< the picture's right and up, and the patch's normal, as columns
    Image<int> items;          ///< unfolded into a cross
    std::vector<Vec2i> pixels; ///< those that counted for the patch that was watched
    int pixelsWithPatches = 0;
    int patchesSeen = 0;
};

/// Half of a cube round a point of a patch. The room is drawn on its five sides, and each pixel adds its
/// weight to the form factor of the patch that it sees.
class Hemicube {
public:
    /// Throws std::invalid_argument for a resolution out of range.
    explicit Hemicube(const HemicubeOptions& options);

    const HemicubeOptions& options() const { return options_; }
    int resolution() const { return resolution_; }
    int pixelCount() const { return 3 * resolution_ * resolution_; }
    /// The sides lie unfolded round the top, in a square of twice the resolution. Its corners weigh 0.
    const Image<double>& weights() const { return weights_; }
    PixelWeight weigh(const Vec2i& pixel) const;

    ItemBuffer makeBuffer() const { return {2 * resolution_, 2 * resolution_}; }
    /// The form factors from one patch to all: a row of the matrix.
    Eigen::VectorXd measure(const Room& room, int patch, ItemBuffer& buffer) const;
    /// Draws the same pixels again, and keeps them.
    Sight replay(const Room& room, int patch, int watched) const;

private:
    Mat3 axesAt(const Room& room, int patch) const;
    template <class Count>
    void survey(const Room& room, int patch, ItemBuffer& buffer, Count count) const;

    HemicubeOptions options_;
    int resolution_;
    double divisor_ = 1;
    Image<double> weights_;
};

} // namespace barylab::radiosity
