#pragma once

#include "core/math/vector.h"

#include <array>

namespace barylab {

/// The vertices A, B and C, in that order.
template <class T>
using TriangleOf = std::array<Vector2<T>, 3>;
using Triangle2 = TriangleOf<double>;
using Triangle3 = std::array<Vec3, 3>;

/// The edge opposite vertex i runs from vertex edgeStart(i) to vertex edgeEnd(i): BC, CA, AB.
constexpr int edgeStart(int opposite) {
    return (opposite + 1) % 3;
}

constexpr int edgeEnd(int opposite) {
    return (opposite + 2) % 3;
}

/// E_AB(P) = (B − A) × (P − A): twice the signed area of ABP, and zero on the line AB.
template <class T>
T edgeFunction(const Vector2<T>& a, const Vector2<T>& b, const Vector2<T>& p) {
    return cross<T>(b - a, p - a);
}

/// αA + βB + γC, for anything that the vertices carry: positions, depths, colours.
template <class Weights, class Value>
Value interpolate(const Weights& weights, const std::array<Value, 3>& values) {
    return weights[0] * values[0] + weights[1] * values[1] + weights[2] * values[2];
}

} // namespace barylab
