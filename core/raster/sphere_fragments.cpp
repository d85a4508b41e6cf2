#include "core/raster/sphere_fragments.h"

namespace barylab::raster {

PixelBox sphereBox(const Pipeline& pipeline, const DrawCall& call) {
    // The sphere lies within the cube −1…1, and so within the outline of that cube's corners.
    Eigen::AlignedBox2d outline;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec4 clip =
            call.toClip({corner & 1 ? 1.0 : -1.0, corner & 2 ? 1.0 : -1.0, corner & 4 ? 1.0 : -1.0});
        if (!clip.allFinite())
            return {};
        if (clip.w() <= 0)
            return pipeline.region;
        outline.extend(
            ndcToScreen((clip.head<2>() / clip.w()).cwiseMax(-1).cwiseMin(1), pipeline.screenSize));
    }
    const Vec2i low = outline.min().cast<int>();
    const Vec2i high = outline.max().cast<int>();
    return {low.x(), low.y(), high.x() + 1, high.y() + 1};
}

SphereSample sampleSphere(const Pipeline& pipeline, const DrawCall& call, int x, int y) {
    const Ray sightLine = pipeline.sightLine(x, y);
    const Ray localRay = transformed(sightLine, call.worldToLocal);
    SphereSample sample{sightLine, localRay, solveUnitSphere(localRay)};
    if (!sample.equation.roots)
        return sample;
    for (const bool front : {true, false}) {
        const double distance = (*sample.equation.roots)[front ? 0 : 1];
        const Vec4 clip = pipeline.projection * Vec4(0, 0, -distance, 1);
        if (clip.w() > 0 && pipeline.volume.outcode(clip) == 0 && !pipeline.culls(front)) {
            sample.fragment = {distance, pipeline.depthOf(clip.z() / clip.w()), front};
            break;
        }
    }
    return sample;
}

phong::SurfacePoint spherePoint(const DrawCall& call, const SphereSample& sample) {
    // A point of the unit sphere is its own normal.
    const double t = sample.fragment->distance;
    const Vec3 outward = transformedNormal(sample.localRay.at(t), call.forNormals);
    return {sample.sightLine.at(t), (sample.fragment->front ? 1 : -1) * outward, -sample.sightLine.direction};
}

Vec3 sphereAttribute(const Pipeline& pipeline, const DrawCall& call, const SphereSample& sample) {
    if (pipeline.attribute == Attribute::Weights)
        return Vec3::Constant(1.0 / 3); // grey, for want of vertices
    const phong::SurfacePoint point = spherePoint(call, sample);
    return pipeline.attribute == Attribute::Normal ? point.normal
                                                   : phong::intensityAt(call.vertexLighting, point);
}

} // namespace barylab::raster
