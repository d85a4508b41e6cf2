#pragma once

#include "core/math/image.h"
#include "core/raster/depth_curve.h"
#include "core/raytrace/prepared_scene.h"

#include <mutex>

/// A shadow map: the depth buffer of a camera that stands at the light.
namespace barylab::shadow {

inline constexpr int largestMap = 2048;

/// One square picture from the light.
struct MapFace {
    Camera camera;
    Mat4 view;
    double focal; ///< what the projection multiplies x and y by
    raster::DepthCurve curve;
    Image<float> depth;  ///< 1 is nearest, which suits floats; 0 where nothing was drawn
    Image<Argb> picture; ///< the same, as greys
};

/// The test of one point, with every number on the way. Distances run along the face's axis.
struct LookUp {
    int face;
    Vec3 inView;
    double distance;
    Vec2 place; ///< on the map, in texels, with y down
    Vec2i texel;
    double texelWidth; ///< at the point's distance
    double slope;      ///< of the surface: the distance gained over one texel width in both x and y
    double bias;
    std::optional<double> stored; ///< none if the light saw nothing there
    Vec3 storedPoint;             ///< at that distance, on the way from the light to the point
    bool lit;
};

class Map {
public:
    /// One face that just holds the scene, or the six of a cube where the scene surrounds the light.
    /// Throws std::invalid_argument for a size outside 1…largestMap.
    Map(const Scene& scene, const raytrace::PreparedScene& geometry, const Light& light, int size);

    int faceCount() const { return static_cast<int>(faces_.size()); }
    /// A cube's face is drawn when it is first asked for, by any thread.
    const MapFace& face(int index) const;

    /// The point is lit if distance − bias ≤ stored, with bias = biasInTexels · texelWidth · (1 + slope).
    /// Measured in texels, one bias suits a scene and a map of any size.
    LookUp lookUp(const Vec3& point, const Vec3& faceNormal, double biasInTexels) const;

private:
    Scene scene_;
    mutable std::vector<MapFace> faces_;
    mutable std::array<std::once_flag, 6> drawn_;
    int size_;
};

} // namespace barylab::shadow
