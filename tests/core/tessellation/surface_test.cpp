#include "core/raster/renderer.h"
#include "core/tessellation/bump_picture.h"
#include "core/tessellation/seam.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <bit>

namespace barylab::tess {
namespace {

/// A square in the plane z = 0, cut along BC, on which (s, t) is (x, y).
Recipe flatSquare(int level) {
    Recipe recipe{.levels = Levels::all(level), .neighbourLevel = level, .options = {.scale = 0.2}};
    for (const Vec2& st : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)})
        recipe.control.corners.push_back({{st.x(), st.y(), 0}, Vec3::UnitZ(), st});
    recipe.control.patches = {{0, 1, 2}, {3, 2, 1}};
    return recipe;
}

Scene sceneOf(const Surface& surface, Stage stage) {
    Scene scene{.lights = {{LightKind::Directional, {1, 0.5, 1}}}};
    for (const TessellatedPatch& patch : surface)
        scene.objects.push_back({.shape = Shape::Model, .model = patch.mesh(stage)});
    return scene;
}

template <class Bits, class Vector>
bool sameBits(const Vector& a, const Vector& b) {
    return std::ranges::equal(
        a, b, [](auto x, auto y) { return std::bit_cast<Bits>(x) == std::bit_cast<Bits>(y); });
}

} // namespace

TEST(TessellatedSurface, NeighboursWithEqualEdgeLevelsShareTheirVerticesBitForBit) {
    EXPECT_TRUE(rc::check([] {
        const auto number = [] { return (*rc::gen::resize(100, rc::gen::inRange(-999, 1000)) + 0.5) / 337; };
        const auto level = [](int most) { return *rc::gen::resize(100, rc::gen::inRange(1, most + 1)); };
        Recipe recipe{.levels = {level(9), {level(maxLevel), level(maxLevel), level(maxLevel)}},
                      .neighbourLevel = level(9),
                      .options = {number(), static_cast<HeightMap>(level(3) - 1), number()}};
        for (int i = 0; i < 4; ++i)
            recipe.control.corners.push_back(
                {{number(), number(), number()}, {number(), number(), number()}, {number(), number()}});
        // Any edge of ABC, against any edge of the neighbour, walked either way.
        const int edge = level(3) - 1;
        std::array other{edgeStart(edge), edgeEnd(edge), 3};
        for (int turns = level(6); turns > 0; --turns)
            std::ranges::next_permutation(other);
        recipe.control.patches = {{0, 1, 2}, other};

        const Surface surface = buildSurface(recipe);
        const Seam seam = measureSeams(surface).at(0);
        RC_ASSERT(seam.sharedVertices == recipe.levels.edges[edge] + 1);
        RC_ASSERT(seam.widest.width == 0);
        const auto exact = [&](int patch, int vertex) {
            return evaluate(surface[patch].patch, surface[patch].domain.vertices[vertex].weights,
                            recipe.options)
                .displaced;
        };
        for (std::size_t i = 0; i < seam.ownVertices.size(); ++i) {
            const int own = seam.ownVertices[i];
            const int theirs = seam.otherVertices[i];
            RC_ASSERT(sameBits<std::uint64_t>(exact(0, own), exact(1, theirs)));
            RC_ASSERT(sameBits<std::uint32_t>(surface[0].mesh(Stage::Displaced)->positions[own],
                                              surface[1].mesh(Stage::Displaced)->positions[theirs]));
        }
    }));
}

TEST(TessellatedSurface, TwoSegmentsAgainstOneOpenByTheSagOfTheMiddle) {
    Recipe recipe = flatSquare(2);
    recipe.neighbourLevel = 1;
    recipe.sharedLevel = SharedLevel::Own;
    const Seam seam = measureSeams(buildSurface(recipe)).at(0);
    const auto height = [](double s, double t) { return heightAt(HeightMap::Hills, {s, t}); };
    const double sag = 0.2 * std::abs(height(0.5, 0.5) - (height(1, 0) + height(0, 1)) / 2);
    ASSERT_GT(sag, 0.005);
    EXPECT_NEAR(seam.widest.width, sag, 1e-7);
    EXPECT_EQ(seam.widest.along, 0.5);
    EXPECT_EQ(seam.sharedVertices, 2);
}

TEST(TessellatedSurface, RoundingLiftsTheMiddleOfAnOctantAsItsClosedFormSays) {
    const Triangle3 axes{Vec3::UnitX(), Vec3::UnitY(), Vec3::UnitZ()};
    const Patch patch{.positions = axes, .normals = axes, .sts = {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1)}};
    const SurfacePoint point = evaluate(patch, Vec3::Constant(1.0 / 3), {.rounding = 1, .scale = 2});
    EXPECT_TRUE(point.rounded.isApprox(Vec3::Constant(5.0 / 9)));
    EXPECT_TRUE(point.normal.isApprox(Vec3::Ones().normalized()));
    EXPECT_NEAR((point.displaced - point.rounded).norm(), 2 * point.height, 1e-12);
}

TEST(TessellatedSurface, TheTiltedNormalIsSquareToTheDisplacedSurface) {
    const Recipe recipe = flatSquare(32);
    const Surface surface = buildSurface(recipe);
    const Mesh& mesh = *surface[0].mesh(Stage::Displaced);
    double leastUp = 1;
    for (int i = 0; i < mesh.triangleCount(); ++i) {
        const Vec3 face = areaNormal(mesh.triangle(i)).normalized();
        EXPECT_GT(face.dot(interpolate(Vec3(1, 1, 1), mesh.triangleNormals(i)).normalized()), 0.99);
        leastUp = std::min(leastUp, face.z());
    }
    EXPECT_LT(leastUp, 0.8);
}

TEST(BumpPicture, LooksDisplacedFromAboveButKeepsTheFlatOutline) {
    const Recipe recipe = flatSquare(maxLevel);
    const Surface surface = buildSurface(recipe);
    const Scene flat = sceneOf(surface, Stage::Rounded);
    const Scene displaced = sceneOf(surface, Stage::Displaced);
    const Camera above{
        .eye = {0.5, 0.5, 5}, .target = {0.5, 0.5, 0}, .projection = Projection::Orthographic, .height = 0.9};
    const Image<Argb> bumped = renderBumped(surface, recipe.options, flat, above, {48, 48});
    const auto meanDifferenceFrom = [&](const Scene& scene) {
        const Image<Argb> other = raster::render(scene, above, {48, 48}).colour;
        double sum = 0;
        for (int i = 0; i < 48 * 48; ++i)
            sum +=
                std::abs(static_cast<int>(bumped.row(0)[i] & 255) - static_cast<int>(other.row(0)[i] & 255));
        return sum / (48 * 48);
    };
    EXPECT_LT(meanDifferenceFrom(displaced), 2);
    EXPECT_GT(meanDifferenceFrom(flat), 15);
    EXPECT_EQ(compareOutlines(displaced, flat, above).differing, 0);

    const Camera edgeOn{.eye = {0.5, -3, 0}, .target = {0.5, 0.5, 0}, .up = Vec3::UnitZ()};
    const Outlines outlines = compareOutlines(displaced, flat, edgeOn);
    EXPECT_EQ(outlines.second, 0);
    EXPECT_GT(outlines.differing, 500);
}

} // namespace barylab::tess
