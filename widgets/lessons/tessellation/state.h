#pragma once

#include "core/scene/camera.h"
#include "core/tessellation/patch.h"

namespace barylab::tessellation {

/// The coarse mesh: ABC alone, with a neighbour DCB, or as one face of an octahedron.
enum class Base { Patch, Pair, Ball };
enum class Look { Wires, Facets, Smooth };

/// As far as the slider and the handle take the scale; any further, and the surface would leave the view.
inline constexpr Range usualScales{-1, 2};

struct State {
    Base base = Base::Patch;
    /// A, B, C and D. The ball has corners of its own.
    std::array<Vec3, 4> positions{Vec3(0, 0, -2.5), Vec3(-2, 0, 1), Vec3(2, 0, 1), Vec3(0, -1.2, 2.3)};
    std::array<Vec3, 4> normals{Vec3(0, 0.8, -0.6), Vec3(-0.6, 0.8, 0), Vec3(0.6, 0.8, 0), Vec3(0, 0.8, 0.6)};

    tess::Levels levels = tess::Levels::all(8);
    int neighbourLevel = 4;
    Vec2 vertex{0.17, 0.29}; ///< u and v; the nearest vertex is stepped

    double rounding = 0;
    tess::HeightMap heights = tess::HeightMap::Hills;
    double repeats = 1;
    double scale = 0.8;

    Look look = Look::Wires;
    bool compare = false; ///< bump mapping takes the domain's place, once the surface is displaced
    bool cameraFixed = false;
    Camera camera;

    void setAllLevels(int level) {
        levels = tess::Levels::all(level);
        neighbourLevel = level;
    }
    bool operator==(const State&) const = default;
};

} // namespace barylab::tessellation
