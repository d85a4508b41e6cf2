#pragma once

#include "core/raster/grid_record.h"

namespace barylab::rasterize {

inline constexpr int maxTriangles = 64;
inline constexpr int maxGridSide = 128;

/// What is written in the cells of the colour buffer.
enum class CellNumbers { None, Coverage, BC, CA, AB };

struct State {
    Vec2i grid{12, 10};
    std::vector<Triangle3> triangles{{Vec3(1, 1, 0.3), Vec3(11, 2, 0.3), Vec3(3, 9.5, 0.8)},
                                     {Vec3(10, 0.5, 0.7), Vec3(11.5, 9.5, 0.6), Vec3(1, 6, 0.2)}};
    /// Of any length: a triangle beyond its end takes its colour from the palette.
    std::vector<Rgb> colours;
    int selected = 1;
    Vec2i pixel{4, 5};

    raster::grid::Method method = raster::grid::Method::EdgeFunctions;
    raster::grid::Stride stride = raster::grid::Stride::Line;
    raster::DepthConvention convention = raster::DepthConvention::SmallerIsNearer;

    bool showDepths = true;
    bool showSamples = true;
    bool showBox = true;
    CellNumbers cellNumbers = CellNumbers::None;
    bool weld = true;

    int count() const { return static_cast<int>(triangles.size()); }
    /// The selections outlive a change of grid or of triangles, and so may point past either.
    int selectedTriangle() const { return std::min(selected, count() - 1); }
    Vec2i selectedPixel() const { return pixel.cwiseMin(grid - Vec2i::Ones()); }

    Rgb colourOf(int triangle) const;
    /// Lists the colours of the first `length` triangles, so that they can be changed or moved.
    void listColours(int length);

    bool operator==(const State&) const = default;
};

} // namespace barylab::rasterize
