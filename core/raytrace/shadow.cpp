#include "core/raytrace/shadow.h"

#include <tbb/parallel_for.h>

#include <stdexcept>
#include <string>

namespace barylab::shadow {
namespace {

const Light& castingLight(const Scene& scene, int index) {
    if (index < 0 || index >= std::ssize(scene.lights))
        throw std::invalid_argument("the scene lacks the light that is to cast shadows");
    return scene.lights[index];
}

Vec3 towards(const Light& light, const Vec3& target, const Vec3& from) {
    return light.kind == LightKind::Point ? Vec3(target - from) : target;
}

double rayEnd(const Light& light, Reach reach) {
    return light.kind == LightKind::Point && reach == Reach::ToLight
               ? 1
               : std::numeric_limits<double>::infinity();
}

bool reaches(const World& world, const Vec3& start, const Vec3& target, Reach reach,
             const Listener& listener) {
    const Ray ray{start, towards(world.light, target, start)};
    const bool lit = !world.geometry.occluded(ray, rayEnd(world.light, reach));
    if (listener)
        listener(RayTested{target, ray, world.geometry.nearest(ray), lit});
    return lit;
}

/// Whether the rays from `start` to all of the square light may pass through a body's box. On each axis they
/// cover an interval that widens with t, and it must overlap the box's on all three at once.
bool mayHide(const raytrace::Body& body, const Light& light, const Vec3& start, const Options& options) {
    const Vec3 origin = body.toLocal * (start - body.position);
    const Vec3 middle = body.toLocal * towards(light, light.position, start);
    const Vec3 spread =
        options.lightSize / 2 * (body.toLocal.col(0).cwiseAbs() + body.toLocal.col(2).cwiseAbs());
    const Aabb& box = body.bounds.box;
    const double slack = 0x1p-39 * (box.max - box.min).maxCoeff();
    double first = 0;
    double last = rayEnd(light, options.reach);
    const auto require = [&](double rate, double room) { // rate·t ≤ room
        if (rate > 0)
            last = std::min(last, room / rate);
        else if (rate < 0)
            first = std::max(first, room / rate);
        else if (room < 0)
            last = -1;
    };
    for (int axis = 0; axis < 3; ++axis) {
        require(middle[axis] - spread[axis], box.max[axis] + slack - origin[axis]);
        require(-middle[axis] - spread[axis], origin[axis] + slack - box.min[axis]);
    }
    return first <= last;
}

/// Of the triangle itself, along which the hit's offset runs. The map holds triangles, not smooth normals.
Vec3 faceNormalAt(const raytrace::Hit& hit) {
    return hit.point == hit.beyond ? hit.normal : Vec3((hit.point - hit.beyond).normalized());
}

template <class Value, class ValueAt>
Image<Value> imageOf(const Vec2i& size, const std::function<void(int, int)>& progress,
                     const ValueAt& valueAt) {
    constexpr int rowsBetweenReports = 32;
    Image<Value> image(size.x(), size.y());
    for (int top = 0; top < size.y(); top += rowsBetweenReports) {
        if (progress)
            progress(top, size.y());
        tbb::parallel_for(top, std::min(top + rowsBetweenReports, size.y()), [&](int y) {
            for (int x = 0; x < size.x(); ++x)
                image(x, y) = valueAt(x, y);
        });
    }
    return image;
}

} // namespace

World::World(const Scene& scene, int lightIndex, int mapSize)
    : light(castingLight(scene, lightIndex)), geometry(scene), map(scene, geometry, light, mapSize),
      background(scene.white * scene.background), white(scene.white) {
    Scene others{.lights = scene.lights, .ambientLight = scene.ambientLight, .white = white};
    others.lights.erase(others.lights.begin() + lightIndex);
    const Scene alone{.lights = {light}, .ambientLight = Rgb::Zero(), .white = white};
    for (const Object& object : scene.objects)
        finishes.push_back({phong::lightingOf<double>(others, object.material, {}),
                            phong::lightingOf<double>(alone, object.material, {})});
}

Vec2 samplePlace(int sample, int samplesAcross) {
    const int column = sample % samplesAcross;
    const int row = sample / samplesAcross;
    const double n = samplesAcross;
    return {(column + (row + 0.5) / n) / n - 0.5, (row + 1 - (column + 0.5) / n) / n - 0.5};
}

double visibilityFrom(const World& world, const Vec3& start, const Options& options,
                      const Listener& listener) {
    if (options.method != Method::Area)
        return reaches(world, start, world.light.position, options.reach, listener) ? 1 : 0;
    if (options.samplesAcross < 1 || options.samplesAcross > mostSamplesAcross)
        throw std::invalid_argument("a light has from 1 to " + std::to_string(mostSamplesAcross) +
                                    " samples a side");

    // Most points have nothing near their rays, and need cast them only for someone who watches.
    if (!listener && std::ranges::none_of(world.geometry.bodies(), [&](const raytrace::Body& body) {
            return mayHide(body, world.light, start, options);
        }))
        return 1;

    SamplesCounted count{0, options.samplesAcross * options.samplesAcross};
    int blockers = 0;
    double sum = 0;
    Listener relay;
    if (listener)
        relay = [&](const Event& event) {
            if (const auto& hit = std::get<RayTested>(event).hit; hit && hit->t < 1) {
                ++blockers;
                sum += hit->t;
            }
            listener(event);
        };
    for (int sample = 0; sample < count.all; ++sample) {
        const Vec2 place = options.lightSize * samplePlace(sample, options.samplesAcross);
        if (reaches(world, start, world.light.position + Vec3(place.x(), 0, place.y()), options.reach, relay))
            ++count.lit;
    }
    count.visibility = static_cast<double>(count.lit) / count.all;
    if (blockers > 0 && world.light.kind == LightKind::Point) {
        count.blockedAt = sum / blockers;
        count.penumbra = options.lightSize * *count.blockedAt / (1 - *count.blockedAt);
    }
    if (listener)
        listener(count);
    return count.visibility;
}

Pixel shadePixel(const World& world, const whitted::Screen& screen, const Vec2i& pixel,
                 const Options& options, const Listener& listener) {
    const Ray sight = screen.rayThroughCentre(pixel);
    const auto hit = world.geometry.nearest(sight, options.offset);
    if (!hit)
        return {{},
                world.background,
                Rgb::Zero(),
                world.background,
                phong::encode(world.background, world.white)};

    const Vec3 l = towards(world.light, world.light.position, hit->point).normalized();
    const double nDotL = hit->normal.dot(l);
    if (listener)
        listener(PointFound{sight, *hit, l, nDotL});

    double visibility = 0;
    if (nDotL > 0 && options.method == Method::Map) {
        const LookUp found = world.map.lookUp(hit->point, faceNormalAt(*hit), options.bias);
        if (listener)
            listener(found);
        visibility = found.lit ? 1 : 0;
    } else if (nDotL > 0) {
        visibility = visibilityFrom(world, hit->before, options, listener);
    }

    const phong::SurfacePoint point{hit->point, hit->normal, -sight.direction};
    const Rgb rest = phong::intensityAt(world.finishes[hit->object].rest, point);
    const Rgb direct = phong::intensityAt(world.finishes[hit->object].direct, point);
    const Rgb colour = rest + visibility * direct;
    return {visibility, rest, direct, colour, phong::encode(colour, world.white)};
}

Image<Argb> render(const World& world, const whitted::Screen& screen, const Options& options,
                   const std::function<void(int, int)>& progress) {
    return imageOf<Argb>(screen.size, progress, [&](int x, int y) {
        return shadePixel(world, screen, {x, y}, options).encoded.pixel();
    });
}

Image<double> visibilityOver(const World& world, const Sheet& sheet, const Vec2i& size,
                             const Options& options, const std::function<void(int, int)>& progress) {
    return imageOf<double>(size, progress, [&](int x, int y) {
        return visibilityFrom(
            world, sheet.corner + (x + 0.5) / size.x() * sheet.across + (y + 0.5) / size.y() * sheet.down,
            options);
    });
}

} // namespace barylab::shadow
