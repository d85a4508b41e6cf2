#pragma once

#include "core/geometry/ray.h"
#include "core/scene/scene.h"

#include <optional>
#include <vector>

/// Diffuse light that bounces between the patches of a room: B_i = E_i + ρ_i Σ F_ij B_j.
namespace barylab::radiosity {

/// One side of a box, or a plane: the rectangle origin + s·u + t·v for s and t in 0…1. Only its front,
/// which u × v points to, gives and takes light. Its back is black.
struct Face {
    int object = 0;
    bool solid = false; ///< one of the six faces of a box, which follow each other
    Vec3 origin, u, v, normal;

    Vec3 at(const Vec2& st) const { return origin + st.x() * u + st.y() * v; }
    /// The (s, t) of the point of the face's plane that is nearest.
    Vec2 coordinatesOf(const Vec3& point) const {
        return {(point - origin).dot(u) / u.squaredNorm(), (point - origin).dot(v) / v.squaredNorm()};
    }
    double heightOf(const Vec3& point) const { return (point - origin).dot(normal); }
    /// Heights below this are rounding error.
    double thickness() const { return 1e-12 * origin.norm() + 1e-9 * (u + v).norm(); }
    bool operator==(const Face&) const = default;
};

/// A box or a plane as it is. Any other shape becomes the box round it.
Object boxedIn(Object object);

/// The faces of the objects that are shown, each boxed in.
std::vector<Face> facesOf(const Scene& scene);

/// A face's patches, which are numbered row by row.
struct Grid {
    int columns = 1, rows = 1;
    int firstPatch = 0;
};

struct Patch {
    int face = 0;
    int column = 0, row = 0;
    Vec2 size;
    Vec3 probe;          ///< where its hemicube stands: the centre, unless something covers that
    bool buried = false; ///< wholly covered, as the floor is under a box; it takes no part

    double area() const { return size.prod(); }
};

/// A point of a face. It stays put on its object when that is moved or cut differently.
struct Place {
    int face = 0;
    Vec2 at{0.5, 0.5};

    bool operator==(const Place&) const = default;
};

class Room {
public:
    static constexpr int maxPatchesWanted = 5000;

    /// Cuts the faces into the largest patches, of about one size, that number at least `patchesWanted`.
    /// Throws std::invalid_argument if there is no face, or the number is out of range.
    Room(std::vector<Face> faces, int patchesWanted);

    const std::vector<Face>& faces() const { return faces_; }
    const std::vector<Grid>& grids() const { return grids_; }
    const std::vector<Patch>& patches() const { return patches_; }
    int patchCount() const { return static_cast<int>(patches_.size()); }
    const Face& faceOf(int patch) const { return faces_[patches_[patch].face]; }
    std::array<Vec3, 4> cornersOf(int patch) const;

    /// A face past the last counts as the last.
    int patchAt(const Place& place) const;
    /// The nearest front of a face that the ray meets. It passes through backs, as the picture does.
    std::optional<Place> placeAlong(const Ray& ray) const;

private:
    void addPatch(int face, int column, int row);
    bool isCovered(const Face& face, const Vec3& point) const;

    std::vector<Face> faces_;
    std::vector<Grid> grids_;
    std::vector<Patch> patches_;
};

} // namespace barylab::radiosity
