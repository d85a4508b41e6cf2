#pragma once

#include "core/raster/warp_reprojection.h"
#include "core/scene/scene.h"
#include "core/trace/observer.h"

#include <functional>
#include <span>

namespace barylab::warp {

/// All that warping knows of a scene.
struct Source {
    Camera camera;
    Image<Argb> colour;
    Image<float> depth;

    Vec2i size() const { return {colour.width(), colour.height()}; }
};

/// Draws a source with the scene renderer.
Source photograph(const Scene& scene, const Camera& camera, const Vec2i& size,
                  raster::DepthFormat format = raster::DepthFormat::Float);

struct Options {
    raster::DepthTest test = raster::DepthTest::Nearer;
    DepthReading reading = DepthReading::Right;
    int splat = 1; ///< the side of the square that each pixel paints
    /// Warps only so many pixels, counted row by row through the sources in order.
    int limit = std::numeric_limits<int>::max();
};

/// Distances from a later source count as this much greater. Otherwise two pictures of one surface would
/// fight over it pixel by pixel.
inline constexpr double laterSourceHandicap = 1.03;

struct Origin {
    int source;
    Vec2i pixel;

    bool operator==(const Origin&) const = default;
};

struct Warped {
    static constexpr int hole = -1;

    Image<Argb> colour;          ///< 0 in a hole
    Image<float> distance;       ///< the new depth buffer
    Image<int> turn;             ///< the winner's place in the order of warping, or `hole`
    std::vector<int> holesAfter; ///< each source

    std::optional<Origin> originAt(const Vec2i& pixel) const;
    double shareOfHolesAfter(int source) const {
        return 1.0 * holesAfter[source] / turn.width() / turn.height();
    }
};

/// A source's pixel has reached a pixel of the new picture.
struct Arrived {
    Origin origin;
    int turn;
    Vec2i pixel;
    double distance;
    float incoming;              ///< the distance, with its source's handicap
    std::optional<float> stored; ///< nothing in a hole
    bool passed;
};

/// The pixels of the screen that a square round a landing paints, which may be none.
EIGEN_ALWAYS_INLINE raster::PixelBox splatAt(const Vec2& landing, int side, const Vec2i& size) {
    // A landing that is on a border but for rounding always goes to the same side of it.
    const Vec2 corner = landing.array() - (side - 1) / 2.0 + 1e-6;
    if (!(corner.x() > -side && corner.y() > -side && corner.x() < size.x() && corner.y() < size.y()))
        return {0, 0, 0, 0};
    // The far corner is positive, so truncating it rounds down.
    const int right = static_cast<int>(corner.x() + side);
    const int bottom = static_cast<int>(corner.y() + side);
    return {std::max(right - side, 0), std::max(bottom - side, 0), std::min(right, size.x()),
            std::min(bottom, size.y())};
}

/// A picture of nothing but holes, of the sources' size. Throws std::invalid_argument unless there are
/// sources, and all their buffers have one size.
Warped blankFor(std::span<const Source> sources);

/// Where one pixel of a source comes down.
struct Landed {
    raster::PixelBox splat; ///< empty if it misses the screen
    double distance;
};

/// Follows the pixels of a source's first `rows` rows on all cores, and hands the rows over one at a time, in
/// order.
void landRows(const Source& source, const Camera& camera, const Options& options, int rows,
              const std::function<void(int row, std::span<const Landed>)>& take);

/// Forward warping: every pixel of every source is carried to where `camera` would see it.
template <class Observer = NoObserver>
Warped forward(std::span<const Source> sources, const Camera& camera, const Options& options = {},
               Observer&& observe = {}) {
    Warped warped = blankFor(sources);
    const Vec2i size = sources.front().size();
    int holes = size.prod();
    int turn = 0;
    for (int index = 0; index < std::ssize(sources); ++index) {
        const Source& source = sources[index];
        const double handicap = index == 0 ? 1 : laterSourceHandicap;
        const int rows = std::min(size.y() - 1, (options.limit - turn) / size.x()) + 1;
        landRows(source, camera, options, rows, [&](int j, std::span<const Landed> row) {
            for (int i = 0; i < size.x() && turn < options.limit; ++i, ++turn) {
                const auto [splat, distance] = row[i];
                const auto incoming = static_cast<float>(distance * handicap);
                for (int y = splat.top; y < splat.bottom; ++y)
                    for (int x = splat.left; x < splat.right; ++x) {
                        const bool empty = warped.turn(x, y) == Warped::hole;
                        float& stored = warped.distance(x, y);
                        const bool passed =
                            empty || raster::passesDepthTest(incoming, stored, {.test = options.test});
                        observe(Arrived{{index, {i, j}},
                                        turn,
                                        {x, y},
                                        distance,
                                        incoming,
                                        empty ? std::nullopt : std::optional(stored),
                                        passed});
                        if (!passed)
                            continue;
                        stored = incoming;
                        warped.colour(x, y) = source.colour(i, j);
                        warped.turn(x, y) = turn;
                        holes -= empty ? 1 : 0;
                    }
            }
        });
        warped.holesAfter.push_back(holes);
    }
    return warped;
}

} // namespace barylab::warp
