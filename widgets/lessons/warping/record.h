#pragma once

#include "core/raster/warp_comparison.h"
#include "widgets/figure/figure.h"
#include "widgets/lessons/warping/state.h"

namespace barylab::warping {

/// In the order of the steps, but that each source has its own Arrivals and its own Whole.
enum class Stage {
    Read,
    Distance,
    Ndc,
    Unproject,
    World,
    NewView,
    Project,
    Land,
    Shift,
    Arrival,
    Whole,
    Compare
};

struct Moment {
    Stage stage;
    int index = 0; ///< of an arrival, or of a source
    StepKey key;
};

constexpr Ink newInk = Ink::A;
constexpr Ink sourceInk(int source) {
    return source == 0 ? Ink::C : Ink::B;
}

constexpr Ink gapInk(warp::Gap gap) {
    return gap == warp::Gap::Hidden ? Ink::Accent : gap == warp::Gap::Crack ? Ink::Light : Ink::Muted;
}

/// What core did for one state: the pictures, and the way of the chosen pixel.
struct Record {
    /// A picture that shrinks may send thousands of pixels to one. Beyond so many, only the chosen pixel
    /// and the winner are kept.
    static constexpr int mostArrivals = 8;

    Record(const State& given, const Mistakes& mistakes);

    State state;
    warp::Options options;
    std::vector<warp::Source> sources;
    warp::Source truth;
    warp::Reprojection reprojection;
    warp::Path path;
    std::optional<Vec2i> target; ///< the new pixel that the chosen one lands in
    std::vector<warp::Arrived> arrivals;
    std::shared_ptr<const warp::Warped> warped;
    warp::Comparison comparison;
    std::vector<Moment> moments;

    const warp::Source& source() const { return sources[state.followed()]; }
    bool isChosen(const warp::Origin& origin) const {
        return origin == warp::Origin{state.followed(), state.pixel};
    }
    Argb colourOf(const warp::Origin& origin) const {
        return sources[origin.source].colour(origin.pixel.x(), origin.pixel.y());
    }
    /// The new picture as far as a step has made it.
    std::shared_ptr<const warp::Warped> warpedBy(const Moment& moment) const;
    /// The same with its holes in black, or in white if the background is dark.
    Image<Argb> pictureOf(const warp::Warped& made) const;

private:
    void warpAndWatch();
    void listMoments();
};

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers);
QStringList pseudocodeOf(const Record& record);
Plot plotOf(const Record& record, const Moment& moment);
void paintFigure(Figure& figure, const Record& record, const Moment& moment);
/// The scene and the cameras, from outside.
void paintCameras(Figure& figure, const QRectF& area, const Record& record, const Moment& moment);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::warping
