#pragma once

#include "core/raster/renderer.h"

#include <random>

namespace barylab::raster {

/// Looks down −z from the origin, with 90° of view.
inline const Camera cameraAtOrigin{.eye = {0, 0, 0}, .target = {0, 0, -1}, .fieldOfView = 90, .nearPlane = 1};

inline Object objectOf(const std::vector<Triangle3>& triangles) {
    Mesh mesh;
    for (const Triangle3& triangle : triangles) {
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        for (const Vec3& vertex : triangle) {
            mesh.positions.emplace_back(vertex.cast<float>());
            mesh.normals.emplace_back(areaNormal(triangle).normalized().cast<float>());
        }
        mesh.triangles.push_back({first, first + 1, first + 2});
    }
    return {.shape = Shape::Model, .model = std::make_shared<const Mesh>(std::move(mesh))};
}

inline Ray rayThroughPoint(const Camera& camera, const Vec2i& size, double x, double y) {
    return rayThrough(camera, screenToNdc({x, y}, size.cast<double>()),
                      static_cast<double>(size.x()) / size.y());
}

/// Seeded scenes in which objects cross each other, the near plane and the screen's edges.
class RandomScenes {
public:
    explicit RandomScenes(unsigned seed) : engine_(seed) {}

    double number(double low, double high) { return low + (high - low) * engine_() / 4294967296.0; }
    int below(int count) { return static_cast<int>(engine_() % count); }
    Vec3 vector(double low, double high) { return {number(low, high), number(low, high), number(low, high)}; }

    template <class Value>
    Value oneOf(std::initializer_list<Value> values) {
        return values.begin()[below(static_cast<int>(values.size()))];
    }

    Object object(Shape shape) {
        const Vec3 mirror{oneOf({1.0, 1.0, -1.0}), oneOf({1.0, 1.0, -1.0}), 1};
        return {.shape = shape,
                .detail = 6 + below(12),
                .position = vector(-1.5, 1.5),
                .rotation = vector(-180, 180),
                .scale = vector(0.4, 2).cwiseProduct(mirror),
                .material = {vector(0, 0.3), vector(0, 0.7), vector(0, 0.5),
                             oneOf({1.0, 2.0, 7.5, 32.0, 60.0, 400.0})}};
    }

    Scene meshes() {
        Scene scene{.background = {0.2, 0.4, 0.6}, .white = number(1, 2)};
        for (const Shape shape : {Shape::Box, Shape::Plane, Shape::Sphere, Shape::Torus, Shape::Knot})
            scene.objects.push_back(object(shape));
        for (const LightKind kind : {LightKind::Point, LightKind::Directional, LightKind::Point})
            scene.lights.push_back({kind, vector(-6, 6), vector(0.2, 1)});
        return scene;
    }

    Scene meshesAndSphere() {
        Scene scene = meshes();
        const Object sphere = object(Shape::ExactSphere);
        scene.objects.insert(scene.objects.begin() + below(5), sphere);
        return scene;
    }

    Camera camera() {
        return {.eye = vector(-1, 1).normalized().cwiseProduct(vector(2, 4)),
                .projection =
                    oneOf({Projection::Perspective, Projection::Perspective, Projection::Orthographic}),
                .fieldOfView = number(30, 100),
                .height = number(3, 7),
                .nearPlane = number(0.3, 2),
                .farPlane = number(4, 9)};
    }

    /// Every option that a replay must follow; the right value is the most likely.
    RenderOptions options() {
        using namespace phong;
        RenderOptions chosen{
            .primitiveLimit = oneOf({100000, 100000, 300}),
            .transparentBackground = below(2) == 0,
            .keepIds = true,
            .culling = oneOf({Culling::None, Culling::None, Culling::Back, Culling::Front}),
            .nearClipping = sometimes(NearClipping::Skipped),
            .depth = {oneOf({DepthConvention::SmallerIsNearer, DepthConvention::LargerIsNearer}),
                      sometimes(oneOf({DepthTest::Off, DepthTest::Reversed}))},
            .depthFormat =
                oneOf({DepthFormat::Float, DepthFormat::Bits24, DepthFormat::Bits16, DepthFormat::Bits8}),
            .shading = oneOf({Shading::Phong, Shading::Phong, Shading::Gouraud, Shading::Flat}),
            .normalTransform = sometimes(NormalTransform::ModelMatrix),
            .lighting = {sometimes(Model::BlinnPhong),
                         {below(5) > 0, below(5) > 0, below(5) > 0},
                         sometimes(Encoding::Srgb),
                         sometimes(NormalLength::Kept),
                         sometimes(LightVector::Reversed),
                         sometimes(Highlight::BothSides),
                         sometimes(Cosines::Unclamped)}};
        if (chosen.depth.test == DepthTest::Reversed)
            chosen.depth.clear = DepthClear::Nearest;
        return chosen;
    }

private:
    template <class Option>
    Option sometimes(Option value) {
        return below(4) == 0 ? value : Option{};
    }

    std::mt19937 engine_;
};

} // namespace barylab::raster
