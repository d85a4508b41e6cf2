#include "widgets/lessons/perspective/solution.h"

#include "widgets/explain/blueprint.h"
#include "widgets/figure/figure.h"
#include "widgets/lesson/moment_solution.h"
#include "widgets/parameters/json.h"

namespace barylab::perspective {
namespace {

Interpolation interpolationFor(const Mistakes& on) {
    return on.contains("screen-linear") ? Interpolation::ScreenLinear
           : on.contains("no-divide")   ? Interpolation::Undivided
           : on.contains("linear-w")    ? Interpolation::LinearW
           : on.contains("ndc-z")       ? Interpolation::NdcZ
                                        : Interpolation::PerspectiveCorrect;
}

std::optional<Probes> probesAt(const Record& record, const Vec2i& pixel) {
    const auto correct = record.view.probe(pixel);
    if (!correct)
        return {};
    return Probes{pixel, *correct, *record.view.probe(pixel, Interpolation::ScreenLinear),
                  record.mistaken() ? *record.view.probe(pixel, record.interpolation) : *correct};
}

class PerspectiveSolution : public MomentSolution<Record> {
public:
    using MomentSolution::MomentSolution;

    StepKey key(int step) const override {
        return {static_cast<int>(record_.moments[step].stage), record_.moments[step].index};
    }
    QImage buffer(int /*step*/) const override {
        return toQImage(record_.mistaken() ? record_.rivalPicture : record_.correctPicture);
    }

    std::shared_ptr<const Blueprint> blueprint() const override {
        return std::make_shared<Blueprint>(blueprintOf(record_));
    }

    QJsonObject result() const override {
        QJsonObject result{{"pixel", QJsonArray{record_.pixel.x(), record_.pixel.y()}},
                           {"covered", record_.at.has_value()}};
        const Probes* at = record_.at ? &*record_.at : nullptr;
        const QJsonValue none;
        result["triangle"] = at ? at->chosen.face : none;
        result["screen_weights"] = at ? jsonArray(at->chosen.fragment.onScreen) : none;
        result["weights"] = at ? jsonArray(at->chosen.corrected) : none;
        result["w"] = at ? jsonNumber(at->chosen.fragment.w) : none;
        result["attribute"] = at ? jsonArray(at->chosen.fragment.attribute) : none;
        result["linear_attribute"] = at ? jsonArray(at->linear.fragment.attribute) : none;
        result["dark"] = at ? at->chosen.fragment.dark : none;
        const mt::Result& hit = record_.hit;
        result["ray"] = at && hit.hit()
                            ? QJsonObject{{"t", *hit.t}, {"u", jsonNumber(hit.u)}, {"v", jsonNumber(hit.v)}}
                            : none;
        return result;
    }
};

} // namespace

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given), pixel(state.pixel.cwiseMin(state.resolution - Vec2i::Ones())),
      interpolation(interpolationFor(mistakes)), view(state.quad, state.fieldOfView, state.resolution),
      correctPicture(view.draw()),
      rivalPicture(view.draw(mistaken() ? interpolation : Interpolation::ScreenLinear)),
      ray(view.rayThrough(pixel)) {
    const int axis = state.axis();
    Vec2i along = pixel;
    for (along[axis] = 0; along[axis] < state.resolution[axis]; ++along[axis])
        if (const auto probes = probesAt(*this, along))
            scanline.push_back(*probes);

    at = probesAt(*this, pixel);
    if (!at) {
        moments = {{Stage::Uncovered}};
        return;
    }
    hit = mt::intersect(ray, face().triangle(), {}, recordInto(rayEvents));
    for (int i = 0; i <= static_cast<int>(Stage::Compare); ++i) {
        const auto stage = static_cast<Stage>(i);
        const auto count = stage == Stage::Project     ? 3
                           : stage == Stage::Intersect ? std::ssize(rayEvents)
                                                       : 1;
        for (int index = 0; index < count; ++index)
            moments.push_back({stage, index});
    }
}

QString rivalName(const Record& record) {
    return record.mistaken() ? Text::tr("With the mistake") : Text::tr("Screen-linear");
}

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<PerspectiveSolution>(Record(state, mistakes));
}

} // namespace barylab::perspective
