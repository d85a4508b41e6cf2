#include "widgets/explain/blueprint.h"
#include "widgets/lessons/whitted/record.h"
#include "widgets/parameters/json.h"

namespace barylab::whitted_lesson {
namespace {

using namespace whitted;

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
