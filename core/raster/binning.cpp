#include "core/raster/binning.h"

#include "core/raster/assembly.h"
#include "core/raster/sphere_fragments.h"

#include <hwy/base.h>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace barylab::raster {
namespace {

constexpr int verticesPerTask = 2048;
constexpr int primitivesPerBatch = 2048;
constexpr int maxBatches = 16;

using VertexRange = tbb::blocked_range<std::size_t>;

HWY_FLATTEN void projectVertices(const Pipeline& pipeline, const DrawCall& call, const VertexRange& range,
                                 Bins& bins) {
    const Mesh& mesh = *call.mesh;
    Outcode* outcodes = bins.outcodes.data() + call.firstVertex;
    ScreenVertex* vertices = bins.vertices.data() + call.firstVertex;
    for (std::size_t i = range.begin(); i != range.end(); ++i) {
        const Vec4 clip = call.toClip(mesh.positions[i].cast<double>());
        const Outcode outcode = pipeline.volume.outcode(clip);
        if (outcode == 0)
            vertices[i] = pipeline.project(clip).snapped(
                transformedNormal(mesh.normals[i].cast<double>(), call.forNormals));
        outcodes[i] = outcode;
    }
}

class BatchFiller {
public:
    BatchFiller(const Pipeline& pipeline, const Bins& bins, Batch& batch)
        : pipeline_(pipeline), bins_(bins), batch_(batch), columns_(bins.grid.columns()) {}

    HWY_FLATTEN void add(const DrawCall& call, int first, int end) {
        if (!call.mesh) {
            list(first, intersection(sphereBox(pipeline_, call), pipeline_.region));
            return;
        }
        const bool sharesVertices =
            pipeline_.attribute == Attribute::Normal && pipeline_.options.shading != Shading::Flat;
        const Outcode* outcodes = bins_.outcodes.data() + call.firstVertex;
        const ScreenVertex* vertices = bins_.vertices.data() + call.firstVertex;
        for (int primitive = first; primitive < end; ++primitive) {
            const auto [a, b, c] = call.mesh->triangles[primitive - call.first];
            if ((outcodes[a] | outcodes[b] | outcodes[c]) != 0) {
                if (!clipsAway(outcodes[a], outcodes[b], outcodes[c]))
                    addPieces(call, primitive);
                continue;
            }
            const PixelBox box = pixelsToTest(call, fixedCorners(vertices[a], vertices[b], vertices[c]));
            if (box.empty())
                continue;
            if (sharesVertices)
                list(primitive, box);
            else
                addPieces(call, primitive);
        }
    }

private:
    /// Empty if the triangle is culled.
    PixelBox pixelsToTest(const DrawCall& call, const FixedTriangle& fixed) const {
        const std::int64_t area = signedDoubleArea(fixed);
        if (area == 0 || pipeline_.culls(showsFront(call, area > 0)))
            return {};
        return intersection(boundingBox(fixed), pipeline_.region);
    }

    HWY_NOINLINE void addPieces(const DrawCall& call, int primitive) {
        const int triangle = primitive - call.first;
        const ClippedTriangle clipped(pipeline_, call, triangle);
        for (int i = 0; i < clipped.pieceCount(); ++i) {
            const Piece piece = clipped.piece(i);
            const PixelBox box = pixelsToTest(call, piece.fixed);
            if (box.empty())
                continue;
            list(~static_cast<int>(batch_.ownTriangles.size()), box);
            batch_.ownTriangles.push_back(
                {primitive, piece.carrying(vertexAttributes(pipeline_, call, triangle, piece.front)),
                 call.hasVertexUvs() ? std::optional(piece.uvsFrom(call.mesh->triangleUvs(triangle)))
                                     : std::nullopt});
        }
    }

    void list(int entry, const PixelBox& box) {
        if (box.empty())
            return;
        const auto column = [&](int x) {
            return static_cast<unsigned>(x - pipeline_.region.left) / tileWidth;
        };
        const auto row = [&](int y) { return static_cast<unsigned>(y - pipeline_.region.top) / tileHeight; };
        const unsigned firstColumn = column(box.left);
        const unsigned lastColumn = column(box.right - 1);
        const unsigned lastRow = row(box.bottom - 1);
        for (unsigned y = row(box.top); y <= lastRow; ++y)
            for (unsigned x = firstColumn; x <= lastColumn; ++x)
                batch_.tiles[y * columns_ + x].push_back(entry);
    }

    const Pipeline& pipeline_;
    const Bins& bins_;
    Batch& batch_;
    int columns_;
};

} // namespace

void Bins::fill(const Pipeline& pipeline) {
    grid = {pipeline.region};
    outcodes.resize(pipeline.vertexCount);
    vertices.resize(pipeline.vertexCount);
    tbb::parallel_for(std::size_t{0}, pipeline.calls.size(), [&](std::size_t i) {
        if (const DrawCall& call = pipeline.calls[i]; call.mesh)
            tbb::parallel_for(
                VertexRange(0, call.mesh->positions.size(), verticesPerTask),
                [&](const VertexRange& range) { projectVertices(pipeline, call, range, *this); });
    });

    const int batchCount = std::min(pipeline.primitiveCount / primitivesPerBatch + 1, maxBatches);
    const auto startOf = [&](int batch) {
        return static_cast<int>(std::int64_t{pipeline.primitiveCount} * batch / batchCount);
    };
    batches.resize(batchCount);
    tbb::parallel_for(0, batchCount, [&](int index) {
        Batch& batch = batches[index];
        batch.ownTriangles.clear();
        batch.tiles.resize(grid.count());
        for (std::vector<int>& entries : batch.tiles)
            entries.clear();
        BatchFiller filler(pipeline, *this, batch);
        for (int first = startOf(index); first < startOf(index + 1);) {
            const DrawCall& call = pipeline.callOf(first);
            const int end = std::min(call.end, startOf(index + 1));
            filler.add(call, first, end);
            first = end;
        }
    });
}

} // namespace barylab::raster
