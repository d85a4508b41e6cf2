#include "core/scene/pick.h"
#include "core/scene/pick_cost.h"
#include "core/scene/unproject.h"
#include "tests/core/raster/test_scenes.h"

#include <gtest/gtest.h>

namespace barylab::unproject {
namespace {

constexpr std::array bothConventions{Convention::OpenGl, Convention::Direct3D};

template <class Kind>
Kind eventOf(const Camera& camera, const Screen& screen, const Vec2i& pixel, const Options& options) {
    std::vector<Event> events;
    castRay(camera, screen, pixel, options, recordInto(events));
    return *firstEvent<Kind>(events);
}

Screen randomScreen(raster::RandomScenes& random) {
    const Vec2i corner(random.below(30), random.below(30));
    const Vec2i size(40 + random.below(40), 30 + random.below(40));
    return {corner + size + Vec2i(random.below(20), random.below(20)), corner, size,
            Vec2(random.number(0, 0.4), random.number(0.6, 1))};
}

/// In pixels, from a point of the screen to the nearest edge of a triangle.
double distanceToEdges(const Object& object, int triangle, const Camera& camera, const Vec2& size,
                       const Vec2& point) {
    const Triangle3 world = transformed(meshOf(object)->triangle(triangle), modelMatrix(object));
    const auto corner = [&](int i) {
        return ndcToScreen(toClipSpace(camera, world[i], size.x() / size.y()).hnormalized().head<2>(), size);
    };
    double nearest = std::numeric_limits<double>::infinity();
    for (int i = 0; i < 3; ++i) {
        const Vec2 edge = corner(edgeEnd(i)) - corner(edgeStart(i));
        const Vec2 offset = point - corner(edgeStart(i));
        nearest = std::min(
            nearest, (offset - std::clamp(offset.dot(edge) / edge.squaredNorm(), 0.0, 1.0) * edge).norm());
    }
    return nearest;
}

TEST(Unproject, OpenGlsMatricesAreThoseOfItsReferencePages) {
    const Camera camera{
        .eye = {5, 1, 2}, .target = {0, 1, 2}, .fieldOfView = 90, .nearPlane = 1, .farPlane = 5};
    const Screen screen{{100, 80}, {10, 20}, {60, 30}, {0.25, 0.75}};
    // glViewport(10, 30, 60, 30) with glDepthRange(0.25, 0.75), gluPerspective and gluLookAt.
    const Mat4 viewport{{30, 0, 0, 40}, {0, 15, 0, 45}, {0, 0, 0.25, 0.5}, {0, 0, 0, 1}};
    const Mat4 perspective{{0.5, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1.5, -2.5}, {0, 0, -1, 0}};
    const Mat4 view{{0, 0, -1, 2}, {0, 1, 0, -1}, {1, 0, 0, -5}, {0, 0, 0, 1}};
    EXPECT_EQ(eventOf<ViewportUndone>(camera, screen, {0, 0}, {}).matrix, viewport);
    EXPECT_TRUE(eventOf<ProjectionFound>(camera, screen, {0, 0}, {}).matrix.isApprox(perspective));
    EXPECT_TRUE(eventOf<ViewUndone>(camera, screen, {0, 0}, {}).matrix.isApprox(view));
    // glOrtho(−4, 4, −2, 2, 1, 5).
    const Mat4 ortho{{0.25, 0, 0, 0}, {0, 0.5, 0, 0}, {0, 0, -0.5, -1.5}, {0, 0, 0, 1}};
    const Camera flat{.projection = Projection::Orthographic, .nearPlane = 1, .farPlane = 5};
    EXPECT_EQ(projectionIn(Convention::OpenGl, flat, 2), ortho);
}

TEST(Unproject, Direct3DsMatricesAreThoseOfItsReferencePages) {
    const Options options{Convention::Direct3D};
    raster::RandomScenes random(3);
    for (int i = 0; i < 50; ++i) {
        const Camera camera = random.camera();
        const Screen s = randomScreen(random);
        const double w = s.size.x();
        const double h = s.size.y();
        const Mat4 viewport{{w / 2, 0, 0, 0},
                            {0, -h / 2, 0, 0},
                            {0, 0, s.depthRange[1] - s.depthRange[0], 0},
                            {s.corner.x() + w / 2, s.corner.y() + h / 2, s.depthRange[0], 1}};
        EXPECT_EQ(eventOf<ViewportUndone>(camera, s, {0, 0}, options).matrix.transpose(), viewport);

        // D3DXMatrixPerspectiveFovLH and D3DXMatrixOrthoLH.
        const double n = camera.nearPlane;
        const double f = camera.farPlane;
        const double yScale = 1 / std::tan(radians(camera.fieldOfView) / 2);
        const Mat4 perspective{{yScale * h / w, 0, 0, 0},
                               {0, yScale, 0, 0},
                               {0, 0, f / (f - n), 1},
                               {0, 0, -n * f / (f - n), 0}};
        const Mat4 ortho{{2 / (camera.height * w / h), 0, 0, 0},
                         {0, 2 / camera.height, 0, 0},
                         {0, 0, 1 / (f - n), 0},
                         {0, 0, n / (n - f), 1}};
        EXPECT_TRUE(eventOf<ProjectionFound>(camera, s, {0, 0}, options)
                        .matrix.transpose()
                        .isApprox(camera.projection == Projection::Perspective ? perspective : ortho));

        // D3DXMatrixLookAtLH, at the origin.
        const Vec3 eye(camera.eye.x(), camera.eye.y(), -camera.eye.z());
        const Vec3 z = -eye.normalized();
        const Vec3 x = camera.up.cross(z).normalized();
        const Vec3 y = z.cross(x);
        const Mat4 lookAt{{x[0], y[0], z[0], 0},
                          {x[1], y[1], z[1], 0},
                          {x[2], y[2], z[2], 0},
                          {-x.dot(eye), -y.dot(eye), -z.dot(eye), 1}};
        EXPECT_TRUE(eventOf<ViewUndone>(camera, s, {0, 0}, options).matrix.transpose().isApprox(lookAt));
    }
}

TEST(Unproject, TheRayProjectsBackOntoItsPixel) {
    raster::RandomScenes random(4);
    for (int i = 0; i < 100; ++i) {
        const Camera camera = random.camera();
        const Screen screen = randomScreen(random);
        const Vec2i pixel(random.below(100), random.below(100));
        std::vector<Event> events;
        castRay(camera, screen, pixel, {bothConventions[i % 2]}, recordInto(events));
        const ViewUndone& view = *firstEvent<ViewUndone>(events);
        const Mat4 toWindow = firstEvent<ViewportUndone>(events)->matrix *
                              firstEvent<ProjectionFound>(events)->matrix * view.matrix;
        Vec3 expected = firstEvent<ClickPlaced>(events)->point;
        EXPECT_TRUE(
            (toWindow * view.ray.at(camera.nearPlane).homogeneous()).hnormalized().isApprox(expected));
        expected.z() = screen.depthRange[1];
        EXPECT_TRUE((toWindow * view.ray.at(camera.farPlane).homogeneous()).hnormalized().isApprox(expected));
    }
}

TEST(Unproject, TheAspectRatioWidensXAloneAndYIsFlipped) {
    // At 90° the window is 2 high at distance 1, and this camera's right is the world's −z.
    const Camera camera{.eye = {5, 0, 0}, .fieldOfView = 90};
    for (const Convention convention : bothConventions) {
        const auto aim = [&](ScreenY y, Aspect aspect) {
            return castRay(camera, {{4, 2}}, {3, 0}, {convention, y, aspect}).direction;
        };
        EXPECT_TRUE(aim(ScreenY::Flipped, Aspect::OnX).isApprox(Vec3(-1, 0.5, -1.5)));
        EXPECT_TRUE(aim(ScreenY::Kept, Aspect::OnX).isApprox(Vec3(-1, -0.5, -1.5)));
        EXPECT_TRUE(aim(ScreenY::Flipped, Aspect::LeftOut).isApprox(Vec3(-1, 0.5, -0.75)));
        EXPECT_TRUE(aim(ScreenY::Flipped, Aspect::OnYToo).isApprox(Vec3(-1, 1, -1.5)));
    }
}

/// The scene in left-handed coordinates, made without inConvention().
Scene leftHanded(Scene scene) {
    for (Object& object : scene.objects) {
        object.position.z() *= -1;
        object.rotation.head<2>() *= -1;
        object.scale.z() *= -1;
    }
    return scene;
}

TEST(Unproject, BothConventionsPickTheSamePointInRandomScenes) {
    int hits = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        raster::RandomScenes random(seed);
        const Scene scene = random.meshesAndSphere();
        const Scene mirror = leftHanded(scene);
        const Camera camera = random.camera();
        const Screen screen = randomScreen(random);
        for (int i = 0; i < 60; ++i) {
            const Vec2i pixel = screen.corner + Vec2i(random.below(40), random.below(30));
            const auto hit = picking::pick(scene, castRay(camera, screen, pixel));
            const auto same = picking::pick(scene, castRay(camera, screen, pixel, {Convention::Direct3D}));
            const auto theirs =
                picking::pick(mirror, eventOf<ViewUndone>(camera, screen, pixel, {Convention::Direct3D}).ray);
            ASSERT_EQ(hit.has_value(), same.has_value());
            ASSERT_EQ(hit.has_value(), theirs.has_value());
            if (!hit)
                continue;
            ++hits;
            EXPECT_TRUE(hit->id() == same->id() && hit->id() == theirs->id()) << seed << ' ' << i;
            EXPECT_LT((hit->point - same->point).norm(), 1e-9);
            EXPECT_LT((hit->point - theirs->point.cwiseProduct(Vec3(1, 1, -1))).norm(), 1e-9);
        }
    }
    EXPECT_GT(hits, 600);
}

TEST(Unproject, ThePickedTriangleIsTheOneThatTheRasterizerDrew) {
    constexpr double snap = 1.0 / 256; // a vertex moves by up to half of this on each axis
    int drawn = 0;
    int excused = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        raster::RandomScenes random(seed);
        const Scene scene = random.meshesAndSphere();
        const Camera camera = random.camera();
        const Screen screen = randomScreen(random);
        const raster::Frame frame = raster::render(scene, camera, screen.size, {.keepIds = true});
        const auto idAlong = [&](const Ray& ray) {
            const auto hit = picking::pick(scene, ray, {.tMin = camera.nearPlane, .tMax = camera.farPlane});
            return hit ? std::optional(hit->id()) : std::nullopt;
        };
        for (int y = 0; y < screen.size.y(); ++y)
            for (int x = 0; x < screen.size.x(); ++x) {
                const auto winner = frame.idAt(x, y);
                drawn += winner ? 1 : 0;
                const Vec2i pixel = screen.corner + Vec2i(x, y);
                if (idAlong(castRay(camera, screen, pixel, {bothConventions[seed % 2]})) == winner)
                    continue;
                // An edge must pass within snapping distance: the winner's, or one that a ray so near gets
                // past.
                bool nearEdge = winner && winner->triangle &&
                                distanceToEdges(scene.objects[winner->object], *winner->triangle, camera,
                                                screen.size.cast<double>(), {x + 0.5, y + 0.5}) <= snap;
                for (int i = -4; i <= 4; ++i)
                    for (int j = -4; j <= 4; ++j)
                        nearEdge = nearEdge || winner == idAlong(raster::rayThroughPoint(
                                                             camera, screen.size, x + 0.5 + i * snap / 4,
                                                             y + 0.5 + j * snap / 4));
                EXPECT_TRUE(nearEdge) << "seed " << seed << ", pixel " << x << ", " << y;
                ++excused;
            }
    }
    EXPECT_GT(drawn, 20'000);
    EXPECT_LT(excused, drawn / 200);
}

TEST(PickCost, CountsTheTestsOfEachSearch) {
    using picking::Search;
    const Scene scene{{{.shape = Shape::Box}}};
    // Through the box; past its face but through its sphere; and past both.
    const std::array rays{Ray{{0.1, 0.2, -5}}, Ray{{1.2, 0, -5}}, Ray{{3, 0, -5}}};
    const auto cost = [&](Search search) { return picking::measureCost(scene, rays, {.search = search}); };
    EXPECT_EQ(cost(Search::EveryTriangle).tests, 12);
    EXPECT_EQ(cost(Search::SphereFirst).tests, 1 + 8);
    EXPECT_EQ(cost(Search::BoxFirst).tests, 1 + 4);
}

} // namespace
} // namespace barylab::unproject
