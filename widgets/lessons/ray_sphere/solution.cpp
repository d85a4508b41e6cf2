#include "widgets/lessons/ray_sphere/solution.h"

#include "widgets/parameters/json.h"

namespace barylab::ray_sphere_lesson {
namespace {

using namespace ray_sphere;
constexpr int curveSamples = 96;

CrossSection sectionOf(const State& state) {
    std::vector<Event> events;
    intersect(state.ray, state.sphere, {}, recordInto(events));
    const ClosestPointFound& closest = *firstEvent<ClosestPointFound>(events);
    const Vec3 along = state.ray.direction.stableNormalized();
    Vec3 up = closest.h.stableNormalized();
    if (closest.h.norm() < 1e-9 * state.sphere.radius)
        up = std::abs(along.z()) < 0.9 ? (Vec3::UnitZ() - along.z() * along).normalized()
                                       : along.unitOrthogonal();
    // Up stays up while the ray is dragged past the centre.
    if (up.dot(Vec3(1e-3, 1e-2, 1)) < 0)
        up = -up;
    return {closest.t, up, up.dot(closest.h)};
}

Plot parabolaPlot(const Record& record) {
    Plot plot{.title = Text::tr("f(t) = at² + bt + c, against t"), .x = record.span, .y = {0, 0}};
    const auto addCurve = [&](double from, double to, Ink ink, bool dashed) {
        Plot::Curve curve{{}, ink, {}, dashed};
        for (int i = 0; i <= curveSamples && from < to; ++i) {
            const double t = std::lerp(from, to, 1.0 * i / curveSamples);
            curve.points.emplace_back(t, record.quadraticAt(t));
        }
        plot.curves.push_back(curve);
    };
    const double start = std::clamp(0.0, plot.x.min, plot.x.max);
    addCurve(plot.x.min, start, Ink::Faint, true);
    addCurve(start, plot.x.max, Ink::Ray, false);
    if (start == 0)
        plot.dots.push_back({{0, record.quadraticAt(0)}, Ink::Ray});
    if (const auto* found = record.reached<RootsFound>())
        for (const double t : found->roots)
            plot.dots.push_back({{t, 0}, t < 0 ? Ink::Bad : Ink::Text});
    if (const auto* hit = record.reached<HitFound>())
        plot.cursor = hit->t;
    plot.fitY();
    return plot;
}

/// Both discriminants, as the test itself finds them when the ray is slid across the sphere.
Plot discriminantPlot(const Record& record) {
    const auto& [middle, up, height] = record.section;
    const double reach = std::max(2.3 * record.state.sphere.radius, 1.2 * std::abs(height));
    Plot plot{.title = Text::tr("Δ against the line's distance from C"), .x = {0, reach}, .y = {0, 0}};
    plot.curves = {{"4a(r² − h·h)", Ink::Light, {}}, {"b² − 4ac", Ink::Text, {}, true}};
    for (int i = 0; i <= curveSamples; ++i) {
        const double distance = reach * i / curveSamples;
        const Ray& ray = record.state.ray;
        intersect({ray.origin + (distance - height) * up, ray.direction}, record.state.sphere, {},
                  Overloaded{[&](const ClosestPointFound& e) {
                                 plot.curves[0].points.emplace_back(distance, e.discriminant);
                             },
                             [&](const NaiveDiscriminantFound& e) {
                                 plot.curves[1].points.emplace_back(distance, e.discriminant);
                             },
                             [](const auto& /*other*/) {}});
    }
    plot.cursor = std::abs(height);
    plot.fitY();
    return plot;
}

class RaySphereSolution : public Solution {
public:
    RaySphereSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return static_cast<int>(record_.events.size()); }

    StepKey key(int step) const override {
        const auto* root = std::get_if<RootTested>(&record_.events[step]);
        return {static_cast<int>(record_.events[step].index()), root ? root->index : 0};
    }

    Step step(int step, const Numbers& numbers) const override {
        return explainRaySphere(record_.events, step, numbers);
    }

    QStringList pseudocode() const override { return raySpherePseudocode(); }

    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        const Record seen = record_.upTo(step);
        return seen.isAt<NaiveDiscriminantFound, ClosestPointFound>() ? discriminantPlot(seen)
                                                                      : parabolaPlot(seen);
    }

    void paint(Figure& figure, int step) const override { paintFigure(figure, record_.upTo(step)); }

    QJsonObject result() const override {
        const Result& result = record_.result;
        const auto* hit = record_.reached<HitFound>();
        const auto& tested = *record_.reached<DiscriminantTested>();
        QJsonArray roots;
        for (int i = 0; i < tested.rootCount; ++i)
            roots.append(jsonNumber(result.roots->at(i)));
        return {{"hit", result.hit()},
                {"t", jsonNumber(result.t)},
                {"roots", roots},
                {"reason", std::array{"enters", "touches", "leaves", "behind", "passes"}.at(
                               static_cast<int>(result.outcome))},
                {"discriminant", jsonNumber(tested.discriminant)},
                {"point", hit ? QJsonValue(jsonArray(hit->point)) : QJsonValue()},
                {"normal", hit ? QJsonValue(jsonArray(hit->normal)) : QJsonValue()}};
    }

private:
    Record record_;
};

} // namespace

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given),
      options{mistakes.contains("naive-discriminant") ? Discriminant::Naive : Discriminant::FromClosestPoint,
              mistakes.contains("second-root-ignored") ? SecondRoot::Ignored : SecondRoot::Tried},
      section(sectionOf(given)) {
    result = intersect(state.ray, state.sphere, options, recordInto(events));
    // A sphere too small for the digits of t is given some room all the same.
    const double size =
        std::max(state.sphere.radius, std::abs(section.height) / 2) / state.ray.direction.norm();
    const double half = std::max(size, 1e-13 * std::abs(section.middle));
    span = {section.middle - 1.35 * half, section.middle + 1.35 * half};
    if (std::abs(section.middle) < 6 * half)
        span = {std::min(span.min, -0.3 * half), std::max(span.max, 0.3 * half)};
}

Record Record::upTo(int step) const {
    Record seen = *this;
    seen.finished = step + 1 == std::ssize(events);
    seen.events.resize(step + 1);
    return seen;
}

double Record::quadraticAt(double t) const {
    // Measured from the closest point, since at² + bt + c cancels as b² − 4ac does.
    return state.ray.direction.squaredNorm() * std::pow(t - section.middle, 2) + std::pow(section.height, 2) -
           std::pow(state.sphere.radius, 2);
}

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<RaySphereSolution>(state, mistakes);
}

} // namespace barylab::ray_sphere_lesson
