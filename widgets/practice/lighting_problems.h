#pragma once

#include "core/scene/scene.h"
#include "widgets/practice/exercise.h"

/// What the problems on Phong's formula have in common.
namespace barylab {

/// Coefficients in tenths with kd + ks at most 1, and an exponent that can be multiplied out.
Material handMaterial(Dice& dice);

/// A directional light: white in an easy problem, and tinted in a hard one.
Light handLight(Dice& dice, Level level, const Vec3& direction);

/// A whole-length vector of length 3 or 5 that points up z.
Vec3 upwardVector(Dice& dice);

/// Adds the lights, the material and Phong's formula to what is given.
void giveLighting(Problem& problem, const Scene& scene, const Material& material);

inline Question colourQuestion() {
    return {.text = Text::tr("The colour I, as (red, green, blue), not clamped"), .roundedOnTheWay = true};
}

} // namespace barylab
