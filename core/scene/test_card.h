#pragma once

#include "core/scene/texture.h"

namespace barylab {

/// Sixteen coloured squares, whose channels are multiples of 0.2. From 32 texels a side they are lettered
/// A to P, so that any turn or reflection shows.
Texture testCard(int side);

} // namespace barylab
