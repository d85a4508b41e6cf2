#include "core/geometry/barycentric_cost.h"

namespace barylab::bary {
namespace {

/// A number that reports each operation done with it.
struct Tallied {
    double value = 0;
    Cost* cost = nullptr; ///< null for a constant
    bool usesP = false;

    Tallied() = default;
    explicit Tallied(double number, Cost* tally = nullptr, bool fromP = false)
        : value(number), cost(tally), usesP(fromP) {}

    Tallied counted(const Tallied& other, double result, int Operations::*kind) const {
        const Tallied outcome(result, cost ? cost : other.cost, usesP || other.usesP);
        ++(outcome.cost->all.*kind);
        if (outcome.usesP)
            ++(outcome.cost->perPoint.*kind);
        return outcome;
    }
    Tallied operator+(const Tallied& b) const { return counted(b, value + b.value, &Operations::additions); }
    Tallied operator-(const Tallied& b) const { return counted(b, value - b.value, &Operations::additions); }
    Tallied operator*(const Tallied& b) const {
        return counted(b, value * b.value, &Operations::multiplications);
    }
    Tallied operator/(const Tallied& b) const { return counted(b, value / b.value, &Operations::divisions); }
    Tallied operator-() const { return Tallied(-value, cost, usesP); }
    bool operator==(const Tallied& b) const { return value == b.value; }
    bool operator>=(const Tallied& b) const { return value >= b.value; }
    friend Tallied abs(const Tallied& a) { return a.value < 0 ? -a : a; }
};

template <class Work>
Cost tally(Work work) {
    Cost cost;
    const auto point = [&](double x, double y, bool isP) {
        return Vector2<Tallied>(Tallied(x, &cost, isP), Tallied(y, &cost, isP));
    };
    work(TriangleOf<Tallied>{point(0, 0, false), point(4, 0, false), point(0, 4, false)}, point(1, 1, true));
    return cost;
}

} // namespace

Cost costOf(Method method) {
    return tally([=](const auto& triangle, const auto& p) { weights(triangle, p, {method}); });
}

Cost costOfPrecomputed() {
    return tally([](const auto& triangle, const auto& p) { Precomputed<Tallied>{triangle}(p); });
}

} // namespace barylab::bary
