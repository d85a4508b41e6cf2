#include "widgets/formula/formula.h"

#include "widgets/formula/node.h"

#include <Eigen/Geometry>
#include <Eigen/LU>

#include <functional>

namespace barylab {
namespace {

using Eigen::MatrixXd;
using node::Amount;
using node::Binding;
using node::Fence;
using node::Role;

MatrixXd scalar(double value) {
    return MatrixXd::Constant(1, 1, value);
}

/// Evaluates an operation on both the shown and the exact values. Symbols have no amount.
std::optional<Amount> evaluate(const Formula& left, const Formula& right,
                               const std::function<MatrixXd(const MatrixXd&, const MatrixXd&)>& operation,
                               double (*size)(double, double) = nullptr) {
    const auto& a = left.node().amount;
    const auto& b = right.node().amount;
    if (!a || !b)
        return {};
    Amount result{operation(a->shown, b->shown), operation(a->exact, b->exact)};
    result.size = size ? size(a->size, b->size) : result.exact.cwiseAbs().maxCoeff();
    return result;
}

std::optional<Amount> evaluate(const Formula& operand, MatrixXd (*operation)(const MatrixXd&)) {
    return evaluate(operand, operand, [=](const MatrixXd& a, const MatrixXd&) { return operation(a); });
}

double sumOfSizes(double a, double b) {
    return a + b;
}

double productOfSizes(double a, double b) {
    return a * b;
}

Formula atLeast(Binding binding, const Formula& operand) {
    return operand.node().binding >= binding ? operand : bracketed(operand);
}

Formula sum(const Formula& left, const char* sign, const Formula& right, double factor) {
    const auto add = [=](const MatrixXd& a, const MatrixXd& b) -> MatrixXd { return a + factor * b; };
    return Formula({node::Row{{left, glyphs(sign, Role::Binary), atLeast(Binding::Product, right)}},
                    Binding::Sum, evaluate(left, right, add, sumOfSizes)});
}

Formula product(const Formula& left, const char* sign, const Formula& right,
                MatrixXd (*operation)(const MatrixXd&, const MatrixXd&)) {
    return Formula({node::Row{{atLeast(Binding::Product, left), glyphs(sign, Role::Binary),
                               atLeast(Binding::Product, right)}},
                    Binding::Product, evaluate(left, right, operation, productOfSizes)});
}

std::optional<Amount> gather(int columnCount, const std::vector<Formula>& entries) {
    const int count = static_cast<int>(entries.size());
    Amount all{MatrixXd(count / columnCount, columnCount), MatrixXd(count / columnCount, columnCount)};
    for (int i = 0; i < count; ++i) {
        const auto& entry = entries[i].node().amount;
        if (!entry)
            return {};
        all.shown(i / columnCount, i % columnCount) = entry->shown(0);
        all.exact(i / columnCount, i % columnCount) = entry->exact(0);
        all.size = std::max(all.size, entry->size);
    }
    return all;
}

Formula commaList(const std::vector<Formula>& entries) {
    node::Row row;
    for (const Formula& entry : entries) {
        if (!row.items.empty())
            row.items.push_back(glyphs(",", Role::Punctuation));
        row.items.push_back(entry);
    }
    return Formula({row});
}

Formula fenced(Fence fence, const Formula& inner, std::optional<Amount> amount) {
    return Formula({node::Fenced{fence, inner}, Binding::Atom, std::move(amount)});
}

} // namespace

Formula::Formula() : Formula(FormulaNode{}) {}

Formula::Formula(FormulaNode node) : node_(std::make_shared<const FormulaNode>(std::move(node))) {}

Formula Formula::tinted(const Tint& tint) const {
    return Formula({node::Styled{*this, tint}, node_->binding, node_->amount});
}

Formula Formula::bold() const {
    return Formula({node::Styled{*this, {}, true}, node_->binding, node_->amount});
}

Formula words(const QString& text) {
    return glyphs(text, Role::Prose);
}

Formula badge(bool good, const QString& text) {
    return Formula({node::Badge{text, good}});
}

Formula operator+(const Formula& left, const Formula& right) {
    return sum(left, "+", right, 1);
}

Formula operator-(const Formula& left, const Formula& right) {
    return sum(left, "−", right, -1);
}

Formula operator-(const Formula& operand) {
    std::optional<Amount> amount = operand.node().amount;
    if (amount)
        amount = Amount{-amount->shown, -amount->exact, amount->size};
    return Formula({node::Row{{glyphs("−"), atLeast(Binding::Product, operand)}}, Binding::Negative, amount});
}

Formula operator*(const Formula& left, const Formula& right) {
    return product(left, "·", right, [](const MatrixXd& a, const MatrixXd& b) -> MatrixXd {
        if (a.size() == 1)
            return a(0) * b;
        return b.size() == 1 ? MatrixXd(a * b(0)) : MatrixXd(a.lazyProduct(b));
    });
}

Formula operator/(const Formula& numerator, const Formula& denominator) {
    auto amount = evaluate(numerator, denominator,
                           [](const MatrixXd& a, const MatrixXd& b) -> MatrixXd { return a / b(0); });
    if (amount) {
        const Amount& divisor = *denominator.node().amount;
        amount->size =
            (numerator.node().amount->size + amount->size * divisor.size) / std::abs(divisor.exact(0));
    }
    return Formula({node::Fraction{numerator, denominator}, Binding::Product, amount});
}

Formula dot(const Formula& left, const Formula& right) {
    return product(left, "·", right,
                   [](const MatrixXd& a, const MatrixXd& b) { return scalar(a.cwiseProduct(b).sum()); });
}

Formula cross(const Formula& left, const Formula& right) {
    return product(left, "×", right, [](const MatrixXd& a, const MatrixXd& b) -> MatrixXd {
        if (a.size() == 2)
            return scalar(a(0) * b(1) - a(1) * b(0));
        return Eigen::Vector3d(a).cross(Eigen::Vector3d(b));
    });
}

Formula channelwise(const Formula& left, const Formula& right) {
    return product(left, "∘", right,
                   [](const MatrixXd& a, const MatrixXd& b) -> MatrixXd { return a.cwiseProduct(b); });
}

Formula power(const Formula& base, const Formula& exponent) {
    const auto raise = [](const MatrixXd& a, const MatrixXd& b) { return scalar(std::pow(a(0), b(0))); };
    return Formula({node::Scripts{atLeast(Binding::Atom, base), {}, exponent}, Binding::Product,
                    evaluate(base, exponent, raise)});
}

Formula squareRoot(const Formula& operand) {
    return fenced(Fence::Root, operand,
                  evaluate(operand, [](const MatrixXd& a) { return scalar(std::sqrt(a(0))); }));
}

Formula rounded(const Formula& operand) {
    return Formula({node::Row{{glyphs("round", Role::Word), bracketed(operand)}}, Binding::Atom,
                    evaluate(operand, [](const MatrixXd& a) { return MatrixXd(a.array().round()); })});
}

Formula absolute(const Formula& operand) {
    auto amount = evaluate(operand, [](const MatrixXd& a) { return scalar(std::abs(a(0))); });
    if (amount)
        amount->size = operand.node().amount->size;
    return fenced(Fence::Bars, operand, amount);
}

Formula length(const Formula& vector) {
    return fenced(Fence::DoubleBars, vector,
                  evaluate(vector, [](const MatrixXd& a) { return scalar(a.norm()); }));
}

Formula maximum(const Formula& left, const Formula& right) {
    const auto larger = [](const MatrixXd& a, const MatrixXd& b) { return scalar(std::max(a(0), b(0))); };
    return Formula({node::Row{{glyphs("max", Role::Word), bracketed(commaList({left, right}))}},
                    Binding::Atom, evaluate(left, right, larger, sumOfSizes)});
}

Formula bracketed(const Formula& inner) {
    return fenced(Fence::Round, inner, inner.node().amount);
}

Formula column(const std::vector<Formula>& entries) {
    return matrix(1, entries);
}

Formula tuple(const std::vector<Formula>& entries) {
    return fenced(Fence::Round, commaList(entries), gather(1, entries));
}

Formula matrix(int columnCount, const std::vector<Formula>& entries) {
    return fenced(Fence::Square, Formula({node::Grid{columnCount, entries}}), gather(columnCount, entries));
}

Formula determinant(int columnCount, const std::vector<Formula>& entries) {
    auto amount = gather(columnCount, entries);
    if (amount) {
        const auto of = [](const MatrixXd& m) {
            return scalar(m.rows() == 2 ? Eigen::Matrix2d(m).determinant()
                                        : Eigen::Matrix3d(m).determinant());
        };
        amount = Amount{of(amount->shown), of(amount->exact), std::pow(amount->size, columnCount)};
    }
    return fenced(Fence::Bars, Formula({node::Grid{columnCount, entries}}), amount);
}

} // namespace barylab
