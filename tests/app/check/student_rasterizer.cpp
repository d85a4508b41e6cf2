#include "tests/app/check/student_scene.h"

#include <functional>

namespace student {
namespace {

using Corners = std::array<V, 3>;

float edge(V a, V b, float x, float y) {
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

V weightsAt(const Corners& s, float x, float y) {
    return V{edge(s[1], s[2], x, y), edge(s[2], s[0], x, y), edge(s[0], s[1], x, y)} *
           (1 / edge(s[0], s[1], s[2].x, s[2].y));
}

class Canvas {
public:
    Canvas(const QJsonValue& json, const QString& bug)
        : json_(json), world_(json, bug), image_(world_.width, world_.height, QImage::Format_RGB32),
          depths_(static_cast<std::size_t>(world_.width) * world_.height,
                  bug == "reversed-depth-test" ? -2 : 2),
          nearest_(number(json["camera"]["near"])), farthest_(number(json["camera"]["far"])),
          levels_(number(json["depth_levels"])), cull_(json["cull_back_faces"].toBool()),
          largerIsNearer_(json["nearer"] == "larger"), shading_(json["shading"].toString()) {
        const V bytes = world_.background * 255;
        image_.fill(qRgb(qRound(bytes.x), qRound(bytes.y), qRound(bytes.z)));
    }

    QImage draw() {
        if (json_["lesson"] == "rasterize")
            drawFlatTriangles();
        if (json_["lesson"] == "perspective")
            drawChequers();
        for (const Body& body : world_.bodies) {
            if (body.sphere)
                drawSphere(body);
            for (const auto& triangle : body.triangles)
                clipAndDraw(body, triangle);
        }
        return image_;
    }

private:
    bool bug(const char* id) const { return world_.bug == QLatin1String(id); }

    void scan(const Corners& s, const std::function<void(int, int, V)>& fragment) const {
        const float area = edge(s[0], s[1], s[2].x, s[2].y);
        const float offset = bug("corner-sample") ? 0 : 0.5F;
        const auto inside = [&](V a, V b, float x, float y) {
            if (area < 0)
                std::swap(a, b);
            // From the same end for both triangles that share the edge, so that floats leave no crack.
            const float value =
                std::pair(a.y, a.x) < std::pair(b.y, b.x) ? edge(a, b, x, y) : -edge(b, a, x, y);
            const bool topLeft = b.y < a.y || (b.y == a.y && b.x > a.x);
            return value > 0 || (value == 0 && !bug("no-edges") && (topLeft || bug("all-edges")));
        };
        const auto range = [](std::initializer_list<float> values, int size) {
            const auto cut = [&](float v) {
                return static_cast<int>(std::clamp(v, 0.0F, static_cast<float>(size - 1)));
            };
            return std::pair(cut(std::min(values)), cut(std::max(values)));
        };
        const auto [left, right] = range({s[0].x, s[1].x, s[2].x}, world_.width);
        const auto [top, bottom] = range({s[0].y, s[1].y, s[2].y}, world_.height);
        for (int j = top; j <= bottom && area != 0; ++j)
            for (int i = left; i <= right; ++i)
                if (const float x = static_cast<float>(i) + offset, y = static_cast<float>(j) + offset;
                    inside(s[0], s[1], x, y) && inside(s[1], s[2], x, y) && inside(s[2], s[0], x, y))
                    fragment(i, j, weightsAt(s, x, y));
    }

    bool passes(int x, int y, float depth) {
        float& stored = depths_[y * world_.width + x];
        if (levels_ > 0)
            depth = std::round(depth * levels_) / levels_;
        if (!bug("no-depth-test") && !bug("painters-order") &&
            !(bug("reversed-depth-test") ? depth > stored : depth < stored))
            return false;
        stored = depth;
        return true;
    }

    void drawFlatTriangles() {
        const float sign = largerIsNearer_ ? -1 : 1;
        const float clear = number(json_["clear_depth"]);
        std::ranges::fill(depths_, sign * (bug("wrong-clear") ? 1 - clear : clear));
        for (const QJsonValue t : json_["triangles"].toArray()) {
            const Corners s{vec(t["vertices"][0]), vec(t["vertices"][1]), vec(t["vertices"][2])};
            scan(s, [&](int x, int y, V weights) {
                if (passes(x, y, sign * weights.dot({s[0].z, s[1].z, s[2].z})))
                    image_.setPixel(x, y, world_.encode(vec(t["color"])));
            });
        }
    }

    float distanceOf(V p) const { return (p - world_.eye).dot(world_.forward); }
    /// Negated where larger is nearer, so that one test serves both.
    float depthAt(float distance) const {
        if (largerIsNearer_)
            return (distance - farthest_) / (farthest_ - nearest_) *
                   (world_.perspective ? nearest_ / distance : 1);
        return (distance - nearest_) / (farthest_ - nearest_) *
               (world_.perspective ? farthest_ / distance : 1);
    }

    /// x and y in pixels, and w.
    V project(V p) const {
        const float w = world_.perspective ? distanceOf(p) : 1;
        const V centre = V{static_cast<float>(world_.width), static_cast<float>(world_.height)} * 0.5F;
        const V seen = (p - world_.eye) * (centre.y / world_.halfHeight / w);
        return {centre.x + seen.dot(world_.right), centre.y - seen.dot(world_.up), w};
    }

    V corrected(const Corners& s, V weights) const {
        if (bug("screen-linear") || bug("no-perspective"))
            return weights;
        V w{s[0].z, s[1].z, s[2].z};
        if (bug("ndc-z"))
            w = V{depthAt(w.x), depthAt(w.y), depthAt(w.z)} * 2 - V{1, 1, 1};
        const V over = weights * V{1 / w.x, 1 / w.y, 1 / w.z};
        if (bug("no-divide"))
            return over;
        return over * (bug("linear-w") ? weights.dot(w) : 1 / over.dot({1, 1, 1}));
    }

    void drawChequers() {
        const float count = number(json_["chequers"]);
        for (const QJsonValue t : json_["triangles"].toArray()) {
            const Corners s{project(vec(t["vertices"][0])), project(vec(t["vertices"][1])),
                            project(vec(t["vertices"][2]))};
            const Corners uvs{vec(t["uvs"][0]), vec(t["uvs"][1]), vec(t["uvs"][2])};
            const std::array colours{world_.encode(vec(json_["dark"])), world_.encode(vec(json_["light"]))};
            scan(s, [&](int x, int y, V onScreen) {
                const V w = corrected(s, onScreen);
                const V uv = (uvs[0] * w.x + uvs[1] * w.y + uvs[2] * w.z) * count;
                image_.setPixel(x, y, colours[static_cast<int>(std::floor(uv.x) + std::floor(uv.y)) & 1]);
            });
        }
    }

    V light(const Body& body, V p, V n, V texel = {1, 1, 1}) const {
        V sum = world_.ambient * body.ka * texel;
        const V toEye = world_.perspective ? world_.eye - p : world_.forward * -1;
        for (std::size_t i = 0; i < world_.lights.size(); ++i)
            sum = sum + world_.direct(body, i, p, bug("not-renormalized") ? n : n.unit(), toEye, texel);
        return sum;
    }

    bool culled(bool front) const { return bug("reversed-culling") ? front : cull_ && !front; }

    void drawSphere(const Body& body) {
        for (int y = 0; y < world_.height; ++y)
            for (int x = 0; x < world_.width; ++x) {
                const Ray ray = world_.rayAt(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
                const std::vector<float> roots = body.sphereRoots(ray);
                for (std::size_t i = 0; i < roots.size(); ++i) {
                    if (roots[i] < nearest_ || roots[i] > farthest_ || culled(i == 0))
                        continue;
                    const Vertex at = body.onSphere(ray.from + ray.along * roots[i]);
                    if (passes(x, y, depthAt(roots[i])))
                        image_.setPixel(
                            x, y, world_.encode(light(body, at.p, at.n * (i == 0 ? 1 : -1), body.texel(at))));
                    break;
                }
            }
    }

    void clipAndDraw(const Body& body, const std::array<Vertex, 3>& t) {
        std::vector<Vertex> kept;
        for (int i = 0; i < 3; ++i) {
            const float here = distanceOf(t[i].p) - nearest_;
            const float next = distanceOf(t[(i + 1) % 3].p) - nearest_;
            if (here >= 0)
                kept.push_back(t[i]);
            if ((here < 0) != (next < 0))
                kept.push_back((t[i] * next + t[(i + 1) % 3] * -here) * (1 / (next - here)));
        }
        for (std::size_t i = 2; i < kept.size(); ++i)
            drawTriangle(body, {kept[0], kept[i - 1], kept[i]});
    }

    void drawTriangle(const Body& body, const std::array<Vertex, 3>& t) {
        const Corners s{project(t[0].p), project(t[1].p), project(t[2].p)};
        const bool front = edge(s[0], s[1], s[2].x, s[2].y) < 0;
        if (culled(front))
            return;
        const float side = front ? 1 : -1;
        const auto blend = [&](V w) { return t[0] * w.x + t[1] * w.y + t[2] * w.z; };
        scan(s, [&](int x, int y, V onScreen) {
            const V w = corrected(s, onScreen);
            const Vertex at = blend(w);
            if (distanceOf(at.p) > farthest_ || !passes(x, y, depthAt(distanceOf(at.p))))
                return;
            const auto step = [&](float right, float down) {
                return blend(corrected(s, weightsAt(s, static_cast<float>(x) + right,
                                                    static_cast<float>(y) + down)))
                           .uv -
                       at.uv;
            };
            const V right = step(1.5F, 0.5F);
            const V down = step(0.5F, 1.5F);
            const V texel = body.coloured ? body.texel(at, right, down) : V{1, 1, 1};
            const V normal = body.bump == 0 ? at.n : body.bumpedNormal(at, t, right, down);
            const auto atVertex = [&](int i) { return light(body, t[i].p, t[i].n * side); };
            V colour;
            if (shading_ == "flat")
                colour = texel * light(body, blend(V{1, 1, 1} * (1.0F / 3)).p,
                                       (t[1].p - t[0].p).cross(t[2].p - t[0].p).unit() * side);
            else if (shading_ == "gouraud")
                colour = texel * (atVertex(0) * w.x + atVertex(1) * w.y + atVertex(2) * w.z);
            else
                colour = light(body, at.p, normal * side, texel);
            image_.setPixel(x, y, world_.encode(colour));
        });
    }

    const QJsonValue json_;
    World world_;
    QImage image_;
    std::vector<float> depths_;
    float nearest_, farthest_, levels_;
    bool cull_, largerIsNearer_;
    QString shading_;
};

} // namespace

QImage rasterize(const QJsonValue& json, const QString& bug) {
    return Canvas(json, bug).draw();
}

} // namespace student
