#pragma once

#include "core/scene/texturing.h"
#include "widgets/lesson/solution.h"

/// Core's texture look-ups as steps. The caller sets their `codeLine`.
namespace barylab {

/// One of stagesOf(lookup).
Step explainLookup(const TextureLookup& lookup, LookupStage stage, const Numbers& numbers);

/// How a mapping gave (u, v).
Step explainMapping(const MappedPoint& mapped, const Numbers& numbers);

/// One of stagesOf(texel).
Step explainTexel(const Texel& texel, TexelStage stage, const Numbers& numbers);
/// The same for a texel that goes on to multiply ka and kd, which its last stage says.
Step explainTint(const Texel& texel, TexelStage stage, const Numbers& numbers);

/// The step that ends flat and Gouraud shading on a textured object.
Step explainTexelProduct(const Texel& texel, const Rgb& untextured, const Rgb& product,
                         const Numbers& numbers);

} // namespace barylab
