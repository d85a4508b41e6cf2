#include "widgets/lessons/shadows/record.h"

#include "widgets/style/progress.h"

namespace barylab::shadows {
namespace {

constexpr double excessiveBias = 20;

struct ViewSubject {
    Scene scene;
    Camera camera;
    shadow::Options options;
    Vec2i resolution;
    int light, mapSize;

    bool operator==(const ViewSubject&) const = default;
};

QImage drawView(const shadow::World& world, const Camera& camera, const Vec2i& size,
                const shadow::Options& options) {
    return toQImage(shadow::render(world, {camera, size}, options, ProgressScope::report));
}

/// Moving the pixel or the camera leaves the shadow map as it is.
std::shared_ptr<const shadow::World> worldOf(const State& s) {
    static Recent<std::tuple<Scene, int, int>, std::shared_ptr<const shadow::World>> kept;
    return kept.get({s.scene(), s.light(), s.mapSize},
                    [&] { return std::make_shared<shadow::World>(s.scene(), s.light(), s.mapSize); });
}

} // namespace

Record::Record(State given, const Mistakes& mistakes)
    : state(std::move(given)), options(state.options), world(worldOf(state)) {
    if (mistakes.contains("no-bias"))
        options.bias = 0;
    if (mistakes.contains("too-much-bias"))
        options.bias += excessiveBias;
    if (mistakes.contains("no-offset"))
        options.offset = raytrace::Offset::None;
    if (mistakes.contains("past-the-light"))
        options.reach = shadow::Reach::Endless;

    const whitted::Screen screen(state.camera, state.resolution);
    for (const shadow::Method method : {shadow::Method::Map, shadow::Method::Ray, shadow::Method::Area}) {
        if (method == shadow::Method::Area && !isArea())
            continue;
        shadow::Options tried = options;
        tried.method = method;
        const Overloaded keep{[&](const shadow::PointFound& e) { point = e; },
                              [&](const shadow::LookUp& e) { lookUp = e; },
                              [&](const shadow::RayTested& e) {
                                  if (method == shadow::Method::Area)
                                      samples.push_back(e);
                                  else
                                      ray = e;
                              },
                              [&](const shadow::SamplesCounted& e) { count = e; }};
        const shadow::Pixel shaded = shadow::shadePixel(
            *world, screen, state.pixel, tried, [&](const shadow::Event& event) { std::visit(keep, event); });
        if (method == options.method)
            pixel = shaded;
    }

    const auto add = [this](bool wanted, std::initializer_list<Stage> stages) {
        for (const Stage stage : stages)
            if (wanted)
                moments.push_back({stage});
    };
    add(point.has_value(), {Stage::Point, Stage::Facing});
    add(lookUp.has_value(), {Stage::DrawMap, Stage::ToLight, Stage::Texel, Stage::Bias, Stage::Compare});
    add(ray.has_value(), {Stage::Aim, Stage::Cast});
    for (int i = 0; i < std::ssize(samples); ++i)
        moments.push_back({Stage::Sample, i});
    add(count.has_value(), {Stage::Count});
    add(count && count->penumbra && count->lit > 0, {Stage::Width});
    add(true, {Stage::Colour});
}

QImage Record::buffer() const {
    return drawView(*world, state.camera, state.resolution, options);
}

SlowPicture Record::view(QSize wanted) const {
    const ViewSubject subject{state.scene(),    state.camera,  options,
                              state.resolution, state.light(), state.mapSize};
    return {Values::of(subject), [subject, wanted, shown = world, kept = keptView](QSize size) {
                const QSize full(subject.resolution.x(), subject.resolution.y());
                const auto draw = [&](QSize at) {
                    return drawView(*shown, subject.camera, {at.width(), at.height()}, subject.options);
                };
                // A thumbnail could show few of the buffer's own pixels.
                if (size.width() < full.width() && (size != wanted || 4 * size.width() < full.width()))
                    return draw(size);
                return kept->get(full, [&] { return draw(full); })
                    .scaled(size, Qt::IgnoreAspectRatio,
                            size.width() < 3 * full.width() ? Qt::SmoothTransformation
                                                            : Qt::FastTransformation);
            }};
}

std::pair<int, int> Record::plottedColumns() const {
    const int reach = std::max(1, state.resolution.x() / 8);
    return {std::max(0, state.pixel.x() - reach),
            std::min(state.resolution.x() - 1, state.pixel.x() + reach)};
}

std::span<const shadow::RayTested> Record::raysAt(const Moment& moment) const {
    if (!ray || moment.stage < Stage::Aim)
        return {};
    if (moment.stage == Stage::Sample)
        return std::span(samples).first(moment.sample + 1);
    return isArea() && moment.stage > Stage::Sample ? std::span(samples) : std::span(&*ray, 1);
}

Vec3 Record::endOf(const shadow::RayTested& tested) const {
    return isLamp()
               ? tested.target
               : Vec3(tested.ray.origin + 0.6 * viewHeight(state.camera) * tested.ray.direction.normalized());
}

QString verdictOf(bool lit) {
    return lit ? Text::tr("lit") : Text::tr("in shadow");
}

} // namespace barylab::shadows
