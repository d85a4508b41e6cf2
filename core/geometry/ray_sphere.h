#pragma once

#include "core/geometry/ray.h"
#include "core/trace/observer.h"

#include <array>
#include <cmath>
#include <limits>
#include <optional>

namespace barylab {

struct Sphere {
    Vec3 center = Vec3::Zero();
    double radius = 1;

    bool operator==(const Sphere&) const = default;
};

} // namespace barylab

/// A ray and a sphere: |O + tD − C|² = r², which is the quadratic a·t² + b·t + c = 0.
namespace barylab::ray_sphere {

/// b² − 4ac subtracts two nearly equal numbers when the sphere is small and far.
enum class Discriminant { FromClosestPoint, Naive };
enum class SecondRoot { Tried, Ignored };

struct Options {
    Discriminant discriminant = Discriminant::FromClosestPoint;
    SecondRoot secondRoot = SecondRoot::Tried;
};

/// How the test ended. The first three are hits.
enum class Outcome { Enters, Touches, Leaves, Behind, Passes, NoDirection };

struct Result {
    Outcome outcome = Outcome::Passes;
    std::optional<double> t;
    /// Where the ray's whole line enters and leaves. They are equal for a tangent.
    std::optional<std::array<double, 2>> roots;

    bool hit() const { return t.has_value(); }
    bool operator==(const Result&) const = default;
};

enum class Side { Inside, On, Outside };

// Events, in the order in which they happen.
struct Posed {
    Ray ray;
    Sphere sphere;
    Options options;
};
struct OffsetFound {
    Vec3 m; ///< O − C
};
struct CoefficientsFound {
    double a, b, c;
    Side origin;
};
struct NaiveDiscriminantFound {
    double bSquared, fourAc, discriminant;
};
struct ClosestPointFound {
    double t;
    Vec3 h; ///< from the centre to the line's closest point
    double discriminant;
};
struct DiscriminantTested {
    double discriminant;
    int rootCount;
};
struct RootsFound {
    std::array<double, 2> roots;
};
struct RootTested {
    int index;
    double t;
    bool ahead;
};
struct HitFound {
    double t;
    Vec3 point;
    Vec3 normal; ///< outward, and of unit length
};
using Event = std::variant<Posed, OffsetFound, CoefficientsFound, NaiveDiscriminantFound, ClosestPointFound,
                           DiscriminantTested, RootsFound, RootTested, HitFound>;

/// A tangent counts as a hit, and from inside the hit is the exit. The radius must be positive.
template <class Observer = NoObserver>
Result intersect(const Ray& ray, const Sphere& sphere, const Options& options = {}, Observer&& observe = {}) {
    const Vec3& d = ray.direction;
    const double r = sphere.radius;
    observe(Posed{ray, sphere, options});

    const Vec3 m = ray.origin - sphere.center;
    observe(OffsetFound{m});

    // How far rounding can move a point. It scales with the problem, so no answer depends on the units.
    const double blur =
        4 * std::numeric_limits<double>::epsilon() * (ray.origin.norm() + sphere.center.norm() + r);
    const auto onSphere = [&](const Vec3& fromCenter) { return std::abs(fromCenter.norm() - r) <= blur; };

    const double a = d.dot(d);
    const double b = 2 * m.dot(d);
    const double c = onSphere(m) ? 0 : m.dot(m) - r * r;
    observe(CoefficientsFound{a, b, c, c < 0 ? Side::Inside : (c > 0 ? Side::Outside : Side::On)});
    if (a == 0)
        return {Outcome::NoDirection};

    const double middle = -b / (2 * a);
    double discriminant = b * b - 4 * a * c;
    observe(NaiveDiscriminantFound{b * b, 4 * a * c, discriminant});
    if (options.discriminant == Discriminant::FromClosestPoint) {
        // The same number, from lengths no greater than the sphere's own when it matters.
        const Vec3 h = m + middle * d;
        discriminant = onSphere(h) ? 0 : 4 * a * (r * r - h.dot(h));
        observe(ClosestPointFound{middle, h, discriminant});
    }
    observe(DiscriminantTested{discriminant, discriminant > 0 ? 2 : (discriminant == 0 ? 1 : 0)});
    if (!(discriminant >= 0))
        return {Outcome::Passes};

    const double halfChord = std::sqrt(discriminant) / (2 * a);
    std::array roots{middle - halfChord, middle + halfChord};
    // An origin on the sphere gives t = 0, on whichever side rounding would have put it.
    if (c == 0 && discriminant == 0)
        roots = {0, 0};
    else if (c == 0)
        roots[middle > 0 ? 0 : 1] = 0;
    observe(RootsFound{roots});

    const int tried = discriminant > 0 && options.secondRoot == SecondRoot::Tried ? 2 : 1;
    for (int i = 0; i < tried; ++i) {
        const double t = roots[i];
        observe(RootTested{i, t, t >= 0});
        if (t < 0)
            continue;
        observe(HitFound{t, ray.at(t), (m + t * d) / r});
        return {discriminant == 0 ? Outcome::Touches : (i == 0 ? Outcome::Enters : Outcome::Leaves), t,
                roots};
    }
    return {Outcome::Behind, std::nullopt, roots};
}

} // namespace barylab::ray_sphere
