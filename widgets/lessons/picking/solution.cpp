#include "widgets/lessons/picking/panes.h"
#include "widgets/lessons/picking/steps.h"
#include "widgets/parameters/json.h"

namespace barylab::picking_lesson {
namespace {

template <class Vector>
Link::Value linked(const char* key, const Vector& vector) {
    return {key, {vector.begin(), vector.end()}};
}

Link volumeLink(const Visit& visit) {
    const Link::Value origin = linked("origin", visit.local.localRay.origin);
    const Link::Value direction = linked("direction", visit.local.localRay.direction);
    if (const auto* box = std::get_if<Aabb>(&visit.bound()->shape))
        return {Text::tr("Open this ray and box"),
                "ray-box",
                "three-slabs",
                {origin, direction, linked("min", box->min), linked("max", box->max)}};
    const auto& sphere = std::get<Sphere>(visit.bound()->shape);
    return {Text::tr("Open this ray and sphere"),
            "ray-sphere",
            "two-hits",
            {origin, direction, linked("center", sphere.center), {"radius", {sphere.radius}}}};
}

QJsonObject rayResult(const Ray& ray) {
    return {{"origin", jsonArray(ray.origin)}, {"direction", jsonArray(ray.direction)}};
}

QJsonObject chainResult(const Record& record) {
    using namespace unproject;
    const auto printed = [&](const Mat4& matrix) {
        QJsonArray rows;
        for (int i = 0; i < 4; ++i)
            rows.append(jsonArray(record.openGl() ? Vec4(matrix.row(i)) : Vec4(matrix.col(i))));
        return rows;
    };
    return {{"screen", jsonArray(record.link<ClickPlaced>().point)},
            {"viewport_matrix", printed(record.link<ViewportUndone>().matrix)},
            {"projection_matrix", printed(record.link<ProjectionFound>().matrix)},
            {"view_matrix", printed(record.link<ViewUndone>().matrix)},
            {"view_ray", rayResult(record.link<ProjectionUndone>().ray)}};
}

/// Its stages differ only in how many samples the plot of costs has.
class PickingSolution : public Solution {
public:
    explicit PickingSolution(Record record) : record_(std::move(record)), costs_(costsMeasured()) {}

    int stepCount() const override { return static_cast<int>(record_.moments.size()); }
    StepKey key(int step) const override {
        const Moment& moment = record_.moments[step];
        const int stage = static_cast<int>(moment.stage);
        if (moment.stage == Stage::Phong)
            return {stage, record_.phong->key(moment.index)[0], record_.phong->key(moment.index)[1]};
        if (moment.atObject())
            return {static_cast<int>(Stage::Skipped), moment.index, stage, moment.probe};
        return {stage, moment.index};
    }
    Step step(int step, const Numbers& numbers) const override {
        const Moment& moment = record_.moments[step];
        const auto explain = moment.inChain()              ? explainChain
                             : moment.stage <= Stage::Cost ? explainSearch
                                                           : explainHit;
        return explain(record_, moment, numbers);
    }
    QStringList pseudocode() const override { return Listing(record_).lines; }
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        return plotFor(record_, record_.moments[step], costs_);
    }
    void paint(Figure& figure, int step) const override {
        paintFigure(figure, record_, record_.moments[step]);
    }

    std::optional<double> shareDone() const override {
        if (record_.state.plot == PlotChoice::FollowsSteps || costs_.size() == sampledDetails.size())
            return {};
        return static_cast<double>(costs_.size()) / sampledDetails.size();
    }
    std::shared_ptr<const Solution> nextStage() const override {
        measureNextCost();
        return std::make_shared<PickingSolution>(record_);
    }

    QJsonObject result() const override {
        const auto& hit = record_.hit;
        const picking::TriangleHit* triangle = record_.triangle();
        const Tally tally = record_.tallyAt({Stage::Cost});
        const QJsonValue null;
        return {{"hit", hit.has_value()},
                {"t", hit ? jsonNumber(hit->t) : null},
                {"point", hit ? jsonArray(hit->point) : null},
                {"object", hit ? hit->object : null},
                {"triangle", triangle ? triangle->index : null},
                {"weights", triangle ? jsonArray(triangle->weights) : null},
                {"normal", hit ? jsonArray(hit->normal) : null},
                {"color", hit ? jsonArray(record_.phong->result.intensity) : null},
                {"screen_color",
                 hit ? jsonArray(std::get<phong::Encoded>(record_.phong->events.back()).bytes) : null},
                {"ndc", record_.clicked()
                            ? jsonArray(Vec2(record_.link<unproject::ViewportUndone>().ndc.head<2>()))
                            : null},
                {"chain", record_.clicked() ? chainResult(record_) : null},
                {"tests", QJsonObject{{"volumes", tally.volumes}, {"triangles", tally.triangles}}},
                {"ray", rayResult(record_.ray)},
                {"triangles", static_cast<qint64>(triangleCount(record_.scene()))},
                {"area", jsonNumber(triangleArea(record_.scene()))}};
    }

    std::vector<Link> links() const override { return linksAt(stepCount() - 1); }
    Link linkAt(int index, int step) const override { return linksAt(step).at(index); }

private:
    /// The volume is that of the step's object, or else of the picked one, or else the first.
    std::vector<Link> linksAt(int step) const {
        if (record_.state.until == Until::Ray)
            return {};
        std::vector<Link> links = triangleLinks();
        const Moment& moment = record_.moments[step];
        const int wanted = moment.atObject() ? moment.index : record_.hit ? record_.hit->object : 0;
        const auto visit = record_.visits[wanted].bound()
                               ? record_.visits.begin() + wanted
                               : std::ranges::find_if(record_.visits, &Visit::bound);
        if (visit != record_.visits.end())
            links.push_back(volumeLink(*visit));
        return links;
    }

    std::vector<Link> triangleLinks() const {
        const picking::TriangleHit* triangle = record_.triangle();
        if (!triangle)
            return {};
        const Triangle3& v = triangle->vertices;
        const Triangle2 flat = laidFlat(v);
        return {{Text::tr("Open this triangle and point"),
                 "triangle",
                 "areas",
                 {linked("a", flat[0]), linked("b", flat[1]), linked("c", flat[2]),
                  linked("p", interpolate(triangle->weights, flat))}},
                {Text::tr("Open this ray and triangle"),
                 "moller-trumbore",
                 "hit",
                 {linked("origin", record_.ray.origin), linked("direction", record_.ray.direction),
                  linked("v0", v[0]), linked("v1", v[1]), linked("v2", v[2])}}};
    }

    Record record_;
    std::vector<CostSample> costs_;
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<PickingSolution>(Record(state, mistakes));
}

} // namespace barylab::picking_lesson
