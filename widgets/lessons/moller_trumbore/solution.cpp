#include "widgets/lessons/moller_trumbore/solution.h"

#include "widgets/parameters/json.h"

namespace barylab::moller_trumbore {
namespace {

Run runOn(const Ray& ray, const Triangle3& triangle, const mt::Options& options) {
    Run run;
    run.result = mt::intersect(ray, triangle, options, recordInto(run.events));
    return run;
}

QString reasonId(mt::Exit exit) {
    return std::array{"hit", "degenerate", "parallel", "back-face", "u-out", "v-out", "sum-out", "behind"}.at(
        static_cast<int>(exit));
}

Step neighbourStep(const Record& record, const Numbers& n) {
    const auto line = [&](const char* name, const mt::Result& result) {
        Equation equation(math(name));
        if (result.v)
            equation.then(":", math("1 − @bu − @cv")).is(n.decimal(result.weights()[0]));
        return equation.verdict(result.hit(), outcomeOf(result.exit));
    };
    const mt::Result& first = record.main.result;
    const mt::Result& second = record.neighbour->result;
    const auto justMissed = [](const mt::Result& result) {
        return result.v && *result.u + *result.v > 1 && *result.u + *result.v < 1 + 1e-12;
    };
    QString text = Text::tr(
        "On the shared edge 1 − u − v is zero for both triangles. At least one of them must report the hit.");
    if (justMissed(first) && justMissed(second))
        text = first.hit() || second.hit()
                   ? Text::tr("Rounding has put it just past the limit, so the limit is widened by that "
                              "error and no ray slips through an edge.")
                   : Text::tr("Rounding has put the ray just outside both triangles, so it leaks through the "
                              "surface.");
    return {Text::tr("Both sides of the shared edge"),
            text,
            {line("V_0V_1V_2", first), line("V_3V_2V_1", second)},
            11};
}

class RayTriangleSolution : public Solution {
public:
    RayTriangleSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return record_.stepCount(); }

    StepKey key(int step) const override {
        if (step != record_.eventAt(step))
            return {1};
        const mt::Event& event = record_.main.events[step];
        const auto* edge = std::get_if<mt::EdgeFound>(&event);
        return {0, static_cast<int>(event.index()), edge ? edge->index : 0};
    }

    Step step(int step, const Numbers& numbers) const override {
        if (step != record_.eventAt(step))
            return neighbourStep(record_, numbers);
        return explainRayTriangle(record_.main.events, step, record_.state.notation, numbers);
    }

    QStringList pseudocode() const override { return rayTrianglePseudocode(record_.state.notation); }

    /// The ray's height over the plane, which is zero at t.
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        const auto& [v0, v1, v2] = record_.state.vertices;
        const Ray& ray = record_.state.ray;
        const Vec3 normal = (v1 - v0).cross(v2 - v0).stableNormalized();
        const auto* found = reachedEvent<mt::TFound>(record_.main.events, step);
        const double reach = std::max(1.0, (v0 - ray.origin).norm() / ray.direction.norm());
        const double t = found ? found->t : 0;
        Plot plot{.title = Text::tr("The ray's height over the plane, against t"),
                  .x = {std::min(-0.4 * reach, 1.4 * t), std::max(1.4 * reach, 1.4 * t)},
                  .y = {0, 0}};
        const auto at = [&](double time) { return QPointF(time, normal.dot(ray.at(time) - v0)); };
        plot.curves = {{{}, Ink::Faint, {at(plot.x.min), at(0)}, true},
                       {{}, Ink::Ray, {at(0), at(plot.x.max)}}};
        plot.dots = {{at(0), Ink::Ray}};
        if (found) {
            plot.cursor = t;
            plot.dots.push_back({{t, 0}, t < 0 ? Ink::Bad : Ink::Text});
        }
        plot.fitY();
        return plot;
    }

    void paint(Figure& figure, int step) const override { paintFigure(figure, record_, step); }

    QJsonObject result() const override {
        const mt::Result& result = record_.main.result;
        const auto* hit = firstEvent<mt::HitFound>(record_.main.events);
        const auto* facing = firstEvent<mt::FacingTested>(record_.main.events);
        return {
            {"hit", result.hit()},
            {"t", jsonNumber(result.hit() ? result.t : std::nullopt)},
            {"u", jsonNumber(result.u)},
            {"v", jsonNumber(result.v)},
            {"reason", reasonId(result.exit)},
            {"det", jsonNumber(firstEvent<mt::DeterminantFound>(record_.main.events)->det)},
            {"front", facing ? QJsonValue(facing->front) : QJsonValue()},
            {"point", hit ? QJsonValue(jsonArray(hit->point)) : QJsonValue()},
            {"neighbor_hit", record_.neighbour ? QJsonValue(record_.neighbour->result.hit()) : QJsonValue()}};
    }

private:
    Record record_;
};

} // namespace

Record::Record(const State& given, const Mistakes& mistakes) : state(given) {
    using namespace mt;
    options = {state.cull,
               mistakes.contains("absolute-epsilon") ? ParallelTest::AbsoluteEpsilon : ParallelTest::Relative,
               state.epsilon,
               mistakes.contains("strict-comparisons") ? EdgeTest::Strict : EdgeTest::Widened,
               mistakes.contains("no-sum-test") ? SumTest::Skipped : SumTest::On,
               mistakes.contains("no-t-test") ? BehindTest::Skipped : BehindTest::On};
    main = runOn(state.ray, state.vertices, options);
    if (state.hasNeighbour)
        neighbour = runOn(state.ray, {state.v3, state.vertices[2], state.vertices[1]}, options);
}

QString outcomeOf(mt::Exit exit) {
    switch (exit) {
    case mt::Exit::Hit: return Text::tr("a hit");
    case mt::Exit::Degenerate: return Text::tr("no triangle");
    case mt::Exit::Parallel: return Text::tr("parallel: a miss");
    case mt::Exit::BackFace: return Text::tr("back: culled");
    case mt::Exit::Behind: return Text::tr("behind: a miss");
    default: return Text::tr("outside: a miss");
    }
}

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<RayTriangleSolution>(state, mistakes);
}

} // namespace barylab::moller_trumbore
