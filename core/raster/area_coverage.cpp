#include "core/raster/area_coverage.h"

#include "core/geometry/convex_polygon.h"
#include "core/raster/depth.h"
#include "core/trace/observer.h"

#include <tbb/parallel_for.h>

namespace barylab::raster::aa {
namespace {

/// Below this, an area or a difference of depths is the residue of rounding.
constexpr double residue = 1e-12;

/// (a, b, c) stands for ax + by + c, and for the half-plane where that is not negative.
using Affine = Vec3;

Polygon keep(Polygon polygon, const Affine& side) {
    const auto height = [&](const Vec2& p) { return side.x() * p.x() + side.y() * p.y() + side.z(); };
    if (std::ranges::all_of(polygon, [&](const Vec2& p) { return height(p) >= 0; }))
        return polygon;
    if (std::ranges::all_of(polygon, [&](const Vec2& p) { return height(p) <= 0; }))
        return {};
    return keepSide(polygon, height);
}

double crossWithNext(const Polygon& polygon, std::size_t corner) {
    return cross(polygon[corner], polygon[(corner + 1) % polygon.size()]);
}

/// The shoelace formula. Clipping keeps the pixel's own winding, so the sum is positive.
double areaOf(const Polygon& polygon) {
    double sum = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i)
        sum += crossWithNext(polygon, i);
    return sum / 2;
}

/// A triangle as one pixel sees it.
struct Layer {
    int triangle;
    std::array<Affine, 3> weights;
    Affine depth;
    Polygon polygon;
};

Layer layerOf(const Drawing& drawing, int triangle, const Vec2i& pixel) {
    const Facet& facet = drawing.facet(triangle);
    const EdgeValues atCorner = facet.edgesAt(pixel, {-8, -8});
    Layer layer{.triangle = triangle, .polygon = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (int i = 0; i < 3; ++i) {
        const EdgeSetup& edge = facet.setup.edges[i];
        layer.weights[i] = facet.setup.weights({edge.stepX, edge.stepY, atCorner[i]});
        layer.polygon = keep(std::move(layer.polygon), layer.weights[i]);
    }
    layer.depth = interpolate(facet.depths, layer.weights);
    return layer;
}

/// What is left of the pieces once `other` has covered them where it is nearer than `own`.
std::vector<Polygon> withoutHidden(std::vector<Polygon> pieces, const Layer& own, const Layer& other) {
    Affine nearer = own.depth - other.depth;
    // Of two triangles in one plane, the strict depth test keeps the first.
    if (nearer.cwiseAbs().maxCoeff() < residue * std::max(1.0, own.depth.cwiseAbs().maxCoeff()))
        nearer = {0, 0, other.triangle < own.triangle ? 1.0 : -1.0};
    const std::array sides{other.weights[1], other.weights[2], other.weights[0], nearer};

    std::vector<Polygon> left;
    for (Polygon& piece : pieces) {
        Polygon hidden = piece;
        for (const Affine& side : sides)
            hidden = keep(std::move(hidden), side);
        if (areaOf(hidden) < residue) {
            left.push_back(std::move(piece));
            continue;
        }
        // Each side in turn slices off a convex part that stays in view.
        for (const Affine& side : sides) {
            if (Polygon outside = keep(piece, -side); areaOf(outside) >= residue)
                left.push_back(std::move(outside));
            piece = keep(std::move(piece), side);
        }
    }
    return left;
}

/// Cuts a piece along the borders of the triangle's stripes.
void addPatches(PatchesColoured& found, Polygon piece, const Layer& layer, const Facet& facet) {
    const Affine fromA = layer.weights[1] + layer.weights[2];
    for (int band = 0; !piece.empty(); ++band) {
        Polygon part;
        if (band + 1 < facet.bands) {
            const Affine beyond = facet.bands * layer.weights[2] - (band + 1) * fromA;
            const auto isBeyond = [&](const Vec2& p) { return beyond.dot(p.homogeneous()) >= 0; };
            if (std::ranges::all_of(piece, isBeyond))
                continue;
            part = keep(piece, -beyond);
            piece = keep(std::move(piece), beyond);
        } else {
            part.swap(piece);
        }
        (band % 2 == 0 ? found.coloured : found.white) += areaOf(part);
        found.patches.push_back({std::move(part), facet.colourOf(band)});
    }
}

template <class Observer>
Rgb resolveByArea(const Drawing& drawing, const Vec2i& pixel, const Observer& observe) {
    std::vector<Layer> layers;
    for (const int triangle : drawing.touching(pixel)) {
        const bool beforeFar = std::ranges::min(drawing.facet(triangle).depths) < clearDepth();
        if (Layer layer = layerOf(drawing, triangle, pixel); beforeFar && areaOf(layer.polygon) >= residue)
            layers.push_back(std::move(layer));
    }

    AreasSummed sum{{}, Rgb::Zero()};
    double uncovered = 1;
    const auto count = [&](const Rgb& colour, double area) {
        if (area < residue)
            return;
        sum.mean += area * colour;
        if constexpr (isObserved<Observer>)
            addShare(sum.shares, colour, area);
    };
    for (const Layer& layer : layers) {
        const double clipped = areaOf(layer.polygon);
        if constexpr (isObserved<Observer>) {
            ClippedToPixel event{layer.triangle, layer.polygon, {}, clipped};
            for (std::size_t i = 0; i < layer.polygon.size(); ++i)
                event.crosses.push_back(crossWithNext(layer.polygon, i));
            observe(event);
        }

        std::vector<Polygon> pieces{layer.polygon};
        for (const Layer& other : layers)
            if (&other != &layer)
                pieces = withoutHidden(std::move(pieces), layer, other);
        const Facet& facet = drawing.facet(layer.triangle);
        PatchesColoured found{layer.triangle, {}, 0, 0, 0};
        for (Polygon& piece : pieces) {
            found.visible += areaOf(piece);
            addPatches(found, std::move(piece), layer, facet);
        }
        observe(HiddenRemoved{layer.triangle, clipped, clipped - found.visible, found.visible});
        observe(found);

        count(facet.colour, found.coloured);
        count(Rgb::Ones(), found.white);
        uncovered -= found.visible;
    }
    count(drawing.background(), uncovered);
    observe(sum);
    const AreaResolved resolved{sum.mean, encoded(sum.mean)};
    observe(resolved);
    return resolved.shown;
}

} // namespace

Image<Rgb> drawByArea(const Drawing& drawing) {
    Image<Rgb> shown(drawing.size().x(), drawing.size().y(), Rgb::Zero());
    tbb::parallel_for(0, shown.height(), [&](int y) {
        for (int x = 0; x < shown.width(); ++x)
            shown(x, y) = resolveByArea(drawing, {x, y}, NoObserver{});
    });
    return shown;
}

std::vector<AreaEvent> replayByArea(const Drawing& drawing, const Vec2i& pixel) {
    std::vector<AreaEvent> record;
    resolveByArea(drawing, pixel, recordInto(record));
    return record;
}

} // namespace barylab::raster::aa
