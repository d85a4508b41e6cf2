#include "widgets/explain/blueprint.h"
#include "widgets/lessons/zbuffer/panes.h"
#include "widgets/lessons/zbuffer/steps.h"
#include "widgets/parameters/json.h"

namespace barylab::zbuffer {
namespace {

QJsonValue indexOrNull(const std::optional<int>& index) {
    return index ? QJsonValue(*index) : QJsonValue();
}

class ZBufferSolution : public Solution {
public:
    ZBufferSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return record_.stepCount(); }
    StepKey key(int step) const override { return record_.moment(step).key; }
    Step step(int step, const Numbers& numbers) const override {
        return Explainer(record_, record_.moment(step), numbers).step();
    }
    QStringList pseudocode() const override { return pseudocodeOf(record_); }
    std::optional<Plot> plot(int step, const Numbers& numbers) const override {
        return plotOf(record_, record_.moment(step), numbers);
    }
    void paint(Figure& figure, int step) const override {
        paintFigure(figure, record_, record_.moment(step));
    }

    QImage buffer(int step) const override {
        const State& state = record_.state;
        raster::Renderer renderer;
        const Vec2 range = record_.depthRange(renderer);
        return toQImage(
            record_
                .draw(renderer, state.buffer, record_.drawnBy(record_.moment(step)), state.resolution, range)
                .colour);
    }

    std::shared_ptr<const Blueprint> blueprint() const override {
        const State& state = record_.state;
        return std::make_shared<Blueprint>(
            Blueprint{.resolution = state.resolution,
                      .background = backgroundOf(state.scene(), state.world.ownBackground),
                      .sheet =
                          [state, options = record_.options] {
                              return rasterizedSheet(state.scene(), state.camera, options);
                          },
                      .settings = {"buffer=color"}});
    }

    QJsonObject result() const override {
        const history::Result& pixel = record_.result;
        QJsonArray fragments;
        for (const history::DepthTested& fragment : pixel.fragments)
            fragments.append(QJsonObject{{"object", fragment.id.object},
                                         {"triangle", indexOrNull(fragment.id.triangle)},
                                         {"point", jsonArray(fragment.point)},
                                         {"distance", jsonNumber(fragment.distance)},
                                         {"depth", jsonNumber(fragment.incoming)},
                                         {"stored", jsonNumber(fragment.stored)},
                                         {"passed", fragment.passed}});
        const Scene& scene = record_.scene();
        std::optional<Rgb> colour = pixel.intensity;
        if (!colour && record_.state.world.ownBackground)
            colour = scene.white * scene.background;
        const auto memory = raster::bufferMemory(record_.state.resolution, record_.state.depthFormat);
        return {{"color", jsonArray(colour)},
                {"rgb", colour ? QJsonValue(jsonArray(bytesOf(pixel.colour))) : QJsonValue()},
                {"depth", jsonNumber(pixel.depth)},
                {"object", pixel.winner ? QJsonValue(pixel.winner->object) : QJsonValue()},
                {"triangle", indexOrNull(pixel.winner ? pixel.winner->triangle : std::nullopt)},
                {"history", fragments},
                {"memory", QJsonObject{{"color", qint64{memory.colour}}, {"depth", qint64{memory.depth}}}}};
    }

private:
    Record record_;
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<ZBufferSolution>(state, mistakes);
}

} // namespace barylab::zbuffer
