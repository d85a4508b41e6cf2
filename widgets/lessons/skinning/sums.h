#pragma once

#include "widgets/explain/vertex_symbols.h"
#include "widgets/formula/equation.h"

/// The arm and the morph both make a vertex a weighted sum of three positions.
namespace barylab::skinning {

/// v′ = α·v_A + …, leaving out the terms that have no weight.
Equation weightedSum(const Vec3& weights, const Triangle3& positions, const Vec3& result, const Numbers& n);
/// α + β + γ, and whether that is 1.
Equation weightTotal(const Vec3& weights, int count, const Numbers& n);

} // namespace barylab::skinning
