#pragma once

#include "core/geometry/triangle.h"
#include "widgets/formula/numbers.h"

/// How every lesson names and tints a triangle's vertices, and writes the sum that their weights make.
namespace barylab {

inline QString vertexName(int vertex) {
    return QChar('A' + vertex);
}

/// "BC" for A, and so on round.
inline QString edgeName(int opposite) {
    return vertexName(edgeStart(opposite)) + vertexName(edgeEnd(opposite));
}

inline Formula vertexSymbol(int vertex) {
    return math(vertexName(vertex)).tinted(vertexInk(vertex));
}

/// α, β or γ.
inline Formula weightSymbol(int vertex) {
    return math(QStringView(u"αβγ")[vertex]).tinted(vertexInk(vertex));
}

/// A symbol with the vertex's name as its subscript.
inline Formula atVertex(const QString& symbol, int vertex) {
    return math(symbol + '_' + vertexName(vertex)).tinted(vertexInk(vertex));
}

/// Whether a weight such as ⅓ is written so.
enum class Fractions { Never, WhereExact };

/// α·a + β·b + γ·c, in live numbers.
inline Formula weighted(const Numbers& n, const Vec3& weights, const std::array<Formula, 3>& values,
                        Fractions fractions = Fractions::Never) {
    const auto term = [&](int i) {
        const Formula weight = fractions == Fractions::Never ? n.decimal(weights[i]) : n(weights[i]);
        return weight.tinted(vertexInk(i)) * values[i];
    };
    return term(0) + term(1) + term(2);
}

template <class Vector>
std::array<Formula, 3> columnsOf(const Numbers& n, const std::array<Vector, 3>& vectors) {
    return {n.column(vectors[0]), n.column(vectors[1]), n.column(vectors[2])};
}

template <class Values>
std::array<Formula, 3> decimalsOf(const Numbers& n, const Values& values) {
    return {n.decimal(values[0]), n.decimal(values[1]), n.decimal(values[2])};
}

} // namespace barylab
