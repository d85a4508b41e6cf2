#include "core/raytrace/light_paths.h"

#include <random>

namespace barylab::raytrace {
namespace {

/// Archimedes: equal bands of height on a sphere have equal areas.
Vec3 anyDirection(std::mt19937& random) {
    const auto share = [&] { return (static_cast<double>(random()) + 0.5) * 0x1p-32; };
    const double height = 2 * share() - 1;
    const double angle = radians(360 * share());
    const double radius = std::sqrt(1 - height * height);
    return {radius * std::cos(angle), height, radius * std::sin(angle)};
}

} // namespace

LightTally shootFromLight(const PreparedScene& scene, const Camera& camera, double aspect,
                          const LightShot& shot) {
    const Mat4 toClip = projectionMatrix(camera, aspect) * viewMatrix(camera);
    std::mt19937 random; // NOLINT(*-msc32-c,*-msc51-cpp): the rays must repeat
    LightTally tally;
    LightPath path;
    for (int i = 0; i < shot.rayCount; ++i) {
        Ray ray{shot.lamp, anyDirection(random)};
        path.points = {shot.lamp};
        std::optional<Vec2> seenAt;
        auto hit = scene.nearest(ray);
        tally.hitting += hit ? 1 : 0;
        for (int bounce = 0; hit && !seenAt && bounce < LightShot::mostBounces; ++bounce) {
            path.points.push_back(hit->point);
            // A point of the unit sphere that rests on the surface follows Lambert's cosine law.
            ray = {hit->before, (hit->normal + anyDirection(random)).normalized()};
            hit = scene.nearest(ray);
            const auto atEye = ray_sphere::intersect(ray, {camera.eye, shot.eyeRadius}).t;
            if (!atEye || (hit && hit->t < *atEye))
                continue;
            const Vec4 clip = toClip * ray.origin.homogeneous();
            if (clip.head<2>().cwiseAbs().maxCoeff() < clip.w())
                seenAt = clip.hnormalized().head<2>();
        }
        path.leaving = hit && !seenAt ? std::nullopt : std::optional(ray.direction);
        if (seenAt)
            tally.arriving.emplace_back(path, *seenAt);
        else if (std::ssize(tally.lost) < shot.pathsKept)
            tally.lost.push_back(path);
    }
    return tally;
}

} // namespace barylab::raytrace
