#pragma once

#include "widgets/parameters/declare.h"
#include "widgets/style/text.h"

#include <utility>

namespace barylab::declare {

/// The key `resolution`. A pixel that no longer fits keeps its place in the picture.
inline Field resolution(Vec2i& size, Vec2i& pixel, int longest) {
    Field field =
        vector({"resolution", Text::tr("Resolution"), Text::tr("The buffers' width and height, in pixels.")},
               size, {1, 1.0 * longest});
    std::get<field::Numeric>(field.kind).set = [&size, &pixel](const std::vector<double>& typed) {
        const Vec2i before = std::exchange(size, Vec2(typed.data()).cast<int>());
        if ((pixel.array() >= size.array()).any() && (pixel.array() < before.array()).all())
            pixel = pixel.array() * size.array() / before.array();
    };
    return field;
}

} // namespace barylab::declare
