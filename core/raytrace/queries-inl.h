// What rays ask of a prepared scene: the nearest surface, and how many lie in the way.
#if defined(BARYLAB_RAYTRACE_QUERIES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RAYTRACE_QUERIES_INL_H
#undef BARYLAB_RAYTRACE_QUERIES_INL_H
#else
#define BARYLAB_RAYTRACE_QUERIES_INL_H
#endif

#include "core/geometry/barycentric.h"
#include "core/raytrace/packet-inl.h"
#include "core/raytrace/prepared_scene.h"
#include "core/scene/exact_sphere-inl.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

inline constexpr double endless = std::numeric_limits<double>::infinity();

template <class T>
HWY_INLINE Rays<T> localised(const raytrace::Body& body, const Rays<T>& rays) {
    return {applied(body.toLocal, rays.origin - tripleOf<T>(body.position)),
            applied(body.toLocal, rays.direction)};
}

template <class T>
HWY_INLINE Which<T> isAhead(T t, T tMax) {
    return both(t > T(0), t < tMax);
}

/// Where a local ray's line crosses the square in y = 0, or else −1. The square is a hair too large, so
/// that no ray slips between two that meet.
template <class T>
HWY_INLINE T squareCrossing(const Rays<T>& local) {
    const T t = -local.origin.y / local.direction.y;
    const Triple<T> point = local.at(t);
    const T edge(1 + 0x1p-40);
    return choose(both(point.x * point.x < edge, point.z * point.z < edge), t, T(-1));
}

/// The rays that pass through the sphere round a mesh. Only these search its BVH, one by one.
template <class T>
HWY_INLINE unsigned raysNearMesh(const raytrace::Body& body, const Rays<T>& local, T tMax, Which<T> active) {
    const T shrink(0.999 / body.bounds.sphere.radius);
    const auto [entry, exit] = rootsOf(unitSphereChord(
        shrink * (local.origin - tripleOf<T>(body.bounds.sphere.center)), shrink * local.direction));
    return rayBits(both(active, both(exit > T(0), entry < tMax)));
}

template <class T>
struct NearestHits {
    T t;
    T body;                                             ///< its index, or −1 for a miss
    std::array<search::Found, packetSize<T>> triangles; ///< set where that body has them
};

template <class T>
HWY_INLINE NearestHits<T> nearestHits(const std::vector<raytrace::Body>& bodies, const Rays<T>& rays,
                                      Which<T> active) {
    NearestHits<T> found{T(endless), T(-1), {}};
    double index = 0;
    for (const raytrace::Body& body : bodies) {
        const Rays<T> local = localised(body, rays);
        T t(-1);
        if (body.kind == raytrace::Body::Kind::Square) {
            t = squareCrossing(local);
        } else if (body.kind == raytrace::Body::Kind::Sphere) {
            const SphereChord<T> chord = unitSphereChord(local.origin, local.direction);
            if (any(butNot(active, chord.halfSquared < T(0)))) {
                const auto [entry, exit] = rootsOf(chord);
                t = choose(entry > T(0), entry, exit);
            }
        } else if (unsigned bits = raysNearMesh(body, local, found.t, active); bits != 0) {
            const VectorPerRay<T> origins(local.origin), directions(local.direction);
            PerRay<T> distances = unpacked(found.t);
            for (; bits != 0; bits &= bits - 1) {
                const int i = std::countr_zero(bits);
                const auto hit = bvh::intersect(
                    *body.tree,
                    {{origins.at(i), directions.at(i)}, std::numeric_limits<double>::min(), distances[i]});
                if (hit && hit->t < distances[i]) {
                    distances[i] = hit->t;
                    found.triangles[i] = *hit;
                }
            }
            t = packed<T>(distances);
        }
        const Which<T> nearer = both(active, isAhead(t, found.t));
        found.t = choose(nearer, t, found.t);
        found.body = choose(nearer, T(index++), found.body);
    }
    return found;
}

/// How many times each ray crosses the body's surface before `tMax`. On a mesh, counting stops at `most`.
template <class T>
HWY_INLINE T crossings(const raytrace::Body& body, const Rays<T>& rays, double tMax, Which<T> active,
                       int most) {
    const Rays<T> local = localised(body, rays);
    const auto counted = [&](T t) HWY_ATTR { return choose(both(active, isAhead(t, T(tMax))), T(1), T(0)); };
    if (body.kind == raytrace::Body::Kind::Square)
        return counted(squareCrossing(local));
    if (body.kind == raytrace::Body::Kind::Sphere) {
        const SphereChord<T> chord = unitSphereChord(local.origin, local.direction);
        if (!any(butNot(active, chord.halfSquared < T(0))))
            return T(0);
        const auto [entry, exit] = rootsOf(chord);
        return counted(entry) + counted(exit);
    }
    PerRay<T> counts{};
    const VectorPerRay<T> origins(local.origin), directions(local.direction);
    for (unsigned bits = raysNearMesh(body, local, T(tMax), active); bits != 0; bits &= bits - 1) {
        const int i = std::countr_zero(bits);
        search::Query query{
            {origins.at(i), directions.at(i)}, std::numeric_limits<double>::min(), tMax, {}, most == 1};
        for (; counts[i] < most; ++counts[i]) {
            const auto hit = bvh::intersect(*body.tree, query);
            if (!hit)
                break;
            query.tMin = hit->t * (1 + 0x1p-30); // an edge counts once, though two triangles share it
        }
    }
    return packed<T>(counts);
}

/// As raytrace::Hit, for each ray.
template <class T>
struct Surface {
    Triple<T> point, localPoint;
    Triple<T> normal;
    Triple<T> faceNormal; ///< of the triangle itself, on the ray's side
    Which<T> front;
    Triple<T> before, beyond;
};

/// For the rays whose nearest hit is on this body.
template <class T>
HWY_INLINE Surface<T> surfaceAt(const raytrace::Body& body, const Rays<T>& rays, const NearestHits<T>& found,
                                Which<T> active, raytrace::Offset offset) {
    const Triple<T> point = rays.at(found.t);
    const Triple<T> localPoint = applied(body.toLocal, point - tripleOf<T>(body.position));
    // A point of the unit sphere is its own normal.
    Triple<T> face =
        body.kind == raytrace::Body::Kind::Square ? tripleOf<T>(Vec3(Vec3::UnitY())) : localPoint;
    VectorPerRay<T> blended;
    if (body.kind == raytrace::Body::Kind::Triangles) {
        VectorPerRay<T> faces;
        for (unsigned bits = rayBits(active); bits != 0; bits &= bits - 1) {
            const int i = std::countr_zero(bits);
            const search::Found& hit = found.triangles[i];
            faces.set(i, areaNormal(body.mesh->triangle(hit.triangle)).normalized());
            blended.set(i,
                        interpolate(hit.weights, transformedNormals(body.mesh->triangleNormals(hit.triangle),
                                                                    body.forNormals)));
        }
        face = faces.together();
    }
    face = unit(applied(body.forNormals, face));
    const Triple<T> outward = body.kind == raytrace::Body::Kind::Triangles ? unit(blended.together()) : face;
    const Which<T> front = dot(face, rays.direction) < T(0);
    const T side = choose(front, T(1), T(-1));

    // 65,536 roundings of the numbers that gave the point. Stepping back along the ray as well keeps a
    // point in a corner clear of the other wall.
    const T share(offset == raytrace::Offset::Relative ? 0x1p-36 : 0);
    const T speed = squareRoot(dot(rays.direction, rays.direction));
    const T clearance = share * (T(body.magnitude) + found.t * speed);
    const Triple<T> lift = (side * clearance) * face;
    return {point,       localPoint, side * outward,
            side * face, front,      point + lift - (clearance / speed) * rays.direction,
            point - lift};
}

HWY_INLINE raytrace::Hit toHit(const raytrace::Body& body, double t, const Surface<double>& surface) {
    return {body.object,           t,
            toVec3(surface.point), toVec3(surface.normal),
            surface.front,         toVec3(surface.before),
            toVec3(surface.beyond)};
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
