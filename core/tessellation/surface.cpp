#include "core/tessellation/surface.h"

#include <tbb/parallel_for.h>

namespace barylab::tess {
namespace {

/// The hull shader's work: a patch's corners and levels.
Patch patchOf(const Recipe& recipe, int index) {
    Patch patch{.corners = recipe.control.patches[index],
                .levels = index == 0 ? recipe.levels : Levels::all(recipe.neighbourLevel)};
    for (int i = 0; i < 3; ++i) {
        const Corner& corner = recipe.control.corners[patch.corners[i]];
        patch.positions[i] = corner.position;
        patch.normals[i] = corner.normal.stableNormalized();
        patch.sts[i] = corner.st;
        const auto shared =
            edgeBetween(recipe.control.patches[0], patch.corners[edgeStart(i)], patch.corners[edgeEnd(i)]);
        if (shared && recipe.sharedLevel == SharedLevel::Agreed)
            patch.levels.edges[i] = recipe.levels.edges[*shared];
    }
    if (recipe.cornerNormals == CornerNormals::PerFace)
        patch.normals.fill(areaNormal(patch.positions).stableNormalized());
    return patch;
}

TessellatedPatch tessellatePatch(const Patch& patch, const Options& options) {
    TessellatedPatch made{.patch = patch, .domain = tessellate(patch.levels)};
    const std::size_t count = made.domain.vertices.size();
    const std::vector<Vector3<float>> blank(count);
    Mesh flat{.positions = blank, .normals = blank, .triangles = made.domain.triangles};
    Mesh rounded = flat;
    Mesh displaced = flat;
    made.offsets.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        const SurfacePoint point = evaluate(patch, made.domain.vertices[i].weights, options);
        made.offsets[i] = point.offset;
        flat.positions[i] = point.flat.cast<float>();
        rounded.positions[i] = point.rounded.cast<float>();
        displaced.positions[i] = point.displaced.cast<float>();
        flat.normals[i] = rounded.normals[i] = point.normal.normalized().cast<float>();
        displaced.normals[i] = tiltAt(patch, point, options).normal.cast<float>();
    }
    made.meshes = {std::make_shared<const Mesh>(std::move(flat)),
                   std::make_shared<const Mesh>(std::move(rounded)),
                   std::make_shared<const Mesh>(std::move(displaced))};
    return made;
}

} // namespace

std::optional<int> edgeBetween(const std::array<int, 3>& corners, int first, int second) {
    for (int edge = 0; edge < 3; ++edge)
        if (std::minmax(corners[edgeStart(edge)], corners[edgeEnd(edge)]) == std::minmax(first, second))
            return edge;
    return std::nullopt;
}

Surface buildSurface(const Recipe& recipe) {
    Surface surface(recipe.control.patches.size());
    tbb::parallel_for(0, static_cast<int>(surface.size()), [&](int index) {
        surface[index] = tessellatePatch(patchOf(recipe, index), recipe.options);
    });
    return surface;
}

} // namespace barylab::tess
