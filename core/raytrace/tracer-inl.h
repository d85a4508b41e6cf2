// Whitted's recursion, written once. T is double for a watched ray, and lanes of doubles for a frame.
#if defined(BARYLAB_RAYTRACE_TRACER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RAYTRACE_TRACER_INL_H
#undef BARYLAB_RAYTRACE_TRACER_INL_H
#else
#define BARYLAB_RAYTRACE_TRACER_INL_H
#endif

#include "core/raytrace/queries-inl.h"
#include "core/raytrace/whitted.h"
#include "core/shading/phong-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

template <class T>
struct Bend {
    T cosIn, sinInSquared, sinOutSquared, cosOut;
    Which<T> trapped; ///< past the critical angle, where `cosOut` and `direction` mean nothing
    Triple<T> direction;
};

/// Snell's law, sin θt = η·sin θi, where η is the index before the surface over the index beyond it.
template <class T>
HWY_INLINE Bend<T> snell(const Triple<T>& d, const Triple<T>& n, T eta) {
    const T cosIn = -dot(d, n);
    const T sinInSquared = atLeast(T(1) - cosIn * cosIn, T(0));
    const T sinOutSquared = eta * eta * sinInSquared;
    const T cosOut = squareRoot(atLeast(T(1) - sinOutSquared, T(0)));
    return {cosIn,  sinInSquared,         sinOutSquared,
            cosOut, sinOutSquared > T(1), eta * d + (eta * cosIn - cosOut) * n};
}

HWY_INLINE whitted::Refracted toEvent(const Bend<double>& bend, const Triple<double>& d,
                                      const Triple<double>& n, double from, double to) {
    return {toVec3(d),
            toVec3(n),
            from,
            to,
            bend.cosIn,
            std::sqrt(bend.sinInSquared),
            std::sqrt(bend.sinOutSquared),
            bend.trapped ? std::nullopt : std::optional(bend.cosOut),
            toVec3(bend.direction)};
}

/// The rays of a packet stay together while they hit the same body, so they share their depth and weight.
template <class T, class Observer = NoObserver>
class WhittedTracer {
public:
    WhittedTracer(const whitted::World& world, const whitted::Options& options, Observer observe = {})
        : world_(world), bodies_(world.geometry.bodies()), options_(options), observe_(std::move(observe)) {}

    const whitted::RayCounts& rayCounts() const { return counts_; }

    /// The colour seen through a point of the screen, in pixels from its top left.
    HWY_INLINE Triple<T> sample(const whitted::Screen& screen, T x, T y, Which<T> active) {
        const auto at = [&](Vec3 Ray::*part) HWY_ATTR {
            return tripleOf<T>(screen.corner.*part) + x * tripleOf<T>(screen.across.*part) +
                   y * tripleOf<T>(screen.down.*part);
        };
        treeSize_ = T(0);
        return trace({}, {at(&Ray::origin), unit(at(&Ray::direction))}, active);
    }

private:
    using Finish = whitted::World::Finish;
    static constexpr bool watched = isObserved<Observer>;

    static HWY_INLINE Triple<T> black() { return {T(0), T(0), T(0)}; }

    HWY_NOINLINE Triple<T> trace(const whitted::Path& path, const Rays<T>& rays, Which<T> active) {
        treeSize_ = treeSize_ + choose(active, T(1), T(0));
        counts_[path.depth - 1] += std::popcount(rayBits(active));

        const NearestHits<T> found = nearestHits(bodies_, rays, active);
        Which<T> waiting = butNot(active, found.body < T(0));
        Triple<T> colour = chooseTriple(active, tripleOf<T>(world_.background), black());
        if constexpr (watched)
            if (!waiting) {
                const Rgb none = Rgb::Zero();
                observe_(whitted::RayCast{path, toRay(rays), std::nullopt, none, none});
                observe_(whitted::Returned{Rgb::Ones(), world_.background, none, none, none, none,
                                           toVec3(colour)});
            }
        while (any(waiting)) {
            const double body = unpacked(found.body)[std::countr_zero(rayBits(waiting))];
            const Which<T> together = both(waiting, same(found.body, T(body)));
            colour = chooseTriple(together,
                                  shade(static_cast<std::size_t>(body), path, rays, found, together), colour);
            waiting = butNot(waiting, together);
        }
        return colour;
    }

    HWY_INLINE Triple<T> shade(std::size_t body, const whitted::Path& path, const Rays<T>& rays,
                               const NearestHits<T>& found, Which<T> active) {
        using namespace whitted;
        const Finish& finish = world_.finishes[body];
        const Surface<T> surface = surfaceAt(bodies_[body], rays, found, active, options_.offset);
        if constexpr (watched)
            observe_(
                RayCast{path, toRay(rays), toHit(bodies_[body], found.t, surface), finish.kr, finish.kt});
        const Triple<T>& d = rays.direction;
        const Triple<T> texel =
            finish.texture ? texels(body, surface, found, active) : Triple<T>{T(1), T(1), T(1)};
        const Triple<T> local = localLight(finish, surface, -d, texel, active);

        // Near an outline, an interpolated normal may lean away from the ray.
        const Triple<T> n = chooseTriple(dot(d, surface.normal) < T(0), surface.normal, surface.faceNormal);
        const bool simple = options_.transparency == Transparency::Simple;
        const Rgb localShare = simple ? Rgb(Rgb::Ones() - finish.kt) : Rgb::Ones();
        const Rgb kr = localShare.cwiseProduct(finish.kr);
        Triple<T> colour = filtered(tripleOf<T>(localShare), local);

        Which<T> trapped = butNot(active, active);
        Triple<T> transmitted = black();
        if (finish.kt.maxCoeff() > 0) {
            Triple<T> onward = d;
            if (!simple) {
                const Which<T> entering =
                    options_.leavingRatio == LeavingRatio::Inverted ? surface.front : active;
                const T from = choose(entering, T(1), T(finish.index));
                const T to = choose(entering, T(finish.index), T(1));
                const Bend<T> bend = snell(d, n, from / to);
                if constexpr (watched)
                    observe_(toEvent(bend, d, n, from, to));
                trapped = both(active, bend.trapped);
                onward = bend.direction;
            }
            transmitted = follow(path, Branch::Transmitted, finish.kt, {surface.beyond, onward},
                                 butNot(active, trapped));
            colour = colour + filtered(tripleOf<T>(finish.kt), transmitted);
        }

        const Rgb krTrapped =
            options_.totalReflection == TotalReflection::Reflected ? Rgb(kr + finish.kt) : kr;
        Triple<T> reflected = black();
        if ((any(trapped) ? krTrapped : kr).maxCoeff() > 0) {
            const T cosIn = -dot(d, n);
            const Rays<T> mirrored{surface.before, d + (cosIn + cosIn) * n};
            if constexpr (watched)
                observe_(Mirrored{toVec3(d), toVec3(n), cosIn, toVec3(mirrored.direction)});
            reflected = follow(path, Branch::Reflected, kr, mirrored, butNot(active, trapped)) +
                        follow(path, Branch::Reflected, krTrapped, mirrored, trapped);
            colour =
                colour + filtered(chooseTriple(trapped, tripleOf<T>(krTrapped), tripleOf<T>(kr)), reflected);
        }
        if constexpr (watched)
            observe_(Returned{localShare, toVec3(local), trapped ? krTrapped : kr, toVec3(reflected),
                              trapped ? Rgb::Zero() : finish.kt, toVec3(transmitted), toVec3(colour)});
        return colour;
    }

    /// Traces a child ray, unless a limit stops it.
    HWY_INLINE Triple<T> follow(const whitted::Path& parent, whitted::Branch branch, const Rgb& share,
                                const Rays<T>& rays, Which<T> active) {
        using whitted::Limit;
        if (!any(active) || share.maxCoeff() <= 0)
            return black();
        const whitted::Path path{branch, parent.depth + 1, parent.weight.cwiseProduct(share)};
        active = both(active, treeSize_ < T(whitted::mostRaysInTree));
        std::optional<Limit> limit;
        if (path.depth > options_.maxDepth)
            limit = Limit::Depth;
        else if (path.weight.maxCoeff() < options_.threshold)
            limit = Limit::Threshold;
        else if (!any(active))
            limit = Limit::TreeSize;
        if constexpr (watched)
            observe_(whitted::Spawned{path, parent.weight, share, toRay(rays), limit});
        return limit ? black() : trace(path, rays, active);
    }

    HWY_NOINLINE Triple<T> texels(std::size_t body, const Surface<T>& surface, const NearestHits<T>& found,
                                  Which<T> active) {
        const VectorPerRay<T> points(surface.localPoint);
        VectorPerRay<T> colours;
        for (unsigned bits = rayBits(active); bits != 0; bits &= bits - 1) {
            const int i = std::countr_zero(bits);
            const search::Found& hit = found.triangles[i];
            const Texel texel = texelAt(*world_.finishes[body].texture, bodies_[body].mesh.get(),
                                        {points.at(i), hit.triangle, hit.weights});
            colours.set(i, texel.lookup.colour);
            if constexpr (watched)
                observe_(whitted::TexelFound{texel});
        }
        return colours.together();
    }

    /// Phong's terms, each light dimmed by what its shadow ray meets.
    HWY_INLINE Triple<T> localLight(const Finish& finish, const Surface<T>& surface, const Triple<T>& toEye,
                                    const Triple<T>& texel, Which<T> active) {
        Triple<T> direct = black();
        for (int i = 0; i < std::ssize(world_.lights); ++i) {
            const bool point = world_.lights[i].kind == LightKind::Point;
            const Triple<T> place = tripleOf<T>(world_.lights[i].position);
            const Rays<T> shadow{surface.before, point ? place - surface.before : place};
            const double tMax = point ? 1 : endless;
            const Which<T> facing = both(active, dot(surface.normal, shadow.direction) > T(0));
            Triple<T> visibility = chooseTriple(facing, {T(1), T(1), T(1)}, black());
            if (options_.shadows)
                dim(visibility, shadow, tMax, facing);

            const auto lit = [&](const auto& observer) HWY_ATTR {
                return illuminate(finish.lights[i], surface.point, surface.normal, toEye, observer)
                    .tinted(texel);
            };
            if constexpr (watched) {
                whitted::LightTested tested{.light = i, .visibility = toVec3(visibility)};
                const auto note = Overloaded{
                    [&](const phong::IncidenceFound& e) { tested.nDotL = e.nDotL; },
                    [&](const phong::DiffuseFound& e) {
                        tested.diffuse = toVec3(texel).cwiseProduct(e.diffuse);
                    },
                    [&](const phong::SpecularFound& e) { tested.specular = e.specular; }, [](const auto&) {}};
                direct = direct + filtered(visibility, lit(note));
                if (facing && options_.shadows) {
                    tested.shadowRay = toRay(shadow);
                    if (const auto first = world_.geometry.nearest(toRay(shadow)); first && first->t < tMax)
                        tested.blocker = first;
                }
                observe_(tested);
            } else if (any(visibility.x + visibility.y + visibility.z > T(0))) {
                direct = direct + filtered(visibility, lit(NoObserver{}));
            }
        }
        const T pattern = chequer(finish, surface.localPoint);
        const Triple<T> ambient = filtered(texel, tripleOf<T>(finish.ambient));
        const Triple<T> local = pattern * (ambient + direct);
        if constexpr (watched)
            observe_(whitted::LocalFound{toVec3(ambient), toVec3(direct), pattern, toVec3(local)});
        return local;
    }

    /// A shadow ray is not bent. It keeps kt of the light at each surface, which is none at an opaque one.
    HWY_INLINE void dim(Triple<T>& visibility, const Rays<T>& shadow, double tMax, Which<T> active) const {
        constexpr int mostCrossings = 16;
        for (std::size_t i = 0; i < bodies_.size() && any(active); ++i) {
            const Rgb& kt = world_.finishes[i].kt;
            T count = crossings(bodies_[i], shadow, tMax, active, kt.maxCoeff() > 0 ? mostCrossings : 1);
            for (; any(count > T(0)); count = count - T(1)) {
                visibility = chooseTriple(count > T(0), filtered(tripleOf<T>(kt), visibility), visibility);
                active = both(active, visibility.x + visibility.y + visibility.z > T(0));
            }
        }
    }

    static HWY_INLINE T chequer(const Finish& finish, const Triple<T>& localPoint) {
        const Triple<T> cell =
            filtered(tripleOf<T>(finish.squaresPerUnit), localPoint - tripleOf<T>(finish.chequerCorner));
        const T half = T(0.5) * (roundedDown(cell.x) + roundedDown(cell.y) + roundedDown(cell.z));
        return choose(half > roundedDown(half), T(whitted::Optics::darkSquare), T(1));
    }

    T treeSize_{0};
    const whitted::World& world_;
    const std::vector<raytrace::Body>& bodies_;
    const whitted::Options& options_;
    Observer observe_;
    whitted::RayCounts counts_{};
};

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
