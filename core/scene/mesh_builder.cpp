#include "core/scene/mesh_builder.h"

#include <tbb/parallel_for.h>

#include <bit>
#include <numeric>
#include <span>

namespace barylab {
namespace {

using Point = Vector3<float>;
using Index = std::uint32_t;

/// Round a vertex with more faces than this, comparing each with all the others would take too long.
constexpr std::size_t busiestSmoothVertex = 256;

/// Numbers the distinct positions in order of first appearance, and gives each vertex its number.
std::vector<Index> numberPlaces(const std::vector<Point>& positions, Index& placeCount) {
    constexpr Index empty = ~Index{0};
    std::vector<Index> table(std::bit_ceil(positions.size() * 3 / 2 + 2), empty);
    std::vector<Index> places(positions.size());
    placeCount = 0;
    for (Index vertex = 0; vertex < positions.size(); ++vertex) {
        std::uint64_t hash = 0;
        for (const float coordinate : positions[vertex])
            hash =
                (hash ^ std::bit_cast<Index>(coordinate + 0.0F)) * 0x9E3779B97F4A7C15U; // + 0 makes −0 into 0
        std::size_t slot = hash >> 32 & (table.size() - 1);
        while (table[slot] != empty && positions[table[slot]] != positions[vertex])
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == empty)
            table[slot] = vertex;
        places[vertex] = table[slot] == vertex ? placeCount++ : places[table[slot]];
    }
    return places;
}

/// Works on corners: corner 3t + k is the k-th of triangle t.
class MeshBuilder {
public:
    explicit MeshBuilder(const Mesh& raw) : raw_(raw) {}

    BuiltMesh build() {
        keepTrianglesWithArea();
        groupCornersByPlace();
        normals_.resize(corners_.size());
        twins_.resize(corners_.size());
        tbb::parallel_for(std::size_t{0}, starts_.size() - 1, [this](std::size_t place) {
            finishPlace(std::span(corners_).subspan(starts_[place], starts_[place + 1] - starts_[place]));
        });

        Mesh& mesh = built_.mesh;
        for (Index corner = 0; corner < corners_.size(); ++corner) {
            Index& vertex = vertexAt(corner);
            if (twins_[corner] != corner) {
                vertex = vertexAt(twins_[corner]); // an earlier corner, so already renumbered
                continue;
            }
            mesh.positions.push_back(raw_.positions[vertex]);
            mesh.normals.push_back(normals_[corner]);
            if (!raw_.uvs.empty())
                mesh.uvs.push_back(raw_.uvs[vertex]);
            vertex = static_cast<Index>(mesh.positions.size() - 1);
        }
        return std::move(built_);
    }

private:
    struct Face {
        Point normal;
        std::array<float, 3>
            angles; ///< which weight the normals, so that how a face is cut up does not matter
    };

    Index& vertexAt(Index corner) { return built_.mesh.triangles[corner / 3][corner % 3]; }

    void keepTrianglesWithArea() {
        faces_.resize(raw_.triangles.size());
        tbb::parallel_for(0, raw_.triangleCount(), [this](int index) {
            const Triangle3 t = raw_.triangle(index);
            const Vec3 normal = areaNormal(t);
            const double doubleArea = normal.norm();
            faces_[index].normal = normal.normalized().cast<float>();
            for (int k = 0; k < 3; ++k) {
                const double dot = (t[edgeStart(k)] - t[k]).dot(t[edgeEnd(k)] - t[k]);
                faces_[index].angles[k] =
                    doubleArea > 0 ? std::atan2(1.0F, static_cast<float>(dot / doubleArea)) : 0;
            }
        });
        auto& kept = built_.mesh.triangles;
        kept.reserve(raw_.triangles.size());
        for (std::size_t index = 0; index < raw_.triangles.size(); ++index)
            if (!faces_[index].normal.isZero()) {
                faces_[kept.size()] = faces_[index];
                kept.push_back(raw_.triangles[index]);
            }
        built_.degenerate = raw_.triangleCount() - built_.mesh.triangleCount();
    }

    void groupCornersByPlace() {
        Index placeCount = 0;
        const std::vector<Index> places = numberPlaces(raw_.positions, placeCount);
        corners_.resize(built_.mesh.triangles.size() * 3);
        starts_.assign(placeCount + 1, 0);
        for (Index corner = 0; corner < corners_.size(); ++corner)
            ++starts_[places[vertexAt(corner)] + 1];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        std::vector<Index> next = starts_;
        for (Index corner = 0; corner < corners_.size(); ++corner)
            corners_[next[places[vertexAt(corner)]]++] = corner;
    }

    Point normalAt(Index corner, std::span<const Index> sharing) {
        if (!raw_.normals.empty())
            if (const Point& given = raw_.normals[vertexAt(corner)]; std::isnormal(given.squaredNorm()))
                return given.normalized();
        static const auto leastCosine = static_cast<float>(std::cos(radians(creaseAngle)));
        const Point& own = faces_[corner / 3].normal;
        Point sum = Point::Zero();
        for (const Index other : sharing)
            if (const Face& face = faces_[other / 3]; face.normal.dot(own) >= leastCosine)
                sum += face.angles[other % 3] * face.normal;
        return std::isnormal(sum.squaredNorm()) ? sum.normalized() : own;
    }

    /// Gives each corner at one place its normal, and the first corner that it could share a vertex with.
    void finishPlace(std::span<const Index> corners) {
        const std::span<const Index> sharing =
            corners.size() <= busiestSmoothVertex ? corners : corners.first(0);
        for (const Index corner : corners) {
            normals_[corner] = normalAt(corner, sharing);
            const auto twin = std::ranges::find_if(sharing, [&](Index other) {
                return normals_[other] == normals_[corner] &&
                       (raw_.uvs.empty() || raw_.uvs[vertexAt(other)] == raw_.uvs[vertexAt(corner)]);
            });
            twins_[corner] = twin == sharing.end() ? corner : *twin;
        }
    }

    const Mesh& raw_;
    BuiltMesh built_;
    std::vector<Face> faces_;
    std::vector<Index> corners_, starts_; ///< the corners of place p are corners_[starts_[p]…starts_[p + 1])
    std::vector<Point> normals_;
    std::vector<Index> twins_;
};

} // namespace

BuiltMesh buildMesh(const Mesh& raw) {
    return MeshBuilder(raw).build();
}

} // namespace barylab
