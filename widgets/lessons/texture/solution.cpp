#include "widgets/explain/blueprint.h"
#include "widgets/lesson/moment_solution.h"
#include "widgets/lessons/texture/panes.h"
#include "widgets/parameters/json.h"

namespace barylab::texture {
namespace {

QJsonArray texelsJson(const TextureLookup& lookup) {
    QJsonArray texels;
    const auto add = [&](const LevelLookup& level) {
        for (int i = 0; i < level.count; ++i)
            texels.append(QJsonObject{{"level", level.level},
                                      {"texel", jsonArray(level.texels[i])},
                                      {"share", jsonNumber(level.shares[i])},
                                      {"color", jsonArray(level.colours[i])}});
    };
    add(lookup.fine);
    if (lookup.coarse)
        add(*lookup.coarse);
    return texels;
}

class TextureSolution : public MomentSolution<Record> {
public:
    using MomentSolution::MomentSolution;

    StepKey key(int step) const override {
        return {static_cast<int>(record_.moments[step].stage), record_.moments[step].index};
    }
    QImage buffer(int /*step*/) const override {
        return toQImage(record_.forward() ? record_.pictures->forward : record_.pictures->inverse);
    }

    std::shared_ptr<const Blueprint> blueprint() const override {
        return std::make_shared<Blueprint>(blueprintOf(record_));
    }

    QJsonObject result() const override {
        const Record& r = record_;
        const QJsonValue none;
        QJsonObject result{{"pixel", jsonArray(r.pixel)},
                           {"covered", r.pixel && r.view().covers(*r.pixel)},
                           {"texture_size", jsonArray(r.texture().size())}};
        result["point"] =
            r.landing ? QJsonObject{{"uv", jsonArray(r.landing->uv)},
                                    {"position", jsonArray(r.landing->position)},
                                    {"screen", r.landing->pixel ? jsonArray(r.landing->screen) : none}}
                      : none;
        result["arrivals"] = r.forward() && r.pixel ? r.splat().arrivals : none;
        result["holes"] = r.forward() ? r.pictures->holes : none;
        result["triangle"] = r.fragment ? r.fragment->triangle : none;
        result["weights"] = r.fragment ? jsonArray(r.fragment->centre.weights) : none;
        result["footprint"] = r.fragment ? QJsonArray{jsonArray(r.fragment->footprint().right),
                                                      jsonArray(r.fragment->footprint().down)}
                                         : none;
        const TextureLookup* lookup = r.dressed ? &r.dressed->lookup : nullptr;
        result["uv"] = lookup ? jsonArray(lookup->uv) : none;
        result["level"] = lookup && lookup->choice ? jsonNumber(lookup->choice->level) : none;
        result["texels"] = lookup ? texelsJson(*lookup) : none;
        result["texture_color"] = lookup ? jsonArray(lookup->colour) : none;
        result["normal"] = r.phong ? jsonArray(firstEvent<phong::NormalFound>(r.phong->events)->n) : none;
        result["color"] = r.phong ? jsonArray(r.phong->result.intensity) : none;
        return result;
    }
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<TextureSolution>(Record(state, mistakes));
}

} // namespace barylab::texture
