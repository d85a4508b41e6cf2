#pragma once

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

#include <array>
#include <cmath>
#include <vector>

/// A renderer as a student would write it: in floats, from the output of `barylab scene` alone, with none
/// of Barylab's code. `bug` is a mistake to make, by the lesson's id for it.
namespace student {

struct V {
    float x = 0, y = 0, z = 0;

    V operator+(V b) const { return {x + b.x, y + b.y, z + b.z}; }
    V operator-(V b) const { return {x - b.x, y - b.y, z - b.z}; }
    V operator*(V b) const { return {x * b.x, y * b.y, z * b.z}; }
    V operator*(float s) const { return {x * s, y * s, z * s}; }
    float dot(V b) const { return x * b.x + y * b.y + z * b.z; }
    V cross(V b) const { return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x}; }
    V unit() const { return *this * (1 / std::sqrt(dot(*this))); }
    float largest() const { return std::max({x, y, z}); }
};

inline float number(const QJsonValue& json) {
    return static_cast<float>(json.toDouble());
}

inline V vec(const QJsonValue& json) {
    return {number(json[0]), number(json[1]), number(json[2])};
}

struct Affine {
    std::array<V, 3> rows;
    V shift;

    static Affine of(const QJsonValue& m);
    V turn(V v) const { return {rows[0].dot(v), rows[1].dot(v), rows[2].dot(v)}; }
    V turnTransposed(V v) const { return rows[0] * v.x + rows[1] * v.y + rows[2] * v.z; }
    V move(V p) const { return turn(p) + shift; }
    Affine inverse() const;
};

/// In world space.
struct Vertex {
    V p, n, uv;

    Vertex operator+(const Vertex& b) const { return {p + b.p, n + b.n, uv + b.uv}; }
    Vertex operator*(float s) const { return {p * s, n * s, uv * s}; }
};

struct Ray {
    V from, along;
};

struct Body {
    Body(const QJsonValue& json, const QString& bug);

    V texel(const Vertex& at, V stepRight = {}, V stepDown = {}) const;
    V bumpedNormal(const Vertex& at, const std::array<Vertex, 3>& triangle, V stepRight, V stepDown) const;
    /// The two values of t, or none.
    std::vector<float> sphereRoots(const Ray& ray) const;
    Vertex onSphere(V point) const;

    Affine toWorld, toLocal;
    bool sphere;
    std::vector<std::array<Vertex, 3>> triangles;
    V ka, kd, ks, kr, kt;
    float shininess, index;
    V chequerCorner, chequerScale;
    float chequerDark, bump;
    bool coloured;

private:
    struct Level {
        int width, height;
        std::vector<V> texels;
    };
    V mapped(V point) const;
    V filtered(const Level& level, V uv) const;

    std::vector<Level> levels_;
    QString mapping_, filter_, wrap_, bug_;
    Affine toCube_;
    float tiles_;
};

struct World {
    World(const QJsonValue& json, QString mistake);

    Ray rayAt(float x, float y) const;
    /// What one light adds, where `n` faces the viewer.
    V direct(const Body& body, std::size_t light, V p, V n, V toEye, V texel) const;
    V towards(std::size_t light, V p) const;
    QRgb encode(V intensity) const;

    QString bug;
    int width, height;
    V eye, right, up, forward, ambient, background;
    bool perspective, blinn, srgb;
    float halfHeight, white;
    struct Light {
        bool point;
        V place, intensity;
    };
    std::vector<Light> lights;
    std::vector<Body> bodies;
};

QImage rasterize(const QJsonValue& json, const QString& bug);
QImage trace(const QJsonValue& json, const QString& bug);

} // namespace student
