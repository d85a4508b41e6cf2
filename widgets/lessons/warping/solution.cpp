#include "widgets/lesson/moment_solution.h"
#include "widgets/lessons/warping/record.h"
#include "widgets/parameters/json.h"

namespace barylab::warping {
namespace {

QJsonValue jsonOrigin(const std::optional<warp::Origin>& origin) {
    if (!origin)
        return {};
    return QJsonObject{{"source", origin->source}, {"pixel", jsonArray(origin->pixel)}};
}

class WarpingSolution : public MomentSolution<Record> {
public:
    using MomentSolution::MomentSolution;

    StepKey key(int step) const override { return record_.moments[step].key; }
    QImage buffer(int step) const override {
        return toQImage(record_.pictureOf(*record_.warpedBy(record_.moments[step])));
    }

    QJsonObject result() const override {
        using warp::Gap;
        const warp::Path& path = record_.path;
        const warp::Comparison& comparison = record_.comparison;
        const Vec2i& pixel = record_.state.pixel;
        return {{"rgb", jsonArray(warp::channelsOf(record_.source().colour(pixel.x(), pixel.y())))},
                {"depth", jsonNumber(path.depth)},
                {"distance", jsonNumber(path.distance)},
                {"point", path.isBackground() ? QJsonValue() : jsonArray(Vec3(path.inWorld.head<3>()))},
                {"new_distance", jsonNumber(path.newDistance)},
                {"landing", jsonArray(path.landing)},
                {"shift", path.landing ? jsonArray(path.shift()) : QJsonValue()},
                {"target", target()},
                {"filled", comparison.count(Gap::None)},
                {"holes", QJsonObject{{"hidden", comparison.count(Gap::Hidden)},
                                      {"outside", comparison.count(Gap::Outside)},
                                      {"cracks", comparison.count(Gap::Crack)}}},
                {"mean_error", jsonNumber(comparison.meanError())}};
    }

private:
    QJsonValue target() const {
        if (!record_.target)
            return {};
        const Vec2i& at = *record_.target;
        return QJsonObject{{"pixel", jsonArray(at)},
                           {"winner", jsonOrigin(record_.warped->originAt(at))},
                           {"rgb", jsonArray(warp::channelsOf(record_.warped->colour(at.x(), at.y())))},
                           {"true_rgb", jsonArray(warp::channelsOf(record_.truth.colour(at.x(), at.y())))}};
    }
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<WarpingSolution>(Record(state, mistakes));
}

} // namespace barylab::warping
