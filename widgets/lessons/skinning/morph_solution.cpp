#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/skinning/morph.h"
#include "widgets/lessons/skinning/skin_view.h"
#include "widgets/lessons/skinning/sums.h"
#include "widgets/parameters/json.h"

namespace barylab::skinning {
namespace {

class MorphSolution : public Solution {
public:
    MorphSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return record_.offsetsStep() + 1; }

    StepKey key(int step) const override {
        return step < record_.weightsStep() ? StepKey{0, step} : StepKey{1, step - record_.weightsStep()};
    }

    Step step(int step, const Numbers& n) const override {
        if (step == 0)
            return vertexStep(n);
        if (step < record_.weightsStep())
            return ratioStep(record_.ratios[step - 1], n);
        if (step == record_.weightsStep())
            return weightsStep(n);
        if (step == record_.offsetsStep())
            return offsetsStep(n);
        const auto& [weights, positions, position] = record_.blended;
        return {
            Text::tr("The weighted sum"),
            Text::tr("Every vertex is mixed with these same weights, and the triangles stay as they are."),
            {weightedSum(weights, positions, position, n)},
            3};
    }

    QStringList pseudocode() const override {
        const bool two = count() == 2;
        return {two ? Text::tr("vA, vB ← vertex i") : Text::tr("vA, vB, vC ← vertex i"),
                two ? "β ← t" : Text::tr("α, β, γ ← area ratios"), two ? "α ← 1 − t" : "w ← (α, β, γ)",
                two ? "v′ ← α vA + β vB" : "v′ ← α vA + β vB + γ vC"};
    }

    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        if (count() == 2)
            return volumePlot(step);
        Plot plot{.title = Text::tr("The weights"), .y = {0, 1}};
        for (int i = 0; i < 3; ++i) {
            const double weight = step >= record_.weightsStep() ? record_.blended.weights[i]
                                  : step > i                    ? record_.ratios[i].weight
                                                                : 0;
            plot.bars.push_back({QString(QStringView(u"αβγ")[i]), vertexInk(i), weight});
        }
        plot.fitY();
        return plot;
    }

    void paint(Figure& figure, int step) const override { paintMorph(figure, record_, step); }

    QJsonObject result() const override {
        QJsonArray positions;
        for (int i = 0; i < 3; ++i)
            positions.append(i < count() ? jsonArray(record_.blended.positions[i]) : QJsonValue());
        return {{"weights", jsonArray(record_.blended.weights)},
                {"positions", positions},
                {"position", jsonArray(record_.blended.position)},
                {"volume", jsonNumber(enclosedVolume(record_.surface))},
                {"largest_move", jsonNumber(largestMove(record_.shapes[0], record_.surface))}};
    }

    std::vector<Link> links() const override {
        if (count() == 2)
            return {};
        const auto value = [](const char* key, const Vec2& at) { return Link::Value{key, {at.x(), at.y()}}; };
        const auto [a, b, c] = morph::weightTriangle();
        return {{Text::tr("Work out these weights"),
                 "triangle",
                 "areas",
                 {value("a", a), value("b", b), value("c", c), value("p", record_.state.point)}}};
    }

private:
    int count() const { return record_.state.shapeCount(); }
    bool addsOffsets() const { return record_.adding == morph::Adding::Offsets; }

    Step vertexStep(const Numbers& n) const {
        Step step{
            Text::tr("One vertex on each shape"),
            Text::tr("The shapes have the same triangles, so each vertex has a partner on every shape."),
            {},
            0};
        for (int i = 0; i < count(); ++i)
            step.lines.push_back(
                Equation(atVertex("v", i)).gives(n.tuple(record_.blended.positions[i]).tinted(vertexInk(i))));
        return step;
    }

    static Step ratioStep(const bary::Divided<double>& ratio, const Numbers& n) {
        const Tint ink = vertexInk(ratio.vertex);
        const Formula part = math(std::array{"S(PBC)", "S(PCA)", "S(PAB)"}.at(ratio.vertex)).tinted(ink);
        return {Text::tr("The share of shape %1").arg(vertexName(ratio.vertex)),
                Text::tr("The nearer P is to a shape's corner, the larger the area opposite that corner."),
                {Equation(weightSymbol(ratio.vertex))
                     .is(part / math("S(ABC)"))
                     .is(n(ratio.part).tinted(ink) / n(ratio.total))
                     .gives(n, ratio.weight, ink)},
                1};
    }

    Step weightsStep(const Numbers& n) const {
        const Vec3& weights = record_.blended.weights;
        Step step{Text::tr("The weights"), Text::tr("What one shape gains, the others must give up."), {}, 2};
        if (!addsOffsets())
            step.text = Text::tr("A keeps its whole weight, so the other shapes are piled on top of it.");
        else if (weights.minCoeff() < 0)
            step.text =
                Text::tr("A negative weight pushes the result away from that shape, and exaggerates.");
        if (count() == 3) {
            step.lines.push_back(Equation(math("(@aα, @bβ, @cγ)")).gives(n.weights(weights)));
        } else {
            Equation alpha(weightSymbol(0));
            if (addsOffsets())
                alpha.is(math("1 − t")).is(n(1) - n(record_.state.t));
            step.lines = {alpha.gives(n, weights[0], Ink::A),
                          Equation(weightSymbol(1)).is(math("t")).gives(n, weights[1], Ink::B)};
        }
        step.lines.push_back(weightTotal(weights, count(), n));
        return step;
    }

    Step offsetsStep(const Numbers& n) const {
        const auto& [weights, positions, position] = record_.blended;
        Formula symbols = atVertex("v", 0);
        Formula values = n.column(positions[0]).tinted(Ink::A);
        for (int i = 1; i < count(); ++i) {
            const Formula target = atVertex("v", i);
            const Vec3 added = addsOffsets() ? Vec3(positions[i] - positions[0]) : positions[i];
            symbols = symbols + math("%1%2", {weightSymbol(i),
                                              addsOffsets() ? bracketed(target - atVertex("v", 0)) : target});
            values = values + (n(weights[i]) * n.column(added)).tinted(vertexInk(i));
        }
        return {
            Text::tr("The same sum, starting from A"),
            addsOffsets()
                ? Text::tr(
                      "The vertex moves in a straight line towards each partner, by that shape's weight.")
                : Text::tr(
                      "Whole positions are added where their offsets from A belong, so the shape swells."),
            {Equation(math("v′")).is(symbols).is(values).gives(n.column(position))},
            3};
    }

    Plot volumePlot(int step) const {
        constexpr int samples = 20;
        const double t = record_.state.t;
        Plot plot{.title = Text::tr("The volume, against t"),
                  .x = {std::min(0.0, t), std::max(1.0, t)},
                  .y = {0, 0},
                  .curves = {{{}, Ink::Accent}},
                  .cursor = t};
        for (int i = 0; i <= samples; ++i) {
            const double at = std::lerp(plot.x.min, plot.x.max, static_cast<double>(i) / samples);
            plot.curves[0].points.emplace_back(
                at, enclosedVolume(morph::blend(record_.shapes, morph::weightsAlong(at, record_.adding))));
        }
        if (step >= record_.sumStep())
            plot.dots = {{{t, enclosedVolume(record_.surface)}, Ink::Accent}};
        plot.fitY();
        return plot;
    }

    MorphRecord record_;
};

} // namespace

MorphRecord::MorphRecord(const State& given, const Mistakes& mistakes)
    : state(given),
      adding(mistakes.contains("whole-shapes") ? morph::Adding::WholeShapes : morph::Adding::Offsets),
      shapes{morph::surfaceOf(state.targets[0]), morph::surfaceOf(state.targets[1], state.turn),
             morph::surfaceOf(state.targets[2])} {
    const Overloaded keep{[this](const bary::Divided<double>& ratio) { ratios.push_back(ratio); },
                          [this](const morph::Blended& event) { blended = event; }, [](const auto&) {}};
    const Vec3 weights = state.mode == Mode::TwoShapes ? morph::weightsAlong(state.t, adding)
                                                       : morph::weightsAt(state.point, adding, keep);
    morph::blendVertex(shapes, RingSurface::index(state.ring, state.side), weights, keep);
    surface = morph::blend(shapes, weights);
}

std::shared_ptr<const Solution> solveMorph(const State& state, const Mistakes& mistakes) {
    return std::make_shared<MorphSolution>(state, mistakes);
}

} // namespace barylab::skinning
