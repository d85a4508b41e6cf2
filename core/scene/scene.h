#pragma once

#include "core/math/image.h"
#include "core/math/vector.h"
#include "core/scene/shapes.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace barylab {

/// The share of each channel that a surface reflects as ambient, diffuse and specular light.
struct Material {
    Rgb ka = Rgb::Constant(0.2);
    Rgb kd = Rgb::Constant(0.6);
    Rgb ks = Rgb::Constant(0.3);
    double shininess = 32; ///< the exponent n, at least 0

    bool operator==(const Material&) const = default;
};

enum class LightKind { Point, Directional };

/// Light does not fade with distance.
struct Light {
    LightKind kind = LightKind::Point;
    Vec3 position{3, 4, 5}; ///< a directional light lies infinitely far in this direction
    Rgb intensity = Rgb::Ones();

    bool operator==(const Light&) const = default;
};

inline constexpr int maxLights = 8;

class Texture;

/// An image that the user chose.
struct TextureFile {
    std::string path;
    std::shared_ptr<const Texture> texture; ///< null while the file cannot be read
    std::string problem;

    bool operator==(const TextureFile&) const = default;
};

/// Which texture an object wears, and how.
struct Texturing {
    enum class Source { Own, Chequer, Wood, Marble, File };
    /// The usual one follows a model's own (u, v), and else suits the shape.
    enum class Layout { Usual, Planar, Cylindrical, Spherical };

    Source source = Source::Own; ///< only a model has a texture of its own
    Layout layout = Layout::Usual;
    double tiles = 1;
    TextureFile file;

    bool operator==(const Texturing&) const = default;
};

/// A shape that is scaled, then turned about x, y and z in that order, then moved.
struct Object {
    std::string name;
    Shape shape = Shape::Sphere;
    int detail = 32;
    std::shared_ptr<const Mesh> model; ///< read only by Shape::Model
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero(); ///< in degrees
    Vec3 scale = Vec3::Ones();    ///< a negative factor mirrors; the outside stays the outside
    bool visible = true;
    Material material;
    std::shared_ptr<const Texture> texture; ///< that came with the model
    int modelPart = 0;                      ///< which part of its file `model` is
    Texturing texturing;

    bool operator==(const Object&) const = default;
};

/// A plain value: copies share their meshes.
struct Scene {
    std::vector<Object> objects;
    std::vector<Light> lights;
    Rgb ambientLight = Rgb::Ones();
    Rgb background = Rgb::Zero(); ///< as the screen shows it, whatever `white` is
    double white = 1;             ///< the intensity that the screen shows at full brightness

    bool operator==(const Scene&) const = default;
};

/// One triangle of an object, or the whole of an exact sphere.
struct PrimitiveId {
    int object = 0;
    std::optional<int> triangle;

    bool operator==(const PrimitiveId&) const = default;
};

/// The object's triangles in its local space; null for an exact sphere or a missing model.
std::shared_ptr<const Mesh> meshOf(const Object& object);

/// Whether renderers and picking see the object: it is visible, and no scale of 0 has flattened it.
bool isShown(const Object& object);

/// Whether the scale turns counter-clockwise triangles into clockwise ones.
bool isMirrored(const Object& object);

/// Local space to world space, and back. The way back needs a scale without a 0.
Mat4 modelMatrix(const Object& object);
Mat4 inverseModelMatrix(const Object& object);

/// The inverse transpose of the model matrix, which keeps normals perpendicular to the surface.
Mat3 normalMatrix(const Object& object);

inline Vec3 transformedPoint(const Vec3& point, const Mat4& affine) {
    return affine.topLeftCorner<3, 3>() * point + affine.topRightCorner<3, 1>();
}

inline Triangle3 transformed(const Triangle3& triangle, const Mat4& affine) {
    return {transformedPoint(triangle[0], affine), transformedPoint(triangle[1], affine),
            transformedPoint(triangle[2], affine)};
}

/// A normal in world space. Each vertex's is made a unit vector again before it is interpolated.
inline Vec3 transformedNormal(const Vec3& normal, const Mat3& matrix) {
    return (matrix * normal).normalized();
}

inline std::array<Vec3, 3> transformedNormals(const std::array<Vec3, 3>& normals, const Mat3& matrix) {
    return {transformedNormal(normals[0], matrix), transformedNormal(normals[1], matrix),
            transformedNormal(normals[2], matrix)};
}

/// The number, and the area in world space, of the triangles of the objects that are shown.
std::int64_t triangleCount(const Scene& scene);
double triangleArea(const Scene& scene);

} // namespace barylab
