#include "core/scene/shapes.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <mutex>
#include <stdexcept>
#include <string>

namespace barylab {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

std::uint32_t addVertex(Mesh& mesh, const Vec3& position, const Vec3& normal) {
    mesh.positions.emplace_back(position.cast<float>());
    mesh.normals.emplace_back(normal.cast<float>());
    return static_cast<std::uint32_t>(mesh.positions.size() - 1);
}

/// The corners run counter-clockwise. Where two coincide, as at a pole, one triangle is enough.
void addQuad(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    if (a != b && b != c)
        mesh.triangles.push_back({a, b, c});
    if (c != d && d != a)
        mesh.triangles.push_back({a, c, d});
}

/// A square of side 2 that faces u × v.
void addSquare(Mesh& mesh, const Vec3& centre, const Vec3& u, const Vec3& v) {
    const Vec3 normal = u.cross(v);
    const std::uint32_t first = addVertex(mesh, centre - u - v, normal);
    addVertex(mesh, centre + u - v, normal);
    addVertex(mesh, centre + u + v, normal);
    addVertex(mesh, centre - u + v, normal);
    addQuad(mesh, first, first + 1, first + 2, first + 3);
}

Mesh planeMesh() {
    Mesh mesh;
    addSquare(mesh, Vec3::Zero(), Vec3::UnitZ(), Vec3::UnitX());
    return mesh;
}

Mesh boxMesh() {
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 u = Vec3::Unit((axis + 1) % 3);
        const Vec3 v = Vec3::Unit((axis + 2) % 3);
        addSquare(mesh, Vec3::Unit(axis), u, v);
        addSquare(mesh, -Vec3::Unit(axis), v, u);
    }
    return mesh;
}

/// The segments round a sphere and down it, or along a tube and round it.
std::pair<int, int> segmentsOf(Shape shape, int detail) {
    if (shape == Shape::Knot)
        return {3 * std::max(6, detail), std::max(3, detail / 3)};
    return {detail, std::max(shape == Shape::Sphere ? 2 : 3, detail / 2)};
}

Mesh sphereMesh(int detail) {
    const int slices = detail;
    const int stacks = segmentsOf(Shape::Sphere, detail).second;
    Mesh mesh;
    const std::uint32_t north = addVertex(mesh, Vec3::UnitY(), Vec3::UnitY());
    for (int stack = 1; stack < stacks; ++stack)
        for (int slice = 0; slice < slices; ++slice) {
            const double down = std::numbers::pi * stack / stacks;
            const double around = fullTurn * slice / slices;
            const Vec3 point(std::sin(down) * std::sin(around), std::cos(down),
                             std::sin(down) * std::cos(around));
            addVertex(mesh, point, point);
        }
    const std::uint32_t south = addVertex(mesh, -Vec3::UnitY(), -Vec3::UnitY());

    const auto at = [&](int stack, int slice) -> std::uint32_t {
        if (stack == 0 || stack == stacks)
            return stack == 0 ? north : south;
        return 1 + (stack - 1) * slices + slice % slices;
    };
    for (int stack = 0; stack < stacks; ++stack)
        for (int slice = 0; slice < slices; ++slice)
            addQuad(mesh, at(stack, slice), at(stack + 1, slice), at(stack + 1, slice + 1),
                    at(stack, slice + 1));
    return mesh;
}

/// A tube round a closed curve, whose tangent is never parallel to `axis`.
template <class Curve>
Mesh tubeMesh(const Curve& curve, const Vec3& axis, double radius, int rings, int sides) {
    Mesh mesh;
    for (int ring = 0; ring < rings; ++ring) {
        const double along = fullTurn * ring / rings;
        const Vec3 centre = curve(along);
        const Vec3 tangent = (curve(along + 1e-5) - curve(along - 1e-5)).normalized();
        const Vec3 outward = tangent.cross(axis).normalized();
        const Vec3 upward = outward.cross(tangent);
        for (int side = 0; side < sides; ++side) {
            const double around = fullTurn * side / sides;
            const Vec3 normal = std::cos(around) * outward + std::sin(around) * upward;
            addVertex(mesh, centre + radius * normal, normal);
        }
    }
    // The last ring and side join the first by index, so the seams cannot open.
    const auto at = [&](int ring, int side) -> std::uint32_t { return ring % rings * sides + side % sides; };
    for (int ring = 0; ring < rings; ++ring)
        for (int side = 0; side < sides; ++side)
            addQuad(mesh, at(ring, side), at(ring + 1, side), at(ring + 1, side + 1), at(ring, side + 1));
    return mesh;
}

Mesh torusMesh(int detail) {
    const auto circle = [](double t) { return Vec3(0.7 * std::sin(t), 0, 0.7 * std::cos(t)); };
    const auto [rings, sides] = segmentsOf(Shape::Torus, detail);
    return tubeMesh(circle, Vec3::UnitY(), 0.3, rings, sides);
}

Mesh knotMesh(int detail) {
    const auto trefoil = [](double t) {
        const double reach = 0.56 + 0.27 * std::cos(3 * t);
        return Vec3(reach * std::sin(2 * t), reach * std::cos(2 * t), 0.27 * std::sin(3 * t));
    };
    const auto [rings, sides] = segmentsOf(Shape::Knot, detail);
    return tubeMesh(trefoil, Vec3::UnitZ(), 0.16, rings, sides);
}

/// Keeps the meshes used most recently, so that a detail slider does not fill the memory.
class MeshCache {
public:
    std::shared_ptr<const Mesh> get(Mesh (*generate)(int), int detail) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
            return entry.generate == generate && entry.detail == detail;
        });
        if (found != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, found);
            return found->mesh;
        }
        entries_.push_front({generate, detail, std::make_shared<const Mesh>(generate(detail))});
        triangles_ += entries_.front().mesh->triangleCount();
        for (; triangles_ > triangleBudget; entries_.pop_back())
            triangles_ -= entries_.back().mesh->triangleCount();
        return entries_.front().mesh;
    }

private:
    /// Room for a sphere, a torus and a knot of the finest detail.
    static constexpr int triangleBudget = 5 * maxDetail * maxDetail;

    struct Entry {
        Mesh (*generate)(int);
        int detail;
        std::shared_ptr<const Mesh> mesh;
    };
    std::mutex mutex_;
    std::list<Entry> entries_;
    int triangles_ = 0;
};

} // namespace

int generatedTriangleCount(Shape shape, int detail) {
    const auto [along, round] = segmentsOf(shape, detail);
    if (shape == Shape::Sphere) // whose quads at the poles are single triangles
        return 2 * along * (round - 1);
    if (shape == Shape::Torus || shape == Shape::Knot)
        return 2 * along * round;
    const auto mesh = generatedMesh(shape, minDetail);
    return mesh ? mesh->triangleCount() : 0;
}

std::shared_ptr<const Mesh> generatedMesh(Shape shape, int detail) {
    if (detail < minDetail || detail > maxDetail)
        throw std::invalid_argument("a shape's detail must be from " + std::to_string(minDetail) + " to " +
                                    std::to_string(maxDetail));
    static const auto box = std::make_shared<const Mesh>(boxMesh());
    static const auto plane = std::make_shared<const Mesh>(planeMesh());
    static MeshCache cache;
    switch (shape) {
    case Shape::Box: return box;
    case Shape::Plane: return plane;
    case Shape::Sphere: return cache.get(sphereMesh, detail);
    case Shape::Torus: return cache.get(torusMesh, detail);
    case Shape::Knot: return cache.get(knotMesh, detail);
    case Shape::ExactSphere:
    case Shape::Model: break;
    }
    return nullptr;
}

} // namespace barylab
