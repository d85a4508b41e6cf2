#pragma once

#include "core/geometry/ray.h"
#include "core/geometry/triangle.h"
#include "core/trace/observer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>

/// The ray–triangle test of Möller and Trumbore (1997): O + tD = V0 + u·e1 + v·e2, by Cramer's rule.
namespace barylab::mt {

enum class ParallelTest { Relative, AbsoluteEpsilon };
enum class EdgeTest { Widened, Strict };
enum class SumTest { On, Skipped };
enum class BehindTest { On, Skipped };

struct Options {
    bool cullBackFaces = false;
    ParallelTest parallel = ParallelTest::Relative;
    double epsilon = 1e-6; ///< read only by ParallelTest::AbsoluteEpsilon
    EdgeTest edges = EdgeTest::Widened;
    SumTest sum = SumTest::On;
    BehindTest behind = BehindTest::On;
};

/// The branch-free form does all the arithmetic and looks at its tests only at the end, as SIMD code
/// must. It finds the same hits, but calls a triangle with no area parallel.
enum class Exits { Early, BranchFree };

enum class Exit { Hit, Degenerate, Parallel, BackFace, UOutside, VOutside, SumOutside, Behind };

/// t, u and v are set as far as the test got before it left.
struct Result {
    Exit exit = Exit::Hit;
    std::optional<double> t, u, v;

    bool hit() const { return exit == Exit::Hit; }
    /// (α, β, γ) = (1 − u − v, u, v). Needs u and v.
    Vec3 weights() const { return {1 - (*u + *v), *u, *v}; }
    bool operator==(const Result&) const = default;
};

// Events, in the order in which they happen. A `slack` is how far past its limit rounding alone
// could have pushed the value.
struct Posed {
    Ray ray;
    Triangle3 triangle;
    Options options;
};
struct EdgeFound {
    int index; ///< 1 or 2
    Vec3 edge;
};
struct PFound {
    Vec3 p;
};
struct DeterminantFound {
    double det;
};
struct ParallelTested {
    double threshold;
    bool parallel;
    bool degenerate;
};
struct FacingTested {
    bool front;
    bool culled;
};
struct SFound {
    Vec3 s;
};
struct UFound {
    double numerator, u;
};
struct UTested {
    double slack;
    bool passed;
};
struct QFound {
    Vec3 q;
};
struct VFound {
    double numerator, v;
};
struct VTested {
    double sum, slack;
    bool vPassed, sumPassed;
};
struct TFound {
    double numerator, t;
};
struct TTested {
    bool passed;
};
struct HitFound {
    Vec3 point;
    Vec3 weights;
};
using Event = std::variant<Posed, EdgeFound, PFound, DeterminantFound, ParallelTested, FacingTested, SFound,
                           UFound, UTested, QFound, VFound, VTested, TFound, TTested, HitFound>;

/// A bound on the rounding error of a · (b × c), where each vector may itself be a rounded
/// difference. It scales with its operands, so no answer depends on the units.
EIGEN_ALWAYS_INLINE double tripleProductError(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 y = b.cwiseAbs();
    const Vec3 z = c.cwiseAbs();
    const Vec3 size(y.y() * z.z() + y.z() * z.y(), y.z() * z.x() + y.x() * z.z(),
                    y.x() * z.y() + y.y() * z.x());
    return 8 * std::numeric_limits<double>::epsilon() * a.cwiseAbs().dot(size);
}

/// Edges and vertices count as hits, so a ray at a shared edge may hit both triangles but never neither.
/// Always inlined, so that a search pays for no call.
template <Exits exits = Exits::Early, class Observer = NoObserver>
EIGEN_ALWAYS_INLINE Result intersect(const Ray& ray, const Triangle3& triangle, const Options& options = {},
                                     Observer&& observe = {}) {
    constexpr bool early = exits == Exits::Early;
    const Vec3& d = ray.direction;
    observe(Posed{ray, triangle, options});

    const Vec3 e1 = triangle[1] - triangle[0];
    observe(EdgeFound{1, e1});
    const Vec3 e2 = triangle[2] - triangle[0];
    observe(EdgeFound{2, e2});
    const Vec3 p = d.cross(e2);
    observe(PFound{p});
    const double det = e1.dot(p);
    observe(DeterminantFound{det});

    // With no determinant the system has no single solution.
    const double detError = tripleProductError(e1, d, e2);
    const double threshold = options.parallel == ParallelTest::Relative ? detError : options.epsilon;
    const bool parallel = std::abs(det) <= threshold;
    if (early && parallel) {
        const Vec3 normal = e1.cross(e2);
        const bool degenerate = normal.squaredNorm() <= tripleProductError(normal, e1, e2);
        observe(ParallelTested{threshold, true, degenerate});
        return {degenerate ? Exit::Degenerate : Exit::Parallel};
    }
    observe(ParallelTested{threshold, parallel, false});

    // det = −D · (e1 × e2), so it is positive when the ray meets the front.
    const bool culled = options.cullBackFaces && det < 0;
    observe(FacingTested{det > 0, culled});
    if (early && culled)
        return {Exit::BackFace};

    const double inverse = 1 / det;
    const double widen = options.edges == EdgeTest::Widened ? std::abs(inverse) : 0;

    const Vec3 s = ray.origin - triangle[0];
    observe(SFound{s});
    const double sp = s.dot(p);
    const double u = sp * inverse;
    observe(UFound{sp, u});
    const double uSlack = widen * (tripleProductError(s, d, e2) + detError);
    const bool uPassed = (u >= -uSlack) & (u <= 1 + uSlack);
    observe(UTested{uSlack, uPassed});
    if (early && !uPassed)
        return {.exit = Exit::UOutside, .u = u};

    const Vec3 q = s.cross(e1);
    observe(QFound{q});
    const double dq = d.dot(q);
    const double v = dq * inverse;
    observe(VFound{dq, v});
    const double slack = uSlack + widen * tripleProductError(d, s, e1);
    const bool vPassed = v >= -slack;
    const bool sumPassed = options.sum == SumTest::On ? u + v <= 1 + slack : v <= 1 + slack;
    observe(VTested{u + v, slack, vPassed, sumPassed});
    if (early && (!vPassed || !sumPassed))
        return {.exit = vPassed ? Exit::SumOutside : Exit::VOutside, .u = u, .v = v};

    // An origin on the triangle gives t = 0, on whichever side rounding would have put it.
    const double eq = e2.dot(q);
    const double t = std::abs(eq) <= tripleProductError(e2, s, e1) ? 0 : eq * inverse;
    observe(TFound{eq, t});
    const bool behind = options.behind == BehindTest::On && t < 0;
    if (options.behind == BehindTest::On)
        observe(TTested{!behind});
    if constexpr (!early) {
        static constexpr std::array reasons{Exit::Parallel,   Exit::BackFace, Exit::UOutside, Exit::VOutside,
                                            Exit::SumOutside, Exit::Behind,   Exit::Hit};
        const unsigned failed =
            parallel | culled << 1 | !uPassed << 2 | !vPassed << 3 | !sumPassed << 4 | behind << 5 | 1 << 6;
        return {reasons[std::countr_zero(failed)], t, u, v};
    }
    if (behind)
        return {Exit::Behind, t, u, v};

    const Result result{Exit::Hit, t, u, v};
    observe(HitFound{ray.at(t), result.weights()});
    return result;
}

} // namespace barylab::mt
