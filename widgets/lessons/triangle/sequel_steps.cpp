#include "core/geometry/barycentric_cost.h"
#include "widgets/lessons/triangle/solution.h"

namespace barylab::triangle {
namespace {

constexpr int interpolationLine = 8;
constexpr int pastTheCode = 9;

Formula weightedSum(const Vec3& weights, const std::array<Formula, 3>& values, const Numbers& n) {
    return weighted(n, weights, values, Fractions::WhereExact);
}

Formula mixedVertices(const Vec3& weights, const Triangle2& vertices, const Numbers& n) {
    return weightedSum(weights, columnsOf(n, vertices), n);
}

Step costStep(const Record& record, const Numbers& n) {
    const auto line = [&](const QString& name, const bary::Operations& count) {
        return Equation(words(name))
            .is(math("%1%2 + %3%4 + %5%6",
                     {n(count.additions), words(Text::tr("add")), n(count.multiplications),
                      words(Text::tr("multiply")), n(count.divisions), words(Text::tr("divide"))}))
            .gives(n(count.total()));
    };
    const bary::Cost cost = bary::costOf(record.state.method);
    return {Text::tr("What it costs"),
            Text::tr("Work without P is done once for a triangle, and with the weights' gradients stored, no "
                     "division is left."),
            {line(Text::tr("from scratch"), cost.all), line(Text::tr("each further P"), cost.perPoint),
             line(Text::tr("with gradients"), bary::costOfPrecomputed().perPoint)},
            interpolationLine - 1};
}

Step rebuildStep(const Record& record, const Numbers& n) {
    const Vec3& weights = *record.result.weights;
    const bool same = record.rebuildsP;
    return {Text::tr("Check: the weights give P back"),
            same ? Text::tr("P is the balance point of masses α, β and γ at the vertices.")
                 : Text::tr("These weights balance at another point, so they are not P's."),
            {Equation(math("@a{αA} + @b{βB} + @c{γC}"))
                 .is(mixedVertices(weights, record.state.vertices, n))
                 .gives(n.column(record.rebuilt))
                 .verdict(same, same ? "P" : Text::tr("not P"))},
            interpolationLine};
}

Step attributeStep(const Record& record, const Numbers& n) {
    const Vec3& values = record.state.attribute;
    return {Text::tr("Interpolate an attribute"),
            Text::tr("Depth, temperature or a texture coordinate: whatever the vertices carry is mixed by "
                     "the same weights."),
            {Equation(math("f(P)"))
                 .is(math("@a{αf_A} + @b{βf_B} + @c{γf_C}"))
                 .is(weightedSum(*record.result.weights, {n(values[0]), n(values[1]), n(values[2])}, n))
                 .gives(n, record.attribute)},
            interpolationLine};
}

Step colourStep(const Record& record, const Numbers& n) {
    const auto& colours = record.state.colours;
    return {Text::tr("Interpolate the colour"),
            Text::tr("Red, green and blue are each mixed by the same three weights."),
            {Equation(math("c(P)"))
                 .is(weightedSum(*record.result.weights,
                                 {n.column(colours[0]), n.column(colours[1]), n.column(colours[2])}, n))
                 .gives(n.column(record.colour))},
            interpolationLine};
}

Step midpointsStep(const Record& record, const Numbers& n) {
    Step step{Text::tr("Midpoints"),
              Text::tr("Each is half of one end and half of the other; the opposite vertex has weight 0."),
              {},
              pastTheCode};
    for (int i = 0; i < 3; ++i)
        step.lines.push_back(Equation(math("M_" + vertexName(i).toLower()).tinted(vertexInk(i)))
                                 .is(math("%1" + vertexName(edgeStart(i)) + " + %1" + vertexName(edgeEnd(i)),
                                          {n.fraction(1, 2)}))
                                 .gives(n.tuple(record.centers->midpoints[i].point)));
    return step;
}

Step centerStep(const Record& record, Center center, const Numbers& n) {
    const SpecialPoint& point = (*record.centers)[center];
    const std::array sentences{
        Text::tr("The medians meet where the three weights are equal."),
        Text::tr("The angle bisectors meet here. Each weight goes with the length of the opposite side: a, b "
                 "or c."),
        Text::tr("The sides' perpendicular bisectors meet here. At A, k = (B − A)·(C − A), which is negative "
                 "if the angle is obtuse."),
        Text::tr("The altitudes meet here. At A, k = (B − A)·(C − A), which is zero for a right angle."),
        Text::tr("Halfway from O to H lies the centre of the circle through the midpoints and the feet of "
                 "the altitudes.")};
    const std::array proportions{"", "(a, b, c)", "(a^2k_A, b^2k_B, c^2k_C)", "(k_Bk_C, k_Ck_A, k_Ak_B)", ""};
    const int index = static_cast<int>(center);

    Equation weights(math("(@aα, @bβ, @cγ)"));
    if (center == Center::NinePoint) {
        const Centers& all = *record.centers;
        weights.is((n.tuple(all[Center::Circumcenter].weights) + n.tuple(all[Center::Orthocenter].weights)) /
                   n(2));
    } else if (center != Center::Centroid) {
        weights.is(math(proportions[index]) / words(Text::tr("their sum")))
            .is(n.tuple(point.proportions) / n.decimal(point.total));
    }
    weights.gives(n.weights(point.weights));
    return {centerName(center),
            sentences[index],
            {weights,
             Equation(centerSymbol(center)).is(math("@a{αA} + @b{βB} + @c{γC}")).gives(n.tuple(point.point))},
            pastTheCode};
}

Step eulerStep(const Record& record, const Numbers& n) {
    const Centers& all = *record.centers;
    return {Text::tr("The Euler line"),
            Text::tr("In every triangle G lies a third of the way from O to H."),
            {Equation(math("%1O + %2H", {n(2.0 / 3), n(1.0 / 3)}))
                 .is(n(2.0 / 3) * n.column(all[Center::Circumcenter].point) +
                     n(1.0 / 3) * n.column(all[Center::Orthocenter].point))
                 .gives(n.column(all[Center::Centroid].point))
                 .then("=", math("G"))},
            pastTheCode};
}

Equation weightsLine(const Formula& name, const std::optional<Vec3>& weights, const Numbers& n) {
    if (!weights)
        return Equation(name).verdict(false, Text::tr("collinear: no weights"));
    return Equation(name).is(n.weights(*weights));
}

Step mappedStep(const Record& record, const Numbers& n) {
    return {Text::tr("The same weights after an affine map"),
            Text::tr("The map scales every area by one factor, which cancels in each ratio."),
            {weightsLine(math("(α, β, γ)"), record.result.weights, n),
             weightsLine(math("(α′, β′, γ′)"), record.mappedResult.weights, n)},
            pastTheCode};
}

Step floatStep(const Record& record, const Numbers& n) {
    return {Text::tr("Float beside double"),
            Text::tr("A float keeps about 7 digits, and a thin triangle's area is a small difference of "
                     "large products."),
            {weightsLine(words("double"), record.result.weights, n),
             weightsLine(words("float"), record.floatWeights, n)},
            pastTheCode};
}

} // namespace

Step explainSequel(const Record& record, const Sequel& sequel, const Numbers& n) {
    switch (sequel.subject) {
    case Subject::Cost: return costStep(record, n);
    case Subject::Rebuild: return rebuildStep(record, n);
    case Subject::Attribute: return attributeStep(record, n);
    case Subject::Colour: return colourStep(record, n);
    case Subject::Midpoints: return midpointsStep(record, n);
    case Subject::Center: return centerStep(record, sequel.center, n);
    case Subject::EulerLine: return eulerStep(record, n);
    case Subject::Mapped: return mappedStep(record, n);
    case Subject::Float: return floatStep(record, n);
    }
    return {};
}

} // namespace barylab::triangle
