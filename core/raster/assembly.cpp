#include "core/raster/assembly.h"

namespace barylab::raster {

ClippedTriangle::ClippedTriangle(const Pipeline& pipeline, const DrawCall& call, int triangle)
    : pipeline_(pipeline), call_(call) {
    const Triangle3 local = call.mesh->triangle(triangle);
    for (int i = 0; i < 3; ++i) {
        original_[i] = {call.toClip(local[i]), Vec3::Unit(i)};
        outcodes_[i] = pipeline.volume.outcode(original_[i].position);
    }
    if (planesCrossed() != 0 && !clipsAway(outcodes_[0], outcodes_[1], outcodes_[2]))
        clipped_ = pipeline.volume.clip({original_.begin(), original_.end()});
}

Piece ClippedTriangle::piece(int index) const {
    Piece piece{index, {polygon()[0], polygon()[index + 1], polygon()[index + 2]}};
    for (int i = 0; i < 3; ++i) {
        Projected& projected = piece.projected[i];
        projected = pipeline_.project(piece.corners[i].position);
        // Where w is tiny, rounding can leave a clipped vertex far outside the guard band, or nowhere.
        const Vec2 centre = pipeline_.screenSize / 2;
        const double reach = guardBandSide / 2.0 + 1;
        for (int axis = 0; axis < 2; ++axis)
            if (const double offset = projected.screen[axis] - centre[axis]; !(std::abs(offset) <= reach))
                projected.screen[axis] = centre[axis] + std::copysign(reach, offset);
        piece.fixed[i] = snap(projected.screen);
    }
    piece.front = showsFront(call_, signedDoubleArea(piece.fixed) > 0);
    return piece;
}

std::array<phong::SurfacePoint, 3> vertexPoints(const Pipeline& pipeline, const DrawCall& call, int triangle,
                                                bool front) {
    const auto pointAt = [&](const Vec3& local, const Vec3& localNormal) {
        const Vec3 position = transformedPoint(local, call.model);
        const Vec3 toEye = pipeline.camera.projection == Projection::Perspective
                               ? Vec3(pipeline.camera.eye - position)
                               : Vec3(-pipeline.centreLine.direction);
        return phong::SurfacePoint{position,
                                   (front ? 1 : -1) * transformedNormal(localNormal, call.forNormals), toEye};
    };
    const Triangle3 local = call.mesh->triangle(triangle);
    if (pipeline.options.shading == Shading::Flat) {
        const phong::SurfacePoint centroid = pointAt((local[0] + local[1] + local[2]) / 3, areaNormal(local));
        return {centroid, centroid, centroid};
    }
    const std::array<Vec3, 3> normals = call.mesh->triangleNormals(triangle);
    return {pointAt(local[0], normals[0]), pointAt(local[1], normals[1]), pointAt(local[2], normals[2])};
}

std::array<Vec3, 3> vertexAttributes(const Pipeline& pipeline, const DrawCall& call, int triangle,
                                     bool front) {
    if (pipeline.attribute == Attribute::Weights)
        return {Vec3::UnitX(), Vec3::UnitY(), Vec3::UnitZ()};
    const auto points = vertexPoints(pipeline, call, triangle, front);
    if (pipeline.attribute == Attribute::Normal)
        return {points[0].normal, points[1].normal, points[2].normal};
    const auto lit = [&](int i) { return phong::intensityAt(call.vertexLighting, points[i]); };
    const Rgb first = lit(0);
    if (pipeline.options.shading == Shading::Flat)
        return {first, first, first};
    return {first, lit(1), lit(2)};
}

} // namespace barylab::raster
