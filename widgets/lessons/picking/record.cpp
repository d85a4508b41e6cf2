#include "widgets/lessons/picking/record.h"

#include "widgets/parameters/json.h"

namespace barylab::picking_lesson {
namespace {

picking::Options optionsFor(const Mistakes& on) {
    using namespace picking;
    return {.search = Search::EveryTriangle,
            .triangleTest = {.sum = on.contains("no-sum-test") ? mt::SumTest::Skipped : mt::SumTest::On},
            .localDirection =
                on.contains("local-distances") ? LocalDirection::Renormalised : LocalDirection::AsTransformed,
            .keep = on.contains("first-hit") ? Keep::FirstHit : Keep::Nearest,
            .screenY = on.contains("y-not-flipped") ? ScreenY::Kept : ScreenY::Flipped};
}

std::vector<Moment> momentsOf(const Record& record) {
    std::vector<Moment> moments;
    const auto add = [&](Stage stage, std::size_t count) {
        for (int i = 0; i < static_cast<int>(count); ++i)
            moments.push_back({stage, i});
    };
    add(Stage::Ndc, record.cast ? 1 : 0);
    add(Stage::Ray, 1);
    add(Stage::Object, record.visits.size());
    add(Stage::Nearest, 1);
    if (record.hit) {
        add(Stage::SurfaceTest, record.sphereTest ? 1 : record.triangleTest.size());
        add(Stage::Point, 1);
        add(Stage::Normal, 1);
        add(Stage::Phong, record.phong->events.size());
    }
    return moments;
}

template <class Vector>
Link::Value linked(const char* key, const Vector& vector) {
    return {key, {vector.begin(), vector.end()}};
}

class PickingSolution : public Solution {
public:
    PickingSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return static_cast<int>(record_.moments.size()); }
    StepKey key(int step) const override {
        const auto [stage, index] = record_.moments[step];
        if (stage == Stage::Phong)
            return {static_cast<int>(stage), record_.phong->key(index)[0], record_.phong->key(index)[1]};
        return {static_cast<int>(stage), stage == Stage::Object ? record_.visits[index].found.object : index};
    }
    Step step(int step, const Numbers& numbers) const override {
        return explain(record_, record_.moments[step], numbers);
    }
    QStringList pseudocode() const override { return pseudocodeFor(record_); }
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        return plotFor(record_, record_.moments[step]);
    }
    void paint(Figure& figure, int step) const override {
        paintFigure(figure, record_, record_.moments[step]);
    }

    QJsonObject result() const override {
        const auto& hit = record_.hit;
        const picking::TriangleHit* triangle = record_.triangle();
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
                {"ndc", record_.cast ? jsonArray(record_.cast->ndc) : null},
                {"ray", QJsonObject{{"origin", jsonArray(record_.ray.origin)},
                                    {"direction", jsonArray(record_.ray.direction)}}},
                {"triangles", static_cast<qint64>(triangleCount(record_.scene()))},
                {"area", jsonNumber(triangleArea(record_.scene()))}};
    }

    std::vector<Link> links() const override {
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

private:
    Record record_;
};

} // namespace

Record::Record(const State& given, const Mistakes& mistakes) : state(given), options(optionsFor(mistakes)) {
    if (!state.hasRay)
        cast = picking::castRay(state.camera, state.pixel, state.resolution, options);
    ray = cast ? cast->inWorld : state.ray;
    hit = picking::pick(scene(), ray, options,
                        Overloaded{[this](const picking::RayLocalised& e) { visits.push_back({e.localRay}); },
                                   [this](const picking::ObjectSearched& e) { visits.back().found = e; },
                                   [](const auto& /*other*/) {}});
    if (hit) {
        Vec3 normal = hit->normal;
        if (hit->triangle) {
            picking::replayTriangleTest(*hit, options, recordInto(triangleTest));
            normal = (hit->front ? 1 : -1) * hit->triangle->blendedNormal;
        } else {
            sphereTest = solveUnitSphere(hit->localRay);
        }
        // Core takes a vector shorter than 1e-19 to have no direction, but a typed ray's may be shorter.
        const Vec3 toEye = ray.direction.norm() < 1e-9 ? Vec3(-ray.direction.normalized()) : -ray.direction;
        phong.emplace(scene(), scene().objects[hit->object].material,
                      phong::SurfacePoint{hit->point, normal, toEye});
    }
    moments = momentsOf(*this);
}

int Record::visitsBy(const Moment& moment) const {
    if (moment.stage == Stage::Object)
        return moment.index + 1;
    return moment.stage < Stage::Object ? 0 : static_cast<int>(visits.size());
}

double Record::reach() const {
    if (hit)
        return (hit->point - ray.origin).norm() / ray.direction.norm();
    const Camera& camera = state.camera;
    return ((camera.target - ray.origin).norm() + viewHeight(camera) / 2) / ray.direction.norm();
}

Triangle2 laidFlat(const Triangle3& triangle) {
    const Vec3 first = triangle[1] - triangle[0];
    const Vec3 second = triangle[2] - triangle[0];
    const Vec3 along = first.normalized();
    return {Vec2(0, 0), Vec2(first.norm(), 0), Vec2(second.dot(along), second.cross(along).norm())};
}

Camera sideView(const State& state) {
    const Record record(state, {});
    const Vec3 end = record.ray.at(record.reach());
    const double span = std::max((end - record.ray.origin).norm(), viewHeight(state.camera));
    const Mat3 axes =
        cameraAxes({.eye = Vec3::Zero(), .target = record.ray.direction, .up = state.camera.up});
    Camera side = homeCamera();
    side.up = state.camera.up;
    side.target = end + 0.3 * span * axes.col(2);
    side.eye = side.target + span * (1.7 * axes.col(0) + 0.55 * side.up.normalized() + axes.col(2));
    for (Vec3* point : {&side.eye, &side.target})
        *point = point->unaryExpr([=](double value) { return roundToHand(value, span / 100); });
    return side;
}

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<PickingSolution>(state, mistakes);
}

} // namespace barylab::picking_lesson
