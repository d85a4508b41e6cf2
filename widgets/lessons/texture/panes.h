#pragma once

#include "widgets/lessons/texture/record.h"

/// The parts of the figure. Each shows only what the steps up to `moment` have found.
namespace barylab::texture {

void paintFigure(Figure& figure, const Record& record, const Moment& moment);
void paintTextureSpace(Figure& figure, const QRectF& whole, const Record& record, const Moment& moment);
void paintObject(Figure& figure, const QRectF& box, const Record& record, const Moment& moment);
/// Texture space round an inverse-mapped pixel, enlarged until its footprint can be seen.
void paintCloseUp(Figure& figure, const QRectF& box, const Record& record);
/// The footprint, the mipmap, the texels with their shares, and the colours that they come to.
void paintTexels(Figure& figure, const QRectF& box, const Record& record, const Moment& moment);

/// The triangle that a step is about, if any.
std::optional<int> triangleAt(const Record& record, const Moment& moment);
/// Outlines it in one of the three spaces, and names its vertices while the steps speak of them.
void paintTriangle(Figure& figure, const QPolygonF& corners, const Moment& moment);
void paintMesh(Figure& figure, const std::vector<QPolygonF>& triangles);
void paintFootprint(Figure& figure, const QPolygonF& corners);

/// The pixel's square as a parallelogram, in anything that its three samples carry.
template <class Value>
std::array<Value, 4> parallelogram(const Value& centre, const Value& right, const Value& below) {
    const Value x = (right - centre) / 2;
    const Value y = (below - centre) / 2;
    return {centre - x - y, centre + x - y, centre + x + y, centre - x + y};
}

} // namespace barylab::texture
