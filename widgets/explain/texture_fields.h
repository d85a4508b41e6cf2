#pragma once

#include "core/scene/scene.h"
#include "core/scene/texture.h"
#include "widgets/parameters/field.h"

/// The parameters of a texture, for the `texture` lesson and for the objects of a scene.
namespace barylab {

/// The keys `filter` and `wrap`.
Field filterField(TextureFilter& filter);
Field wrapField(TextureWrap& wrap);

/// The key `image`, for the user to set. A file that cannot be read is refused; after one that can,
/// `opened` is called.
Field imageField(TextureFile& file, const std::function<void()>& opened);

/// The key `image_file`, which is what a document saves. A file that is gone is a warning here.
Field imageReferenceField(TextureFile& file);

/// The key `texture`: all of an object's texturing.
Field texturingField(Texturing& texturing, const QString& label);

} // namespace barylab
