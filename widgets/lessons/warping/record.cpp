#include "widgets/lessons/warping/record.h"

#include "widgets/style/recent.h"

#include <tuple>

namespace barylab::warping {
namespace {

warp::Options optionsFor(const State& s, const Mistakes& on) {
    warp::Options options{.splat = s.splat};
    if (on.contains("no-depth-test"))
        options.test = raster::DepthTest::Off;
    if (on.contains("linear-depth"))
        options.reading = warp::DepthReading::Linear;
    if (on.contains("along-the-ray"))
        options.reading = warp::DepthReading::AlongRay;
    return options;
}

/// A photograph is opaque, so a scene with no background of its own gets a white one.
State withBackground(State s) {
    if (!s.world.ownBackground)
        s.world.scene.background = Rgb::Ones();
    return s;
}

/// The last ones are kept, since moving the new camera or the pixel leaves them as they are.
std::vector<warp::Source> sourcesOf(const State& s) {
    auto subject =
        std::tuple(s.world.scene, s.camera, s.secondCamera, s.useSecond, s.resolution, s.depthFormat);
    static Recent<decltype(subject), std::shared_ptr<const std::vector<warp::Source>>> kept;
    return *kept.get(subject, [&] {
        auto sources = std::make_shared<std::vector<warp::Source>>();
        for (int i = 0; i < s.sourceCount(); ++i)
            sources->push_back(
                warp::photograph(s.world.scene, s.sourceCamera(i), s.resolution, s.depthFormat));
        return sources;
    });
}

} // namespace

Record::Record(const State& given, const Mistakes& mistakes)
    : state(withBackground(given)), options(optionsFor(state, mistakes)), sources(sourcesOf(state)),
      truth(warp::photograph(state.world.scene, state.newCamera, state.resolution)),
      reprojection(source().camera, state.newCamera, state.resolution, options.reading),
      path(reprojection.follow(state.pixel, source().depth(state.pixel.x(), state.pixel.y()))) {
    if (path.landing)
        if (const raster::PixelBox box = warp::splatAt(*path.landing, 1, state.resolution); !box.empty())
            target = Vec2i(box.left, box.top);
    warpAndWatch();
    comparison = warp::compare(*warped, sources, truth);
    listMoments();
}

void Record::warpAndWatch() {
    const Vec2i watched = target.value_or(Vec2i(-1, -1));
    std::optional<warp::Arrived> leader;
    const auto watch = [&](const warp::Arrived& arrival) {
        if (arrival.pixel != watched)
            return;
        const bool kept = std::ssize(arrivals) < mostArrivals || isChosen(arrival.origin);
        if (kept)
            arrivals.push_back(arrival);
        if (arrival.passed)
            leader = kept ? std::nullopt : std::optional(arrival);
    };
    warped = std::make_shared<const warp::Warped>(warp::forward(sources, state.newCamera, options, watch));
    if (leader)
        arrivals.insert(std::ranges::upper_bound(arrivals, leader->turn, {}, &warp::Arrived::turn), *leader);
}

void Record::listMoments() {
    const Stage last = path.landing ? Stage::Shift : Stage::Land;
    for (int stage = 0; stage <= static_cast<int>(last); ++stage)
        moments.push_back({static_cast<Stage>(stage), 0, {0, stage}});
    for (int from = 0; from < state.sourceCount(); ++from) {
        for (int i = 0; i < std::ssize(arrivals); ++i)
            if (arrivals[i].origin.source == from)
                moments.push_back({Stage::Arrival, i, {1, from, 0, i}});
        moments.push_back({Stage::Whole, from, {1, from, 1}});
    }
    moments.push_back({Stage::Compare, 0, {2}});
}

std::shared_ptr<const warp::Warped> Record::warpedBy(const Moment& moment) const {
    warp::Options partly = options;
    if (moment.stage < Stage::Arrival)
        partly.limit = 0;
    else if (moment.stage == Stage::Arrival)
        partly.limit = arrivals[moment.index].turn + 1;
    else if (moment.stage == Stage::Whole && moment.index + 1 < state.sourceCount())
        partly.limit = (moment.index + 1) * state.resolution.prod();
    else
        return warped;
    return std::make_shared<const warp::Warped>(warp::forward(sources, state.newCamera, partly));
}

Image<Argb> Record::pictureOf(const warp::Warped& made) const {
    const Argb holeColour = legibleOn(toQColor(state.world.scene.background)).rgb();
    Image<Argb> picture = made.colour;
    std::replace(picture.row(0), picture.row(picture.height()), Argb{0}, holeColour);
    return picture;
}

} // namespace barylab::warping
