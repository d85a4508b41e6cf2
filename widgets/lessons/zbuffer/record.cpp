#include "widgets/lessons/zbuffer/record.h"

#include "core/raster/views.h"

namespace barylab::zbuffer {
namespace {

/// The first number of a step's key.
enum Phase { Drawing, Surfaces, Sampling, Fragments, Choosing, Lighting, Ending };

raster::RenderOptions optionsFor(const State& s, const Mistakes& on) {
    using namespace raster;
    RenderOptions options{.transparentBackground = !s.world.ownBackground,
                          .culling = s.cullBackFaces ? Culling::Back : Culling::None,
                          .depth = {s.convention},
                          .depthFormat = s.depthFormat,
                          .shading = s.shading};
    if (on.contains("no-near-clipping"))
        options.nearClipping = NearClipping::Skipped;
    if (on.contains("reversed-culling"))
        options.culling = Culling::Front;
    if (on.contains("reversed-depth-test"))
        options.depth = {s.convention, DepthTest::Reversed, DepthClear::Nearest};
    if (on.contains("painters-order"))
        options.depth.test = DepthTest::Off;
    return options;
}

} // namespace

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given), options(optionsFor(given, mistakes)),
      result(history::replay(given.scene(), given.camera, given.resolution, given.pixel, options,
                             recordInto(events))) {
    sortEvents();
    if (onPaper())
        listPaperSteps();
    else
        listPipelineSteps();
    listShadingSteps();
    listTextureSteps();
    pixelSteps_.push_back({Stage::Written, 0, {Ending}});
}

void Record::sortEvents() {
    bool visiting = false;
    const auto begin = [&](const PrimitiveId& id) {
        visits.push_back({id, objects.back().first + id.triangle.value_or(0)});
        visiting = true;
    };
    for (const history::Event& event : events) {
        std::visit(Overloaded{[&](const history::ObjectBegun& e) { objects.push_back(e); },
                              [&](const history::SphereSolved& e) { begin({e.object}); },
                              [&](const history::TriangleTransformed& e) { begin(e.id); },
                              [&](const history::ObjectFinished&) { visiting = false; },
                              [&](const history::PointLit& e) {
                                  lit.emplace_back(scene(), scene().objects[result.winner->object].material,
                                                   e.point, options.lighting);
                              },
                              [](const auto&) {}},
                   event);
        if (visiting)
            visits.back().events.push_back(event);
    }
}

StepKey Record::keyOf(const PrimitiveId& id) {
    return {Fragments, id.object, id.triangle.value_or(0), 0};
}

void Record::addForVisit(int visit, std::initializer_list<Stage> stages) {
    StepKey key = keyOf(visits[visit].id);
    for (const Stage stage : stages) {
        key.back() = static_cast<int>(stage);
        pixelSteps_.push_back({stage, visit, key});
    }
}

void Record::listPipelineSteps() {
    using enum Stage;
    pixelSteps_.push_back({Sample, 0, {Sampling}});
    for (int i = 0; i < std::ssize(visits); ++i) {
        if (visits[i].id.triangle)
            addForVisit(i, {ToWorld, ToView, ToClip, Clipping, Divide, Viewport, Facing});
        else
            addForVisit(i, {SphereEquation, SphereRoots});
        if (visits[i].find<history::WeightsFound>())
            addForVisit(i, {Coverage, Weights});
        if (visits[i].tested())
            addForVisit(i, {Depth, Test});
    }
}

void Record::listPaperSteps() {
    using enum Stage;
    for (const history::ObjectBegun& drawn : objects)
        pixelSteps_.push_back({Surface, drawn.object, {Surfaces, drawn.object}});
    pixelSteps_.push_back({Sample, 0, {Sampling}});
    for (const history::ObjectBegun& drawn : objects) {
        const Object& object = scene().objects[drawn.object];
        const StepKey whole{Fragments, drawn.object, std::numeric_limits<int>::max()};
        if (byHeight() && isUprightBox(object)) {
            pixelSteps_.push_back({BoxRoots, drawn.object, whole});
            continue;
        }
        const std::size_t before = pixelSteps_.size();
        for (int i = 0; i < std::ssize(visits); ++i) {
            if (visits[i].id.object != drawn.object)
                continue;
            if (byHeight() && isRoundSphere(object))
                addForVisit(i, {SphereHeights});
            else if (!visits[i].id.triangle)
                addForVisit(i, {SphereEquation, SphereRoots});
            else if (visits[i].tested())
                addForVisit(i, {PlaneRoot});
        }
        if (pixelSteps_.size() == before)
            pixelSteps_.push_back({Miss, drawn.object, whole});
    }
    if (result.winner)
        pixelSteps_.push_back({Nearest, 0, {Choosing}});
}

void Record::listShadingSteps() {
    if (lit.empty())
        return;
    const auto add = [this](Stage stage, int index = 0) {
        pixelSteps_.push_back({stage, index, {Choosing, static_cast<int>(stage), index}});
    };
    const bool gouraud = lit.size() == 3;
    if (firstEvent<history::WeightsCorrected>(events) && (gouraud || !onPaper()))
        add(Stage::Corrected);
    if (gouraud) {
        for (int vertex = 0; vertex < 3; ++vertex)
            add(Stage::VertexLit, vertex);
        return add(Stage::Blend);
    }
    add(Stage::Normal);
    // Only an interpolated normal is not yet a unit vector, which Phong's first step would make it.
    const PhongRecord& point = lit.front();
    // Its last step turns the light into a pixel, which is too early if a texture is still to come.
    const int end = point.stepCount() - (firstEvent<history::TexelMultiplied>(events) ? 1 : 0);
    for (int step = std::abs(point.point.normal.norm() - 1) < 1e-9 ? 1 : 0; step < end; ++step)
        pixelSteps_.push_back({Stage::Phong, step, {Lighting, point.key(step)[0], point.key(step)[1]}});
}

void Record::listTextureSteps() {
    const auto* multiplied = firstEvent<history::TexelMultiplied>(events);
    if (!multiplied)
        return;
    int index = 0;
    for (const TexelStage stage : stagesOf(multiplied->texel))
        pixelSteps_.push_back({Stage::Texel, index++, {Lighting, maxLights + 1, orderOf(stage)}});
    pixelSteps_.push_back({Stage::TexelProduct, 0, {Lighting, maxLights + 1, texelStageLimit}});
}

int Record::drawingSteps() const {
    if (state.stride == Stride::Pixel)
        return 0;
    return 1 + (state.stride == Stride::Triangle ? primitiveCount() : static_cast<int>(objects.size()));
}

int Record::stepCount() const {
    return drawingSteps() + static_cast<int>(pixelSteps_.size());
}

Moment Record::moment(int step) const {
    if (step >= drawingSteps())
        return pixelSteps_[step - drawingSteps()];
    if (step == 0)
        return {Stage::Clear, 0, {Drawing, -1}};
    // An object's key is its last primitive's, so a step keeps its place when the stride changes.
    if (state.stride == Stride::Object) {
        const history::ObjectBegun& drawn = objects[step - 1];
        return {Stage::DrawObject, drawn.object, {Drawing, drawn.object, drawn.end - drawn.first - 1}};
    }
    const history::ObjectBegun& drawn =
        *std::ranges::upper_bound(objects, step - 1, {}, &history::ObjectBegun::end);
    return {Stage::DrawPrimitive, step - 1, {Drawing, drawn.object, step - 1 - drawn.first}};
}

const Visit* Record::visitAt(const Moment& moment) const {
    if (moment.stage >= Stage::Nearest)
        return winner();
    return moment.stage >= Stage::ToWorld ? &visits[moment.index] : nullptr;
}

std::optional<int> Record::objectAt(const Moment& moment) const {
    const bool named =
        moment.key[0] == Surfaces || moment.key[0] == Fragments || moment.stage == Stage::DrawObject;
    return named ? std::optional(moment.key[1]) : std::nullopt;
}

int Record::drawnBy(const Moment& moment) const {
    if (moment.stage == Stage::Clear)
        return 0;
    if (moment.stage == Stage::DrawPrimitive)
        return moment.index + 1;
    if (moment.stage == Stage::DrawObject)
        return begun(moment.index).end;
    if (onPaper() || moment.key[0] != Fragments)
        return primitiveCount();
    return visits[moment.index].primitive + (moment.stage == Stage::Test ? 1 : 0);
}

const history::ObjectBegun& Record::begun(int object) const {
    return *std::ranges::find(objects, object, &history::ObjectBegun::object);
}

const Visit* Record::winner() const {
    const auto found =
        std::ranges::find_if(visits, [this](const Visit& v) { return v.id == result.winner && v.tested(); });
    return found == visits.end() ? nullptr : &*found;
}

QString Record::nameOf(const PrimitiveId& id) const {
    const QString object = objectTitle(scene(), id.object);
    return id.triangle ? Text::tr("%1, triangle %2").arg(object, QString::number(*id.triangle)) : object;
}

Numbers Record::depthNumbers(const Numbers& numbers) const {
    int decimals = std::max(numbers.decimals(), 4);
    for (const history::DepthTested& fragment : result.fragments)
        for (const double other : {fragment.exact, fragment.incoming})
            if (const double gap = std::abs(other - fragment.stored); gap > 0)
                decimals = std::max(decimals, static_cast<int>(std::ceil(0.3 - std::log10(gap))));
    return Numbers(std::min(decimals, Numbers::maxDecimals));
}

const raster::Frame& Record::draw(raster::Renderer& renderer, raster::View view, int primitives,
                                  const Vec2i& size, const std::optional<Vec2>& depthRange) const {
    raster::RenderOptions chosen = options;
    chosen.view = view;
    chosen.primitiveLimit = primitives;
    chosen.depthViewRange = depthRange;
    Scene drawn = scene();
    if (view != raster::View::Colour) {
        chosen.transparentBackground = false;
        drawn.background = Rgb::Constant(view == raster::View::Depth ? posed().clearedDepth : 0.06);
    }
    return renderer.render(drawn, state.camera, size, chosen);
}

Vec2 Record::depthRange(raster::Renderer& renderer) const {
    // A small picture finds it closely enough. The margin keeps surfaces apart from the cleared depth.
    const Vec2i size = (state.resolution / (1 + state.resolution.maxCoeff() / 300)).cwiseMax(1);
    const Vec2 drawn = raster::drawnDepthRange(
        draw(renderer, raster::View::Colour, primitiveCount(), size, {}), options.depth);
    if (drawn.x() >= drawn.y())
        return {0, 1};
    const double margin = 0.1 * (drawn.y() - drawn.x());
    return {std::max(drawn.x() - margin, 0.0), std::min(drawn.y() + margin, 1.0)};
}

} // namespace barylab::zbuffer
