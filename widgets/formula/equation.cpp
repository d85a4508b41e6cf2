#include "widgets/formula/equation.h"

#include "widgets/formula/node.h"
#include "widgets/formula/numbers.h"

namespace barylab {
namespace {

bool agree(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b, double tolerance) {
    return a.rows() == b.rows() && a.cols() == b.cols() && ((a - b).array().abs() <= tolerance).all();
}

} // namespace

Equation& Equation::is(const Formula& next) {
    const auto& before = links_.back().formula.node().amount;
    const auto& after = next.node().amount;
    bool equal = true;
    if (after) {
        const double size = std::max(after->size, before ? before->size : 0);
        equal = agree(before ? before->shown : after->exact, after->shown, 1e-13 * size);
        // Loose enough for depths, which are kept in float.
        addsUp_ = addsUp_ && (!before || agree(before->exact, after->exact, 1e-6 * size));
    }
    return then(equal ? "=" : "≈", next);
}

Equation& Equation::gives(const Formula& result) {
    return is(result.bold());
}

Equation& Equation::gives(const Numbers& numbers, double result, const Tint& tint) {
    const Formula simplest = numbers(result);
    const Formula decimal = numbers.decimal(result);
    if (simplest.node().amount && simplest.node().amount->shown != decimal.node().amount->shown)
        is(simplest.tinted(tint));
    return gives(decimal.tinted(tint));
}

Equation& Equation::then(const QString& relation, const Formula& next) {
    links_.push_back({relation, next});
    return *this;
}

Equation& Equation::verdict(bool good, const QString& text) {
    return then({}, badge(good, text));
}

Formula named(const Formula& name, const Formula& value) {
    return math("%1" + Equation(name).is(value).links().back().relation + "%2", {name, value});
}

} // namespace barylab
