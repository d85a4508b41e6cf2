#include "widgets/lessons/whitted/record.h"

#include "widgets/explain/blueprint.h"
#include "widgets/parameters/json.h"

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

QJsonObject treeJson(const Record& record, const Node& node) {
    constexpr std::array kinds{"diffuse", "mirror", "transmitting", "missed", "stopped"};
    QJsonObject json{{"kind", kinds.at(static_cast<int>(node.kind))},
                     {"depth", node.path.depth},
                     {"weight", jsonArray(node.path.weight)},
                     {"origin", jsonArray(node.ray.origin)},
                     {"direction", jsonArray(node.ray.direction)}};
    if (node.stoppedBy)
        json["limit"] = std::array{"depth", "threshold", "tree-size"}.at(static_cast<int>(*node.stoppedBy));
    if (node.returned) {
        json["local"] = jsonArray(node.returned->local);
        json["color"] = jsonArray(node.returned->colour);
    }
    if (node.hit) {
        json["object"] = node.hit->object;
        json["t"] = node.hit->t;
        json["point"] = jsonArray(node.hit->point);
    }
    if (node.bend) {
        json["angle_in"] = node.bend->degreesIn();
        json["angle_out"] = node.bend->cosOut ? QJsonValue(node.bend->degreesOut()) : QJsonValue();
    }
    for (const int index : node.children) {
        const Node& child = record.nodes[index];
        json[child.path.branch == Branch::Reflected ? "reflected" : "transmitted"] = treeJson(record, child);
    }
    return json;
}

class TreeSolution : public Solution {
public:
    TreeSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return static_cast<int>(record_.moments.size()); }
    StepKey key(int step) const override { return record_.moments[step].key; }
    Step step(int step, const Numbers& numbers) const override { return explainStep(record_, step, numbers); }
    QStringList pseudocode() const override { return pseudocodeOf(record_.options); }
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        return plotAt(record_, step);
    }
    std::shared_ptr<const Blueprint> blueprint() const override {
        return std::make_shared<Blueprint>(blueprintOf(record_));
    }

    QJsonObject result() const override { return resultOf(record_); }
    QImage buffer(int /*step*/) const override { return pictureOf(record_); }

    void paint(Figure& figure, int step) const override {
        constexpr double gap = 10;
        const State& state = record_.state;
        const QRectF whole = figure.area();
        const QRectF area = whole.adjusted(gap, 6, -gap, -4);
        // The tree's room does not follow its size closely, or the picture would jump at every click.
        const double below = std::round(std::clamp(0.39 * area.height(), 0.0, 220.0));
        const int pictures = state.compare ? 2 : 1;
        QRectF free = area.adjusted(0, 0, 0, -below - 6);
        const double width =
            std::round(std::min(free.height() * state.aspect(), free.width() * (state.compare ? 0.3 : 0.48)));
        for (int i = 0; i < pictures; ++i) {
            QRectF room(free.topLeft(), QSizeF(width, free.height()));
            const Transparency kind = !state.compare ? state.options.transparency
                                      : i == 0       ? Transparency::Simple
                                                     : Transparency::Refracted;
            if (state.compare)
                room = captioned(figure, room, state.aspect(),
                                 i == 0 ? Text::tr("Simple") : Text::tr("Refracted"));
            paintPicture(figure, {room, state.resolution}, record_, kind);
            free.setLeft(room.right() + gap);
        }
        paintRays(figure, paintOutside(figure, free, record_), record_, step);
        figure.setArea(whole);
        paintTree(figure, {area.left(), area.bottom() - below, area.width(), below}, record_, step);
    }

private:
    Record record_;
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

QJsonObject resultOf(const Record& record) {
    QJsonArray samples;
    for (const Rgb& sample : record.pixel.samples)
        samples.append(jsonArray(sample));
    return {{"color", jsonArray(record.pixel.colour)},
            {"screen_color", jsonArray(record.pixel.encoded.bytes)},
            {"samples", samples},
            {"tree", treeJson(record, record.nodes[0])},
            {"rays", record.rayCount()},
            {"rays_by_depth", jsonArray(record.raysByDepth())}};
}

std::shared_ptr<const Solution> solveFromEye(const State& state, const Mistakes& mistakes) {
    return std::make_shared<TreeSolution>(state, mistakes);
}

} // namespace barylab::whitted_lesson
