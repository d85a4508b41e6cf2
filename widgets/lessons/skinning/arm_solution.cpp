#include "widgets/lessons/skinning/arm.h"
#include "widgets/parameters/json.h"

namespace barylab::skinning {
namespace {

Plot weightPlot(const ArmRecord& record, bool normalised) {
    Plot plot{.title = normalised ? Text::tr("Weights along the limb") : Text::tr("Influence along the limb"),
              .x = {0, skin::armLength},
              .y = {0, 1},
              .curves = {{{}, Ink::Muted, {}, true}},
              .cursor = skin::ringPlace(record.state.ring)};
    for (int bone = 0; bone < skin::boneCount; ++bone)
        plot.curves.push_back({{}, vertexInk(bone)});
    for (int ring = 0; ring < RingSurface::rings; ++ring) {
        const double x = skin::ringPlace(ring);
        const Vec3 values = normalised ? record.ringWeights[ring] : skin::influencesAt(record.state.ramps, x);
        plot.curves[0].points.emplace_back(x, values.sum());
        for (int bone = 0; bone < skin::boneCount; ++bone) {
            plot.curves[bone + 1].points.emplace_back(x, values[bone]);
            if (ring == record.state.ring)
                plot.dots.push_back({{x, values[bone]}, vertexInk(bone)});
        }
    }
    plot.fitY();
    return plot;
}

Plot thicknessPlot(const ArmRecord& record) {
    const double chosen = skin::ringPlace(record.state.ring);
    Plot plot{.title = Text::tr("Narrowest r′/r along the limb"),
              .x = {0, skin::armLength},
              .y = {0, 1},
              .curves = {{{}, Ink::Accent}},
              .dots = {{{chosen, record.sectionAt(record.state.ring).narrowest}, Ink::Accent}},
              .cursor = chosen};
    for (int ring = 0; ring < RingSurface::rings; ++ring)
        plot.curves[0].points.emplace_back(skin::ringPlace(ring), record.sectionAt(ring).narrowest);
    plot.fitY();
    return plot;
}

class ArmSolution : public Solution {
public:
    ArmSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return static_cast<int>(record_.events.size()); }

    StepKey key(int step) const override {
        const skin::Event& event = record_.events[step];
        const int kind = static_cast<int>(event.index());
        if (const auto* carried = std::get_if<skin::Carried>(&event))
            return {kind, carried->bone, carried->first ? 0 : 1};
        const auto* posed = std::get_if<skin::BonePosed>(&event);
        return {kind, posed ? posed->bone : 0};
    }

    Step step(int step, const Numbers& numbers) const override { return armStep(record_, step, numbers); }

    QStringList pseudocode() const override {
        return {Text::tr("f ← influences at v.x"),
                "w ← f / sum(f)",
                Text::tr("for each bone i:"),
                "  Mi ← Mparent · Li",
                Text::tr("for each wi ≠ 0:"),
                "  u ← Bi⁻¹ · v",
                "  vi ← Mi · u",
                "v′ ← sum(wi · vi)"};
    }

    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        if (std::holds_alternative<skin::Measured>(record_.events[step]))
            return thicknessPlot(record_);
        return weightPlot(record_, step > 0);
    }

    void paint(Figure& figure, int step) const override { paintArm(figure, record_, step); }

    QJsonObject result() const override {
        const skin::Blended& blended = record_.blended();
        QJsonArray positions;
        for (int bone = 0; bone < skin::boneCount; ++bone)
            positions.append(blended.weights[bone] != 0 ? jsonArray(blended.positions[bone]) : QJsonValue());
        const skin::Ellipse section = record_.sectionAt(record_.state.ring);
        return {{"weights", jsonArray(blended.weights)},
                {"positions", positions},
                {"position", jsonArray(blended.position)},
                {"bind_position", jsonArray(record_.bindVertex())},
                {"radius_ratio", jsonNumber(record_.measured.ratio)},
                {"section", jsonArray(Vec2(section.widest, section.narrowest))},
                {"volume", jsonNumber(enclosedVolume(record_.surface))},
                {"largest_move", jsonNumber(largestMove(skin::bindSurface(), record_.surface))}};
    }

private:
    ArmRecord record_;
};

} // namespace

ArmRecord::ArmRecord(const State& given, const Mistakes& mistakes) : state(given) {
    if (mistakes.contains("unnormalised"))
        options.weights = skin::Weights::AsPainted;
    if (mistakes.contains("no-inverse-bind"))
        options.inverseBind = skin::InverseBind::Skipped;
    if (mistakes.contains("inverse-bind-last"))
        options.inverseBind = skin::InverseBind::AppliedLast;

    const Vec3 weights = skin::weightsAt(state.ramps, bindVertex().x(), options, recordInto(events));
    skeleton = skin::posed(state.pose, [&](const skin::BonePosed& posed) {
        // A bone matters to the vertex only if it has weight, or carries one that has.
        if (!weights.tail(skin::boneCount - posed.bone).isZero(0))
            events.emplace_back(posed);
    });
    skin::skinVertex(skeleton, bindVertex(), weights, options, recordInto(events));
    measured = skin::measureVertex(skeleton, bindVertex(), weights, options);
    if (state.measure)
        events.emplace_back(measured);

    surface = skin::skinned(skeleton, state.ramps, options);
    for (int ring = 0; ring < RingSurface::rings; ++ring)
        ringWeights.push_back(skin::weightsAt(state.ramps, skin::ringPlace(ring), options));
}

QString boneName(int bone) {
    return std::array{Text::tr("Upper arm"), Text::tr("Forearm"), Text::tr("Hand")}.at(bone);
}

std::shared_ptr<const Solution> solveArm(const State& state, const Mistakes& mistakes) {
    return std::make_shared<ArmSolution>(state, mistakes);
}

} // namespace barylab::skinning
