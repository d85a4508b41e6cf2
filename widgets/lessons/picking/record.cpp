#include "widgets/lessons/picking/record.h"

#include "widgets/figure/interaction.h"

namespace barylab::picking_lesson {
namespace {

unproject::Options castingFor(const State& state, const Mistakes& on) {
    using namespace unproject;
    return {state.convention, on.contains("y-not-flipped") ? ScreenY::Kept : ScreenY::Flipped,
            on.contains("aspect-left-out") ? Aspect::LeftOut
            : on.contains("aspect-on-y")   ? Aspect::OnYToo
                                           : Aspect::OnX};
}

picking::Options optionsFor(const State& state, const Mistakes& on) {
    using namespace picking;
    // Volumes hold triangles, and would cut the parallelograms off.
    const bool parallelograms = on.contains("no-sum-test");
    return {.search = parallelograms ? Search::EveryTriangle : state.search,
            .triangleTest = {.sum = parallelograms ? mt::SumTest::Skipped : mt::SumTest::On},
            .localDirection = on.contains("local-distances")      ? LocalDirection::Renormalised
                              : on.contains("direction-as-point") ? LocalDirection::AsPoint
                                                                  : LocalDirection::AsTransformed,
            .worldRay = on.contains("ray-overwritten") ? WorldRay::Overwritten : WorldRay::Kept,
            .keep = on.contains("first-hit")       ? Keep::FirstHit
                    : on.contains("nearest-reset") ? Keep::LastObject
                                                   : Keep::Nearest};
}

void addVisit(std::vector<Moment>& moments, const Visit& visit, int index) {
    moments.push_back({visit.shown ? Stage::Local : Stage::Skipped, index});
    for (int probe = 0; probe < std::ssize(visit.probes); ++probe)
        moments.push_back({Stage::Probe, index, probe});
    if (visit.shown && !visit.rejected())
        moments.push_back({Stage::Object, index});
}

std::vector<Moment> momentsOf(const Record& record) {
    std::vector<Moment> moments;
    const auto add = [&](Stage stage, std::size_t count) {
        for (int i = 0; i < static_cast<int>(count); ++i)
            moments.push_back({stage, i});
    };
    for (const Stage stage : {Stage::Click, Stage::Viewport, Stage::Ndc, Stage::Projection, Stage::Window,
                              Stage::ViewRay, Stage::ViewMatrix})
        add(stage, record.clicked() && (stage != Stage::Window || record.perspective()) ? 1 : 0);
    add(Stage::Ray, 1);
    if (record.state.until == Until::Ray)
        return moments;

    for (int i = 0; i < std::ssize(record.visits); ++i)
        addVisit(moments, record.visits[i], i);
    add(Stage::Nearest, 1);
    add(Stage::Cost, record.hit || record.state.until == Until::Hit ? 1 : 0);
    if (record.hit && record.state.until == Until::Colour) {
        add(Stage::SurfaceTest, record.sphereTest ? 1 : record.triangleTest.size());
        add(Stage::Point, 1);
        add(Stage::Normal, 1);
        add(Stage::Phong, record.phong->events.size());
    }
    return moments;
}

} // namespace

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given), lens(state.lens()), casting(castingFor(state, mistakes)),
      options(optionsFor(state, mistakes)), ray(state.ray) {
    if (!state.hasRay) {
        ray = unproject::castRay(lens, state.screen(), state.pixel, casting, recordInto(chain));
        unproject::castRay(
            lens, state.screen(), state.pixel, {},
            Overloaded{[this](const unproject::ViewportUndone& e) { clickNdc = e.ndc.head<2>(); },
                       [](const auto& /*other*/) {}});
    }
    hit = picking::pick(scene(), ray, options, VisitRecorder(visits));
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
                      phong::SurfacePoint{hit->point, normal, toEye,
                                          texelAt(scene(), hit->id(), hit->point,
                                                  hit->triangle ? hit->triangle->weights : Vec3::Zero())});
    }
    moments = momentsOf(*this);
}

bool Record::bendsRay() const {
    return options.localDirection == picking::LocalDirection::AsPoint ||
           options.worldRay == picking::WorldRay::Overwritten;
}

bool Record::strays() const {
    return bendsRay() || casting.screenY != unproject::ScreenY::Flipped ||
           casting.aspect != unproject::Aspect::OnX;
}

int Record::visitsBy(const Moment& moment) const {
    if (!moment.atObject())
        return moment.inChain() ? 0 : static_cast<int>(visits.size());
    const bool over =
        moment.stage == Stage::Probe ? visits[moment.index].rejected() : moment.stage != Stage::Local;
    return moment.index + (over ? 1 : 0);
}

Tally Record::tallyAt(const Moment& moment) const {
    if (moment.stage == Stage::Probe)
        return visits[moment.index].probes[moment.probe].tally;
    const int over = visitsBy(moment);
    return over > 0 ? visits[over - 1].after : Tally();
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

} // namespace barylab::picking_lesson
