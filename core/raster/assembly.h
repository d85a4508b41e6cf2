#pragma once

#include "core/raster/pipeline.h"

#include <array>
#include <span>
#include <vector>

/// The way from one triangle of a mesh to triangles on the screen.
namespace barylab::raster {

/// The triangle itself, or one of the fan into which clipping has cut it.
struct Piece {
    int index; ///< its place in the fan
    std::array<ClipVertex, 3> corners;
    std::array<Projected, 3> projected;
    FixedTriangle fixed;
    bool front;

    /// `values` belong to the vertices of the original triangle.
    ScreenTriangle carrying(const std::array<Vec3, 3>& values) const {
        const auto corner = [&](int i) {
            return projected[i].snapped(interpolate(corners[i].weights, values));
        };
        return {corner(0), corner(1), corner(2)};
    }

    TriangleUvs uvsFrom(const std::array<Vec2, 3>& uvs) const {
        const auto corner = [&](int i) -> Vector2<float> {
            return interpolate(corners[i].weights, uvs).cast<float>();
        };
        return {corner(0), corner(1), corner(2)};
    }
};

/// A triangle in clip space, and what clipping leaves of it.
class ClippedTriangle {
public:
    ClippedTriangle(const Pipeline& pipeline, const DrawCall& call, int triangle);

    const std::array<ClipVertex, 3>& original() const { return original_; }
    const std::array<Outcode, 3>& outcodes() const { return outcodes_; }
    Outcode planesCrossed() const { return outcodes_[0] | outcodes_[1] | outcodes_[2]; }
    std::span<const ClipVertex> polygon() const {
        return planesCrossed() == 0 ? std::span<const ClipVertex>(original_) : clipped_;
    }

    int pieceCount() const { return std::max(0, static_cast<int>(polygon().size()) - 2); }
    Piece piece(int index) const;

private:
    const Pipeline& pipeline_;
    const DrawCall& call_;
    std::array<ClipVertex, 3> original_;
    std::array<Outcode, 3> outcodes_;
    std::vector<ClipVertex> clipped_;
};

/// A triangle's vertices in world space, with the normals of the side that is seen. Flat shading puts the
/// centroid and the face's normal in place of all three.
std::array<phong::SurfacePoint, 3> vertexPoints(const Pipeline& pipeline, const DrawCall& call, int triangle,
                                                bool front);

/// The pipeline's Attribute at a triangle's vertices.
std::array<Vec3, 3> vertexAttributes(const Pipeline& pipeline, const DrawCall& call, int triangle,
                                     bool front);

} // namespace barylab::raster
