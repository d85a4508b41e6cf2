#pragma once

#include "core/scene/mesh.h"
#include "core/tessellation/patch.h"

#include <memory>
#include <optional>

/// A coarse mesh, tessellated one patch at a time as a graphics card does it.
namespace barylab::tess {

struct Corner {
    Vec3 position;
    Vec3 normal; ///< of any length but zero
    Vec2 st;

    bool operator==(const Corner&) const = default;
};

/// The first patch is ABC.
struct ControlMesh {
    std::vector<Corner> corners;
    std::vector<std::array<int, 3>> patches;

    bool operator==(const ControlMesh&) const = default;
};

/// With its Own, a neighbour divides a shared edge by its own level, whatever ABC does.
enum class SharedLevel { Agreed, Own };
/// PerFace, a patch takes its own plane's normal at every corner, as a faceted model has it.
enum class CornerNormals { Shared, PerFace };

/// All that a surface depends on.
struct Recipe {
    ControlMesh control;
    Levels levels;          ///< of ABC
    int neighbourLevel = 1; ///< of every other patch
    Options options;
    SharedLevel sharedLevel = SharedLevel::Agreed;
    CornerNormals cornerNormals = CornerNormals::Shared;

    bool operator==(const Recipe&) const = default;
};

enum class Stage { Flat, Rounded, Displaced };

struct TessellatedPatch {
    Patch patch;
    Domain domain;
    std::vector<double> offsets;                       ///< of each vertex
    std::array<std::shared_ptr<const Mesh>, 3> meshes; ///< whose vertices and triangles are the domain's

    const std::shared_ptr<const Mesh>& mesh(Stage stage) const { return meshes[static_cast<int>(stage)]; }
    Vec3 position(Stage stage, int vertex) const { return mesh(stage)->positions[vertex].cast<double>(); }
};

using Surface = std::vector<TessellatedPatch>;

/// Throws std::invalid_argument for a level out of range.
Surface buildSurface(const Recipe& recipe);

/// Which of a patch's edges joins two corners of the control mesh, if any does.
std::optional<int> edgeBetween(const std::array<int, 3>& corners, int first, int second);

} // namespace barylab::tess
