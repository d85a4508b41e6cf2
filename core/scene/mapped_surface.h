#pragma once

#include "core/scene/scene.h"
#include "core/scene/uv_mapping.h"

/// A simple shape whose vertices have been given texture coordinates.
namespace barylab {

/// Each fills the cube −1…1. The quad lies in z = 0, and faces +z.
enum class Solid { Quad, Cylinder, Sphere, Box, Torus };

/// A triangle that is interpolated Across the seam runs backwards through nearly the whole image.
enum class Seam { Mended, Across };

/// Where the corners of a mapping's unit square go in texture space, anticlockwise from (0, 0).
using UvCorners = std::array<Vec2, 4>;
inline UvCorners squareOfUvs(double low = 0, double high = 1) {
    return {{{low, low}, {high, low}, {high, high}, {low, high}}};
}

struct SurfaceLayout {
    Solid solid = Solid::Quad;
    int detail = 12; ///< segments in half a turn, at least 2, so that the seam runs along edges
    UvMapping mapping = UvMapping::Planar; ///< the quad's is always planar
    UvCorners corners = squareOfUvs();
    Seam seam = Seam::Mended;

    bool hasSeam() const {
        return solid != Solid::Quad && (mapping == UvMapping::Cylindrical || mapping == UvMapping::Spherical);
    }
    bool operator==(const SurfaceLayout&) const = default;
};

struct MappedSurface {
    /// Each triangle has coordinates of its own, since a vertex on the seam or at a pole needs several.
    struct Face {
        std::array<MappedPoint, 3> mapped;
        double middleU = 0;        ///< of the triangle's centroid
        Vec3 turns = Vec3::Zero(); ///< the whole numbers added to u, which bring it nearest to middleU
        std::optional<int> pole;   ///< the vertex on the axis, which takes the mean u of the others
        Triangle2 mended;
        Triangle2 uvs; ///< those, placed between the corners
    };

    explicit MappedSurface(const SurfaceLayout& chosen);

    /// The surface alone, for finding what is in front.
    Scene scene() const { return {.objects = {{.shape = Shape::Model, .model = mesh}}}; }
    bool closed() const { return layout.solid != Solid::Quad; }

    SurfaceLayout layout;
    std::shared_ptr<const Mesh> mesh;
    std::vector<Face> faces;
};

} // namespace barylab
