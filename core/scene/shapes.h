#pragma once

#include "core/scene/mesh.h"

#include <memory>

namespace barylab {

/// Every built-in shape is centred on the origin and fits in the cube −1…1, so an object's scale is a
/// sphere's radius, or half of a box's side.
enum class Shape {
    ExactSphere, ///< x² + y² + z² = 1, with no triangles
    Box,
    Plane, ///< the square in y = 0, facing +y
    Sphere,
    Torus, ///< round the y axis
    Knot,  ///< a trefoil round the z axis
    Model, ///< a mesh that the object brings along
};

/// Detail is the number of segments round a curved shape. A sphere or a torus has about detail²
/// triangles, and a knot twice as many.
inline constexpr int minDetail = 3;
inline constexpr int maxDetail = 1024;

/// How many triangles generatedMesh() gives, found without making them.
int generatedTriangleCount(Shape shape, int detail);

/// The shape's triangles, or null for ExactSphere and Model. All but the plane are closed. Recent
/// meshes are cached, so equal arguments give the same pointer; any thread may ask.
/// Throws std::invalid_argument if `detail` is out of range.
std::shared_ptr<const Mesh> generatedMesh(Shape shape, int detail);

} // namespace barylab
