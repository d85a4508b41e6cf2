#include "core/radiosity/picture.h"
#include "core/raster/renderer.h"
#include "tests/core/radiosity/rooms.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace barylab::radiosity {
namespace {

constexpr double parallelSquares = 0.199825;
constexpr double perpendicularSquares = 0.200044;

void expectRowsSumToOne(const FormFactors& f) {
    for (int i = 0; i < f.room().patchCount(); ++i)
        ASSERT_NEAR(f.matrix().row(i).cast<double>().sum(), f.room().patches()[i].buried ? 0 : 1, 1e-6) << i;
}

} // namespace

TEST(FormFactors, MatchTheClosedFormsForUnitSquaresAtAnyScale) {
    for (const double scale : {1e-6, 1.0, 1e6})
        for (const bool turned : {false, true}) {
            Scene scene = closedCube();
            scene.objects.resize(3);
            for (Object& object : scene.objects) {
                object.position *= scale;
                object.scale *= scale;
            }
            const auto f = measured(scene, 300, {.resolution = 64, .turned = turned});
            EXPECT_NEAR(f->betweenObjects(0, 1).formFactor, parallelSquares, 0.01 * parallelSquares);
            EXPECT_NEAR(f->betweenObjects(0, 2).formFactor, perpendicularSquares,
                        0.01 * perpendicularSquares);
        }
}

TEST(FormFactors, OneHemicubeMatchesTheClosedFormForAPointUnderASquare) {
    const double a = 0.5 / std::sqrt(1.25);
    const double exact = 4 / std::numbers::pi * a * std::atan(a);
    EXPECT_NEAR((*measured(closedCube(), 6, {.resolution = 256}))(0, 1), exact, 2e-4);
}

TEST(FormFactors, RowsSumToOneInAClosedRoom) {
    for (const bool turned : {false, true})
        for (const int resolution : {4, 33, 64}) {
            expectRowsSumToOne(*measured(closedCube(), 96, {resolution, turned}));
            expectRowsSumToOne(*measured(cubeWithBlock(), 400, {resolution, turned}));
        }
}

TEST(FormFactors, RowsSumToOneWhereverABlockIsPut) {
    EXPECT_TRUE(rc::check([] {
        const auto between = [](int low, int high) {
            return *rc::gen::resize(100, rc::gen::inRange(low, high));
        };
        Scene scene = cubeWithBlock();
        for (int axis = 0; axis < 3; ++axis) {
            scene.objects[6].position[axis] = between(36, 65) / 100.0;
            scene.objects[6].rotation[axis] = between(0, 360);
            scene.objects[6].scale[axis] = between(2, 20) / (between(0, 2) == 0 ? 100.0 : -100.0);
        }
        const auto f = measured(scene, between(1, 60), {.resolution = 16});
        for (int i = 0; i < f->room().patchCount(); ++i)
            RC_ASSERT(std::abs(f->rowSum(i) - 1) < 1e-9);
    }));
}

TEST(FormFactors, ReciprocityImprovesAsTheHemicubeIsRefined) {
    std::vector<double> errors;
    for (const int resolution : {8, 16, 32, 64, 128})
        errors.push_back(measured(cubeWithBlock(), 300, {resolution})->reciprocityError());
    EXPECT_TRUE(std::ranges::is_sorted(errors, std::greater{}));
    // What remains comes from taking each patch's view from one point.
    EXPECT_LT(errors.back(), errors.front() / 5);
}

TEST(FormFactors, AScreenHidesEverythingUnlessOcclusionIsIgnored) {
    Scene scene = closedCube();
    scene.objects.resize(2);
    scene.objects.push_back(unitSquare({0.5, 0.5, 0.5}, {0, 0, 0}));
    const auto f = measured(scene, 150);
    EXPECT_EQ(f->betweenObjects(0, 1).formFactor, 0) << "the back of a plane blocks light";
    EXPECT_EQ(f->betweenObjects(1, 0).formFactor, 0);
    const auto through = measured(scene, 150, {.resolution = 64, .occlusion = Occlusion::Ignored});
    EXPECT_NEAR(through->betweenObjects(1, 0).formFactor, parallelSquares, 0.002);
}

TEST(FormFactors, UnnormalisedRowsSumToPi) {
    EXPECT_NEAR(measured(closedCube(), 6, {.weights = PixelWeights::Unnormalised})->rowSum(0),
                std::numbers::pi, 1e-3);
}

TEST(FormFactors, DistantPatchesAgreeWithTheDefinition) {
    const auto f = measured(closedCube(), 216, {.resolution = 256});
    const int i = f->room().patchAt({0, {0.3, 0.4}});
    const int j = f->room().patchAt({1, {0.8, 0.6}});
    EXPECT_NEAR((*f)(i, j) / estimateFormFactor(f->room(), i, j).formFactor, 1, 0.02);
}

TEST(FormFactors, AReplayedHemicubeAddsUpToTheMatrix) {
    for (const Occlusion occlusion : {Occlusion::Tested, Occlusion::Ignored}) {
        const auto f = measured(cubeWithBlock(), 60, {.resolution = 32, .occlusion = occlusion});
        const int i = f->room().patchAt({4, {0.3, 0.4}});
        for (int j = 0; j < f->room().patchCount(); ++j) {
            double sum = 0;
            for (const Vec2i& pixel : f->hemicube().replay(f->room(), i, j).pixels)
                sum += f->hemicube().weigh(pixel).weight;
            EXPECT_NEAR(sum, (*f)(i, j), 1e-7);
        }
    }
}

TEST(FormFactors, MeasuringInPartsChangesNothing) {
    FormFactors inParts(Room(facesOf(cubeWithBlock()), 100), {.resolution = 64});
    while (!inParts.isComplete())
        inParts.measure(23);
    EXPECT_EQ(inParts.matrix(), measured(cubeWithBlock(), 100)->matrix());
}

TEST(Room, IsCutIntoEnoughPatchesThatCoverIt) {
    for (const int wanted : {1, 50, 777, Room::maxPatchesWanted}) {
        const Room room(facesOf(cubeWithBlock()), wanted);
        EXPECT_GE(room.patchCount(), wanted);
        EXPECT_LE(room.patchCount(), 1.2 * wanted + 12);
        double area = 0;
        for (const Patch& patch : room.patches())
            area += patch.area();
        EXPECT_NEAR(area, triangleArea(cubeWithBlock()), 1e-9);
    }
    EXPECT_THROW(Room(facesOf(closedCube()), Room::maxPatchesWanted + 1), std::invalid_argument);
    EXPECT_THROW(Room({}, 1), std::invalid_argument);
}

TEST(Room, TakesACurvedShapeForItsBox) {
    Scene scene = cubeWithBlock();
    scene.objects[6].shape = Shape::Torus;
    EXPECT_TRUE(facesOf(scene) == facesOf(cubeWithBlock()));
}

TEST(RoomPicture, ShowsThePatchThatARayMeetsAndTheObjectThatTheRasterizerDraws) {
    const Scene scene = cubeWithBlock();
    const Room room(facesOf(scene), 200);
    Colours colours(room.patchCount(), 3);
    for (int i = 0; i < room.patchCount(); ++i)
        colours.row(i) = Rgb(i % 7, i / 7 % 7, i / 49 % 7) / 6; // NOLINT(bugprone-integer-division)
    const Vec2i size(160, 120);
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
        const Camera camera{
            .eye = {1.3, 1.4, -1.2}, .target = Vec3::Constant(0.5), .projection = projection, .height = 2};
        const Image<Argb> picture = drawRoom(room, colours, camera, size);
        const raster::Frame frame =
            raster::render(scene, camera, size, {.keepIds = true, .culling = raster::Culling::Back});
        int compared = 0;
        for (int y = 0; y < size.y(); ++y)
            for (int x = 0; x < size.x(); ++x) {
                const auto patchAt = [&](double across, double down) {
                    const Vec2 ndc = screenToNdc({x + across, y + down}, size.cast<double>());
                    const auto place = room.placeAlong(rayThrough(camera, ndc, 4.0 / 3));
                    return place ? room.patchAt(*place) : nothingSeen;
                };
                const int patch = patchAt(0, 0);
                if (patch != patchAt(1, 0) || patch != patchAt(0, 1) || patch != patchAt(1, 1) || patch < 0)
                    continue;
                ++compared;
                ASSERT_EQ(picture(x, y), screenColour(colours.row(patch))) << x << ", " << y;
                ASSERT_EQ(frame.idAt(x, y)->object, room.faceOf(patch).object);
            }
        EXPECT_GT(compared, 3000);
    }
}

TEST(RoomPicture, SmoothingRecoversALinearRampAwayFromTheRim) {
    const Room room(facesOf({.objects = {unitSquare({0.5, 0.5, 0}, {90, 0, 0})}}), 25);
    Colours colours(25, 3);
    for (int i = 0; i < 25; ++i)
        colours.row(i).setConstant(room.patches()[i].probe.x());
    const Camera camera{
        .eye = {0.5, 0.5, 2}, .target = {0.5, 0.5, 0}, .projection = Projection::Orthographic, .height = 1};
    const Image<Argb> picture = drawRoom(room, colours, camera, {100, 100}, {.smooth = true});
    for (int x = 20; x < 80; ++x)
        EXPECT_NEAR(picture(x, 47) & 0xFF, 255 * (1.055 * std::pow((x + 0.5) / 100, 1 / 2.4) - 0.055), 0.6);
}

} // namespace barylab::radiosity
