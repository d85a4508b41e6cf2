#pragma once

#include "widgets/lesson/view_fields.h"

namespace barylab::declare {

/// A camera whose picture holds the whole scene, so that its near and far planes play no part.
inline Field lens(Naming naming, Camera& value) {
    Field field = camera(std::move(naming), value);
    std::erase_if(std::get<field::Record>(field.kind).fields,
                  [](const Field& part) { return part.key == "near" || part.key == "far"; });
    return field;
}

} // namespace barylab::declare
