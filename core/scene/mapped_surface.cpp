#include "core/scene/mapped_surface.h"

#include <cmath>

namespace barylab {
namespace {

struct SheetPoint {
    Vec3 position, normal;
};

/// Adds a grid of quads. `at` takes shares of the way across and up, as seen from the front.
template <class At>
void addSheet(Mesh& mesh, int columns, int rows, const At& at) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (int row = 0; row <= rows; ++row)
        for (int column = 0; column <= columns; ++column) {
            const SheetPoint point = at(1.0 * column / columns, 1.0 * row / rows);
            mesh.positions.emplace_back(point.position.cast<float>());
            mesh.normals.emplace_back(point.normal.cast<float>());
        }
    const auto addUnlessFlat = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        mesh.triangles.push_back({a, b, c});
        if (areaNormal(mesh.triangle(mesh.triangleCount() - 1)).isZero())
            mesh.triangles.pop_back();
    };
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const std::uint32_t low = first + row * (columns + 1) + column;
            const std::uint32_t high = low + columns + 1;
            addUnlessFlat(low, low + 1, high + 1);
            addUnlessFlat(low, high + 1, high);
        }
}

void addFlatSheet(Mesh& mesh, int pieces, const Vec3& centre, const Vec3& across, const Vec3& up) {
    addSheet(mesh, pieces, pieces, [&](double s, double t) {
        return SheetPoint{centre + (2 * s - 1) * across + (2 * t - 1) * up, across.cross(up)};
    });
}

void addCylinder(Mesh& mesh, int detail) {
    const auto outward = [](double s) {
        return Vec3(std::sin(radians(360 * s)), 0, std::cos(radians(360 * s)));
    };
    const Vec3 up = Vec3::UnitY();
    addSheet(mesh, 2 * detail, detail / 2, [&](double s, double t) {
        return SheetPoint{outward(s) + (2 * t - 1) * up, outward(s)};
    });
    addSheet(mesh, 2 * detail, 2, [&](double s, double t) {
        return SheetPoint{(1 - t) * outward(s) + up, up};
    });
    addSheet(mesh, 2 * detail, 2, [&](double s, double t) { return SheetPoint{t * outward(s) - up, -up}; });
}

Mesh solidMesh(Solid solid, int detail) {
    Mesh mesh;
    switch (solid) {
    case Solid::Quad: addFlatSheet(mesh, 1, Vec3::Zero(), Vec3::UnitX(), Vec3::UnitY()); break;
    case Solid::Cylinder: addCylinder(mesh, detail); break;
    case Solid::Sphere: mesh = *generatedMesh(Shape::Sphere, 2 * detail); break;
    case Solid::Torus: mesh = *generatedMesh(Shape::Torus, 2 * detail); break;
    case Solid::Box:
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 u = Vec3::Unit((axis + 1) % 3);
            const Vec3 v = Vec3::Unit((axis + 2) % 3);
            const int pieces = 2 * std::max(1, detail / 4);
            addFlatSheet(mesh, pieces, Vec3::Unit(axis), u, v);
            addFlatSheet(mesh, pieces, -Vec3::Unit(axis), v, u);
        }
    }
    // sin 180° is not quite 0, and would leave it to chance on which side of the seam a vertex lies.
    for (Vector3<float>& position : mesh.positions)
        position = position.unaryExpr([](float x) { return std::abs(x) < 1e-6F ? 0.0F : x; });
    return mesh;
}

void mendSeamAndPole(MappedSurface::Face& face, const Triangle3& corners, const SurfaceLayout& layout) {
    face.middleU = mapToUv(layout.mapping, (corners[0] + corners[1] + corners[2]) / 3).uv.x();
    for (int i = 0; i < 3; ++i) {
        if (corners[i].x() == 0 && corners[i].z() == 0)
            face.pole = i;
        else if (layout.seam == Seam::Mended)
            face.turns[i] = std::round(face.middleU - face.mended[i].x());
        face.mended[i].x() += face.turns[i];
    }
    if (const auto pole = face.pole)
        face.mended[*pole].x() = (face.mended[edgeStart(*pole)].x() + face.mended[edgeEnd(*pole)].x()) / 2;
}

Vec2 betweenCorners(const UvCorners& corners, const Vec2& shares) {
    const double s = shares.x();
    return (1 - shares.y()) * ((1 - s) * corners[0] + s * corners[1]) +
           shares.y() * ((1 - s) * corners[3] + s * corners[2]);
}

} // namespace

MappedSurface::MappedSurface(const SurfaceLayout& chosen)
    : layout(chosen), mesh(std::make_shared<const Mesh>(solidMesh(chosen.solid, chosen.detail))),
      faces(mesh->triangleCount()) {
    const UvMapping mapping = layout.solid == Solid::Quad ? UvMapping::Planar : layout.mapping;
    for (int triangle = 0; triangle < mesh->triangleCount(); ++triangle) {
        const Triangle3 corners = mesh->triangle(triangle);
        Face& face = faces[triangle];
        for (int i = 0; i < 3; ++i) {
            face.mapped[i] = mapToUv(mapping, corners[i]);
            face.mended[i] = face.mapped[i].uv;
        }
        if (layout.hasSeam())
            mendSeamAndPole(face, corners, layout);
        for (int i = 0; i < 3; ++i)
            face.uvs[i] = betweenCorners(layout.corners, face.mended[i]);
    }
}

} // namespace barylab
