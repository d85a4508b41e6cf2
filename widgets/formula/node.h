#pragma once

#include "widgets/formula/formula.h"

#include <Eigen/Core>

#include <optional>
#include <variant>

/// The formula tree, for the code that builds it and the code that writes it out.
namespace barylab {
namespace node {

enum class Role { Variable, Upright, Word, Prose, Binary, Relation, Punctuation };

struct Glyphs {
    QString text;
    Role role = Role::Upright;
};
struct Row {
    std::vector<Formula> items;
};
struct Fraction {
    Formula numerator, denominator;
    bool small = false;
};
struct Scripts {
    Formula base;
    std::optional<Formula> below, above;
};
enum class Fence { Round, Square, Bars, DoubleBars, Root };
struct Fenced {
    Fence fence;
    Formula inner;
};
struct Grid {
    int columnCount;
    std::vector<Formula> entries;
};
struct Styled {
    Formula inner;
    std::optional<Tint> tint;
    bool bold = false;
};
struct Badge {
    QString text;
    bool good;
};

/// How tightly a formula holds together, loosest first.
enum class Binding { Sum, Negative, Product, Atom };

struct Amount {
    Eigen::MatrixXd shown; ///< from the rounded numbers
    Eigen::MatrixXd exact; ///< from the numbers in full
    double size = 0;       ///< of the largest term, against which cancellation is judged
};

} // namespace node

struct FormulaNode {
    std::variant<node::Row, node::Glyphs, node::Fraction, node::Scripts, node::Fenced, node::Grid,
                 node::Styled, node::Badge>
        shape;
    node::Binding binding = node::Binding::Atom;
    std::optional<node::Amount> amount;
};

inline Formula glyphs(const QString& text, node::Role role = node::Role::Upright) {
    return Formula({node::Glyphs{text, role}});
}

} // namespace barylab
