#include "widgets/explain/phong_steps.h"

#include "tests/support/printing.h"
#include "widgets/formula/writers.h"

#include <random>

namespace barylab {

TEST(PhongSteps, AddUpUnderEveryOption) {
    using namespace phong;
    std::mt19937 random(1);
    const auto direction = [&] {
        return Vec3(Vec3::NullaryExpr([&] { return std::uniform_real_distribution(-2.0, 2.0)(random); }));
    };
    for (int bits = 0; bits < 256; ++bits) {
        const auto bit = [=](int i) { return bits >> i & 1; };
        const Options options{Model(bit(0)),        {bit(1) == 0, true, true}, Encoding(bit(2)),
                              NormalLength(bit(3)), LightVector(bit(4)),       Highlight(bit(5)),
                              Cosines(bit(6))};
        const Scene scene{
            .lights = {{.position = direction()}, {LightKind::Directional, direction(), {1, 0.5, 2}}}};
        const PhongRecord record(scene, {.shininess = bit(7) == 1 ? 3 : 2.5},
                                 {direction(), direction(), direction()}, options);
        for (int i = 0; i < record.stepCount(); ++i) {
            for (const Equation& line : explainPhong(record, i, Numbers()).lines)
                ASSERT_TRUE(line.addsUp()) << bits << ": " << toPlainText(line);
            ASSERT_TRUE(i == 0 || record.key(i - 1) < record.key(i));
        }
    }
}

TEST(PhongSteps, TheUnlitSideHasNoHighlightAndSaysWhy) {
    const PhongRecord record({.lights = {{LightKind::Directional, {0.96, 0, -0.28}}}}, {},
                             {Vec3::Zero(), {0, 0, 1}, {-0.6, 0, 0.8}});
    const Step specular = explainPhong(record, record.stepCount() - 3, Numbers());
    EXPECT_TRUE(toPlainText(specular.lines.front()).endsWith("−0.28 ≤ 0"));
    EXPECT_TRUE(toPlainText(specular.lines.back()).endsWith("(0, 0, 0)"));
}

} // namespace barylab
