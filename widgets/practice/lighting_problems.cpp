#include "widgets/practice/lighting_problems.h"

namespace barylab {

Material handMaterial(Dice& dice) {
    return {Rgb::Constant(dice.fraction(1, 2, 10)), dice.point3(1, 6) / 10,
            Rgb::Constant(dice.fraction(3, 4, 10)), static_cast<double>(dice.between(2, 4))};
}

Light handLight(Dice& dice, Level level, const Vec3& direction) {
    Light light{LightKind::Directional, direction};
    if (level == Level::Hard)
        light.intensity[dice.between(0, 2)] = 0.5;
    return light;
}

Vec3 upwardVector(Dice& dice) {
    for (;;)
        if (Vec3 vector = dice.wholeLengthVector(5); vector.z() > 0)
            return vector;
}

void giveLighting(Problem& problem, const Scene& scene, const Material& material) {
    const Numbers n;
    const auto give = [&](const QString& name, const Formula& value) {
        problem.given.push_back(Equation(math(name)).is(value));
    };
    const bool several = scene.lights.size() > 1;
    for (int i = 0; i < std::ssize(scene.lights); ++i) {
        const QString number = QString::number(i + 1);
        give(several ? "@l{s_" + number + "}" : "@ls", n.tuple(scene.lights[i].position));
        give(several ? "I_{p" + number + "}" : "I_p", n.tuple(scene.lights[i].intensity));
    }
    give("I_a", n.tuple(scene.ambientLight));
    give("k_a", n.tuple(material.ka));
    give("k_d", n.tuple(material.kd));
    give("k_s", n.tuple(material.ks));
    give("n", n(material.shininess));
    const Formula direct =
        math("I_p ∘ (k_d(@nN · @lL) + k_s%1)", {power(maximum(math("@lR · @rV"), math("0")), math("n"))});
    give("I", math(several ? "k_a ∘ I_a + Σ%1" : "k_a ∘ I_a + %1", {direct}));
}

} // namespace barylab
