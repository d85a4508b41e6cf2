#include "widgets/lessons/triangle/solution.h"

#include "widgets/parameters/json.h"

namespace barylab::triangle {
namespace {

Eigen::Affine2d toTransform(const AffineMap& map) {
    Eigen::Matrix2d deform;
    deform << map.stretch, map.shear, 0, 1;
    return Eigen::Translation2d(map.shift) * Eigen::Rotation2Dd(radians(map.angle)) * Eigen::Affine2d(deform);
}

std::vector<Sequel> sequelsFor(const State& state) {
    std::vector<Sequel> sequels{{Subject::Cost}, {Subject::Rebuild}};
    const auto addIf = [&](bool shown, Sequel sequel) {
        if (shown)
            sequels.push_back(sequel);
    };
    addIf(state.showAttribute, {Subject::Attribute});
    addIf(state.showColours, {Subject::Colour});
    addIf(state.showMidpoints, {Subject::Midpoints});
    for (const Center center : allCenters)
        addIf(state.showCenter[static_cast<int>(center)], {Subject::Center, center});
    addIf(state.showEulerLine, {Subject::EulerLine});
    addIf(state.map.on, {Subject::Mapped});
    addIf(state.compareFloat, {Subject::Float});
    return sequels;
}

class TriangleSolution : public Solution {
public:
    TriangleSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return record_.stepCount(); }
    StepKey key(int step) const override {
        const Sequel* sequel = record_.sequelAt(step);
        return sequel ? StepKey{1, static_cast<int>(sequel->subject), static_cast<int>(sequel->center)}
                      : StepKey{0, step};
    }
    Step step(int step, const Numbers& numbers) const override {
        const Sequel* sequel = record_.sequelAt(step);
        return sequel ? explainSequel(record_, *sequel, numbers)
                      : explainWeights(record_, record_.events[step], numbers);
    }
    QStringList pseudocode() const override { return pseudocodeFor(record_.state.method); }
    std::optional<Plot> plot(int step, const Numbers& numbers) const override {
        return plotFor(record_, step, numbers);
    }
    void paint(Figure& figure, int step) const override { paintFigure(figure, record_, step); }

    QJsonObject result() const override {
        const bool defined = record_.result.weights.has_value();
        const auto ifDefined = [=](const QJsonValue& value) { return defined ? value : QJsonValue(); };
        QJsonObject centers;
        for (const Center center : allCenters) {
            const char* id = std::array{"centroid", "incenter", "circumcenter", "orthocenter",
                                        "nine_point"}[static_cast<int>(center)];
            centers[id] = record_.centers
                              ? QJsonObject{{"point", jsonArray((*record_.centers)[center].point)},
                                            {"weights", jsonArray((*record_.centers)[center].weights)}}
                              : QJsonObject{{"point", QJsonValue()}, {"weights", QJsonValue()}};
        }
        return {{"degenerate", !defined},
                {"weights", jsonArray(record_.result.weights)},
                {"edge_functions", jsonArray(record_.edgeFunctions)},
                {"inside", ifDefined(record_.result.inside)},
                {"centers", centers},
                {"color", ifDefined(jsonArray(record_.colour))},
                {"attribute", ifDefined(record_.attribute)},
                {"float_weights", jsonArray(record_.floatWeights)}};
    }

private:
    Record record_;
};

} // namespace

Record::Record(const State& given, const Mistakes& mistakes) : state(given) {
    using namespace bary;
    options = {state.method, mistakes.contains("unsigned-areas") ? Areas::Unsigned : Areas::Signed,
               mistakes.contains("wrong-vertex") ? Pairing::WrongVertex : Pairing::OppositeEdge,
               mistakes.contains("mixed-signs") ? Signs::Mixed : Signs::Consistent};
    const Triangle2& vertices = state.vertices;
    result = weights(vertices, state.p, options, recordInto(events));
    centers = centersOf(vertices);

    const Eigen::Affine2d map = toTransform(state.map);
    TriangleOf<float> rounded;
    for (int i = 0; i < 3; ++i) {
        Options layer = options;
        layer.method = Method::EdgeFunctions;
        edgeFunctions[i] = measurePart(vertices, state.p, i, layer).value;
        layer.method = Method::AreaRatios;
        layer.pairing = Pairing::OppositeEdge;
        areas[i] = measurePart(vertices, state.p, i, layer).value;
        mappedVertices[i] = map * vertices[i];
        rounded[i] = vertices[i].cast<float>();
    }
    mappedP = map * state.p;
    mappedResult = weights(mappedVertices, mappedP, options);
    if (const auto single = weights<float>(rounded, state.p.cast<float>(), options).weights;
        single && single->allFinite())
        floatWeights = single->cast<double>();

    if (!result.weights)
        return;
    rebuilt = interpolate(*result.weights, vertices);
    // Judged by the weights, since a sliver's are too large for the point to be rebuilt closely.
    rebuildsP = weights(vertices, state.p, {state.method}).weights->isApprox(*result.weights, 1e-9);
    colour = interpolate(*result.weights, state.colours);
    attribute =
        interpolate(*result.weights, std::array{state.attribute[0], state.attribute[1], state.attribute[2]});
    sequels = sequelsFor(state);
}

bool Record::knowsWeight(int vertex, int step) const {
    for (int i = 0; i <= step; ++i) {
        const auto* divided = eventAt<bary::Divided<double>>(i);
        if ((divided && divided->vertex == vertex) || eventAt<bary::Completed<double>>(i))
            return true;
    }
    return false;
}

QString centerName(Center center) {
    switch (center) {
    case Center::Centroid: return Text::tr("Centroid G");
    case Center::Incenter: return Text::tr("Incenter I");
    case Center::Circumcenter: return Text::tr("Circumcenter O");
    case Center::Orthocenter: return Text::tr("Orthocenter H");
    case Center::NinePoint: return Text::tr("Nine-point centre N");
    }
    return {};
}

Formula centerSymbol(Center center) {
    return math(QStringView(u"GIOHN")[static_cast<int>(center)]);
}

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<TriangleSolution>(state, mistakes);
}

} // namespace barylab::triangle
