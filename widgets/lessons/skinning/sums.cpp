#include "widgets/lessons/skinning/sums.h"

#include "widgets/style/text.h"

namespace barylab::skinning {

Equation weightedSum(const Vec3& weights, const Triangle3& positions, const Vec3& result, const Numbers& n) {
    std::optional<Formula> symbols;
    std::optional<Formula> values;
    for (int i = 0; i < 3; ++i) {
        if (weights[i] == 0)
            continue;
        const Formula symbol = math("%1%2", {weightSymbol(i), atVertex("v", i)});
        const Formula value =
            n(weights[i]).tinted(vertexInk(i)) * n.column(positions[i]).tinted(vertexInk(i));
        symbols = symbols ? *symbols + symbol : symbol;
        values = values ? *values + value : value;
    }
    Equation sum(math("v′"));
    if (symbols)
        sum.is(*symbols).is(*values);
    return sum.gives(n.column(result));
}

Equation weightTotal(const Vec3& weights, int count, const Numbers& n) {
    Formula symbols = weightSymbol(0);
    Formula values = n(weights[0]).tinted(Ink::A);
    for (int i = 1; i < count; ++i) {
        symbols = symbols + weightSymbol(i);
        values = values + n(weights[i]).tinted(vertexInk(i));
    }
    const bool one = std::abs(weights.sum() - 1) < 1e-12;
    return Equation(symbols)
        .is(values)
        .gives(n, weights.sum())
        .verdict(one, one ? Text::tr("an average") : Text::tr("not an average"));
}

} // namespace barylab::skinning
