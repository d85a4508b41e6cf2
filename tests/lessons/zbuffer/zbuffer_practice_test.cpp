#include "tests/support/posed_problems.h"
#include "widgets/lessons/zbuffer/state.h"

namespace barylab::testing {
namespace {

struct UpperSurface {
    int object = -1;
    double z = -99;
    Vec3 normal = Vec3::UnitZ();
};

UpperSurface highestOver(const Scene& scene, const Vec2& pixel) {
    UpperSurface highest;
    for (int i = 0; i < std::ssize(scene.objects); ++i) {
        const Object& object = scene.objects[i];
        const Vec2 offset = pixel - object.position.head<2>();
        const double room = object.scale.x() * object.scale.x() - offset.squaredNorm();
        const bool box = object.shape == Shape::Box;
        if (box ? (offset.cwiseAbs() - object.scale.head<2>()).maxCoeff() > 0 : room < 0)
            continue;
        const double rise = box ? object.scale.z() : std::sqrt(room);
        if (object.position.z() + rise > highest.z)
            highest = {i, object.position.z() + rise,
                       box ? Vec3(0, 0, 1) : Vec3(offset.x(), offset.y(), rise).normalized()};
    }
    return highest;
}

} // namespace

TEST(ZBufferPractice, AgreesWithHeightsAndPhongsFormula) {
    for (const Level level : {Level::Easy, Level::Hard}) {
        const auto problems = problemsOn("whole-pixel", level);
        int boxes = 0;
        for (const PosedProblem& problem : problems) {
            const auto& state = problem.setup.values.as<zbuffer::State>();
            const Scene& scene = state.scene();
            const auto [object, z, n] = highestOver(scene, state.rayOfPixel().origin.head<2>());
            const auto& [ka, kd, ks, shininess] = scene.objects.at(object).material;
            const Vec3 l = scene.lights[0].position.normalized();
            const Rgb colour = ka.cwiseProduct(scene.ambientLight) +
                               scene.lights[0].intensity.cwiseProduct(
                                   kd * n.dot(l) + ks * std::pow(2 * n.dot(l) * n.z() - l.z(), shininess));
            expectAnswers(problem, {{1.0 * object}, {z}, answerOf(n), answerOf(colour)});
            boxes += scene.objects[object].shape == Shape::Box ? 1 : 0;
        }
        EXPECT_THAT(boxes, ::testing::AllOf(::testing::Gt(10), ::testing::Lt(55)));
        for (const char* mistake : {"reversed-culling", "reversed-depth-test", "painters-order"})
            EXPECT_GT(timesNamed(problems, mistake), 30) << mistake;
    }
}

} // namespace barylab::testing
