#include "tests/app/check/student_scene.h"

#include <numbers>

namespace student {

Affine Affine::of(const QJsonValue& m) {
    return {{vec(m[0]), vec(m[1]), vec(m[2])}, {number(m[0][3]), number(m[1][3]), number(m[2][3])}};
}

Affine Affine::inverse() const {
    const float scale = 1 / rows[0].dot(rows[1].cross(rows[2]));
    const V a = rows[1].cross(rows[2]) * scale;
    const V b = rows[2].cross(rows[0]) * scale;
    const V c = rows[0].cross(rows[1]) * scale;
    Affine result{{V{a.x, b.x, c.x}, V{a.y, b.y, c.y}, V{a.z, b.z, c.z}}, {}};
    result.shift = result.turn(shift) * -1;
    return result;
}

Body::Body(const QJsonValue& json, const QString& bug)
    : toWorld(Affine::of(json["local_to_world"])), toLocal(toWorld.inverse()),
      sphere(json["shape"] == "sphere"), ka(vec(json["ka"])), kd(vec(json["kd"])), ks(vec(json["ks"])),
      kr(vec(json["kr"])), kt(vec(json["kt"])), shininess(number(json["shininess"])),
      index(number(json["index"])), chequerCorner(vec(json["chequer"]["corner"])),
      chequerScale(vec(json["chequer"]["squares_per_unit"])), chequerDark(number(json["chequer"]["dark"])),
      bump(number(json["texture"]["bump"])), coloured(json["texture"]["colored"].toBool(true)),
      mapping_(json["texture"]["mapping"].toString()), filter_(json["texture"]["filter"].toString()),
      wrap_(json["texture"]["wrap"].toString()), bug_(bug),
      toCube_(Affine::of(json["texture"]["local_to_cube"])),
      tiles_(static_cast<float>(json["texture"]["tiles"].toDouble(1))) {
    const QJsonArray faces = json["triangles"].toArray();
    for (int t = 0; t < faces.size(); ++t) {
        auto& corners = triangles.emplace_back();
        for (int i = 0; i < 3; ++i) {
            const V normal = vec(json["normals"][faces[t][i].toInt()]);
            corners[i] = {
                toWorld.move(vec(json["positions"][faces[t][i].toInt()])),
                (bug == "no-inverse-transpose" ? toWorld.turn(normal) : toLocal.turnTransposed(normal))
                    .unit(),
                vec(json["uvs"][t][i])};
            if (bug == "across-seam")
                corners[i].uv.x -= std::ceil(corners[i].uv.x) - 1;
        }
    }
    for (const QJsonValue level : json["texture"]["levels"].toArray()) {
        levels_.push_back({level["size"][0].toInt(), level["size"][1].toInt(), {}});
        for (const QJsonValue row : level["texels"].toArray())
            for (int i = 0; i < 3 * levels_.back().width; i += 3)
                levels_.back().texels.push_back(V{number(row[i]), number(row[i + 1]), number(row[i + 2])} *
                                                (1.0F / 255));
    }
}

std::vector<float> Body::sphereRoots(const Ray& ray) const {
    const V from = toLocal.move(ray.from);
    const V along = toLocal.turn(ray.along);
    const float middle = -from.dot(along) / along.dot(along);
    const V closest = from + along * middle;
    const float squared = (1 - closest.dot(closest)) / along.dot(along);
    if (squared < 0)
        return {};
    return {middle - std::sqrt(squared), middle + std::sqrt(squared)};
}

Vertex Body::onSphere(V point) const {
    const V local = toLocal.move(point);
    return {point,
            (bug_ == "no-inverse-transpose" ? toWorld.turn(local) : toLocal.turnTransposed(local)).unit(),
            {}};
}

V Body::mapped(V point) const {
    constexpr float pi = std::numbers::pi_v<float>;
    const auto [x, y, z] = toCube_.move(toLocal.move(point));
    V signedUv{x, y};
    if (mapping_ == "cylindrical" || mapping_ == "spherical")
        signedUv = {std::atan2(x, z) / pi,
                    mapping_ == "spherical" ? 2 * std::atan2(y, std::hypot(x, z)) / pi : y};
    else if (mapping_ == "from-above")
        signedUv = {x, -z};
    else if (mapping_ == "box" && y * y > std::max(x * x, z * z))
        signedUv = {x, y > 0 ? -z : z};
    else if (mapping_ == "box")
        signedUv.x = x * x > z * z ? -z * std::copysign(1.0F, x) : x * std::copysign(1.0F, z);
    return (signedUv + V{1, 1}) * 0.5F;
}

V Body::filtered(const Level& level, V uv) const {
    const auto wrapped = [&](float place, int count) {
        const int i = static_cast<int>(place);
        if (wrap_ == "clamp")
            return std::clamp(i, 0, count - 1);
        const int inPair = (i % (2 * count) + 2 * count) % (2 * count);
        return wrap_ == "repeat" ? inPair % count : std::min(inPair, 2 * count - 1 - inPair);
    };
    const auto at = [&](float x, float y) {
        return level.texels[wrapped(y, level.height) * level.width + wrapped(x, level.width)];
    };
    const float half = bug_ == "half-texel" ? 0 : 0.5F;
    const float x = uv.x * static_cast<float>(level.width) - half;
    const float y = (bug_ == "v-flipped" ? uv.y : 1 - uv.y) * static_cast<float>(level.height) - half;
    if (filter_ == "nearest")
        return at(std::floor(x + 0.5F), std::floor(y + 0.5F));
    const float left = std::floor(x);
    const float top = std::floor(y);
    const auto row = [&](float j) { return at(left, j) * (1 - x + left) + at(left + 1, j) * (x - left); };
    return row(top) * (1 - y + top) + row(top + 1) * (y - top);
}

V Body::texel(const Vertex& at, V stepRight, V stepDown) const {
    if (levels_.empty())
        return {1, 1, 1};
    const V uv = (mapping_.isEmpty() ? at.uv : mapped(at.p)) * tiles_;
    const auto length = [&](V step) {
        return std::hypot(step.x * static_cast<float>(levels_[0].width),
                          step.y * static_cast<float>(levels_[0].height));
    };
    const float level = std::min(std::log2(std::max({length(stepRight), length(stepDown), 1.0F})),
                                 static_cast<float>(levels_.size() - 1));
    const float blend = level - std::floor(level);
    return filtered(levels_[static_cast<int>(level)], uv) * (1 - blend) +
           filtered(levels_[static_cast<int>(std::ceil(level))], uv) * blend;
}

V Body::bumpedNormal(const Vertex& at, const std::array<Vertex, 3>& triangle, V stepRight, V stepDown) const {
    const auto slope = [&](V step) {
        const V rise = texel({{}, {}, at.uv + step}, stepRight, stepDown) -
                       texel({{}, {}, at.uv - step}, stepRight, stepDown);
        return bump * rise.dot({1, 1, 1}) / 3 / (2 * step.largest());
    };
    const Vertex b = triangle[1] + triangle[0] * -1;
    const Vertex c = triangle[2] + triangle[0] * -1;
    const float scale = 1 / b.uv.cross(c.uv).z;
    const V pu = (b.p * c.uv.y - c.p * b.uv.y) * scale;
    const V pv = (c.p * b.uv.x - b.p * c.uv.x) * scale;
    const V n = at.n.unit();
    const V lean = pv.cross(n) * slope({1 / static_cast<float>(levels_[0].width), 0}) +
                   n.cross(pu) * slope({0, 1 / static_cast<float>(levels_[0].height)});
    return n - lean * (1 / n.dot(pu.cross(pv)));
}

World::World(const QJsonValue& json, QString mistake)
    : bug(std::move(mistake)), width(json["resolution"][0].toInt()), height(json["resolution"][1].toInt()),
      eye(vec(json["camera"]["eye"])), right(vec(json["camera"]["right"])), up(vec(json["camera"]["up"])),
      forward(vec(json["camera"]["forward"])), ambient(vec(json["ambient_light"])),
      background(vec(json["background"])), perspective(json["camera"]["projection"] == "perspective"),
      blinn(json["highlight"] == "blinn-phong"), srgb(json["encoding"] == "srgb"),
      halfHeight(perspective ? std::tan(number(json["camera"]["fov"]) * std::numbers::pi_v<float> / 360)
                             : number(json["camera"]["height"]) / 2),
      white(static_cast<float>(json["white"].toDouble(1))) {
    for (const QJsonValue light : json["lights"].toArray()) {
        const bool point = light["position"].isArray();
        lights.push_back({point, vec(light[point ? "position" : "to_light"]), vec(light["intensity"])});
    }
    for (const QJsonValue object : json["objects"].toArray())
        bodies.emplace_back(object, bug);
}

Ray World::rayAt(float x, float y) const {
    const auto h = static_cast<float>(height);
    const V s = (right * ((2 * x - static_cast<float>(width)) / h) + up * (1 - 2 * y / h)) * halfHeight;
    return perspective ? Ray{eye, forward + s} : Ray{eye + s, forward};
}

V World::towards(std::size_t light, V p) const {
    return lights[light].point ? lights[light].place - p : lights[light].place;
}

V World::direct(const Body& body, std::size_t light, V p, V n, V toEye, V texel) const {
    const V l = towards(light, p).unit() * (bug == "light-reversed" ? -1 : 1);
    const V v = toEye.unit();
    const float nDotL = n.dot(l);
    const float cosine = blinn ? n.dot((l + v).unit()) : v.dot(n * (2 * nDotL) - l);
    const auto clamped = [&](float value) { return bug == "not-clamped" ? value : std::max(value, 0.0F); };
    const float shine = nDotL > 0 || bug == "unlit-highlight" ? std::pow(clamped(cosine), body.shininess) : 0;
    return lights[light].intensity * (body.kd * texel * clamped(nDotL) + body.ks * shine);
}

/// Truncates, as most first attempts do.
QRgb World::encode(V intensity) const {
    const auto byte = [&](float value) {
        float c = std::clamp(value / white, 0.0F, 1.0F);
        if (srgb)
            c = c > 0.0031308F ? 1.055F * std::pow(c, 1 / 2.4F) - 0.055F : 12.92F * c;
        return static_cast<int>(255 * (bug == "gamma" ? std::sqrt(c) : c));
    };
    return qRgb(byte(intensity.x), byte(intensity.y), byte(intensity.z));
}

} // namespace student
