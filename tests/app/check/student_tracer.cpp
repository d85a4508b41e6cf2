#include "tests/app/check/student_scene.h"

#include <optional>

namespace student {
namespace {

class Tracer {
public:
    Tracer(const QJsonValue& json, const QString& bug)
        : world(json, bug), maxDepth_(json["max_depth"].toInt()), threshold_(number(json["threshold"])),
          shadows_(json["shadows"].toBool()), simple_(json["transparency"] == "simple"),
          epsilon_(bug == "self-intersection" ? 0 : 2e-5F) {}

    V colour(const Ray& ray, int depth, V weight) const { // NOLINT(misc-no-recursion)
        if (depth > maxDepth_ || weight.largest() < threshold_ || weight.largest() == 0)
            return {};
        const std::optional<Hit> hit = nearest(ray);
        if (!hit)
            return world.background * world.white;
        const Body& body = *hit->body;
        const V d = ray.along;
        const V local = localLight(*hit, d * -1);
        const V n = d.dot(hit->at.n) < 0 ? hit->at.n : hit->face;
        const auto follow = [&](V share, float side, V direction) { // NOLINT(misc-no-recursion)
            return share *
                   colour({hit->at.p + hit->face * (side * epsilon_), direction}, depth + 1, weight * share);
        };
        const float cosine = -d.dot(n);
        const V mirrored = d + n * (2 * cosine);
        if (const V own = V{1, 1, 1} - body.kt; simple_)
            return own * local + follow(own * body.kr, 1, mirrored) + follow(body.kt, -1, d);
        const float ratio = hit->front || world.bug == "ratio-not-inverted" ? 1 / body.index : body.index;
        const float squared = 1 - ratio * ratio * (1 - cosine * cosine);
        if (squared < 0)
            return local +
                   follow(world.bug == "no-total-reflection" ? body.kr : body.kr + body.kt, 1, mirrored);
        return local + follow(body.kr, 1, mirrored) +
               follow(body.kt, -1, d * ratio + n * (ratio * cosine - std::sqrt(squared)));
    }

    World world;

private:
    struct Hit {
        float t;
        const Body* body;
        Vertex at;
        V face; ///< this and the vertex's normal face the ray
        bool front;
    };

    std::vector<Hit> hits(const Ray& ray) const {
        std::vector<Hit> all;
        const auto add = [&](float t, const Body& body, Vertex at, V face) {
            const bool front = face.dot(ray.along) < 0;
            at.n = at.n.unit() * (front ? 1 : -1);
            if (t > 0)
                all.push_back({t, &body, at, face.unit() * (front ? 1 : -1), front});
        };
        for (const Body& body : world.bodies) {
            for (const float t : body.sphere ? body.sphereRoots(ray) : std::vector<float>()) {
                const Vertex at = body.onSphere(ray.from + ray.along * t);
                add(t, body, at, at.n);
            }
            for (const auto& [a, b, c] : body.triangles) {
                const V face = (b.p - a.p).cross(c.p - a.p);
                const float t = face.dot(a.p - ray.from) / face.dot(ray.along);
                const V p = ray.from + ray.along * t;
                const float v = face.dot((p - a.p).cross(c.p - a.p)) / face.dot(face);
                const float w = face.dot((b.p - a.p).cross(p - a.p)) / face.dot(face);
                if (v >= 0 && w >= 0 && v + w <= 1)
                    add(t, body, {p, (a * (1 - v - w) + b * v + c * w).n, {}}, face);
            }
        }
        return all;
    }

    std::optional<Hit> nearest(const Ray& ray) const {
        const std::vector<Hit> all = hits(ray);
        return all.empty() ? std::nullopt : std::optional(std::ranges::min(all, {}, &Hit::t));
    }

    V localLight(const Hit& hit, V toEye) const {
        const Body& body = *hit.body;
        const V texel = body.texel(hit.at);
        V sum = world.ambient * body.ka * texel;
        for (std::size_t i = 0; i < world.lights.size(); ++i) {
            V light = world.direct(body, i, hit.at.p, hit.at.n, toEye, texel);
            for (const Hit& crossed : hits({hit.at.p + hit.face * epsilon_, world.towards(i, hit.at.p)}))
                if (shadows_ && (crossed.t < 1 || !world.lights[i].point))
                    light = light * crossed.body->kt;
            sum = sum + light;
        }
        const V cell = body.chequerScale * (body.toLocal.move(hit.at.p) - body.chequerCorner);
        const int squares = static_cast<int>(std::floor(cell.x) + std::floor(cell.y) + std::floor(cell.z));
        return squares % 2 == 0 ? sum : sum * body.chequerDark;
    }

    int maxDepth_;
    float threshold_;
    bool shadows_, simple_;
    float epsilon_;
};

} // namespace

QImage trace(const QJsonValue& json, const QString& bug) {
    const Tracer tracer(json, bug);
    const int across = json["samples"].toInt();
    const auto place = [&](int pixel, int sample) {
        return static_cast<float>(pixel + (sample + 0.5) / across);
    };
    QImage image(tracer.world.width, tracer.world.height, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            V sum;
            for (int i = 0; i < across * across; ++i) {
                const Ray ray = tracer.world.rayAt(place(x, i % across), place(y, i / across));
                sum = sum + tracer.colour({ray.from, ray.along.unit()}, 1, {1, 1, 1});
            }
            image.setPixel(x, y, tracer.world.encode(sum * (1 / static_cast<float>(across * across))));
        }
    return image;
}

} // namespace student
