#include "widgets/lesson/moment_solution.h"
#include "widgets/lessons/shadows/record.h"
#include "widgets/parameters/json.h"

namespace barylab::shadows {
namespace {

class ShadowsSolution : public MomentSolution<Record> {
public:
    using MomentSolution::MomentSolution;

    StepKey key(int step) const override {
        return {static_cast<int>(record_.moments[step].stage), record_.moments[step].sample};
    }
    QImage buffer(int /*step*/) const override { return record_.buffer(); }

    QJsonObject result() const override {
        const auto null = QJsonValue();
        QJsonObject all{{"color", jsonArray(record_.pixel.colour)},
                        {"rgb", jsonArray(record_.pixel.encoded.bytes)},
                        {"visibility", jsonNumber(record_.pixel.visibility)},
                        {"object", null},
                        {"point", null},
                        {"map", null},
                        {"ray", null},
                        {"area", null}};
        if (const auto& e = record_.point) {
            all["object"] = e->hit.object;
            all["point"] = jsonArray(e->hit.point);
        }
        if (const auto& e = record_.lookUp)
            all["map"] = QJsonObject{{"lit", e->lit},
                                     {"faces", record_.world->map.faceCount()},
                                     {"texel", jsonArray(e->texel)},
                                     {"distance", jsonNumber(e->distance)},
                                     {"stored", jsonNumber(e->stored)},
                                     {"bias", jsonNumber(e->bias)}};
        if (const auto& e = record_.ray)
            all["ray"] = QJsonObject{{"lit", e->lit},
                                     {"origin", jsonArray(e->ray.origin)},
                                     {"t", e->hit ? jsonNumber(e->hit->t) : null},
                                     {"object", e->hit ? QJsonValue(e->hit->object) : null}};
        if (const auto& e = record_.count)
            all["area"] =
                QJsonObject{{"lit", e->lit}, {"samples", e->all}, {"penumbra", jsonNumber(e->penumbra)}};
        return all;
    }
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<ShadowsSolution>(Record(state, mistakes));
}

} // namespace barylab::shadows
