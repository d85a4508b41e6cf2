#include "core/raytrace/prepared_scene.h"
#include "core/scene/pick.h"

#include <gtest/gtest.h>

#include <random>

namespace barylab::raytrace {
namespace {

Vec3 randomPoint(std::mt19937& random) {
    std::uniform_real_distribution<double> coordinate(-1, 1);
    return Vec3::NullaryExpr([&] { return coordinate(random); });
}

Object tilted(Shape shape, double size) {
    return {.shape = shape,
            .position = size * Vec3(0.3, -0.2, 0.1),
            .rotation = {20, 35, 50},
            .scale = size * Vec3(1, 0.7, -1.3)};
}

} // namespace

TEST(PreparedScene, FindsWhatPickingFinds) {
    Scene scene;
    std::mt19937 random(1);
    for (const Shape shape : {Shape::ExactSphere, Shape::Plane, Shape::Box, Shape::Torus}) {
        scene.objects.push_back(tilted(shape, 1));
        scene.objects.back().position = 2 * randomPoint(random);
    }
    const PreparedScene prepared(scene);
    int hits = 0;
    for (int i = 0; i < 2000; ++i) {
        const Ray ray{3 * randomPoint(random), randomPoint(random)};
        const auto expected = picking::pick(scene, ray);
        const auto hit = prepared.nearest(ray);
        ASSERT_EQ(hit.has_value(), expected.has_value());
        ASSERT_EQ(prepared.occluded(ray), expected.has_value());
        if (!hit)
            continue;
        ++hits;
        EXPECT_EQ(hit->object, expected->object);
        EXPECT_EQ(hit->front, expected->front);
        EXPECT_LT((hit->point - expected->point).norm() + (hit->normal - expected->normal).norm(), 1e-9);
        EXPECT_FALSE(prepared.occluded(ray, 0.999 * hit->t));
        EXPECT_TRUE(prepared.occluded(ray, 1.001 * hit->t));
    }
    EXPECT_GT(hits, 200);
}

TEST(PreparedScene, OnlyTheOffsetKeepsASurfaceFromShadowingItselfAtAnyScale) {
    for (const Shape shape : {Shape::ExactSphere, Shape::Plane, Shape::Box})
        for (const double size : {1e-3, 1.0, 1e3, 1e6}) {
            const PreparedScene scene({.objects = {tilted(shape, size)}});
            std::mt19937 random(2);
            int acne = 0;
            for (int i = 0; i < 500; ++i) {
                const Vec3 eye = 50 * size * randomPoint(random).normalized();
                const Ray ray{eye, 0.5 * size * randomPoint(random) - eye};
                const auto hit = scene.nearest(ray);
                if (!hit)
                    continue;
                const Vec3 away = hit->normal + 0.99 * randomPoint(random).normalized();
                ASSERT_FALSE(scene.occluded({hit->before, away}));
                ASSERT_TRUE(scene.occluded({hit->beyond, hit->normal}));
                acne += scene.occluded({scene.nearest(ray, Offset::None)->before, away}) ? 1 : 0;
            }
            EXPECT_GT(acne, 20);
        }
}

TEST(PreparedScene, NoLightLeaksThroughTheCornersOfAClosedBoxAtAnyScale) {
    for (const double size : {1e-3, 1.0, 1e3, 1e6}) {
        const Object room = tilted(Shape::Box, size);
        const PreparedScene scene({.objects = {room}});
        std::mt19937 random(3);
        for (int i = 0; i < 1000; ++i) {
            Vec3 onEdge = randomPoint(random).cwiseSign();
            onEdge[i % 3] *= i % 2 == 0 ? 1 : randomPoint(random).x();
            const auto hit =
                scene.nearest({room.position, transformedPoint(onEdge, modelMatrix(room)) - room.position});
            ASSERT_TRUE(hit);
            ASSERT_TRUE(scene.occluded({hit->before, randomPoint(random)}));
        }
    }
}

} // namespace barylab::raytrace
