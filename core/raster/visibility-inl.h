// Finds the nearest fragment at each pixel of a tile.
#if defined(BARYLAB_RASTER_VISIBILITY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_RASTER_VISIBILITY_INL_H
#undef BARYLAB_RASTER_VISIBILITY_INL_H
#else
#define BARYLAB_RASTER_VISIBILITY_INL_H
#endif

#include "core/raster/fragment-inl.h"
#include "core/raster/sphere_fragments-inl.h"
#include "core/raster/tile.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// One edge function over a column of lanes, in 32 bits. Its steps are multiples of 256, so dividing by
/// that loses nothing of the test. A value that is still too large is clamped, which cannot change its
/// sign anywhere in the column.
class EdgeLanes {
public:
    HWY_INLINE EdgeLanes(const raster::EdgeSetup& edge, int x, int y)
        : value_(hn::Add(narrowed(std::clamp((edge.at(x, y) - edge.minimum) >> bits, -limit, limit)),
                         hn::Mul(laneNumbers(IntTag()), narrowed(edge.stepX >> bits)))),
          stepY_(narrowed(edge.stepY >> bits)) {}

    /// Negative outside.
    HWY_INLINE Ints value() const { return value_; }
    HWY_INLINE void stepDown() { value_ = hn::Add(value_, stepY_); }

private:
    static constexpr int bits = raster::subpixelBits;
    static constexpr std::int64_t limit = 1 << 30;
    static_assert((laneCount + raster::tileHeight) * std::int64_t{raster::guardBandSide + 2} << bits < limit);

    static HWY_INLINE Ints narrowed(std::int64_t value) { return hn::Set(IntTag(), static_cast<int>(value)); }

    Ints value_, stepY_;
};

/// Whether one of the edges has all of `box` outside it. The corner that lies farthest inwards tells.
HWY_INLINE bool liesOutside(const raster::TriangleSetup& setup, const raster::PixelBox& box) {
    bool outside = false;
    HWY_UNROLL(3)
    for (const raster::EdgeSetup& edge : setup.edges)
        outside |= !edge.accepts(
            edge.at(edge.stepX > 0 ? box.right - 1 : box.left, edge.stepY > 0 ? box.bottom - 1 : box.top));
    return outside;
}

HWY_INLINE void storeWhere(Mask mask, Floats values, float* lanes) {
    hn::Store(choose(mask, values, hn::Load(FloatTag(), lanes)).lanes, FloatTag(), lanes);
}

/// Leaves the fragments that passed in the tile, with what shading will need.
HWY_INLINE void keep(Mask passed, raster::PixelRun& run, unsigned lane, int primitive, Floats depth,
                     Floats distance, const Triple<Floats>& attribute) {
    storeWhere(passed, depth, &run.depth[lane]);
    storeWhere(passed, distance, &run.distance[lane]);
    storeWhere(passed, attribute.x, &run.attribute[0][lane]);
    storeWhere(passed, attribute.y, &run.attribute[1][lane]);
    storeWhere(passed, attribute.z, &run.attribute[2][lane]);
    hn::Store(hn::IfThenElse(hn::RebindMask(IntTag(), passed), hn::Set(IntTag(), primitive),
                             hn::Load(IntTag(), &run.primitive[lane])),
              IntTag(), &run.primitive[lane]);
}

/// What happens to every fragment, of a triangle or of a sphere.
class DepthStage {
public:
    HWY_INLINE explicit DepthStage(const raster::Pipeline& pipeline)
        : tests_(pipeline.options.depth.test != raster::DepthTest::Off),
          keepsSmaller_(raster::keepsSmaller(pipeline.options.depth)),
          counts_(pipeline.options.view == raster::View::Overdraw), steps_(pipeline.depthSteps) {}

    HWY_INLINE void count(Mask covered, int* overdraw) const {
        if (!counts_)
            return;
        const Ints minusOnes = hn::VecFromMask(IntTag(), hn::RebindMask(IntTag(), covered));
        hn::Store(hn::Sub(hn::Load(IntTag(), overdraw), minusOnes), IntTag(), overdraw);
    }

    HWY_INLINE bool mayRejectEarly() const { return tests_ && !counts_; }
    HWY_INLINE bool keepsSmaller() const { return keepsSmaller_; }
    HWY_INLINE Floats buffered(Floats depth) const { return bufferedDepth(depth, steps_); }

    HWY_INLINE Mask test(Mask covered, Floats depth, const float* buffer) const {
        if (!tests_)
            return covered;
        const Floats stored = hn::Load(FloatTag(), buffer);
        return hn::And(covered, keepsSmaller_ ? depth < stored : depth > stored);
    }

private:
    bool tests_, keepsSmaller_, counts_;
    float steps_;
};

class VisibilityPass {
public:
    VisibilityPass(const raster::Pipeline& pipeline, const raster::PixelBox& tile, raster::TileBuffer& buffer)
        : pipeline_(pipeline), tile_(tile), buffer_(buffer) {}

    void clear() {
        const auto depth = static_cast<float>(raster::clearDepth(pipeline_.options.depth));
        for (auto& column : buffer_.runs)
            for (raster::PixelRun& run : column) {
                run.depth.fill(depth);
                run.primitive.fill(raster::noPrimitive);
            }
        if (pipeline_.options.view == raster::View::Overdraw)
            buffer_.overdraw = {};
    }

    void draw(const raster::Bins& bins, const raster::Batch& batch, int tile) {
        const raster::DrawCall* call = nullptr;
        for (const int entry : batch.tiles[tile]) {
            if (entry < 0) {
                const auto& [primitive, own, uvs] = batch.ownTriangles[~entry];
                drawTriangle(primitive, own[0], own[1], own[2], nullptr, uvs ? &*uvs : nullptr);
                continue;
            }
            if (!call || !call->draws(entry))
                call = &pipeline_.callOf(entry);
            if (call->mesh) {
                const raster::ScreenVertex* shared = bins.vertices.data() + call->firstVertex;
                const auto [a, b, c] = call->mesh->triangles[entry - call->first];
                raster::TriangleUvs uvs;
                if (call->hasVertexUvs())
                    uvs = {call->mesh->uvs[a], call->mesh->uvs[b], call->mesh->uvs[c]};
                drawTriangle(entry, shared[a], shared[b], shared[c], call,
                             call->hasVertexUvs() ? &uvs : nullptr);
            } else {
                drawSphere(*call);
            }
        }
    }

private:
    static constexpr int runLength = raster::PixelRun::length;

    /// Shared vertices, which `sharedBy` marks, carry outward normals that a back face must reverse.
    HWY_FLATTEN void drawTriangle(int primitive, const raster::ScreenVertex& a, const raster::ScreenVertex& b,
                                  const raster::ScreenVertex& c, const raster::DrawCall* sharedBy,
                                  const raster::TriangleUvs* uvs) {
        const raster::FixedTriangle fixed = raster::fixedCorners(a, b, c);
        const raster::TriangleSetup setup = raster::setUp(fixed);
        const raster::PixelBox whole = raster::boundingBox(fixed);
        const raster::PixelBox box = raster::intersection(whole, tile_);
        const WeightPlanes planes(raster::weightCorners(a, b, c), whole);
        const Triple<float> depths{a.depth, b.depth, c.depth};
        const Triple<float> inverseW{a.inverseW, b.inverseW, c.inverseW};
        const Triple<float> distances{a.distance, b.distance, c.distance};
        const Triple<float> xs{a.attribute.x(), b.attribute.x(), c.attribute.x()};
        const Triple<float> ys{a.attribute.y(), b.attribute.y(), c.attribute.y()};
        const Triple<float> zs{a.attribute.z(), b.attribute.z(), c.attribute.z()};
        const float side = sharedBy && !raster::showsFront(*sharedBy, setup.clockwise) ? -1 : 1;

        const DepthStage stage(pipeline_);
        if (box == tile_ && isHiddenInTile(planes, depths, stage))
            return;
        const int firstRow = box.top - tile_.top;

        // Walking down columns crosses an edge far less often than walking along rows, and each
        // crossing costs a mispredicted branch.
        for (int offset = (box.left - tile_.left) & -laneCount; offset < box.right - tile_.left;
             offset += laneCount) {
            const int x = tile_.left + offset;
            if (box.width() > 2 * laneCount && liesOutside(setup, {x, box.top, x + laneCount, box.bottom}))
                continue;
            const unsigned column = static_cast<unsigned>(offset) / runLength;
            const unsigned lane = laneCount == runLength ? 0 : static_cast<unsigned>(offset) % runLength;
            const Floats across = Floats(laneNumbers(FloatTag())) + planes.across(x);
            EdgeLanes bc(setup.edges[0], x, box.top);
            EdgeLanes ca(setup.edges[1], x, box.top);
            EdgeLanes ab(setup.edges[2], x, box.top);
            for (int row = firstRow; row < firstRow + box.height(); ++row) {
                const Ints signs = hn::Or(hn::Or(bc.value(), ca.value()), ab.value());
                bc.stepDown();
                ca.stepDown();
                ab.stepDown();
                const Mask covered = hn::RebindMask(FloatTag(), hn::Gt(signs, hn::Set(IntTag(), -1)));
                if (!any(covered))
                    continue;
                stage.count(covered, &buffer_.overdraw[column][row][lane]);

                raster::PixelRun& run = buffer_.runs[column][row];
                const Triple<Floats> onScreen = planes.at(across, Floats(planes.down(tile_.top + row)));
                const Floats depth = stage.buffered(blend(onScreen, depths));
                const Mask passed = stage.test(covered, depth, &run.depth[lane]);
                if (!any(passed))
                    continue;
                const Triple<Floats> weights = perspectiveCorrected(onScreen, inverseW);
                keep(passed, run, lane, primitive, depth, blend(weights, distances),
                     {side * blend(weights, xs), side * blend(weights, ys), side * blend(weights, zs)});
                if (uvs) {
                    const auto& [p, q, r] = *uvs;
                    raster::UvRun& kept = buffer_.uvs[column][row];
                    storeWhere(passed, blend(weights, Triple<float>{p.x(), q.x(), r.x()}), &kept.u[lane]);
                    storeWhere(passed, blend(weights, Triple<float>{p.y(), q.y(), r.y()}), &kept.v[lane]);
                }
            }
        }
    }

    /// Whether even the nearest point of a triangle's plane over this tile would fail at every pixel.
    /// Asking costs far less than walking a triangle that spans the tile.
    HWY_INLINE bool isHiddenInTile(const WeightPlanes& planes, const Triple<float>& depths,
                                   const DepthStage& stage) const {
        if (!stage.mayRejectEarly())
            return false;
        const auto at = [&](int x, int y) {
            return blend(planes.at(planes.across(x), planes.down(y)), depths);
        };
        const auto [least, most] = std::minmax({at(tile_.left, tile_.top), at(tile_.right, tile_.top),
                                                at(tile_.left, tile_.bottom), at(tile_.right, tile_.bottom)});
        const float rounding =
            1e-6F + 1e-3F * (std::abs(depths.y - depths.x) + std::abs(depths.z - depths.x) + most - least);
        const Floats nearest = stage.buffered(stage.keepsSmaller() ? least - rounding : most + rounding);
        const Mask all = Floats(0) < Floats(1);
        for (int x = 0; x < tile_.width(); x += laneCount)
            for (int row = 0; row < tile_.height(); ++row)
                if (any(stage.test(all, nearest, &buffer_.runs[x / runLength][row].depth[x % runLength])))
                    return false;
        return std::isfinite(rounding);
    }

    /// One run of a sphere's fragments, narrowed from double.
    struct alignas(32) SphereRun {
        std::array<float, runLength> side, distance, depth, x, y, z;
    };

    HWY_NOINLINE HWY_FLATTEN void drawSphere(const raster::DrawCall& call) {
        const raster::PixelBox box = raster::intersection(raster::sphereBox(pipeline_, call), tile_);
        const raster::SphereSetup sphere(pipeline_, call);
        const DepthStage stage(pipeline_);
        std::array<SphereRun, raster::tileHeight> found;
        for (int column = (box.left - tile_.left) / runLength; tile_.left + column * runLength < box.right;
             ++column) {
            for (int y = box.top; y < box.bottom; ++y)
                findFragments(sphere, tile_.left + column * runLength, y, found[y - tile_.top]);
            for (int row = box.top - tile_.top; row < box.bottom - tile_.top; ++row)
                for (int lane = 0; lane < runLength; lane += laneCount) {
                    const SphereRun& from = found[row];
                    const Floats side = loadLanes(from.side, lane);
                    const Mask covered = side * side > 0.0F;
                    if (!any(covered))
                        continue;
                    stage.count(covered, &buffer_.overdraw[column][row][lane]);
                    raster::PixelRun& run = buffer_.runs[column][row];
                    const Floats depth = stage.buffered(loadLanes(from.depth, lane));
                    keep(stage.test(covered, depth, &run.depth[lane]), run, lane, call.first, depth,
                         loadLanes(from.distance, lane),
                         unit(Triple<Floats>{loadLanes(from.x, lane), loadLanes(from.y, lane),
                                             loadLanes(from.z, lane)}));
                }
        }
    }

    static HWY_INLINE void findFragments(const raster::SphereSetup& sphere, int left, int y, SphereRun& run) {
        for (int lane = 0; lane < runLength; lane += doubleLaneCount) {
            const Doubles x = Doubles(laneNumbers(DoubleTag())) + Doubles(left + lane);
            const LocalLine<Doubles> line = localLine(sphere, x, Doubles(y));
            const SphereFragment<Doubles> fragment =
                sphereFragment(sphere, line, unitSphereChord(line.origin, line.direction));
            storeAsFloats(fragment.side, &run.side[lane]);
            storeAsFloats(fragment.distance, &run.distance[lane]);
            storeAsFloats(fragment.depth, &run.depth[lane]);
            storeAsFloats(fragment.normal.x, &run.x[lane]);
            storeAsFloats(fragment.normal.y, &run.y[lane]);
            storeAsFloats(fragment.normal.z, &run.z[lane]);
        }
    }

    const raster::Pipeline& pipeline_;
    raster::PixelBox tile_;
    raster::TileBuffer& buffer_;
};

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
