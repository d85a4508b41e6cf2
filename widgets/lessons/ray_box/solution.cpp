#include "widgets/lessons/ray_box/solution.h"

#include "widgets/parameters/json.h"

namespace barylab::ray_box_lesson {
namespace {

using namespace ray_box;

/// The box's corners, and the ray's handles and crossings unless they are so far off that the box would be a
/// speck.
std::vector<Vec3> landmarksOf(const Record& record) {
    const Eigen::AlignedBox3d box(record.box.min, record.box.max);
    std::vector<Vec3> points(8);
    for (int i = 0; i < 8; ++i)
        points[i] = box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(i));
    std::vector<double> times{0, 1};
    for (const Event& event : record.events)
        if (const auto* crossed = std::get_if<SlabCrossed>(&event))
            times.insert(times.end(), {crossed->atMin, crossed->atMax});
    const double diagonal = box.diagonal().norm();
    const double crossingReach = record.state.dimensions == Dimensions::Two ? 1.4 : 0.9;
    for (std::size_t i = 0; i < times.size(); ++i)
        if (const Vec3 point = record.ray.at(times[i]);
            (point - box.center()).norm() <= (i < 2 ? 5 : crossingReach) * diagonal ||
            (diagonal == 0 && i < 2))
            points.push_back(point);
    return points;
}

Range spanOf(const Record& record) {
    const Ray& ray = record.ray;
    const Vec3 center = (record.box.min + record.box.max) / 2;
    const double diagonal = (record.box.max - record.box.min).norm();
    const double limit = 2 * (diagonal + (center - ray.origin).norm()) / ray.direction.norm();
    // The ray's passage by the box, even if it crosses no plane before the test ends.
    const double middle = ray.direction.dot(center - ray.origin) / ray.direction.squaredNorm();
    Range span{std::min(0.0, middle), std::max(0.0, middle)};
    for (const Event& event : record.events)
        if (const auto* crossed = std::get_if<SlabCrossed>(&event))
            for (const double t : {crossed->atMin, crossed->atMax})
                if (std::abs(t) <= limit)
                    span = {std::min(span.min, t), std::max(span.max, t)};
    const double margin = span.max > span.min ? 0.13 * (span.max - span.min) : 1;
    return {span.min - margin, span.max + margin};
}

class RayBoxSolution : public Solution {
public:
    RayBoxSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return static_cast<int>(record_.events.size()); }

    StepKey key(int step) const override {
        const Event& event = record_.events[step];
        return {slabOf(event).value_or(step == 0 ? -1 : 3), static_cast<int>(event.index())};
    }

    Step step(int step, const Numbers& numbers) const override {
        return explainRayBox(record_.events, step, numbers);
    }

    QStringList pseudocode() const override { return rayBoxPseudocode(); }

    /// The ray is in the box while all its lines are between 0 and 1.
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        const Record seen = record_.upTo(step);
        const auto& [min, max] = seen.box;
        Plot plot{.title = Text::tr("Across each slab, from 0 to 1, against t"),
                  .x = seen.span,
                  .y = {-0.75, 1.75}};
        plot.curves = {{{}, Ink::Faint, {{plot.x.min, 1}, {plot.x.max, 1}}, true}};
        for (int axis = 0; axis < seen.state.axes(); ++axis) {
            if (min[axis] == max[axis])
                continue;
            const auto at = [&](double t) {
                return QPointF(t, (seen.ray.at(t)[axis] - min[axis]) / (max[axis] - min[axis]));
            };
            plot.curves.push_back({axisName(axis), vertexInk(axis), {at(plot.x.min), at(plot.x.max)}});
            if (const auto crossed = seen.slab(axis).crossed) {
                plot.dots.push_back({{crossed->atMin, 0}, vertexInk(axis)});
                plot.dots.push_back({{crossed->atMax, 1}, vertexInk(axis)});
            }
        }
        if (seen.hit())
            plot.cursor = seen.hit()->t;
        return plot;
    }

    void paint(Figure& figure, int step) const override { paintFigure(figure, record_.upTo(step)); }

    QJsonObject result() const override {
        const Result& result = record_.result;
        const HitFound* hit = record_.hit();
        const auto shared = record_.shared();
        const auto ofHit = [&](Vec3 HitFound::*member) {
            return hit ? QJsonValue(jsonArray((hit->*member).head(record_.state.axes()))) : QJsonValue();
        };
        constexpr std::array reasons{"enters", "leaves", "behind", "no-overlap", "beside-slab", "undefined"};
        return {{"hit", result.hit()},
                {"t", jsonNumber(result.t)},
                {"reason", reasons.at(static_cast<int>(result.outcome))},
                {"t_enter", shared ? jsonNumber(shared->enter) : QJsonValue()},
                {"t_exit", shared ? jsonNumber(shared->exit) : QJsonValue()},
                {"point", ofHit(&HitFound::point)},
                {"normal", ofHit(&HitFound::normal)}};
    }

private:
    Record record_;
};

} // namespace

Record::Record(const State& given, const Mistakes& mistakes) : state(given), ray(given.ray), box(given.box) {
    if (state.dimensions == Dimensions::Two)
        ray.origin.z() = ray.direction.z() = box.min.z() = box.max.z() = 0;
    const Options options{state.axes(), mistakes.contains("no-swap") ? Swap::Never : Swap::WhenReversed,
                          mistakes.contains("zero-times-infinity") ? ZeroDirection::Unhandled
                                                                   : ZeroDirection::Handled};
    result = intersect(ray, box, options, recordInto(events));
    span = spanOf(*this);
    landmarks = landmarksOf(*this);
}

Record Record::upTo(int step) const {
    Record seen = *this;
    seen.finished = step + 1 == std::ssize(events);
    seen.events.resize(step + 1);
    return seen;
}

Slab Record::slab(int axis) const {
    Slab known;
    for (const Event& event : events)
        if (slabOf(event) == axis)
            std::visit(Overloaded{[&](const SlabParallel& e) { known.parallelInside = e.inside; },
                                  [&](const SlabCrossed& e) { known.crossed = e; },
                                  [&](const SlabOrdered& e) { known.interval = e.slab; },
                                  [](const auto& /*other*/) {}},
                       event);
    return known;
}

std::optional<Interval> Record::shared() const {
    std::optional<Interval> last;
    for (const Event& event : events)
        if (const auto* narrowed = std::get_if<Narrowed>(&event))
            last = narrowed->after;
    return finished && result.outcome == Outcome::BesideSlab ? std::nullopt : last;
}

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<RayBoxSolution>(state, mistakes);
}

} // namespace barylab::ray_box_lesson
