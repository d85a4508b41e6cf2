#pragma once

#include "widgets/figure/space_view.h"
#include "widgets/lessons/skinning/state.h"

/// What the arm and the morph have in common: both make a vertex a weighted sum of three positions.
namespace barylab::skinning {

/// α, β or γ, in its ink.
Formula weightSymbol(int index);
/// A letter with the subscript A, B or C, in that ink.
Formula subscripted(const QString& letter, int index);
/// v′ = α·v_A + …, leaving out the terms that have no weight.
Equation weightedSum(const Vec3& weights, const Triangle3& positions, const Vec3& result, const Numbers& n);
/// α + β + γ, and whether that is 1.
Equation weightTotal(const Vec3& weights, int count, const Numbers& n);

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
