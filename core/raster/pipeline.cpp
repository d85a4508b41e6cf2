#include "core/raster/pipeline.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <string>

namespace barylab::raster {
namespace {

PixelBox checkedRegion(const Vec2i& size, const std::optional<PixelBox>& asked) {
    if (size.minCoeff() < 1 || size.maxCoeff() > maxScreenSide)
        throw std::invalid_argument("a screen must have from 1 to " + std::to_string(maxScreenSide) +
                                    " pixels a side");
    const PixelBox screen{0, 0, size.x(), size.y()};
    const PixelBox region = asked.value_or(screen);
    if (region.empty() || intersection(region, screen) != region)
        throw std::invalid_argument("the region to draw must hold pixels, and lie on the screen");
    if (std::max(region.width(), region.height()) > maxFrameSide)
        throw std::invalid_argument("at most " + std::to_string(maxFrameSide) +
                                    " pixels a side can be drawn at once");
    return region;
}

void checkCamera(const Camera& camera) {
    if (!((camera.eye - camera.target).norm() > 0))
        throw std::invalid_argument("the camera's eye and target must differ");
    if (!(camera.nearPlane < camera.farPlane) || !std::isfinite(camera.farPlane - camera.nearPlane))
        throw std::invalid_argument("the camera's far plane must lie a finite way beyond its near plane");
    if (camera.projection == Projection::Orthographic) {
        if (!(camera.height > 0))
            throw std::invalid_argument("the camera's window must have a height above 0");
    } else if (!(camera.nearPlane > 0)) {
        throw std::invalid_argument("a perspective camera's near plane must lie in front of its eye");
    } else if (!(camera.fieldOfView > 0 && camera.fieldOfView < 180)) {
        throw std::invalid_argument("the camera's field of view must be between 0° and 180°");
    }
}

Attribute attributeFor(const RenderOptions& options) {
    if (options.view == View::Weights)
        return Attribute::Weights;
    const bool litPerVertex = options.view == View::Colour && options.shading != Shading::Phong;
    return litPerVertex ? Attribute::Intensity : Attribute::Normal;
}

std::optional<CallTexture> callTextureOf(const Pipeline& pipeline, const Object& object) {
    const auto surface = surfaceTextureOf(object);
    if (!surface)
        return {};
    const Mat4 toCube = surface->localToCube * inverseModelMatrix(object);
    const auto vector = [&](const Vec3& v) -> Vector3<float> {
        return (toCube.topLeftCorner<3, 3>() * v).cast<float>();
    };
    const Ray& x = pipeline.lineStepX;
    const Ray& y = pipeline.lineStepY;
    return CallTexture{*surface,
                       {transformedPoint(pipeline.centreLine.origin, toCube).cast<float>(), vector(x.origin),
                        vector(y.origin)},
                       {vector(pipeline.centreLine.direction), vector(x.direction), vector(y.direction)}};
}

DrawCall drawCallFor(const Pipeline& pipeline, int index, std::int64_t primitivesLeft) {
    const Object& object = pipeline.scene.objects[index];
    const auto mesh = meshOf(object);
    const std::int64_t end =
        pipeline.primitiveCount + std::min<std::int64_t>(mesh ? mesh->triangleCount() : 1, primitivesLeft);
    if (end > std::numeric_limits<int>::max())
        throw std::invalid_argument("the scene has more than 2³¹ − 1 triangles");
    const Mat4 model = modelMatrix(object);
    const bool inverseTranspose = pipeline.options.normalTransform == NormalTransform::InverseTranspose;
    const phong::Options& lighting = pipeline.options.lighting;
    return {.object = index,
            .mesh = mesh,
            .first = pipeline.primitiveCount,
            .end = static_cast<int>(end),
            .firstVertex = pipeline.vertexCount,
            .model = model,
            .worldToLocal = inverseModelMatrix(object),
            .localToClip = pipeline.projection * (pipeline.view * model),
            .forNormals = inverseTranspose ? normalMatrix(object) : Mat3(model.topLeftCorner<3, 3>()),
            .mirrored = isMirrored(object),
            .vertexLighting = phong::lightingOf<double>(pipeline.scene, object.material, lighting),
            .pixelLighting =
                phong::lightingOf<float>(pipeline.scene, object.material, lighting, pipeline.camera.eye),
            .texture = callTextureOf(pipeline, object)};
}

} // namespace

Pipeline::Pipeline(const Scene& drawn, const Camera& seenBy, const Vec2i& size, const RenderOptions& chosen)
    : scene(drawn), camera(seenBy), options(chosen), screenSize(size.cast<double>()),
      region(checkedRegion(size, chosen.region)), volume(size, chosen.nearClipping),
      attribute(attributeFor(chosen)),
      background(chosen.transparentBackground ? 0 : phong::encode(drawn.background, 1).pixel()) {
    checkCamera(camera);
    const double aspect = screenSize.x() / screenSize.y();
    view = viewMatrix(camera);
    projection = projectionMatrix(camera, aspect);
    depthSteps = static_cast<float>(depthLevels(options.depthFormat));

    centreLine = rayThrough(camera, Vec2::Zero(), aspect);
    const auto stepTowards = [&](const Vec2& ndc, double pixels) {
        const Ray edge = rayThrough(camera, ndc, aspect);
        return Ray{(edge.origin - centreLine.origin) / pixels,
                   (edge.direction - centreLine.direction) / pixels};
    };
    lineStepX = stepTowards({1, 0}, screenSize.x() / 2);
    lineStepY = stepTowards({0, -1}, screenSize.y() / 2);

    const std::int64_t limit = options.primitiveLimit.value_or(std::numeric_limits<std::int64_t>::max());
    for (int index = 0; index < std::ssize(scene.objects) && primitiveCount < limit; ++index)
        if (isShown(scene.objects[index])) {
            const DrawCall& call = calls.emplace_back(drawCallFor(*this, index, limit - primitiveCount));
            primitiveCount = call.end;
            vertexCount += call.mesh ? call.mesh->positions.size() : 0;
        }
}

const DrawCall& Pipeline::callOf(int primitive) const {
    return *std::ranges::upper_bound(calls, primitive, {}, &DrawCall::end);
}

Ray Pipeline::sightLine(int x, int y) const {
    const Vec2 offset = toPixels(samplePoint(x, y)) - screenSize / 2;
    return {centreLine.origin + offset.x() * lineStepX.origin + offset.y() * lineStepY.origin,
            centreLine.direction + offset.x() * lineStepX.direction + offset.y() * lineStepY.direction};
}

} // namespace barylab::raster
