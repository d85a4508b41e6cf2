#include "widgets/lessons/whitted/record.h"

namespace barylab::whitted_lesson {
namespace {

using namespace whitted;

/// Turns core's events into nodes and steps.
class TreeBuilder {
public:
    explicit TreeBuilder(Record& record) : record_(record) {}

    void run() {
        record_.moments.push_back({Stage::Primary, {0, 0, 0, 0}, 0});
        record_.nodes.emplace_back();
        for (; event_ < std::ssize(record_.events); ++event_)
            std::visit(*this, record_.events[event_]);
        record_.moments.push_back({Stage::Sum, {2, 0, 0, 0}});
        if (record_.pixel.samples.size() > 1)
            record_.moments.push_back({Stage::Mean, {3, 0, 0, 0}});
        record_.moments.push_back({Stage::Pixel, {4, 0, 0, 0}});
    }

    void operator()(const RayCast& cast) {
        Node& node = current();
        node.number = ++traced_;
        node.path = cast.path;
        node.ray = cast.ray;
        node.hit = cast.hit;
        node.kind = cast.kr.maxCoeff() > 0 ? NodeKind::Mirror : NodeKind::Diffuse;
        if (cast.kt.maxCoeff() > 0)
            node.kind = NodeKind::Transmitting;
        if (!cast.hit)
            node.kind = NodeKind::Missed;
        node.castAt = node.litAt = node.returnedAt = addStep(Own, 0);
    }
    void operator()(const TexelFound& found) {
        for (const TexelStage stage : stagesOf(found.texel))
            record_.moments[addStep(Own, 1 + orderOf(stage))].texelStage = stage;
    }
    void operator()(const LightTested& tested) { addStep(Own, firstLight + tested.light); }
    void operator()(const LocalFound& /*found*/) { current().litAt = addStep(Own, afterLights); }
    void operator()(const Refracted& bend) {
        current().bend = bend;
        current().bentAt = addStep(Own, afterLights + 1);
        if (bend.cosOut)
            addStep(Own, afterLights + 2, Stage::Direction);
    }
    void operator()(const Mirrored& /*mirrored*/) { addStep(Reflection, -2); }
    void operator()(const Spawned& spawned) {
        const int parent = current_;
        current_ = static_cast<int>(record_.nodes.size());
        record_.nodes[parent].children.push_back(current_);
        record_.nodes.push_back(
            {.parent = parent, .path = spawned.path, .ray = spawned.ray, .stoppedBy = spawned.stoppedBy});
        current().bornAt = addStep(Own, -1);
        if (spawned.stoppedBy)
            current_ = parent;
    }
    void operator()(const Returned& returned) {
        current().returned = returned;
        if (current().hit)
            current().returnedAt = addStep(Return, 0);
        current_ = current().parent;
    }

private:
    /// The parts of a ray's work, in order. The way to a step, as digits in base 4, names it whatever
    /// else is in the tree.
    enum Part { Own, Transmission, Reflection, Return };
    static constexpr int firstLight = 1 + texelStageLimit;
    static constexpr int afterLights = firstLight + maxLights;

    Node& current() { return record_.nodes[current_]; }

    int addStep(Part part, int order, Stage stage = Stage::Event) {
        const auto digit = [](Part value, int depth) {
            return std::int64_t{value} << 2 * (deepest + 1 - depth);
        };
        std::int64_t way = digit(part, current().path.depth);
        for (const Node* node = &current(); node->parent >= 0; node = &record_.nodes[node->parent])
            way += digit(node->path.branch == Branch::Reflected ? Reflection : Transmission,
                         node->path.depth - 1);
        record_.moments.push_back({stage,
                                   {1, static_cast<int>(way >> 16), static_cast<int>(way & 0xFFFF), order},
                                   current_,
                                   event_});
        return static_cast<int>(record_.moments.size()) - 1;
    }

    Record& record_;
    int event_ = 0;
    int current_ = 0;
    int traced_ = 0;
};

} // namespace

Ink inkOf(Branch branch) {
    return std::array{Ink::Ray, reflectedInk, transmittedInk}.at(static_cast<int>(branch));
}

Record::Record(State given, const Mistakes& mistakes) : state(std::move(given)), options(state.options) {
    if (mistakes.contains("ratio-not-inverted"))
        options.leavingRatio = LeavingRatio::AsEntering;
    if (mistakes.contains("no-total-reflection"))
        options.totalReflection = TotalReflection::Ignored;
    if (mistakes.contains("self-intersection"))
        options.offset = raytrace::Offset::None;
    // A traced colour cannot follow the theme.
    if (!state.world.ownBackground)
        state.world.scene.background = Rgb::Zero();
    world = std::make_shared<const World>(state.world.scene, state.optics);
    pixel = tracePixel(*world, {state.camera, state.resolution}, state.pixel, options, recordInto(events),
                       state.chosenSample());
    TreeBuilder(*this).run();
}

int Record::rayCount() const {
    return std::ranges::max(nodes, {}, &Node::number).number;
}

std::vector<int> Record::raysByDepth() const {
    std::vector<int> counts(options.maxDepth);
    for (const Node& node : nodes)
        if (!node.stoppedBy)
            ++counts[node.path.depth - 1];
    return counts;
}

QString Record::titleOf(const Node& node) const {
    if (!node.hit)
        return Text::tr("Background");
    const Object& object = state.world.scene.objects[node.hit->object];
    const bool ball = object.shape == Shape::ExactSphere || object.shape == Shape::Sphere;
    if (!ball || !object.name.empty())
        return objectTitle(state.world.scene, node.hit->object);
    if (node.kind == NodeKind::Transmitting)
        return Text::tr("Glass ball");
    return node.kind == NodeKind::Mirror ? Text::tr("Mirror ball") : Text::tr("Matte ball");
}

QColor Record::shown(const Rgb& intensity) const {
    return QColor::fromRgb(phong::encode(intensity, world->white).pixel());
}

} // namespace barylab::whitted_lesson
