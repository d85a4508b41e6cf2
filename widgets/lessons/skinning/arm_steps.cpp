#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/skinning/arm.h"
#include "widgets/lessons/skinning/skin_view.h"
#include "widgets/lessons/skinning/sums.h"

namespace barylab::skinning {
namespace {

struct ArmExplainer {
    const ArmRecord& record;
    const Numbers& n;

    Step operator()(const skin::Painted& painted) const {
        // How far x is up or down a ramp, or nothing where the ramp is flat.
        const auto slope = [&](int index) -> std::optional<Formula> {
            const Vec2& ramp = painted.ramps[index];
            if (painted.x <= ramp[0] || painted.x >= ramp[1])
                return {};
            const Formula part = index % 2 == 1 ? n(painted.x) - n(ramp[0]) : n(ramp[1]) - n(painted.x);
            return part / (n(ramp[1]) - n(ramp[0]));
        };
        const auto forearm = [&]() -> std::optional<Formula> {
            if (!slope(1) && !slope(2))
                return {};
            const Formula rise = slope(1).value_or(n(painted.shares[1]));
            const Formula fade = slope(2).value_or(n(1 - painted.shares[2]));
            return painted.shares[2] == 0 ? rise : painted.shares[1] == 1 ? fade : rise * fade;
        };
        const std::array workings{slope(0), forearm(), slope(3)};
        Step step{Text::tr("Each bone's influence at x = %1").arg(n.text(painted.x)),
                  Text::tr("A vertex near a joint belongs partly to the bone on each side of it."),
                  {},
                  0};
        for (int bone = 0; bone < skin::boneCount; ++bone) {
            if (painted.influences[bone] == 0 && !painted.influences.isZero(0))
                continue;
            Equation line(atVertex("f", bone));
            if (workings[bone])
                line.is(*workings[bone]);
            step.lines.push_back(line.gives(n, painted.influences[bone], vertexInk(bone)));
        }
        return step;
    }

    Step operator()(const skin::Weighted& weighted) const {
        Equation line(math("(@aα, @bβ, @cγ)"));
        QString text = Text::tr("The influences are used as they are, whatever they add up to.");
        if (record.options.weights == skin::Weights::AsPainted) {
            line.is(math("f"));
        } else if (weighted.sum > 0) {
            text =
                Text::tr("Dividing by their sum makes the weights add up to 1, as barycentric weights do.");
            line.is(math("f") / (atVertex("f", 0) + atVertex("f", 1) + atVertex("f", 2)))
                .is(n.weights(weighted.influences) / n(weighted.sum));
        } else {
            text = Text::tr("No bone has any influence here, so the bone beneath takes the whole vertex.");
        }
        return {Text::tr("The weights"),
                text,
                {line.gives(n.weights(weighted.weights)), weightTotal(weighted.weights, 3, n)},
                1};
    }

    Step operator()(const skin::BonePosed& posed) const {
        const skin::Joint& joint = record.state.pose[posed.bone];
        const Formula world = n.matrix(posed.world).tinted(vertexInk(posed.bone));
        Equation line(atVertex("M", posed.bone));
        QString text;
        if (posed.bone == 0) {
            text = Text::tr("The first bone has no parent: it is only twisted by %1° and bent by %2°.");
            line.is(math("R_zR_x"));
        } else {
            text =
                Text::tr("L twists the bone by %1°, bends it by %2° and sets it on the end of its parent.");
            line.is(math("%1%2", {atVertex("M", posed.bone - 1), atVertex("L", posed.bone)}))
                .is(n.matrix(posed.parent).tinted(vertexInk(posed.bone - 1)) * n.matrix(posed.local));
        }
        return {Text::tr("%1: the pose matrix").arg(boneName(posed.bone)),
                text.arg(n.text(joint.twist), n.text(joint.bend)),
                {line.gives(world)},
                3};
    }

    Step operator()(const skin::Carried& carried) const {
        const Tint ink = vertexInk(carried.bone);
        const Formula matrix = carried.byInverseBind
                                   ? math(QString("B_%1^{−1}").arg(vertexName(carried.bone))).tinted(ink)
                                   : atVertex("M", carried.bone);
        const Formula from = carried.first ? math("v") : atVertex("u", carried.bone);
        Equation line(atVertex(carried.last ? "v" : "u", carried.bone));
        line.is(math("%1%2", {matrix, from}))
            .is(n.matrix(carried.matrix) * n.column(Vec4(carried.from.homogeneous())))
            .gives(n.column(Vec4(carried.to.homogeneous())).tinted(ink));
        const QString name = boneName(carried.bone);
        if (carried.byInverseBind)
            return {
                Text::tr("%1: the inverse bind matrix").arg(name),
                carried.first
                    ? Text::tr("This measures the vertex from the bone's joint, as it lay in the bind pose.")
                    : Text::tr("Applied after the pose, it slides the vertex along the world's x axis "
                               "instead of the bone's."),
                {line},
                5};
        return {
            Text::tr("%1: carry the vertex").arg(name),
            carried.first
                ? Text::tr("M expects a point measured from the joint, but v is measured from the shoulder.")
                : Text::tr("This is where the vertex would be if it were fixed to this bone alone."),
            {line},
            6};
    }

    Step operator()(const skin::Blended& blended) const {
        const bool average = std::abs(blended.weights.sum() - 1) < 1e-12;
        return {Text::tr("The weighted sum"),
                average ? Text::tr("The vertex goes between its positions, drawn towards each by its weight.")
                        : Text::tr("Weights that add up to %1 also scale the vertex by %1 about the origin.")
                              .arg(n.text(blended.weights.sum())),
                {weightedSum(blended.weights, blended.positions, blended.position, n)},
                7};
    }

    Step operator()(const skin::Measured& measured) const {
        Equation line(math("r′") / math("r"));
        line.is(length(math("v′ − c′")) / math("r"))
            .is(length(n.tuple(measured.position) - n.tuple(measured.centre)) / n(measured.bindRadius))
            .gives(n, measured.ratio, Ink::Accent);
        return {Text::tr("How thick is the limb here?"),
                Text::tr("At equal weights, a turn of θ leaves cos(θ/2) of the distance to the centre c′."),
                {line}};
    }
};

} // namespace

Step armStep(const ArmRecord& record, int step, const Numbers& numbers) {
    return std::visit(ArmExplainer{record, numbers}, record.events[step]);
}

} // namespace barylab::skinning
