#pragma once

#include "widgets/explain/vertex_symbols.h"
#include "widgets/figure/space_view.h"
#include "widgets/lessons/skinning/state.h"

/// Drawing a skin, for the arm and the morph alike.
namespace barylab::skinning {

/// Rings of a surface, to be drawn in the colours of their weights.
struct Skin {
    const RingSurface& surface;
    std::function<Vec3(int ring)> weights;

    int firstRing = 0;
    int lastRing = RingSurface::rings - 1;
};

/// A camera with y up that holds the points, or the state's own if that is fixed.
Camera cameraFor(const State& state, std::span<const Vec3> points, double azimuth, const QRectF& area);

void paintSkin(Figure& figure, const SpaceView& view, const Skin& skin);
/// Orbits the view, and chooses the vertex of the skin that is clicked.
Region choosingRegion(const SpaceView& view, const Skin& skin);

void paintRing(Figure& figure, const SpaceView& view, const RingSurface& surface, int ring,
               const Stroke& stroke);
/// A named point, whose label keeps away from `awayFrom`.
void paintPlace(Figure& figure, const SpaceView& view, const Vec3& at, const Formula& name, const Tint& tint,
                const Vec3& awayFrom);
/// The line or triangle between the positions that have weight.
void paintSpan(Figure& figure, const SpaceView& view, const Vec3& weights, const Triangle3& positions);

} // namespace barylab::skinning
