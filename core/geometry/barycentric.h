#pragma once

#include "core/geometry/triangle.h"
#include "core/trace/observer.h"

#include <cmath>
#include <limits>
#include <optional>

/// The weights with P = αA + βB + γC and α + β + γ = 1, by three methods that agree.
namespace barylab::bary {

enum class Method { AreaRatios, Cramer, EdgeFunctions };
enum class Areas { Signed, Unsigned };
enum class Pairing { OppositeEdge, WrongVertex };
enum class Signs { Consistent, Mixed };

struct Options {
    Method method = Method::EdgeFunctions;
    Areas areas = Areas::Signed;
    Pairing pairing = Pairing::OppositeEdge;
    Signs signs = Signs::Consistent;
};

/// There are no weights when A, B and C are collinear. Edges and vertices count as inside.
template <class T>
struct Result {
    std::optional<Vector3<T>> weights;
    bool inside = false;
};

/// Stands for the whole triangle where a vertex's index would stand for its part.
constexpr int whole = -1;

/// Cramer's rule starts from β·ab + γ·ac = ap.
template <class T>
struct SystemPosed {
    Vector2<T> ab, ac, ap;
};
/// An area, a determinant or an edge function: each is the cross product of two sides.
template <class T>
struct Measured {
    int vertex;   ///< whose weight it is for, or `whole`
    int opposite; ///< the vertex whose opposite edge was used: `vertex`, unless mistaken
    Vector2<T> u, v;
    T value;
};
struct Collinear {};
template <class T>
struct Divided {
    int vertex;
    T part, total, weight;
};
/// α = 1 − β − γ.
template <class T>
struct Completed {
    Vector3<T> weights;
};
template <class T>
struct InsideTested {
    Vector3<T> weights;
    bool inside;
};
using Event = std::variant<SystemPosed<double>, Measured<double>, Collinear, Divided<double>,
                           Completed<double>, InsideTested<double>>;

/// Whether three points are on one line as far as doubles can tell. 0.1 is not exactly a tenth, so
/// a point typed onto an edge misses it by a rounding error. The bound scales with the coordinates.
inline bool collinear(const Vec2& a, const Vec2& b, const Vec2& c) {
    const Vec2 reach = a.cwiseAbs().cwiseMax(b.cwiseAbs()).cwiseMax(c.cwiseAbs());
    const Vec2 extent = (b - a).cwiseAbs() + (c - a).cwiseAbs();
    const double error = reach.x() * extent.y() + reach.y() * extent.x();
    return std::abs(edgeFunction(a, b, c)) <= 4 * std::numeric_limits<double>::epsilon() * error;
}

/// Whether P is on the line opposite a vertex. Only doubles get this care: floats are there to show
/// their rounding.
template <class T>
bool onEdge(const TriangleOf<T>& triangle, int opposite, const Vector2<T>& p) {
    if constexpr (std::is_same_v<T, double>)
        return collinear(triangle[edgeStart(opposite)], triangle[edgeEnd(opposite)], p);
    else
        return false;
}

/// u × v, halved if the method speaks of areas.
template <class T>
Measured<T> measure(int vertex, int opposite, Vector2<T> u, Vector2<T> v, bool flat, const Options& options) {
    using std::abs;
    if (vertex != whole && options.signs == Signs::Mixed)
        u.swap(v);
    T value = flat ? T(0) : cross(u, v);
    if (options.method == Method::AreaRatios)
        value = T(0.5) * value;
    return {vertex, opposite, u, v, options.areas == Areas::Signed ? value : abs(value)};
}

/// What a vertex's weight is in proportion to: S(PBC) or E_BC(P) for A, and so on round.
template <class T>
Measured<T> measurePart(const TriangleOf<T>& triangle, const Vector2<T>& p, int vertex,
                        const Options& options) {
    const int opposite = options.pairing == Pairing::OppositeEdge ? vertex : (vertex + 2) % 3;
    const Vector2<T>& start = triangle[edgeStart(opposite)];
    const Vector2<T>& end = triangle[edgeEnd(opposite)];
    const bool flat = onEdge(triangle, opposite, p);
    if (options.method == Method::AreaRatios)
        return measure<T>(vertex, opposite, start - p, end - p, flat, options);
    return measure<T>(vertex, opposite, end - start, p - start, flat, options);
}

template <class T, class Observer = NoObserver>
Result<T> weights(const TriangleOf<T>& triangle, const Vector2<T>& p, const Options& options = {},
                  Observer&& observe = {}) {
    const auto& [a, b, c] = triangle;
    const bool cramer = options.method == Method::Cramer;
    const Vector2<T> ab = b - a;
    const Vector2<T> ac = c - a;
    const Vector2<T> ap = cramer ? Vector2<T>(p - a) : p;
    if (cramer)
        observe(SystemPosed<T>{ab, ac, ap});

    const Measured<T> total = measure(whole, whole, ab, ac, onEdge(triangle, 2, c), options);
    observe(total);
    if (total.value == T(0)) {
        observe(Collinear{});
        return {};
    }

    Vector3<T> found;
    const auto divide = [&](const Measured<T>& part) {
        observe(part);
        found[part.vertex] = part.value / total.value;
        observe(Divided<T>{part.vertex, part.value, total.value, found[part.vertex]});
    };
    if (cramer) {
        // Each unknown's column is replaced by the right-hand side.
        for (const int vertex : {1, 2}) {
            const int column = options.pairing == Pairing::OppositeEdge ? vertex : 3 - vertex;
            divide(measure(vertex, column, column == 1 ? ap : ab, column == 1 ? ac : ap,
                           onEdge(triangle, column, p), options));
        }
        const bool sumsToOne =
            onEdge(triangle, 0, p) && options.signs == Signs::Consistent && options.areas == Areas::Signed;
        found[0] = sumsToOne ? T(0) : T(1) - found[1] - found[2];
        observe(Completed<T>{found});
    } else {
        for (const int vertex : {0, 1, 2})
            divide(measurePart(triangle, p, vertex, options));
    }

    const bool inside = found[0] >= T(0) && found[1] >= T(0) && found[2] >= T(0);
    observe(InsideTested<T>{found, inside});
    return {found, inside};
}

/// The weights are affine in P. With their gradients worked out once, a point costs no division.
template <class T>
struct Precomputed {
    Vector2<T> a, betaGradient, gammaGradient;

    /// The triangle must not be collinear.
    explicit Precomputed(const TriangleOf<T>& triangle) : a(triangle[0]) {
        const Vector2<T> ab = triangle[1] - a;
        const Vector2<T> ac = triangle[2] - a;
        const T inverse = T(1) / cross(ab, ac);
        betaGradient = Vector2<T>(ac.y() * inverse, -ac.x() * inverse);
        gammaGradient = Vector2<T>(-ab.y() * inverse, ab.x() * inverse);
    }

    Vector3<T> operator()(const Vector2<T>& p) const {
        const Vector2<T> ap = p - a;
        const T beta = betaGradient.x() * ap.x() + betaGradient.y() * ap.y();
        const T gamma = gammaGradient.x() * ap.x() + gammaGradient.y() * ap.y();
        return {T(1) - beta - gamma, beta, gamma};
    }
};

} // namespace barylab::bary
