#include "core/scene/mesh_bounds.h"

#include <tbb/collaborative_call_once.h>

#include <algorithm>
#include <mutex>

namespace barylab {
namespace {

MeshBounds measureBounds(const Mesh& mesh) {
    Eigen::AlignedBox3d box;
    for (const Vector3<float>& position : mesh.positions)
        if (position.allFinite())
            box.extend(position.cast<double>());
    if (box.isEmpty())
        box.extend(Vec3::Zero());
    const Vec3 center = box.center();
    double squaredRadius = 0;
    for (const Vector3<float>& position : mesh.positions)
        if (position.allFinite())
            squaredRadius = std::max(squaredRadius, (position.cast<double>() - center).squaredNorm());
    return {{box.min(), box.max()}, {center, std::sqrt(squaredRadius)}};
}

struct KeptForMesh {
    std::weak_ptr<const Mesh> mesh;
    tbb::collaborative_once_flag measured, built;
    MeshBounds bounds;
    bvh::Tree tree;
};

std::shared_ptr<KeptForMesh> keptFor(const std::shared_ptr<const Mesh>& mesh) {
    static std::mutex mutex;
    static std::vector<std::shared_ptr<KeptForMesh>> all;
    const std::scoped_lock lock(mutex);
    std::erase_if(all, [](const auto& kept) { return kept->mesh.expired(); });
    const auto known = std::ranges::find(all, mesh, [](const auto& kept) { return kept->mesh.lock(); });
    if (known != all.end())
        return *known;
    all.push_back(std::make_shared<KeptForMesh>());
    all.back()->mesh = mesh;
    return all.back();
}

} // namespace

MeshBounds boundsOf(const std::shared_ptr<const Mesh>& mesh) {
    const auto kept = keptFor(mesh);
    tbb::collaborative_call_once(kept->measured, [&] { kept->bounds = measureBounds(*mesh); });
    return kept->bounds;
}

std::shared_ptr<const bvh::Tree> bvhOf(const std::shared_ptr<const Mesh>& mesh) {
    const auto kept = keptFor(mesh);
    // Threads that ask meanwhile help to build.
    tbb::collaborative_call_once(kept->built,
                                 [&] { kept->tree = bvh::build(mesh->positions, mesh->triangles); });
    return {kept, &kept->tree};
}

} // namespace barylab
